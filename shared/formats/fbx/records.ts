// An FBX file, binary or text, is a tree of named records.

/** Ids are 64-bit, too long for a number, so whole numbers of that size are kept as their digits. */
export type FbxValue = number | string | Uint8Array;

export interface FbxRecord {
  readonly name: string;
  readonly values: readonly FbxValue[];
  readonly children: readonly FbxRecord[];
  /** Unpacks the record's array of numbers, if it holds one. Most arrays are never needed. */
  readonly array?: () => ArrayLike<number>;
}

export function childOf(record: FbxRecord | undefined, name: string): FbxRecord | undefined {
  return record?.children.find((child) => child.name === name);
}

export function textOf(record: FbxRecord | undefined, name: string): string {
  const value = childOf(record, name)?.values[0];
  return typeof value === 'string' ? value : '';
}

export function arrayOf(record: FbxRecord | undefined, name: string): ArrayLike<number> {
  return childOf(record, name)?.array?.() ?? [];
}

/** The numbers of one of an object's properties, which follow its name, two type names and its flags. */
export function propertyOf(record: FbxRecord | undefined, name: string): number[] {
  const property = childOf(record, 'Properties70')?.children.find((child) => child.values[0] === name);
  return property?.values.slice(4).map(Number) ?? [];
}

/** Binary files write "Floor\0\x01Model" and text files "Model::Floor". */
export function nameOf({ values }: FbxRecord): string {
  const full = typeof values[1] === 'string' ? values[1] : '';
  return full.includes('\0') ? full.slice(0, full.indexOf('\0')) : full.replace(/^\w*::/, '');
}
