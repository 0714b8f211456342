import type { Kind, Kinds } from '../level/kind.ts';
import { area, drawnArea } from './area.ts';
import { cut } from './cut.ts';
import { link } from './link.ts';
import { editableMesh } from './mesh.ts';
import { patch } from './patch.ts';
import { pathTest } from './path-test.ts';
import { script } from './script.ts';
import { playerStart } from './player-start.ts';
import { seed } from './seed.ts';
import { block } from './block.ts';
import { destructible } from './destructible.ts';
import { fire } from './fire.ts';
import { flock } from './flock.ts';
import { gate } from './gate.ts';
import { pickup } from './pickup.ts';
import { switchKind } from './switch.ts';
import { timer } from './timer.ts';
import { trigger } from './trigger.ts';
import { wire } from './wire.ts';
import { gridPaint } from './grid-paint.ts';
import { group } from './group.ts';
import { navVolume } from './nav-volume.ts';
import { npc } from './npc.ts';
import { brain } from './brain.ts';
import { cover } from './cover.ts';
import { faction } from './faction.ts';
import { spawner, spawnPoint } from './spawner.ts';
import { squad } from './squad.ts';
import { weapon } from './weapon.ts';
import { ramp } from './ramp.ts';
import { stairs } from './stairs.ts';
import { waypoint } from './waypoint.ts';

const ALL: readonly Kind[] = [
  block,
  ramp,
  stairs,
  waypoint,
  group,
  npc,
  spawner,
  spawnPoint,
  flock,
  playerStart,
  cover,
  brain,
  script,
  faction,
  squad,
  weapon,
  destructible,
  fire,
  pickup,
  gate,
  switchKind,
  trigger,
  timer,
  wire,
  area,
  drawnArea,
  link,
  patch,
  cut,
  seed,
  editableMesh,
  navVolume,
  pathTest,
  gridPaint,
];

export const KINDS: Kinds = new Map(ALL.map((kind) => [kind.name, kind]));
