import type { Random } from '#shared/geometry/random.ts';

export interface Case {
  readonly file: string;
  readonly bytes: Uint8Array;
  /** A level or a prefab that is also to be baked, run and exported. */
  readonly isDeep?: boolean;
}

export interface Reader {
  readonly damaged: (random: Random) => Case;
  /** An `InputError` is a proper refusal. Anything else that it throws is a fault. */
  readonly read: (damaged: Case, random: Random) => unknown;
}
