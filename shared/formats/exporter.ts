import type { PackData } from '../pack/pack-data.ts';
import type { Axes } from './writing/axes.ts';

export interface ExportOptions {
  /** For a format that holds one mesh: whose. Omitted: the first agent's. */
  readonly agent?: string;
  /** The id of one of the exporter's `axes`. Omitted: the level's own. */
  readonly axes?: string;
}

export interface Exporter {
  readonly id: string;
  readonly label: string;
  /** In lower case, with its dot. */
  readonly extension: string;
  /** Added to the name that is suggested, where the level's own name could be that of its geometry. */
  readonly nameEnding?: string;
  readonly help: string;
  /** Matches the first bytes of every file that it writes, read as Latin-1. */
  readonly opening: RegExp;
  /** A file holds the mesh of one agent only. */
  readonly isPerAgent?: boolean;
  /** The axes that it can be written in. Absent where the format fixes them. */
  readonly axes?: readonly Axes[];
  /** Throws an `ExportError` for data that the format cannot hold. */
  write(pack: PackData, options: ExportOptions): Uint8Array<ArrayBuffer>;
  /** Files that go beside it, each named by its name without the extension and a suffix. */
  companions?(pack: PackData, options: ExportOptions): { suffix: string; bytes: Uint8Array<ArrayBuffer> }[];
  /** What `write` leaves out or changes, a sentence or two each. It may throw as `write` does. */
  warnings?(pack: PackData, options: ExportOptions): string[];
}

/** The message says what the format cannot hold, and what to change. */
export class ExportError extends Error {
  override readonly name = 'ExportError';
}
