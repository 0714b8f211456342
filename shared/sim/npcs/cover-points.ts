import { cosDegrees, rotateByYaw } from '../../geometry/angles.ts';
import { lengthOf } from '../../geometry/plan.ts';
import { add, distance, raised, type Vec3 } from '../../geometry/vec3.ts';
import type { CoverMarkup } from '../../nav/markup.ts';
import type { World } from '../world.ts';
import { NOBODY } from './mind.ts';
import { type Cover, type CoverWish, type Npc, positionOf } from './npc.ts';
import { CROUCH, EYES, PEEK_STEP, PROTECTED_ANGLE } from './stature.ts';

const PROTECTED = cosDegrees(PROTECTED_ANGLE);
/** Cover that it has is kept a little beyond the angle, so that it does not dither at the edge. */
const STILL_PROTECTED = cosDegrees(PROTECTED_ANGLE + 15);
/** Metres. A threat that is nearer can simply step round. */
const TOO_CLOSE = 3;
/** Metres that cover ahead must gain. */
const LEAST_GAIN = 3;
/** The most candidates that rays and a path are spent on. */
const MOST_TRIED = 10;
/** Metres of walking that it is worth to be able to shoot back. */
const WORTH_OF_A_SHOT = 8;
/** How much longer than `within` the way there may be. */
const DETOUR = 1.5;

export class CoverPoints implements Cover {
  readonly points: readonly CoverMarkup[];
  private readonly world: World;
  private readonly facings: readonly Vec3[];
  private readonly holders: Int32Array;

  constructor(world: World) {
    this.world = world;
    this.points = world.stage.markup.cover;
    this.facings = this.points.map(({ rotation }) => rotateByYaw([0, 0, 1], rotation));
    this.holders = new Int32Array(this.points.length).fill(NOBODY);
  }

  /** Takes the reservations from the NPCs' minds. */
  recount(npcs: readonly Npc[]): void {
    this.holders.fill(NOBODY);
    for (const { mind, index } of npcs) if (mind.cover >= 0) this.holders[mind.cover] = index;
  }

  reserve(npc: Npc, cover: number): void {
    this.release(npc);
    npc.mind.cover = cover;
    this.holders[cover] = npc.index;
  }

  release({ mind }: Npc): void {
    if (mind.cover < 0) return;
    this.holders[mind.cover] = NOBODY;
    mind.cover = -1;
    mind.sheltered = false;
  }

  holdsGood({ mind: { cover, lastKnown } }: Npc): boolean {
    return cover >= 0 && (!lastKnown || this.faces(cover, lastKnown, STILL_PROTECTED)) && this.stands(cover);
  }

  lookout(npc: Npc): Vec3 | undefined {
    const { cover, lastKnown } = npc.mind;
    return (lastKnown && this.peekSpot(npc, cover, lastKnown)) ?? this.peekSpots(cover).at(0);
  }

  choose(npc: Npc, wish: CoverWish): number {
    const position = positionOf(npc);
    const pathfinder = this.world.navigator.pathfinder(npc.agent.id);
    let best = -1;
    let least = Infinity;
    for (const { cover, cost, walk } of this.candidates(npc, wish).slice(0, MOST_TRIED)) {
      if (cost >= least) break;
      if (!this.hides(npc, cover, wish.threat)) continue;
      const blindness = !npc.weapon || this.peekSpot(npc, cover, wish.threat) ? 0 : WORTH_OF_A_SHOT;
      if (cost + blindness >= least) continue;
      const goal = this.points[cover].position;
      const path = pathfinder.findPath(position, goal);
      if (path.status !== 'found' || path.length > wish.within * DETOUR) continue;
      if (distance(path.points[path.points.length - 1], goal) > 2 * npc.agent.radius) continue;
      const total = cost + blindness + path.length - walk;
      if (total >= least) continue;
      best = cover;
      least = total;
    }
    return best;
  }

  /** Cheapest first, by the straight way there and by how far each is from a good distance to fight at. */
  private candidates(
    npc: Npc,
    { threat, within, ahead }: CoverWish,
  ): { cover: number; cost: number; walk: number }[] {
    const position = positionOf(npc);
    const now = distance(position, threat);
    // Threats come and go on every side, so only an order's goal keeps an advance from going to and fro.
    const goal = npc.mind.order?.position ?? threat;
    const furthestAhead = distance(position, goal) - LEAST_GAIN;
    const reach = Math.min(npc.weapon?.range ?? Infinity, npc.character.senses.sightRange);
    const found = [];
    for (let cover = 0; cover < this.points.length; cover++) {
      const place = this.points[cover].position;
      if (Math.abs(place[0] - position[0]) > within || Math.abs(place[2] - position[2]) > within) continue;
      const isFree = this.holders[cover] === NOBODY || this.holders[cover] === npc.index;
      const walk = distance(place, position);
      if (!isFree || walk > within || !this.faces(cover, threat, PROTECTED) || !this.stands(cover)) continue;
      if (ahead && distance(place, goal) > furthestAhead) continue;
      const then = distance(place, threat);
      const tooFar = npc.weapon ? Math.max(0, then - 0.8 * reach) : 0;
      const tooNear = Math.max(0, (npc.weapon ? 0.3 * reach : now) - then);
      found.push({ cover, walk, cost: walk + 2 * (tooFar + tooNear) });
    }
    return found.sort((a, b) => a.cost - b.cost || a.cover - b.cover);
  }

  /** Looking over comes first, since it takes no step. */
  private peekSpots(cover: number): Vec3[] {
    const { position, rotation, peek } = this.points[cover];
    const aside = { over: 0, left: PEEK_STEP, right: -PEEK_STEP };
    return peek.toReversed().map((side) => add(position, rotateByYaw([aside[side], 0, 0], rotation)));
  }

  private peekSpot({ agent }: Npc, cover: number, threat: Vec3): Vec3 | undefined {
    const eyeHeight = agent.height * EYES;
    return this.peekSpots(cover).find((spot) =>
      this.world.sight.isClear(raised(spot, eyeHeight), raised(threat, eyeHeight)),
    );
  }

  private stands(cover: number): boolean {
    const { object } = this.points[cover];
    return object === undefined || this.world.props.isStanding(object);
  }

  private faces(cover: number, threat: Vec3, leastCosine: number): boolean {
    const { position } = this.points[cover];
    const x = threat[0] - position[0];
    const z = threat[2] - position[2];
    const away = lengthOf(x, z);
    return away > TOO_CLOSE && x * this.facings[cover][0] + z * this.facings[cover][2] >= leastCosine * away;
  }

  private hides({ agent }: Npc, cover: number, threat: Vec3): boolean {
    const { position, height } = this.points[cover];
    const eyeHeight = agent.height * EYES;
    const head = raised(position, height === 'low' ? eyeHeight * CROUCH : eyeHeight);
    return !this.world.sight.isClear(raised(threat, eyeHeight), head);
  }
}
