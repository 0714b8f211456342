// The middle of the view: the crosshair, and round it the directions of wounds and of those who notice.
import { MathUtils } from 'three';
import { wrapDegrees } from '#shared/geometry/angles.ts';
import { pointAt } from '#shared/geometry/vec3.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { ALARMED, alertLookOf, WARY } from '../../play/colors.ts';
import { pastEvents } from '../../play/store.ts';
import type { Painter, Sight } from './Painting.tsx';
import { bearingOf, isWound, strikeOf, watchersIn } from './signs.ts';

export const RETICLE_SIZE = 320;
const RADII = { progress: 17, wound: 92, watcher: 128 };
const SECONDS = { strike: 0.3, wound: 1.2 };
/** Radians either side of a bearing. */
const HALF_ARCS = { wound: 0.36, watcher: 0.17 };
/** Degrees. Of two who are closer together, the more alert is shown. */
const WATCHER_SPACING = 23;
const WHITE = '#ffffff';
const SHADE = 'rgb(10 12 16 / 55%)';
const UP = -Math.PI / 2;

/** On a dark edge, so that it shows against anything. */
function strokeOutlined(context: CanvasRenderingContext2D, color: string, width: number): void {
  Object.assign(context, { strokeStyle: SHADE, lineWidth: width + 2, lineCap: 'round' });
  context.stroke();
  Object.assign(context, { strokeStyle: color, lineWidth: width });
  context.stroke();
}

function traceArc(context: CanvasRenderingContext2D, radius: number, from: number, to: number): void {
  context.beginPath();
  context.arc(0, 0, radius, from, to);
}

function traceSpokes(
  context: CanvasRenderingContext2D,
  firstAngle: number,
  inner: number,
  outer: number,
): void {
  context.beginPath();
  for (let spoke = 0; spoke < 4; spoke++) {
    const angle = firstAngle + (spoke * Math.PI) / 2;
    context.moveTo(inner * Math.cos(angle), inner * Math.sin(angle));
    context.lineTo(outer * Math.cos(angle), outer * Math.sin(angle));
  }
}

function paintCrosshair(context: CanvasRenderingContext2D, { body: { weapon } }: Sight): void {
  traceArc(context, 0.6, 0, 2 * Math.PI);
  strokeOutlined(context, WHITE, 1.6);
  if (!weapon) return;
  if (weapon.reload === undefined) {
    traceSpokes(context, 0, 6, 11);
    strokeOutlined(context, WHITE, 1.5);
  }
  const progress = weapon.reload ?? weapon.charge;
  if (progress === undefined) return;
  traceArc(context, RADII.progress, UP, UP + 2 * Math.PI * progress);
  strokeOutlined(context, weapon.reload === undefined ? WARY.color : WHITE, progress < 1 ? 2 : 3.5);
}

const fading = (event: SimEvent, now: number, seconds: number): number =>
  Math.max(0, 1 - ((now - event.time) / seconds) ** 2);

function paintStrike(context: CanvasRenderingContext2D, { moment }: Sight): void {
  const strikes = pastEvents(SECONDS.strike).filter(strikeOf);
  const last = strikes.at(-1);
  if (!last) return;
  const isKill = strikes.some((event) => strikeOf(event) === 'kill');
  context.globalAlpha = fading(last, moment.time, SECONDS.strike);
  traceSpokes(context, Math.PI / 4, 9, isKill ? 21 : 15);
  strokeOutlined(context, isKill ? ALARMED.color : WHITE, 2);
}

function paintWounds(context: CanvasRenderingContext2D, { moment, frame, eyes }: Sight): void {
  for (const wound of pastEvents(SECONDS.wound).filter(isWound)) {
    const attacker = frame.npcs.findIndex(({ id }) => id === wound.source);
    const from = wound.from ?? (attacker < 0 ? undefined : pointAt(frame.poses.positions, attacker));
    const angle = from ? UP + MathUtils.degToRad(bearingOf(from, eyes.position, eyes.yaw)) : 0;
    // What comes from nowhere, such as fire underfoot, is a whole ring.
    const half = from ? HALF_ARCS.wound : Math.PI;
    context.globalAlpha = 0.85 * fading(wound, moment.time, SECONDS.wound);
    traceArc(context, RADII.wound, angle - half, angle + half);
    strokeOutlined(context, ALARMED.color, from ? 7 : 2);
  }
}

function paintWatchers(context: CanvasRenderingContext2D, { frame, eyes }: Sight): void {
  Object.assign(context, {
    font: '700 14px "Inter Variable", sans-serif',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  const taken: number[] = [];
  for (const { npc, position } of watchersIn(frame)) {
    const bearing = bearingOf(position, eyes.position, eyes.yaw);
    if (taken.some((other) => Math.abs(wrapDegrees(other - bearing)) < WATCHER_SPACING)) continue;
    taken.push(bearing);
    const angle = UP + MathUtils.degToRad(bearing);
    const { color, sign } = alertLookOf(npc.alert);
    const filled = HALF_ARCS.watcher * npc.alert;
    traceArc(context, RADII.watcher, angle - HALF_ARCS.watcher, angle + HALF_ARCS.watcher);
    strokeOutlined(context, 'rgb(255 255 255 / 25%)', 3);
    traceArc(context, RADII.watcher, angle - filled, angle + filled);
    strokeOutlined(context, color, 3);
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => part * (RADII.watcher + 15));
    Object.assign(context, { strokeStyle: SHADE, lineWidth: 3, fillStyle: color });
    context.strokeText(sign.trim(), x, y);
    context.fillText(sign.trim(), x, y);
  }
}

export const paintReticle: Painter = (context, sight) => {
  if (sight.body.health <= 0) return;
  for (const paint of [paintWatchers, paintWounds, paintCrosshair, paintStrike]) {
    context.globalAlpha = 1;
    paint(context, sight);
  }
};
