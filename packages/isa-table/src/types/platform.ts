/** A PTX version and target. An omitted field imposes no restriction. */
export interface Platform {
  /** A PTX version: `8.7`. */
  readonly version?: string | undefined;
  /** An architecture: `sm_90a`. */
  readonly target?: string | undefined;
  /** The `.target` options, such as `texmode_independent`. */
  readonly options?: readonly string[] | undefined;
}

/** The minimum PTX version and the targets that support a feature. */
export interface Availability {
  readonly version: string;
  /**
   * Alternatives; empty means every target. `sm_80` matches that target and all later ones, `sm_90a`
   * only itself, and `sm_100f` the `a` and `f` targets of its family.
   */
  readonly targets: readonly string[];
}

/** The version and target requirement of one feature of an instruction. */
export interface Requirement extends Availability {
  /** The feature name for messages: `` `.bf16` on `add` ``. */
  readonly feature: string;
  /** The modifier that causes the requirement; `null` if it applies to the entire instruction. */
  readonly modifier: string | null;
}

/** A feature is deprecated or removed from `version` on, for `targets`. */
export interface Retirement extends Requirement {
  readonly kind: 'deprecated' | 'removed';
  /** A hint that names the replacement. */
  readonly advice: string | null;
}
