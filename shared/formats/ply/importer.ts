import type { Importer } from '../importer.ts';

export const plyImporter: Importer = {
  id: 'ply',
  label: 'PLY',
  extensions: ['.ply'],
  recognises: ({ head }) => /^\s*ply\s/i.test(head),
  read: async (bytes, { file }) => (await import('./read-ply.ts')).readPly(bytes, file),
};
