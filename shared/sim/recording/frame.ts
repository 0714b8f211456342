// What is drawn of a simulation at one tick. Plain data, so that it can be posted from a worker.
import { rotateByYaw } from '../../geometry/angles.ts';
import { add, pointAt, raised, scale, type Vec3 } from '../../geometry/vec3.ts';
import { meshOfAgent } from '../../nav/nav-data.ts';
import type { WalkStatus } from '../crowd/contract.ts';
import type { BirdView } from '../flocks/contract.ts';
import type { ItemsView } from '../items/contract.ts';
import type { MotionFrame } from '../motion/layout.ts';
import type { NpcDetail, NpcView } from '../npcs/contract.ts';
import { CROUCH, EYES } from '../npcs/stature.ts';
import type { PlayerView, ProjectileView } from '../player/contract.ts';
import type { PropView } from '../props/contract.ts';
import type { Simulation } from '../simulation.ts';
import type { Player, World } from '../world.ts';

/** Where the NPCs stand, in the order of a frame's `npcs`. */
export interface Poses {
  /** x, y, z of each one's feet. */
  readonly positions: Float32Array;
  /** x, z of the unit vector that each faces along. */
  readonly headings: Float32Array;
}

export interface SelectedNpc {
  readonly index: number;
  readonly detail: NpcDetail;
  readonly status: WalkStatus;
  /** What is left of its path. */
  readonly path: readonly Vec3[];
}

export interface Frame {
  readonly tick: number;
  /** The dead too. An NPC keeps its index for the whole run. */
  readonly npcs: readonly NpcView[];
  readonly poses: Poses;
  /** A tick earlier, to move smoothly from. It lacks those that have spawned since. */
  readonly posesBefore: Poses;
  /** What animation follows: distance travelled, footsteps, eased postures, the last hit. A recording adds it. */
  readonly motions?: MotionFrame;
  readonly props: readonly PropView[];
  readonly items: ItemsView;
  readonly birds: readonly BirdView[];
  /** The threat marker, or the body while it lives. */
  readonly player?: Player;
  /** Absent unless the player has entered. It stays, with no health, after death. */
  readonly body?: PlayerView;
  readonly projectiles: readonly ProjectileView[];
  readonly selected?: SelectedNpc;
  /** By NPC: the metres that it sees along evenly spread rays, from one edge of its view to the other. */
  readonly sightLines: ReadonlyMap<number, Float32Array>;
}

export interface FrameRequest {
  /** The id of an NPC. */
  readonly selected?: string;
  /** Whether sight lines are wanted for the others too. They get them unless there are too many. */
  readonly allCones: boolean;
}

const RAYS = 21;
const RAYS_OF_SELECTED = 65;
const MOST_CLIPPED_CONES = 64;

export function posesOf({ crowd }: World): Poses {
  return {
    positions: new Float32Array(crowd.positions.subarray(0, 3 * crowd.count)),
    headings: new Float32Array(crowd.headings.subarray(0, 2 * crowd.count)),
  };
}

export function frameOf(simulation: Simulation, request: FrameRequest, posesBefore?: Poses): Frame {
  const { npcs, crowd, props, tick, player } = simulation;
  const views = Array.from({ length: npcs.count }, (_, npc) => npcs.view(npc));
  const index = request.selected === undefined ? -1 : npcs.indexOf(request.selected);
  const clipsAll = request.allCones && views.filter(({ alive }) => alive).length <= MOST_CLIPPED_CONES;
  const sightLines = new Map<number, Float32Array>();
  views.forEach((view, npc) => {
    if (!view.alive || !(clipsAll || npc === index)) return;
    sightLines.set(npc, sightLinesOf(simulation, npc, view, npc === index ? RAYS_OF_SELECTED : RAYS));
  });
  const poses = posesOf(simulation);
  return {
    tick,
    npcs: views,
    poses,
    posesBefore: posesBefore ?? poses,
    props: props.views(),
    items: simulation.items.view(),
    birds: simulation.flocks.views(),
    player,
    body: simulation.body.view(),
    projectiles: simulation.shots.projectiles(),
    selected:
      index < 0
        ? undefined
        : { index, detail: npcs.detail(index), status: crowd.statusOf(index), path: crowd.pathOf(index) },
    sightLines,
  };
}

export function eyeOf({ stage, crowd }: World, npc: number, { agent, crouching }: NpcView): Vec3 {
  const height = meshOfAgent(stage, agent).agent.height * EYES * (crouching ? CROUCH : 1);
  return raised(pointAt(crowd.positions, npc), height);
}

function sightLinesOf(world: World, npc: number, view: NpcView, rays: number): Float32Array {
  const { headings } = world.crowd;
  const eye = eyeOf(world, npc, view);
  const ahead = scale([headings[2 * npc], 0, headings[2 * npc + 1]], view.sightRange);
  return Float32Array.from({ length: rays }, (_, ray) => {
    const end = add(eye, rotateByYaw(ahead, view.sightAngle * (ray / (rays - 1) - 0.5)));
    return view.sightRange * (world.sight.cast(eye, end)?.share ?? 1);
  });
}
