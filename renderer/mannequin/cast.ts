// Who is drawn as a mannequin at a moment.
import { MOTION_SIZE } from '#shared/sim/motion/layout.ts';
import { meshOfAgent } from '#shared/nav/nav-data.ts';
import { bodySettingsOf } from '#shared/sim/player/specs.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { npcColorOf } from '../play/npc-color.ts';
import { type Moment, shareOfTick } from '../play/store.ts';
import { lookOfWeapon } from '../shots/weapons.ts';
import { rgbOf } from '../viewport/colors.ts';
import { Figure } from './figure.ts';

const PLAYER_COLOR = '#e9edf2';

export interface Absentees {
  readonly npcs: ReadonlySet<string>;
  readonly player: boolean;
}

export function castAt(moment: Moment, stage: Stage, absent: Absentees): Figure[] {
  const { frame, time } = moment;
  if (!frame?.motions) return [];
  const { motions, body } = frame;
  const share = shareOfTick(moment);
  const ticks = { before: motions.npcsBefore, now: motions.npcs, share, time };
  const figures: Figure[] = [];
  frame.npcs.forEach((npc, index) => {
    if (absent.npcs.has(npc.id)) return;
    const look = {
      color: rgbOf(npcColorOf(npc)),
      height: meshOfAgent(stage, npc.agent).agent.height,
      weapon: lookOfWeapon(npc.weapon),
      reload: npc.reload,
    };
    figures.push(new Figure(look, ticks, MOTION_SIZE * index));
  });
  if (body && !absent.player) {
    const { height } = bodySettingsOf(stage);
    const look = {
      color: rgbOf(PLAYER_COLOR),
      height,
      weapon: lookOfWeapon(body.weapon?.id),
      reload: body.weapon?.reload,
    };
    figures.push(new Figure(look, { before: motions.playerBefore, now: motions.player, share, time }, 0));
  }
  return figures;
}
