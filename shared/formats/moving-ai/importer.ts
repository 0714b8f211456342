import { decodeText } from '../../base/text.ts';
import type { Importer } from '../importer.ts';

const HEAD_BYTES = 1024;
/** Its header, after any comments. */
const START =
  /^(?:\s*(?:#|\/\/)[^\r\n]*[\r\n])*\s*(?:type[\s:=]+octile\b|(?:height|width)[\s:=]+\d+\s+(?:height|width|type)\b)/i;

/** A Quake map has the same extension, so only the content can tell. */
export function isGridMap(bytes: Uint8Array): boolean {
  return START.test(decodeText(bytes.subarray(0, HEAD_BYTES)));
}

export const movingAiImporter: Importer = {
  id: 'moving-ai',
  label: 'Moving AI grid map',
  extensions: ['.map'],
  recognises: ({ bytes }) => isGridMap(bytes),
  read: async (bytes, { file }) => (await import('./map-geometry.ts')).readMapGeometry(bytes, file),
};
