import type { Availability } from './platform.ts';

/** A predefined, read-only register such as `%tid`. */
export interface SpecialRegister extends Availability {
  readonly name: string;
  readonly summary: string;
  readonly url: string;
  /** The type of the register, or of each of its components. */
  readonly dataType: string;
  /** 4 when it has the components `.x`, `.y`, `.z` and `.w`. */
  readonly vector: number | null;
  /** The widest group of threads that all read the same value. */
  readonly uniformity: 'thread' | 'warp' | 'block' | 'cluster' | 'grid';
  /** Two reads by one thread may differ, as with `%clock`. */
  readonly isVolatile: boolean;
  /** Early PTX versions defined a narrower type, which `mov` still accepts. */
  readonly isNarrowable: boolean;
  /** The directive that a kernel must declare to read this register. */
  readonly directive: string | null;
}

/** A type that a variable or an instruction can have. */
export interface DataType {
  /** Without the dot. */
  readonly name: string;
  readonly kind: 'bits' | 'unsigned' | 'signed' | 'float' | 'predicate' | 'opaque';
  /** The total size in bits, including all packed lanes. */
  readonly bits: number;
  /** The number of packed values. */
  readonly lanes: number;
  /** Whether variables can be declared with this type. Other types are instruction modifiers only. */
  readonly declarable: boolean;
}

/** A state space. */
export interface StateSpaceInfo {
  /** Without the dot. */
  readonly name: string;
  readonly summary: string;
  readonly writable: boolean;
  /** Its variables can have initializers. */
  readonly initializable: boolean;
}

/** An architecture that `.target` can name. */
export interface Target {
  readonly name: string;
  /** The `90` of `sm_90a`. */
  readonly number: number;
  /** `a` has the features of this architecture alone, `f` those of its family. */
  readonly suffix: '' | 'a' | 'f';
  /** The first PTX version that supports it. */
  readonly version: string;
  /** NVIDIA's name for the generation: `Hopper`. */
  readonly generation: string;
  readonly url: string;
}

/** A `.target` name that is not an architecture, such as `debug`. */
export interface TargetOption {
  readonly name: string;
  readonly summary: string;
  /** The first PTX version that supports it. */
  readonly version: string;
}

/** A version of PTX. */
export interface PtxVersion {
  readonly version: string;
  /** The CUDA release that introduced this version; `null` for a driver-only release. */
  readonly cuda: string | null;
}
