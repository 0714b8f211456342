import type { Vec3 } from '#shared/geometry/vec3.ts';
import { project } from '../camera/lens.ts';
import { asHandle, circleMark, type Mark, offsetBy, pathMark, textMark } from './marks.ts';

const FLAG_HEIGHT_PX = 26;

/** A lettered flag that stands at a point and can be grabbed as the handle `name`. */
export function flagMarks(name: string, letter: string, point: Vec3 | undefined, complaint?: string): Mark[] {
  const foot = point && project(point);
  if (!foot) return [];
  const head = offsetBy(foot, 0, -FLAG_HEIGHT_PX);
  return [
    asHandle(pathMark(`${name}-grip`, 'grip', [foot, head]), name),
    pathMark(`${name}-pole`, 'end-pole', [foot, head]),
    circleMark(`${name}-foot`, 'end-foot', foot, 3.5),
    asHandle(circleMark(`${name}-head`, `end-head ${name}${complaint ? ' off' : ''}`, head, 11), name),
    textMark(`${name}-letter`, `end-letter ${name}`, head, letter),
    ...(complaint ? [textMark(`${name}-complaint`, 'label', offsetBy(foot, 0, 16), complaint)] : []),
  ];
}
