import { gltfImporter } from './gltf/importer.ts';
import type { Importer } from './importer.ts';
import { objImporter } from './obj/importer.ts';

/** Where content fits two formats and the extension fits neither, the earlier one reads it. */
export const IMPORTERS: readonly Importer[] = [gltfImporter, objImporter];
