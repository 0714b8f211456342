import type { SurfaceRole, SurfaceRule } from '../level/geometry-source.ts';
import type { GeometryPart } from './imported-geometry.ts';

type NamedPart = Pick<GeometryPart, 'node' | 'parents' | 'material' | 'role'>;

/** The role given by the last rule that matches, else the one that the format gave. */
export function roleOfPart(part: NamedPart, rules: readonly SurfaceRule[] = []): SurfaceRole {
  return rules.findLast((rule) => ruleCovers(rule, part))?.role ?? part.role;
}

function ruleCovers({ node, material }: SurfaceRule, part: NamedPart): boolean {
  if (material !== undefined && !matchesPattern(part.material, material)) return false;
  if (node === undefined) return true;
  return [part.node, ...(part.parents ?? [])].some((name) => matchesPattern(name, node));
}

/**
 * Ignores case, and how an accent is encoded. Not a regular expression, which would take exponential time on a
 * pattern of many stars.
 */
function matchesPattern(anyCaseName: string, anyCasePattern: string): boolean {
  const name = anyCaseName.normalize().toLowerCase();
  const pattern = anyCasePattern.normalize().toLowerCase();
  let inName = 0;
  let inPattern = 0;
  let afterStar = -1;
  let starEnd = 0;
  while (inName < name.length) {
    const wanted = pattern[inPattern];
    if (wanted === '*') {
      afterStar = ++inPattern;
      starEnd = inName;
    } else if (wanted === '?' || wanted === name[inName]) {
      inPattern++;
      inName++;
    } else if (afterStar >= 0) {
      inPattern = afterStar;
      inName = ++starEnd;
    } else {
      return false;
    }
  }
  while (pattern[inPattern] === '*') inPattern++;
  return inPattern === pattern.length;
}
