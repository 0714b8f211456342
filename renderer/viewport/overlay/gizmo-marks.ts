import { rotateByYaw } from '#shared/geometry/angles.ts';
import { add, dot, scale, type Vec3 } from '#shared/geometry/vec3.ts';
import { placementOf } from '../../state/markers.ts';
import { SELECT_TOOL, useSession } from '../../state/session.ts';
import { cornerHandles } from '../../tools/corners.ts';
import { AXES, AXIS_NAMES, centreOfFace, currentGizmo, FACES, type Gizmo } from '../../tools/gizmo.ts';
import { metresPerPixel, project, rayThrough, screenDistance, type ScreenPoint } from '../camera/lens.ts';
import { asHandle, circleMark, type Mark, offsetBy, pathMark, textMark } from './marks.ts';

const ARM_PX = 78;
/** Arrows start this share of an arm out, so that the object under them can still be grabbed. */
const ARM_GAP = 0.42;
const RING_SIDES = 48;

function projectAll(points: readonly Vec3[]): ScreenPoint[] {
  const projected = points.map(project).filter((point) => point !== undefined);
  return projected.length === points.length ? projected : [];
}

/** An axis that points at the eye cannot be dragged along. */
function isEndOn(at: ScreenPoint, direction: Vec3): boolean {
  return Math.abs(dot(rayThrough(at).direction, direction)) > 0.985;
}

function arrowHead(from: ScreenPoint, tip: ScreenPoint): ScreenPoint[] {
  const length = screenDistance(from, tip) || 1;
  const [x, y] = [(tip.x - from.x) / length, (tip.y - from.y) / length];
  return [offsetBy(tip, 12 * x, 12 * y), offsetBy(tip, -5 * y, 5 * x), offsetBy(tip, 5 * y, -5 * x)];
}

function moveMarks({ pivot }: Pick<Gizmo, 'pivot'>, centre: ScreenPoint, arm: number): Mark[] {
  const arrows = AXIS_NAMES.flatMap((name) => {
    const shaft = projectAll([ARM_GAP, 1].map((share) => add(pivot, scale(AXES[name], share * arm))));
    if (shaft.length === 0 || isEndOn(centre, AXES[name])) return [];
    const head = arrowHead(shaft[0], shaft[1]);
    const beyond = offsetBy(head[0], (head[0].x - shaft[1].x) * 0.7, (head[0].y - shaft[1].y) * 0.7);
    return [
      asHandle(pathMark(`grip-${name}`, 'grip', [shaft[0], head[0]]), `move-${name}`),
      pathMark(`shaft-${name}`, `axis-line axis-${name}`, shaft),
      pathMark(`head-${name}`, `axis-fill axis-${name}`, head),
      textMark(`letter-${name}`, `axis-letter axis-${name}`, beyond, name.toUpperCase()),
    ];
  });
  const corner = (x: number, z: number): Vec3 => add(pivot, [x * arm, 0, z * arm]);
  const square = projectAll([
    corner(0.28, 0.28),
    corner(0.54, 0.28),
    corner(0.54, 0.54),
    corner(0.28, 0.54),
    corner(0.28, 0.28),
  ]);
  return [asHandle(pathMark('plane', 'plane-handle', square), 'move-plane'), ...arrows];
}

/** The move handles, for something that is not an object. */
export function moveMarksAt(pivot: Vec3): Mark[] {
  const centre = project(pivot);
  return centre ? moveMarks({ pivot }, centre, ARM_PX * metresPerPixel(pivot)) : [];
}

function rotateMarks({ pivot, objects }: Gizmo, centre: ScreenPoint, arm: number): Mark[] {
  const rim = (degrees: number): Vec3 => add(pivot, rotateByYaw([0, 0, 0.85 * arm], degrees));
  const ring = projectAll(
    Array.from({ length: RING_SIDES + 1 }, (_, side) => rim((360 * side) / RING_SIDES)),
  );
  const facing = project(rim(placementOf(objects[objects.length - 1])?.rotation ?? 0)) ?? centre;
  return [
    asHandle(pathMark('grip-ring', 'grip', ring), 'rotate'),
    pathMark('ring', 'axis-line axis-y', ring),
    circleMark('ring-knob', 'axis-fill axis-y', facing, 5),
  ];
}

function resizeMarks({ sized }: Gizmo): Mark[] {
  if (!sized) return [];
  return FACES.flatMap((face) => {
    const at = project(centreOfFace(sized, face));
    if (!at || isEndOn(at, rotateByYaw(face.outward, sized.rotation))) return [];
    const attributes = {
      class: `face-handle axis-${face.axis}`,
      x: at.x - 6,
      y: at.y - 6,
      width: 12,
      height: 12,
    };
    return asHandle({ key: face.handle, tag: 'rect', attributes }, face.handle);
  });
}

const MARKS_BY_MODE = { move: moveMarks, rotate: rotateMarks, resize: resizeMarks };

export function cornerMarks(): Mark[] {
  const handles = useSession.getState().tool === SELECT_TOOL ? cornerHandles() : [];
  return handles.flatMap(({ name, point, isNew }) => {
    const at = project(point);
    return at
      ? asHandle(circleMark(name, isNew ? 'corner-handle new' : 'corner-handle', at, isNew ? 4 : 6), name)
      : [];
  });
}

export function gizmoMarks(): Mark[] {
  const { tool, gizmo: mode } = useSession.getState();
  const gizmo = tool === SELECT_TOOL ? currentGizmo() : undefined;
  const centre = gizmo && project(gizmo.pivot);
  return gizmo && centre ? MARKS_BY_MODE[mode](gizmo, centre, ARM_PX * metresPerPixel(gizmo.pivot)) : [];
}
