import * as v from "valibot";

/**
 * The format of every model in `models/`: a `LogisticModel` or a `Network` plus `features`, the names of
 * its inputs in weight order. Training writes `{ features: FEATURE_NAMES, ...model }`.
 */

function createFeatureNamesSchema(featureNames: readonly string[]) {
  const findMismatchIndex = (storedNames: string[]) =>
    [...featureNames, undefined].findIndex((name, index) => name !== storedNames[index]);
  return v.pipe(
    v.array(v.string()),
    v.check(
      (storedNames) => findMismatchIndex(storedNames) < 0,
      ({ input: storedNames }) => {
        const index = findMismatchIndex(storedNames);
        return `Expected feature ${index} to be ${featureNames[index]}, received ${storedNames[index]}`;
      },
    ),
  );
}

function createUnitSchema(inputCount: number) {
  return v.object({ bias: v.number(), weights: v.pipe(v.array(v.number()), v.length(inputCount)) });
}

/** Accepts a logistic regression whose `features` equal `featureNames`, in the same order. */
export function createLogisticSchema(featureNames: readonly string[]) {
  return v.object({
    features: createFeatureNamesSchema(featureNames),
    ...createUnitSchema(featureNames.length).entries,
  });
}

/** Accepts a network whose `features` equal `featureNames`, in the same order. */
export function createNetworkSchema(featureNames: readonly string[]) {
  return v.pipe(
    v.object({
      features: createFeatureNamesSchema(featureNames),
      hidden: v.array(createUnitSchema(featureNames.length)),
      output: v.object({ bias: v.number(), weights: v.array(v.number()) }),
    }),
    v.check(
      ({ hidden, output }) => output.weights.length === hidden.length,
      ({ input: { hidden, output } }) =>
        `Expected ${hidden.length} output weights, received ${output.weights.length}`,
    ),
  );
}

/** Validates `json` against `schema`. Throws an error that names `fileName` and the invalid field. */
export function parseModel<Schema extends v.GenericSchema>(
  fileName: string,
  schema: Schema,
  json: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`Invalid model ${fileName} at ${v.getDotPath(issue) ?? "the root"}: ${issue.message}`);
}

/** Returns the values of `features` in the order of `featureNames`. */
export function toFeatureVector<Name extends string>(
  featureNames: readonly Name[],
  features: Readonly<Record<NoInfer<Name>, number>>,
): number[] {
  return featureNames.map((name) => features[name]);
}
