// Who is drawn as a rigged character: the NPCs of the run or, without one, those of the level.
import { MathUtils, Vector3 } from 'three';
import { memoize } from '#shared/base/memoize.ts';
import { seedOfText } from '#shared/geometry/random.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { findObject } from '#shared/level/object-index.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import type { WeaponLook } from '../../mannequin/weapon.ts';
import { npcColorOf } from '../../play/npc-color.ts';
import { spawnerOf } from '../../play/spawned.ts';
import { logStore, type Moment, shareOfTick, usePlay } from '../../play/store.ts';
import { lookOfWeapon } from '../../shots/weapons.ts';
import { currentLevel, currentResolver } from '../../state/document.ts';
import { type ObjectLook, shownLooks } from '../../state/markers.ts';
import { useSession } from '../../state/session.ts';
import { rgbOf } from '../../viewport/colors.ts';
import { weaponCarriedBy } from '../armoury.ts';
import { type Cues, type FloorAt, standingCues } from '../motion/cues.ts';
import { cuesOf, floorOf, seedOfNpc } from '../motion/run-cues.ts';
import type { Character } from '../rig/character.ts';
import { allWearers, characterIn, costumeOf } from '../wardrobe.ts';

export interface Actor {
  readonly id: string;
  readonly character: Character;
  readonly seed: number;
  readonly cues: Cues;
  readonly floorAt: FloorAt;
  readonly color: Vec3;
  readonly weapon?: WeaponLook;
  readonly owner?: number;
  readonly isSelected?: boolean;
}

function characterOfNpc(id: string): Character | undefined {
  const object = findObject(currentLevel(), id) ?? spawnerOf(id)?.spawner;
  return object && characterIn(costumeOf(object));
}

export function castOfRun(moment: Moment, stage: Stage): Actor[] {
  const { frame, time } = moment;
  if (!frame || allWearers().length === 0) return [];
  const run = { stage, frame, time, share: shareOfTick(moment), events: logStore.getState().events };
  const [floorAt, { seed }] = [floorOf(stage), usePlay.getState()];
  return frame.npcs.flatMap((npc, index) => {
    const { id } = npc;
    const character = characterOfNpc(id);
    const cues = character && cuesOf(run, index);
    if (!cues) return [];
    const [color, weapon] = [rgbOf(npcColorOf(npc)), lookOfWeapon(npc.weapon)];
    return { id, character, seed: seedOfNpc(id, seed), cues, floorAt, color, weapon };
  });
}

const NO_FLOOR: FloorAt = () => undefined;

const replacedAmong = memoize((looks: readonly ObjectLook[]) =>
  looks.flatMap((look, owner) => (look.isReplaced && costumeOf(look.object).model ? { look, owner } : [])),
);

/** The same cues while the object and the agents are, so that it is not posed again. */
const standingOf = memoize((agents: readonly { id: string; height: number }[]) =>
  memoize(({ object, markers: [{ position, rotation }] }: ObjectLook): Cues => {
    const { agent } = currentResolver().resolve(object);
    const { height } = agents.find(({ id }) => id === agent) ?? agents[0];
    return standingCues(new Vector3(...position), MathUtils.degToRad(rotation), height);
  }),
);

export function castOfLevel(): Actor[] {
  if (allWearers().length === 0) return [];
  const { selection } = useSession.getState();
  return replacedAmong(shownLooks()).flatMap(({ look, owner }) => {
    const { id } = look.object;
    const character = characterIn(costumeOf(look.object));
    if (!character) return [];
    const cues = standingOf(currentLevel().settings.agents)(look);
    const color = rgbOf(look.markers[0].color);
    return {
      id,
      character,
      seed: seedOfText(id),
      cues,
      floorAt: NO_FLOOR,
      color,
      weapon: weaponCarriedBy(look.object),
      owner,
      isSelected: selection.has(id),
    };
  });
}
