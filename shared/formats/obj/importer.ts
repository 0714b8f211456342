import type { Importer } from '../importer.ts';

export const objImporter: Importer = {
  id: 'obj',
  label: 'Wavefront OBJ',
  extensions: ['.obj'],
  recognises: ({ head }) => /^[ \t]*v([ \t]+[-+.\d]\S*){3}/m.test(head),
  read: async (bytes, context) => (await import('./read-obj.ts')).readObj(bytes, context),
};
