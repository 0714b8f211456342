export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Equality of JSON values. A key that holds undefined counts as absent, as it is in a file. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameValue(item, b[index]));
  }
  if (!isRecord(a) || !isRecord(b)) return false;
  const isMatched = (key: string): boolean => sameValue(ownValue(a, key), ownValue(b, key));
  const isExtra = (key: string): boolean => !Object.hasOwn(a, key) && b[key] !== undefined;
  return Object.keys(a).every(isMatched) && !Object.keys(b).some(isExtra);
}

/** A user's key may be `constructor` or `__proto__`, which every object seems to have. */
export function ownValue<Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export type Changes<Target> = { readonly [Key in keyof Target]?: Target[Key] | undefined };

/** A copy with `changes` applied. A key set to undefined is removed. */
export function withChanges<Target extends object>(target: Target, changes: Changes<Target>): Target {
  const entries = Object.entries({ ...target, ...changes });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Target;
}

/** A copy of `items` in which the item at `from` stands at `to`. */
export function withItemMoved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]);
}

/** Rounds away floating-point noise, so that files hold 0.3 and not 0.30000000000000004. */
export function roundTo(value: number, decimals: number): number {
  const factor = Number(`1e${decimals}`);
  // Adding zero turns −0 into 0.
  return Math.round(value * factor) / factor + 0;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
