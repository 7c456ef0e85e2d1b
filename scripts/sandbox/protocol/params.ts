export const MAX_VALUES = 50;
export const MAX_ROWS = 500;

/** An error that the API returns with HTTP 200 and an `error` object. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    info: string,
    readonly data: object = {},
  ) {
    super(info);
  }
}

/**
 * Reports a `feature` of the live API that the sandbox lacks. Ignoring it would produce a plausible but wrong
 * response.
 */
export function createUnimplementedError(feature: string): ApiError {
  return new ApiError("sandbox-unimplemented", `The sandbox does not implement ${feature}.`);
}

interface RequestState {
  values: Record<string, string>;
  unreadNames: Set<string>;
  warnings: Record<string, { warnings: string }>;
  limits: Record<string, number>;
}

/** Request parameters, scoped to one module's prefix. A parameter that no module reads fails the request. */
export class Params {
  private constructor(
    readonly state: RequestState,
    readonly module: string,
    readonly prefix: string,
  ) {}

  static fromValues(values: Record<string, string>): Params {
    return new Params(
      { values, unreadNames: new Set(Object.keys(values)), warnings: {}, limits: {} },
      "main",
      "",
    );
  }

  scopeToModule(module: string, prefix: string): Params {
    return new Params(this.state, module, prefix);
  }

  getString(name: string): string | undefined {
    this.state.unreadNames.delete(this.prefix + name);
    return this.state.values[this.prefix + name]?.normalize("NFC");
  }

  getRequiredString(name: string): string {
    const value = this.getString(name);
    if (!value) throw new ApiError("missingparam", `The "${this.prefix}${name}" parameter must be set.`);
    return value;
  }

  /** True if the parameter is present, even with the value "0" or "false". */
  getFlag(name: string): boolean {
    return this.getString(name) !== undefined;
  }

  getInteger(name: string): number | undefined {
    const value = this.getString(name);
    return value === undefined ? undefined : this.#parseInteger(name, value);
  }

  getList(name: string): string[] | undefined {
    const text = this.getString(name);
    if (!text) return text === undefined ? undefined : [];
    const values = text.startsWith("\x1f") ? text.slice(1).split("\x1f") : text.split("|");
    if (values.length > MAX_VALUES) {
      const info = `Too many values supplied for parameter "${this.prefix}${name}". The limit is ${MAX_VALUES}.`;
      throw new ApiError("toomanyvalues", info, {
        limit: MAX_VALUES,
        lowlimit: MAX_VALUES,
        highlimit: 500,
      });
    }
    return [...new Set(values)];
  }

  getIntegerList(name: string): number[] | undefined {
    return this.getList(name)?.map((value) => this.#parseInteger(name, value));
  }

  getEnumList<Option extends string>(
    name: string,
    allowedValues: Option[],
    fallback: NoInfer<Option>[] = [],
  ): Option[] {
    return this.getList(name)?.map((value) => this.#validateEnum(name, value, allowedValues)) ?? fallback;
  }

  getEnum<Option extends string>(name: string, allowedValues: Option[]): Option | undefined {
    const value = this.getString(name);
    return value === undefined ? undefined : this.#validateEnum(name, value, allowedValues);
  }

  /**
   * Creates a predicate from `namespace=0|14`. If the parameter is absent, it accepts `fallback` or every
   * namespace.
   */
  createNamespaceFilter(fallback?: number[]): (ns: number) => boolean {
    const namespaces =
      this.getString("namespace") === "*" ? undefined : (this.getIntegerList("namespace") ?? fallback);
    return (ns) => !namespaces?.length || namespaces.includes(ns);
  }

  getLimit(fallback = 10, maxLimit = MAX_ROWS): number {
    if (this.getString("limit") === "max") {
      this.state.limits[this.module] = maxLimit;
      return maxLimit;
    }
    const requestedLimit = this.getInteger("limit") ?? fallback;
    if (requestedLimit > maxLimit || requestedLimit < 1)
      this.addWarning(
        `The value "${requestedLimit}" for parameter "${this.prefix}limit" must be between 1 and ${maxLimit}.`,
      );
    return Math.max(1, Math.min(requestedLimit, maxLimit));
  }

  addWarning(warnings: string): void {
    this.state.warnings[this.module] = { warnings };
  }

  /** Marks the module's parameters as read; used if an earlier response of the query completed the module. */
  markAllRead(): void {
    for (const name of this.state.unreadNames)
      if (name.startsWith(this.prefix)) this.state.unreadNames.delete(name);
  }

  rejectUnread(): void {
    const [name] = this.state.unreadNames;
    if (name !== undefined) throw createUnimplementedError(`the parameter "${name}" here`);
  }

  #validateEnum<Option extends string>(name: string, value: string, allowedValues: Option[]): Option {
    if (!allowedValues.includes(value as Option))
      throw createUnimplementedError(`${this.prefix}${name}=${value}`);
    return value as Option;
  }

  #parseInteger(name: string, value: string): number {
    if (/^[+-]?\d+$/.test(value)) return Number(value);
    throw new ApiError(
      "badinteger",
      `Invalid value "${value}" for integer parameter "${this.prefix}${name}".`,
    );
  }
}
