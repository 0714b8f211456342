import { add, type Vec3 } from '#shared/geometry/vec3.ts';
import { meshOfAgent } from '#shared/nav/nav-data.ts';
import type { NpcView } from '#shared/sim/npcs/contract.ts';
import { CROUCH } from '#shared/sim/npcs/stature.ts';
import { showFeedback } from '../state/feedback.ts';
import { SELECT_TOOL, setHovered, useSession } from '../state/session.ts';
import type { Gesture, Pointer } from '../tools/tool.ts';
import { metresPerPixel, projector, type ScreenPoint } from '../viewport/camera/lens.ts';
import { FIGURE_LEAST_PX } from '../viewport/marker-sizes.ts';
import { gapToSegment } from '../viewport/picking/objects.ts';
import { sectionHeight } from '../viewport/picking/surfaces.ts';
import { momentStore, shareOfTick, shownPosition, usePlay } from './store.ts';
import { watchNpc } from './watching.ts';
import { nameOf } from './wording.ts';

/** More than a marker gets, since it moves. */
const REACH_PX = 12;
const LYING_SHARE = 0.15;

export interface NpcHit {
  readonly npc: NpcView;
  readonly feet: Vec3;
}

export function standingHeightOf({ agent }: NpcView): number {
  const { stage } = usePlay.getState();
  return stage ? meshOfAgent(stage, agent).agent.height : 0;
}

/** As the simulation has it, standing or crouching. */
export function heightOf(npc: NpcView): number {
  return standingHeightOf(npc) * (npc.crouching ? CROUCH : 1);
}

/** The top of an NPC as it is drawn, which from afar is larger than life. */
export function headOf(npc: NpcView, feet: Vec3): Vec3 {
  const height = Math.max(standingHeightOf(npc), FIGURE_LEAST_PX * metresPerPixel(feet));
  const share = npc.crouching ? CROUCH : 1;
  return add(feet, [0, height * (npc.alive ? share : LYING_SHARE), 0]);
}

export function pickNpc(at: ScreenPoint): NpcHit | undefined {
  const moment = momentStore.getState();
  const { frame } = moment;
  const project = projector();
  let nearest: NpcHit | undefined;
  let least = Infinity;
  frame?.npcs.forEach((npc, index) => {
    const feet = shownPosition(frame, index, shareOfTick(moment));
    const [base, top] = [project(feet), project(headOf(npc, feet))];
    if (!base || !top || feet[1] > sectionHeight()) return;
    const gap = gapToSegment(at, base, top);
    if (gap < least && gap < Math.max(REACH_PX, 0.35 / metresPerPixel(feet)))
      [nearest, least] = [{ npc, feet }, gap];
  });
  return nearest;
}

function npcToSelect(pointer: Pointer): NpcView | undefined {
  const isSelecting = useSession.getState().tool === SELECT_TOOL && !pointer.handle;
  return isSelecting ? pickNpc(pointer)?.npc : undefined;
}

/** Whether the select tool is over a running NPC, which comes before the level's objects. */
export function hoverNpc(pointer: Pointer): boolean {
  const npc = npcToSelect(pointer);
  if (!npc) return false;
  setHovered(undefined);
  showFeedback({ cursor: 'pointer', hint: `Click to see what ${nameOf(npc.id)} is doing, and why.` });
  return true;
}

export function pressNpc(pointer: Pointer): Gesture | undefined {
  const npc = npcToSelect(pointer);
  if (npc) watchNpc(npc.id);
  return npc && {};
}
