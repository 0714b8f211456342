import { dirname } from 'node:path';
import { InputError } from '#shared/base/input-error.ts';
import { extensionOf } from '#shared/base/paths.ts';
import { IMPORTERS } from '#shared/formats/importers.ts';
import { readBytes } from '../host/read-file.ts';
import { isOpenlyInside, realPathOf } from '../host/real-path.ts';

/** What comes with geometry, and prefabs. */
const OTHER_ENDINGS = /\.(glbin|glbuf|mtl|png|jpe?g|webp|ktx2|tga|bmp|prefab\.json)$/i;

/**
 * Reads a file that the input names. The input may be a stranger's, and any file will do as a glTF buffer, whose bytes
 * end up in the pack. There is nobody to ask, so from outside its folder only what is plainly art is read.
 */
export async function readAsset(input: string, path: string): Promise<Uint8Array> {
  const [folder, real] = await Promise.all([realPathOf(dirname(input)), realPathOf(path)]);
  if (isOpenlyInside(folder, real) || isArt(real)) return readBytes(path);
  const reason = `it is hidden or outside the folder of ${input}, and by its name no model, buffer or texture. Move it into that folder.`;
  throw new InputError({ file: path, reason });
}

function isArt(path: string): boolean {
  return (
    OTHER_ENDINGS.test(path) || IMPORTERS.some(({ extensions }) => extensions.includes(extensionOf(path)))
  );
}
