// What there is to show of a run, gathered from its events. It depends on nothing but their order.
import { appendTo } from '#shared/base/append-to.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { DestructibleValues } from '#shared/kinds/destructible.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { LONGEST_FLIGHT } from '../debris/flight.ts';
import { piecesOf } from '../debris/piece-sets.ts';
import type { Piece } from '../debris/piece.ts';

/** The weight that may be in the air at once. What breaks beyond it leaves only dust. */
export const MOST_FLYING = 900;
const CORNERS_A_WEIGHT = 300;

interface Happening {
  readonly time: number;
  readonly values: DestructibleValues;
}

export interface Break extends Happening {
  readonly pieces: readonly Piece[];
  /** One for each piece, and more for those with many triangles. */
  readonly weight: number;
  readonly from?: Vec3;
  readonly speed: number;
}

export interface Blast {
  readonly time: number;
  /** Of what exploded, or of who fired. */
  readonly id: string;
  /** The height of the ground under it. */
  readonly floor: number;
  readonly centre: Vec3;
  readonly radius: number;
}

export interface Burn extends Happening {
  readonly origin: Vec3;
  end: number;
}

export interface Drop extends Happening {
  readonly item: string;
}

function weightOf(pieces: readonly Piece[]): number {
  const weight = pieces.reduce(
    (sum, { positions }) => sum + Math.ceil(positions.length / 3 / CORNERS_A_WEIGHT),
    0,
  );
  return Math.min(weight, MOST_FLYING);
}

export class Story {
  readonly ground: TriangleSoup;
  readonly breaks: Break[] = [];
  readonly blasts: Blast[] = [];
  readonly burns: Burn[] = [];
  readonly drops: Drop[] = [];
  readonly brokenAt = new Map<string, number>();
  readonly #valuesOf: (id: string) => DestructibleValues | undefined;
  /** The latest break that each event has given. Reading it again gives the same, whose flight is known. */
  readonly #known: WeakMap<SimEvent, Break>;
  #read = 0;
  #landed = 0;
  #flying = 0;

  /** `before` is the story of a recording that this one was cut from. */
  constructor(
    ground: TriangleSoup,
    valuesOf: (id: string) => DestructibleValues | undefined,
    before?: Story,
  ) {
    this.ground = ground;
    this.#valuesOf = valuesOf;
    this.#known = before ? before.#known : new WeakMap();
  }

  /** `events` is the list that was last read, grown by whole ticks. */
  read(events: readonly SimEvent[]): this {
    const byTick = new Map<number, SimEvent[]>();
    for (const event of events.slice(this.#read)) appendTo(byTick, event.time, event);
    this.#read = events.length;
    for (const [time, ofTick] of byTick) {
      this.#land(time);
      const breaking = ofTick.filter(({ type }) => type === 'destroyed').length;
      // Half is kept back for what this sets off.
      const share = (MOST_FLYING - this.#flying) / 2 / breaking;
      for (const event of ofTick) this.#add(event, share);
    }
    return this;
  }

  #land(now: number): void {
    for (; this.breaks[this.#landed]?.time <= now - LONGEST_FLIGHT; this.#landed++) {
      this.#flying -= this.breaks[this.#landed].weight;
    }
  }

  #add(event: SimEvent, share: number): void {
    const { type, time, object, position, amount = 0, target = '' } = event;
    const values = this.#valuesOf(object);
    if (type === 'exploded' && position)
      this.blasts.push({
        time,
        id: object,
        floor: (values?.position ?? position)[1],
        centre: position,
        radius: amount,
      });
    if (!values) return;
    const place = position ?? values.position;
    if (type === 'destroyed') this.#addBreak(event, values, share);
    if (type === 'ignited') this.burns.push({ time, values, origin: place, end: time + values.burnTime });
    if (type === 'dropped') this.drops.push({ time, values, item: target });
    const burn = type === 'burnt-out' ? this.burns.findLast((each) => each.values.id === object) : undefined;
    if (burn) burn.end = time;
  }

  #addBreak(event: SimEvent, values: DestructibleValues, share: number): void {
    const { time, from, amount: speed = 0 } = event;
    const wanted = piecesOf(values, share);
    const pieces = this.#flying + weightOf(wanted) <= MOST_FLYING ? wanted : [];
    const broken = this.#known.get(event) ?? { time, values, from, speed, pieces, weight: weightOf(pieces) };
    this.#known.set(event, broken);
    this.#flying += broken.weight;
    this.breaks.push(broken);
    this.brokenAt.set(values.id, time);
  }
}
