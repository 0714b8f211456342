import type { ImportContext, ImportedGeometry } from './imported-geometry.ts';

/** What a format is told by. */
export interface FileSample {
  /** The whole file. */
  readonly bytes: Uint8Array;
  /** Its first few kilobytes as text, without a byte order mark. */
  readonly head: string;
}

/** What a reader leaves out is empty, and its up axis is `y`. */
export type ReadGeometry = Pick<ImportedGeometry, 'parts'> & Partial<ImportedGeometry>;

export interface Importer {
  readonly id: string;
  readonly label: string;
  /** In lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Whether other files have these extensions too, so that only content can tell. */
  readonly sharesExtensions?: boolean;
  /** Whether the content is of this format, whatever the file is called. */
  recognises(sample: FileSample): boolean;
  /** Loads the reader with `import()`, so that the list of importers stays light. */
  read(bytes: Uint8Array, context: ImportContext): Promise<ReadGeometry>;
}
