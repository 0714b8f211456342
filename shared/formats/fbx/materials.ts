import type { Appearance } from '../imported-geometry.ts';
import { WHITE, linearColor } from '../reading/color.ts';
import type { CompanionFiles } from '../reading/companion-files.ts';
import { decodeBase64 } from '../../base/data-uri.ts';
import type { FbxObjects } from './objects.ts';
import { type FbxRecord, childOf, propertyOf, textOf } from './records.ts';

/** The classic name, and those of Maya's and 3ds Max's physical materials. */
const BASE_COLOR = /^DiffuseColor$|(baseColor|base_color_map|TEX_color_map)$/;

export async function appearanceOf(
  material: FbxRecord,
  objects: FbxObjects,
  files: CompanionFiles,
): Promise<Appearance> {
  const texture = objects.attachedTo(material, 'Texture', BASE_COLOR).at(0);
  const image = texture && (await imageOf(texture, objects, files));
  if (image !== undefined) return { color: WHITE, image };
  const [red = 1, green = 1, blue = 1] = propertyOf(material, 'DiffuseColor');
  return { color: linearColor([red, green, blue]) };
}

async function imageOf(
  texture: FbxRecord,
  objects: FbxObjects,
  files: CompanionFiles,
): Promise<number | undefined> {
  const embedded = embeddedImage(objects.attachedTo(texture, 'Video').at(0));
  if (embedded?.length) return files.addImage(embedded);
  const name = textOf(texture, 'RelativeFilename') || textOf(texture, 'FileName');
  return name ? files.readImage(name) : undefined;
}

/** Binary files hold it as it is, and text files as pieces of base64, each padded by itself. */
function embeddedImage(video: FbxRecord | undefined): Uint8Array | undefined {
  const pieces = childOf(video, 'Content')?.values ?? [];
  if (pieces[0] instanceof Uint8Array) return new Uint8Array(pieces[0]);
  try {
    return concatenate(pieces.map((piece) => decodeBase64(String(piece))));
  } catch {
    return undefined;
  }
}

function concatenate(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}
