import { detourExporter } from './detour.ts';
import type { Exporter } from './exporter.ts';
import { gltfExporter, gltfTextExporter } from './gltf/exporters.ts';
import { godotMeshExporter, godotSceneExporter } from './godot/exporters.ts';
import { jsonExporter } from './json/exporter.ts';
import { packExporter } from './navpack.ts';
import { collisionExporter, objExporter } from './obj/exporters.ts';

export const EXPORTERS: readonly Exporter[] = [
  packExporter,
  detourExporter,
  gltfExporter,
  gltfTextExporter,
  godotSceneExporter,
  godotMeshExporter,
  jsonExporter,
  objExporter,
  collisionExporter,
];

/**
 * The exporter of a format, or else the first whose extension it is. Where a format comes in two forms, as `godot`
 * and `godot-scene` do, the extension chooses between them.
 */
export function exporterFor(extension: string, format?: string): Exporter | undefined {
  const forms = EXPORTERS.filter(
    ({ id }) => format === undefined || id === format || id.startsWith(`${format}-`),
  );
  return forms.find((form) => form.extension === extension) ?? forms.find((form) => form.id === format);
}
