import type { SurfaceRole } from '../../level/geometry-source.ts';

export interface BrushContents {
  readonly role: SurfaceRole;
  /** The texture that makes it a liquid. */
  readonly liquid?: string;
}

/** Brush entities that a player passes through. */
const INTANGIBLE_CLASS = /^trigger_|illusionary|^func_(areaportal|viscluster|ladder)$/;
const INTANGIBLE_TEXTURE = /^((aaa)?trigger|hint|hintskip|origin|areaportal|weapclip|[*!#]tele.*)$/;
const LIQUID_TEXTURE = /^[*!#]/;
const BLOCKING_TEXTURE = /^(sky|(player|monster|full_?)?clip$)/;

/** What a brush is, by the conventions of Quake and its descendants. One marked face decides for all. */
export function contentsOf(classname: string, textures: readonly string[]): BrushContents {
  const textureLike = (pattern: RegExp): string | undefined =>
    textures.find((texture) => pattern.test(texture.slice(texture.lastIndexOf('/') + 1).toLowerCase()));

  if (INTANGIBLE_CLASS.test(classname) || textureLike(INTANGIBLE_TEXTURE)) return { role: 'ignored' };
  // The unseen sides of a pool are often "*waterskip", which does not say what is in it.
  const liquid = textureLike(/^[*!#](?!.*skip$)/) ?? textureLike(LIQUID_TEXTURE);
  if (liquid !== undefined || classname === 'func_water')
    return { role: 'ignored', liquid: liquid ?? textures[0] };
  return { role: textureLike(BLOCKING_TEXTURE) ? 'blocking' : 'walkable' };
}
