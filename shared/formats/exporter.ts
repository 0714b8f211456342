import type { PackData } from '../pack/pack-data.ts';

export interface ExportOptions {
  /** For a format that holds one mesh: whose. Omitted: the first agent's. */
  readonly agent?: string;
}

export interface Exporter {
  readonly id: 'pack' | 'detour';
  readonly label: string;
  /** In lower case, with its dot. */
  readonly extension: string;
  readonly help: string;
  /** A file holds the mesh of one agent only. */
  readonly isPerAgent?: boolean;
  /** Throws an `ExportError` for data that the format cannot hold. */
  write(pack: PackData, options: ExportOptions): Uint8Array<ArrayBuffer>;
  /** What `write` leaves out or changes, a sentence or two each. It may throw as `write` does. */
  warnings?(pack: PackData, options: ExportOptions): string[];
}

/** The message says what the format cannot hold, and what to change. */
export class ExportError extends Error {
  override readonly name = 'ExportError';
}
