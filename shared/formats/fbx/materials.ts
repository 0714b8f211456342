import type { Appearance } from '../imported-geometry.ts';
import { WHITE, linearColor } from '../reading/color.ts';
import type { CompanionFiles } from '../reading/companion-files.ts';
import { decodeBase64 } from '../reading/data-uri.ts';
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

/** Binary files hold it as it is, and text files as base64 in pieces. */
function embeddedImage(video: FbxRecord | undefined): Uint8Array | undefined {
  const pieces = childOf(video, 'Content')?.values ?? [];
  if (pieces[0] instanceof Uint8Array) return new Uint8Array(pieces[0]);
  try {
    return decodeBase64(pieces.join(''));
  } catch {
    return undefined;
  }
}
