import type { Importer } from '../importer.ts';
import { hasBinaryStlLength } from './binary-layout.ts';

export const stlImporter: Importer = {
  id: 'stl',
  label: 'STL',
  extensions: ['.stl'],
  recognises: ({ bytes, head }) => hasBinaryStlLength(bytes) || /^\s*solid\b[^]*\bfacet\b/i.test(head),
  read: async (bytes, { file }) => (await import('./read-stl.ts')).readStl(bytes, file),
};
