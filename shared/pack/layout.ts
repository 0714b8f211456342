// The numbers of the format. docs/navpack.md describes it byte by byte.

export const PACK_EXTENSION = '.navpack';
export const PACK_VERSION = 1;
export const MAGIC = 'NAVPACK\0';

/** Offsets in the file's header. The checksum covers everything from `length` on. */
export const HEADER = { version: 8, checksum: 12, length: 16, sectionCount: 20, size: 24 } as const;
/** Offsets in a section's header, which starts with its tag. */
export const SECTION = { owner: 4, recordSize: 8, recordCount: 12, size: 16 } as const;

/** Stands for an absent string or record. */
export const NONE = 0xffffffff;

/** The bytes in a record of each table. A later writer may add more at the end, and a reader skips them. */
export const RECORD_SIZES = {
  STRS: 1,
  MESH: 56,
  VERT: 12,
  POLY: 24,
  CORN: 4,
  DTRI: 12,
  PORT: 20,
  TILE: 12,
  BLKR: 4,
  PBLK: 4,
  OBLK: 4,
  AREA: 24,
  LINK: 80,
  WAYP: 64,
  TAGS: 4,
  PAIR: 16,
  CMND: 12,
  GRUP: 20,
  GMEM: 4,
  NPCS: 72,
  DSTR: 96,
  COVR: 56,
  GATE: 72,
  PICK: 72,
  GVOL: 80,
  GPNT: 40,
  GSTR: 48,
  GAGT: 4,
  GRID: 8,
  GRUN: 16,
  GSTP: 4,
  GNOD: 32,
  GWLK: 8,
  GLNK: 8,
  WPLN: 48,
  WCON: 4,
  WIDX: 4,
  WNOD: 32,
  WWLK: 8,
  WLNK: 8,
  SCEN: 1,
  CVRT: 12,
  CTRI: 12,
} as const;

export type Tag = keyof typeof RECORD_SIZES;

export const VALUE_TYPE = { number: 0, string: 1, boolean: 2 } as const;
export const LINK_FLAG = { twoWay: 1 } as const;
export const DESTRUCTIBLE_FLAG = { flammable: 1, hasBlast: 2 } as const;

/** Sections start on multiples of eight bytes, so that a reader can use their records in place. */
export function alignSection(offset: number): number {
  return Math.ceil(offset / 8) * 8;
}

export function hasPackMagic(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, MAGIC.length)) === MAGIC;
}
