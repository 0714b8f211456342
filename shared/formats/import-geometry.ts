import { InputError } from '../base/input-error.ts';
import { identifyFormat } from './identify-format.ts';
import { enforceLimit } from './import-limits.ts';
import { type ImportContext, type ImportedGeometry, triangleCountOf } from './imported-geometry.ts';

/** Reads a geometry file of any supported format. A bad file rejects with an `InputError`. */
export async function importGeometry(bytes: Uint8Array, context: ImportContext): Promise<ImportedGeometry> {
  const { file } = context;
  enforceLimit('bytes', bytes.length, file);
  const importer = identifyFormat(bytes, file);
  const read = await importer.read(bytes, context);

  const parts = read.parts.filter((part) => part.indices.length > 0);
  if (parts.length === 0) {
    const reason = `read as ${importer.label}, it has no triangles. Points, lines and curves are not geometry to walk on.`;
    throw new InputError({ file, reason });
  }
  enforceLimit('triangles', triangleCountOf(parts), file);
  return { up: 'y', images: [], dependencies: [], entities: [], liquids: [], ...read, parts };
}
