import { appendTo } from '../../base/append-to.ts';
import { distance } from '../../geometry/vec3.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { CheapestFirst } from '../scene/cheapest-first.ts';
import { type MeshMap, meshMapOf, type Move } from '../scene/mesh-map.ts';
import { walkMesh } from '../scene/mesh-walk.ts';
import type { NavScene } from '../scene/nav-scene.ts';
import type { Regions } from '../scene/regions.ts';
import { isWorthVisiting } from './joining-leaps.ts';
import { clearLeapOf, type Fan, type Leap } from './leaps.ts';

export interface Shortcut {
  readonly leap: Leap;
  /** Metres saved. */
  readonly gain: number;
}

/** In spacings: the least that a shortcut has to save. */
const LEAST_GAIN = 3;

/** The mesh with the leaps that have been chosen so far. */
class Network {
  private readonly map: MeshMap;
  private readonly regions: Regions;
  private readonly leaps = new Map<number, Move[]>();
  private readonly ends: Pick<Leap, 'from' | 'to'>[];

  constructor(map: MeshMap) {
    this.map = map;
    this.regions = map.regions.copy();
    this.ends = map.hops.filter((hop) => !hop.isWrongWay);
  }

  add(leap: Leap): void {
    for (const [from, to] of directionsOf(leap)) {
      appendTo(this.leaps, from.polygon, { leaves: from.position, arrives: to });
      this.regions.join([from.polygon, to.polygon]);
      this.ends.push({ from, to });
    }
  }

  hasLinkNear({ from, to }: Leap, spacing: number): boolean {
    const isNear = (a: MeshPoint, b: MeshPoint): boolean => distance(a.position, b.position) < spacing;
    return this.ends.some((link) => isNear(link.from, from) && isNear(link.to, to));
  }

  /** In its better direction. `Infinity` if that is over `limit`; 0 where there is no way to compare with. */
  gainOf(leap: Leap, limit = Number.MAX_VALUE): number {
    const { map } = this;
    const length = distance(leap.from.position, leap.to.position);
    const rules = {
      movesFrom: (place: MeshPoint): Move[] => [
        ...map.movesFrom(place),
        ...(this.leaps.get(place.polygon) ?? []),
      ],
      tollOf: ({ arrives, hop }: Move): number =>
        hop?.isWrongWay || map.closed[arrives.polygon] ? Infinity : 0,
      limit: limit + length,
    };
    const gains = directionsOf(leap).map(([from, to]) => {
      if (!this.regions.leads(from.polygon, to.polygon)) return 0;
      return (walkMesh(from, to, rules)?.cost ?? Infinity) - length;
    });
    return Math.max(...gains);
  }
}

/** At most `count` leaps that save a long walk, given `joins` and each other: the greatest saving first. */
export function shortcutLeaps(
  scene: NavScene,
  fans: readonly Fan[],
  joins: readonly Leap[],
  spacing: number,
  count: number,
): Shortcut[] {
  if (count <= 0) return [];
  const network = new Network(meshMapOf(scene));
  for (const leap of joins) network.add(leap);
  const leastGain = LEAST_GAIN * spacing;
  const waiting = new CheapestFirst<Shortcut>();
  for (const leap of contenders(scene, fans, network, spacing))
    waiting.push({ leap, gain: Infinity }, -Infinity);

  // A gain only shrinks as others are chosen, so one that has held since it was last measured is the greatest.
  const chosen: Shortcut[] = [];
  for (let next = waiting.pop(); next && chosen.length < count; next = waiting.pop()) {
    const { leap } = next;
    const gain = network.hasLinkNear(leap, spacing) ? 0 : network.gainOf(leap);
    if (gain < leastGain) continue;
    if (gain < next.gain) {
      waiting.push({ leap, gain }, -gain);
      continue;
    }
    chosen.push(next);
    network.add(leap);
  }
  return chosen;
}

/** Clear leaps that save enough, thinned to one for each pair of places. */
function contenders(scene: NavScene, fans: readonly Fan[], network: Network, spacing: number): Leap[] {
  const leastGain = LEAST_GAIN * spacing;
  const placeOf = ({ position }: MeshPoint): string =>
    position.map((value) => Math.round(value / spacing)).join();
  const lengthOf = ([{ from, to }]: Fan): number => distance(from.position, to.position);
  const byPlaces = new Map<string, Leap>();
  for (const fan of fans.toSorted((a, b) => lengthOf(a) - lengthOf(b))) {
    const [{ from, to }] = fan;
    if (!isWorthVisiting(scene, from.polygon) || !isWorthVisiting(scene, to.polygon)) continue;
    const places = `${placeOf(from)} ${placeOf(to)}`;
    if (byPlaces.has(places) || network.gainOf(fan[0], leastGain) < leastGain) continue;
    const leap = clearLeapOf(scene, fan);
    if (leap) byPlaces.set(places, leap);
  }
  return [...byPlaces.values()];
}

function directionsOf({ from, to, twoWay }: Leap): [MeshPoint, MeshPoint][] {
  return twoWay
    ? [
        [from, to],
        [to, from],
      ]
    : [[from, to]];
}
