import { InputError } from '../base/input-error.ts';
import { isLfsPointer, LFS_POINTER } from '../base/lfs-pointer.ts';
import { extensionOf } from '../base/paths.ts';
import { utf16Flavour } from '../base/text.ts';
import type { FileSample, Importer } from './importer.ts';
import { IMPORTERS } from './importers.ts';

const HEAD_BYTES = 16_384;
const EXPORT_ADVICE = 'Export the level as glTF, FBX or OBJ.';

/** What people open by mistake, by how it starts. */
const OTHER_FILES: readonly (readonly [start: RegExp, reason: string])[] = [
  [/^\s*<(!doctype html|html)/i, 'this is a web page. Download the raw file, not the page that shows it.'],
  [/^\s*<[^]*<COLLADA/, `this is a COLLADA file. ${EXPORT_ADVICE}`],
  [/^BLENDER/, `this is a Blender project. ${EXPORT_ADVICE}`],
  [/^(PXR-USDC|#usda)/, `this is a USD file. ${EXPORT_ADVICE}`],
  [/^\s*versioninfo\s*\{/, `this is a Hammer .vmf file. ${EXPORT_ADVICE}`],
  [/^[IV]BSP/, 'this is a compiled BSP map. Open its .map source.'],
  [/^(PK\p{Cc}\p{Cc}|Rar!|7z\uFFFD|\p{Cc}\uFFFD[\b])/u, 'this is a compressed archive. Unpack it first.'],
  [/^(\uFFFDPNG|\uFFFD{3,4}.{1,3}(JFIF|Exif))/su, 'this is an image, not geometry.'],
  [/^\s*\{[^]*"format"\s*:\s*"navwright-level"/, 'this is a Navwright level, not geometry.'],
];

/** Content decides. The extension settles ties, and picks the reader that will explain a damaged file. */
export function identifyFormat(bytes: Uint8Array, file: string): Importer {
  const head = new TextDecoder(utf16Flavour(bytes)).decode(bytes.subarray(0, HEAD_BYTES));
  if (bytes.length <= HEAD_BYTES && head.trim() === '') {
    throw new InputError({ file, reason: 'the file is empty.' });
  }
  if (isLfsPointer(bytes)) throw new InputError({ file, reason: `this ${LFS_POINTER}` });

  const sample: FileSample = { bytes, head };
  const byExtension = IMPORTERS.find((importer) => importer.extensions.includes(extensionOf(file)));
  if (byExtension?.recognises(sample)) return byExtension;

  const other = OTHER_FILES.find(([start]) => start.test(head));
  if (other) throw new InputError({ file, reason: other[1] });

  const importer = IMPORTERS.find((candidate) => candidate.recognises(sample)) ?? byExtension;
  if (importer) return importer;
  const known = [...new Set(IMPORTERS.flatMap((candidate) => candidate.extensions))].join(', ');
  throw new InputError({ file, reason: `this is not a geometry format that Navwright reads (${known}).` });
}
