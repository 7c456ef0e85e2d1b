import { computeLogit, type LogisticModel } from "./logistic";

/** A feedforward network with one hidden ReLU layer. */
export interface Network {
  hidden: LogisticModel[];
  output: LogisticModel;
}

export function computeNetworkLogit({ hidden, output }: Network, features: readonly number[]): number {
  return computeLogit(
    output,
    hidden.map((unit) => Math.max(0, computeLogit(unit, features))),
  );
}
