// Fields that name a file. It is absolute in memory, and on disk relative to the level or prefab that names it.
import { memoize } from '../base/memoize.ts';
import { fieldsOf, type Kind, type Kinds } from './kind.ts';

const fileKeysOf = memoize((kind: Kind): string[] =>
  Object.entries(fieldsOf(kind)).flatMap(([key, { type }]) => (type === 'file' ? key : [])),
);

export function isFileKey(key: string | number, kinds: Kinds): boolean {
  return [...kinds.values()].some((kind) => fileKeysOf(kind).includes(String(key)));
}

/** The values with each path sent through `convert`. Where there is none, the very same object. */
export function withPaths<Values extends Readonly<Record<string, unknown>>>(
  values: Values,
  kind: Kind,
  convert: (path: string) => string,
): Values {
  return fileKeysOf(kind).reduce((converted, key) => {
    const path = values[key];
    return typeof path === 'string' && path ? { ...converted, [key]: convert(path) } : converted;
  }, values);
}
