import type { Importer } from '../importer.ts';

export const gltfImporter: Importer = {
  id: 'gltf',
  label: 'glTF',
  extensions: ['.glb', '.gltf'],
  recognises: ({ head }) =>
    head.startsWith('glTF') || /^\s*\{\s*"(asset|accessors|buffers|extensionsUsed|scenes?)"\s*:/.test(head),
  read: async (bytes, context) => (await import('./read-gltf.ts')).readGltf(bytes, context),
};
