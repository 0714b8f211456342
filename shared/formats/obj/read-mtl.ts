import { decodeText } from '../../base/text.ts';
import type { Appearance } from '../imported-geometry.ts';
import { WHITE, linearColor } from '../reading/color.ts';
import type { CompanionFiles } from '../reading/companion-files.ts';

/** An option before a texture's name, such as `-s 2 2 1` or `-clamp on`. */
const TEXTURE_OPTION = /^-[a-z]+(\s+(on|off|[rgbmlz]|[-+.\d]+)(?=\s))*\s+/i;

/** The looks of the `wanted` materials. Whatever is missing or unreadable is left out. */
export async function readMaterials(
  libraries: readonly string[],
  wanted: ReadonlySet<string>,
  files: CompanionFiles,
): Promise<Map<string, Appearance>> {
  const materials = new Map<string, Appearance>();
  for (const line of new Set(libraries)) {
    for (const { path, bytes } of await readLibraries(line, files)) {
      for (const [name, statements] of parseMtl(decodeText(bytes))) {
        if (wanted.has(name)) materials.set(name, await appearanceOf(statements, path, files));
      }
    }
  }
  return materials;
}

/** The format separates names by spaces, but exporters write single names that contain them. */
async function readLibraries(
  line: string,
  files: CompanionFiles,
): Promise<{ path: string; bytes: Uint8Array }[]> {
  const whole = await files.readOptional(unquote(line));
  if (whole) return [whole];
  const names = line.split(/(?<=\.mtl)\s+/i);
  const libraries = await Promise.all(names.map((name) => files.readOptional(unquote(name))));
  return libraries.filter((library) => library !== undefined);
}

/** For each material, what follows each keyword. */
function parseMtl(text: string): Map<string, Map<string, string>> {
  const materials = new Map<string, Map<string, string>>();
  let statements = new Map<string, string>();
  for (const line of text.split(/[\r\n]+/)) {
    const [, keyword = '', rest = ''] = /^(\S+)\s*(.*)/.exec(line.trim()) ?? [];
    if (keyword.toLowerCase() === 'newmtl') {
      statements = new Map();
      materials.set(rest, statements);
    } else {
      statements.set(keyword.toLowerCase(), rest);
    }
  }
  return materials;
}

async function appearanceOf(
  statements: ReadonlyMap<string, string>,
  library: string,
  files: CompanionFiles,
): Promise<Appearance> {
  let texture = statements.get('map_kd') ?? '';
  while (TEXTURE_OPTION.test(texture)) texture = texture.replace(TEXTURE_OPTION, '');
  const image = texture ? await files.readImage(unquote(texture), library) : undefined;
  // Modelling tools show the texture in place of the colour, which they often leave black or grey.
  if (image !== undefined) return { color: WHITE, image };

  const channels = (statements.get('kd') ?? '').replaceAll(',', '.').split(/\s+/).map(Number.parseFloat);
  const [red, green = red, blue = red] = channels.filter(Number.isFinite);
  return { color: red === undefined ? WHITE : linearColor([red, green, blue]) };
}

function unquote(name: string): string {
  return name.replace(/^"(.*)"$/, '$1');
}
