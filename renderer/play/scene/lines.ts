// Tracers, noises, and the selected NPC's path and target.
import { add, lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import { PLAYER } from '#shared/sim/inputs.ts';
import type { Frame } from '#shared/sim/recording/frame.ts';
import { countBefore } from '#shared/sim/recording/journal.ts';
import { hidesAi } from '../../first-person/store.ts';
import { muzzleOf, posedMuzzleStore } from '../../shots/muzzle.ts';
import { weaponOf } from '../../shots/weapons.ts';
import { COLORS } from '../../viewport/colors.ts';
import { lineMaterials } from '../../viewport/materials/strokes.ts';
import { ORDER } from '../../viewport/scene/Instances.tsx';
import { QUAD } from '../../viewport/scene/shapes.ts';
import { LINE_LAYOUT, LineList } from '../../viewport/scene/strokes.tsx';
import { logStore, type Moment, pastEvents, shareOfTick, shownPosition } from '../store.ts';
import { npcIndexOf } from '../watching.ts';
import type { LiveDraw } from './LiveInstances.tsx';

const TRACER_SECONDS = 0.18;
const NOISE_SECONDS = 0.9;
/** Light, since it crosses a view cone that is red by then. */
const TARGET_COLOR = '#ffe3df';
const CHEST: Vec3 = [0, 1.2, 0];

function addTracers(lines: LineList, now: number): void {
  for (const { type, time, object, position, to, weapon } of pastEvents(TRACER_SECONDS)) {
    if (type !== 'fired' || !position || !to) continue;
    const age = Math.max(0, now - time) / TRACER_SECONDS;
    const muzzle = muzzleOf(object, position, to, weaponOf(weapon));
    lines.line(lerp(muzzle, to, age * age), to, { color: '#fff0a8', width: 2.5 - 1.5 * age });
  }
}

function addNoises(lines: LineList, now: number): void {
  const { inputs } = logStore.getState();
  for (const input of inputs.slice(countBefore(inputs, now - NOISE_SECONDS), countBefore(inputs, now))) {
    if (input.do !== 'noise') continue;
    const spread = (now - input.time) / NOISE_SECONDS;
    lines.circle(input.position, input.radius, { color: COLORS.frontier, width: 1.5, dash: 8 });
    lines.circle(input.position, input.radius * spread, { color: COLORS.frontier, width: 2.5 });
  }
}

function addSelected(lines: LineList, frame: Frame, share: number): void {
  if (!frame.selected) return;
  const { index, path, detail } = frame.selected;
  const feet = shownPosition(frame, index, share);
  lines.circle(feet, 0.6, { color: COLORS.selection, width: 2.5 });
  if (!detail.alive) return;
  const goal = path.at(-1);
  lines.polyline([feet, ...path.slice(1)], { color: COLORS.path, width: 3.5 });
  if (goal && path.length > 1) lines.circle(goal, 0.3, { color: COLORS.path, width: 3 });

  const style = { color: TARGET_COLOR, width: 2, dash: 7 };
  if (detail.lastKnown) lines.circle(detail.lastKnown, 0.5, style);
  const other = npcIndexOf(detail.target);
  const player = detail.target === PLAYER ? frame.player?.position : undefined;
  const target = detail.lastKnown ?? (other >= 0 ? shownPosition(frame, other, share) : player);
  if (target) lines.line(add(feet, CHEST), target, style);
}

function linesAt(moment: Moment): Float32Array {
  const lines = new LineList();
  addTracers(lines, moment.time);
  addNoises(lines, moment.time);
  if (moment.frame && !hidesAi()) addSelected(lines, moment.frame, shareOfTick(moment));
  return lines.finish();
}

export const LINES: LiveDraw = {
  shape: QUAD,
  layout: LINE_LAYOUT,
  material: lineMaterials,
  order: ORDER.lines + 1,
  dataAt: linesAt,
  stores: [posedMuzzleStore],
};

/** Walls hide them, as they hide whoever fires. */
export const LINES_IN_PERSON: LiveDraw = { ...LINES, material: lineMaterials.inView };
