import type { Importer } from '../importer.ts';

export const fbxImporter: Importer = {
  id: 'fbx',
  label: 'FBX',
  extensions: ['.fbx'],
  recognises: ({ head }) => head.startsWith('Kaydara FBX Binary') || /^[ \t]*FBXHeaderExtension:/m.test(head),
  read: async (bytes, context) => (await import('./read-fbx.ts')).readFbx(bytes, context),
};
