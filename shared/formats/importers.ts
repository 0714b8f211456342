import { detourImporter } from './detour/importer.ts';
import { fbxImporter } from './fbx/importer.ts';
import { gltfImporter } from './gltf/importer.ts';
import type { Importer } from './importer.ts';
import { movingAiImporter } from './moving-ai/importer.ts';
import { objImporter } from './obj/importer.ts';
import { plyImporter } from './ply/importer.ts';
import { quakeMapImporter } from './quake-map/importer.ts';
import { stlImporter } from './stl/importer.ts';

/** Where content fits two formats and the extension fits neither, the earlier one reads it. */
export const IMPORTERS: readonly Importer[] = [
  gltfImporter,
  fbxImporter,
  objImporter,
  plyImporter,
  stlImporter,
  quakeMapImporter,
  movingAiImporter,
  detourImporter,
];
