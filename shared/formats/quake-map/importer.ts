import type { Importer } from '../importer.ts';

export const quakeMapImporter: Importer = {
  id: 'quake-map',
  label: 'TrenchBroom map',
  extensions: ['.map'],
  recognises: ({ head }) => /"classname"\s+"worldspawn"/i.test(head),
  read: async (bytes, { file }) => (await import('./read-map.ts')).readMap(bytes, file),
};
