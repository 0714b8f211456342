import { InputError } from '../../base/input-error.ts';
import type { GeometryPart, ImportContext } from '../imported-geometry.ts';
import type { ReadGeometry } from '../importer.ts';
import { CompanionFiles } from '../reading/companion-files.ts';
import { VertexPool } from '../reading/face-list.ts';
import { TextScanner } from '../reading/text-scanner.ts';
import { parseObj } from './parse-obj.ts';
import { readMaterials } from './read-mtl.ts';

export async function readObj(bytes: Uint8Array, context: ImportContext): Promise<ReadGeometry> {
  const scanner = new TextScanner(bytes, context.file);
  if (scanner.bytes.subarray(0, 16).includes(0)) {
    throw new InputError({ file: context.file, reason: 'this is a binary file, and an OBJ model is text.' });
  }
  const { positions, uvs, groups, libraries } = parseObj(scanner, context.withAppearance);

  const files = new CompanionFiles(context);
  const wanted = new Set(groups.map((group) => group.material));
  const materials = await readMaterials(context.withAppearance ? libraries : [], wanted, files);

  const pool = new VertexPool(positions, uvs);
  const parts = groups.map(({ object, group, material, faces }): GeometryPart => {
    const appearance = materials.get(material);
    const hasUvs = faces.uvs.view().every((uv) => uv < uvs.length / 2);
    if (appearance?.image === undefined || !hasUvs) faces.uvs.length = 0;
    return {
      ...pool.triangulate(faces),
      node: group || object,
      parents: group && object ? [object] : [],
      material,
      role: 'walkable',
      ...(appearance && { appearance }),
    };
  });
  return { parts, images: files.images, dependencies: files.dependencies };
}
