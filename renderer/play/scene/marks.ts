// Labels over a run: each NPC's state, alert and health, what is damaged or alight, and the threat.
import { add, type Vec3 } from '#shared/geometry/vec3.ts';
import { findObject } from '#shared/level/object-index.ts';
import { cameraStore } from '../../state/camera.ts';
import { currentLevel } from '../../state/document.ts';
import { placementOf } from '../../state/markers.ts';
import { usePreferences } from '../../state/preferences.ts';
import { metresPerPixel, project, type ScreenPoint } from '../../viewport/camera/lens.ts';
import { flagMarks } from '../../viewport/overlay/flag-marks.ts';
import { onScreen } from '../../viewport/overlay/label-marks.ts';
import { type Mark, offsetBy, pathMark, textMark } from '../../viewport/overlay/marks.ts';
import { sectionHeight } from '../../viewport/picking/surfaces.ts';
import { alertLookOf, CALM, WARY } from '../colors.ts';
import { headOf } from '../picking.ts';
import { logStore, type Moment, momentStore, pastEvents, shareOfTick, shownPosition } from '../store.ts';
import { threatPosition } from '../threat.ts';
import { nameOf } from '../wording.ts';

const MOST_LABELS = 48;
/** Among more NPCs than this, one that is calm has a label only from close by. */
const CROWD = 100;
const CLOSE_M_PER_PX = 0.03;
const LETTER_PX = 6.5;
const LINE_PX = 15;
const BAR_PX = 22;
const STUCK_SECONDS = 5;

interface Label {
  readonly key: string;
  readonly over: Vec3;
  readonly text: string;
  readonly color: string;
  readonly health: number;
  /** Where two would overlap, the higher is shown. */
  readonly rank: number;
}

const RANKS = { selected: 5, stuck: 3, npc: 1, prop: 0 };

function npcLabels(moment: Moment): Label[] {
  const { frame } = moment;
  const { showStates } = usePreferences.getState();
  const stuck = new Set(
    pastEvents(STUCK_SECONDS).flatMap(({ type, object }) => (type === 'stuck' ? object : [])),
  );
  return (frame?.npcs ?? []).flatMap((npc, index) => {
    const isSelected = index === frame?.selected?.index;
    if (!frame || !(isSelected || (npc.alive && showStates))) return [];
    const feet = shownPosition(frame, index, shareOfTick(moment));
    const isOneOfMany = frame.npcs.length > CROWD && alertLookOf(npc.alert) === CALM && !stuck.has(npc.id);
    const isTooFar = isOneOfMany && !isSelected && metresPerPixel(feet) > CLOSE_M_PER_PX;
    if (feet[1] > sectionHeight() || isTooFar) return [];
    const state = npc.alive
      ? `${alertLookOf(npc.alert).sign}${npc.state}${stuck.has(npc.id) ? ' (stuck)' : ''}`
      : 'dead';
    return {
      key: `npc ${npc.id}`,
      over: headOf(npc, feet),
      text: isSelected ? `${nameOf(npc.id)} · ${state}` : state,
      color: alertLookOf(npc.alert).color,
      health: npc.alive ? npc.health : 1,
      rank: isSelected ? RANKS.selected : (stuck.has(npc.id) ? RANKS.stuck : RANKS.npc) + npc.alert,
    };
  });
}

function propLabels({ frame }: Moment): Label[] {
  if (!usePreferences.getState().showStates) return [];
  return (frame?.props ?? []).flatMap(({ id, standing, health, fire, active }) => {
    const object =
      standing && (health < 1 || fire > 0 || active) ? findObject(currentLevel(), id) : undefined;
    const placement = object && placementOf(object);
    if (!placement || placement.position[1] > sectionHeight()) return [];
    const over = add(placement.position, [0, placement.size[1], 0]);
    const text = [fire > 0 && 'burning', active && 'active'].filter(Boolean).join(', ');
    return {
      key: `prop ${id}`,
      over,
      text,
      color: (fire > 0 ? WARY : CALM).color,
      health,
      rank: RANKS.prop,
    };
  });
}

function marksOf({ key, text, color, health }: Label, top: ScreenPoint): Mark[] {
  const words = textMark(key, 'label', offsetBy(top, 0, health < 1 ? -15 : -9), text);
  const marks: Mark[] = [{ ...words, attributes: { ...words.attributes, style: `fill: ${color}` } }];
  if (health === 1) return marks;
  const left = offsetBy(top, -BAR_PX / 2, -5);
  return [
    ...marks,
    pathMark(`track ${key}`, 'health-track', [left, offsetBy(left, BAR_PX, 0)]),
    pathMark(`health ${key}`, 'health-left', [left, offsetBy(left, BAR_PX * health, 0)]),
  ];
}

function playMarks(): Mark[] {
  const moment = momentStore.getState();
  const marks: Mark[] = [];
  const taken: { at: ScreenPoint; width: number }[] = [];
  for (const label of [...npcLabels(moment), ...propLabels(moment)].sort((a, b) => b.rank - a.rank)) {
    const top = project(label.over);
    if (!onScreen(top)) continue;
    const wide = Math.max(label.text.length * LETTER_PX, BAR_PX);
    const overlaps = ({ at, width }: (typeof taken)[number]): boolean =>
      Math.abs(at.y - top.y) < LINE_PX && Math.abs(at.x - top.x) < (width + wide) / 2;
    if (taken.some(overlaps)) continue;
    marks.push(...marksOf(label, top));
    taken.push({ at: top, width: wide });
    if (taken.length === MOST_LABELS) break;
  }
  return [...marks, ...flagMarks('threat', '!', threatPosition())];
}

export const PLAY_MARKS = { marks: playMarks, stores: [cameraStore, momentStore, logStore, usePreferences] };
