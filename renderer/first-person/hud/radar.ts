// The level from above, with the player in the middle and facing up.
import { MathUtils } from 'three';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { ALARMED, alertLookOf, CALM, WARY } from '../../play/colors.ts';
import { shareOfTick, shownPosition, shownYaw, usePlay } from '../../play/store.ts';
import { COLORS } from '../../viewport/colors.ts';
import type { Painter, Sight } from './Painting.tsx';
import { FLOOR_SPAN, RADAR_RANGE, radarGround } from './radar-ground.ts';

export const RADAR_SIZE = 168;
const RADIUS = RADAR_SIZE / 2;
const PIXELS_A_METRE = RADIUS / RADAR_RANGE;
const GROUND_COLORS = { below: '#2a2f38', floor: '#454c59', blocked: '#8c6f45' };
const INK = '#101114';
/** Metres of a cone that are brighter, to show whose it is. */
const NEAR_REACH = 4.5;
/** Among very many NPCs, cones are not clipped by walls and show only which way each looks. */
const STUB = new Float32Array(5).fill(NEAR_REACH);
const OTHER_FLOOR_OPACITY = 0.4;

/** From world x and z to pixels from the middle. */
function viewMatrix({ eyes: { position, yaw } }: Sight): DOMMatrix {
  return new DOMMatrix()
    .rotate(yaw + 180)
    .scale(PIXELS_A_METRE)
    .translate(-position[0], -position[2]);
}

function paintGround(context: CanvasRenderingContext2D, { body, frame }: Sight): void {
  const mesh = usePlay.getState().stage?.meshes.at(0);
  if (!mesh) return;
  const ground = radarGround(mesh, body.position, frame.props);
  for (const part of ['below', 'floor', 'blocked'] as const) {
    context.fillStyle = GROUND_COLORS[part];
    context.fill(ground[part]);
  }
}

const isOnFloor = (point: Vec3, { body }: Sight): boolean =>
  Math.abs(point[1] - body.position[1]) < FLOOR_SPAN;

const isWithin = (point: Vec3, { body }: Sight, metres: number): boolean =>
  Math.hypot(point[0] - body.position[0], point[2] - body.position[2]) < metres;

function traceCone(path: Path2D, [x, , z]: Vec3, yaw: number, spread: number, reaches: Float32Array): void {
  path.moveTo(x, z);
  reaches.forEach((reach, ray) => {
    const angle = yaw + spread * (ray / (reaches.length - 1) - 0.5);
    path.lineTo(x + reach * Math.sin(angle), z + reach * Math.cos(angle));
  });
}

/** The cones of one alert level are filled as one shape, or a squad's would bury the ground. */
function paintCones(context: CanvasRenderingContext2D, sight: Sight): void {
  const { frame } = sight;
  const share = shareOfTick(sight.moment);
  for (const look of [CALM, WARY, ALARMED]) {
    const paths = { whole: new Path2D(), near: new Path2D() };
    frame.npcs.forEach((npc, index) => {
      if (!npc.alive || npc.sightRange === 0 || alertLookOf(npc.alert) !== look) return;
      const feet = shownPosition(frame, index, share);
      if (!isWithin(feet, sight, RADAR_RANGE + npc.sightRange)) return;
      const reaches = frame.sightLines.get(index) ?? STUB;
      const [yaw, spread] = [shownYaw(frame, index, share), MathUtils.degToRad(npc.sightAngle)];
      const nearReaches = reaches.map((reach) => Math.min(reach, NEAR_REACH));
      // From a wall, a level gaze meets nothing, and its cone would tint the whole radar.
      if (isOnFloor(feet, sight)) traceCone(paths.whole, feet, yaw, spread, reaches);
      traceCone(paths.near, feet, yaw, spread, nearReaches);
    });
    context.fillStyle = look.color;
    context.globalAlpha = look === CALM ? 0.12 : 0.2;
    context.fill(paths.whole);
    context.globalAlpha = 0.3;
    context.fill(paths.near);
  }
}

function paintDots(context: CanvasRenderingContext2D, sight: Sight): void {
  const { frame } = sight;
  const matrix = viewMatrix(sight);
  const prepare = (point: Vec3, color: string): DOMPoint => {
    context.globalAlpha = isOnFloor(point, sight) ? 1 : OTHER_FLOOR_OPACITY;
    context.fillStyle = color;
    context.beginPath();
    return matrix.transformPoint({ x: point[0], y: point[2] });
  };
  for (const { position, color } of frame.items.lying) {
    if (!isWithin(position, sight, RADAR_RANGE)) continue;
    const { x, y } = prepare(position, color);
    context.fillRect(x - 2, y - 2, 4, 4);
  }
  frame.npcs.forEach((npc, index) => {
    const feet = shownPosition(frame, index, shareOfTick(sight.moment));
    if (!npc.alive || !isWithin(feet, sight, RADAR_RANGE)) return;
    const { color, sign } = alertLookOf(npc.alert);
    const { x, y } = prepare(feet, color);
    context.arc(x, y, sign ? 5.5 : 3, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
    context.fillStyle = INK;
    context.fillText(sign.trim(), x, y + 0.5);
  });
}

function paintPlayer(context: CanvasRenderingContext2D): void {
  const arrow = new Path2D('M0 -7 L5 5.5 L0 2.5 L-5 5.5 Z');
  context.globalAlpha = 1;
  context.fillStyle = COLORS.navmeshEdge;
  context.fill(arrow);
  context.stroke(arrow);
}

export const paintRadar: Painter = (context, sight) => {
  const { a, b, c, d, e, f } = viewMatrix(sight);
  context.save();
  context.transform(a, b, c, d, e, f);
  paintGround(context, sight);
  paintCones(context, sight);
  context.restore();
  const font = '800 9px "Inter Variable", sans-serif';
  Object.assign(context, { strokeStyle: INK, font, textAlign: 'center', textBaseline: 'middle' });
  paintDots(context, sight);
  paintPlayer(context);
};
