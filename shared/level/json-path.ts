/** The keys and list positions that lead to a value. */
export type JsonPath = readonly (string | number)[];

/** "commands[0].seconds". */
export function spellPath(path: JsonPath): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  return steps.join('').replace(/^\./, '');
}
