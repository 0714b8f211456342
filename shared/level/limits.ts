/** What one level may hold. docs/limits.md lists the same figures. */
export const LEVEL_LIMITS = {
  /** Of its file, and of any other JSON file. Reading takes some tens of times this much memory. */
  megabytes: 64,
  objects: 100_000,
  agents: 64,
  /** Of one polygon. */
  points: 1000,
} as const;

export const LARGEST_JSON_BYTES = LEVEL_LIMITS.megabytes * 2 ** 20;
