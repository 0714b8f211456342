import type { Vec3 } from '../geometry/vec3.ts';
import { PackReader } from '../pack/pack-reader.ts';
import { readMeshData } from '../pack/read-mesh-data.ts';
import type { Conditions } from '../search/conditions.ts';
import { MeshNavigator } from '../search/mesh-navigator.ts';
import type { Score } from '../search/score-layer.ts';
import { asBytes, asPoint, expectPoint, expectSeconds, PACK_NAME, type PackBytes } from './arguments.ts';
import { type Queries, queriesOf } from './queries.ts';
import { type PathTicket, type RequestOptions, Requests } from './requests.ts';

/** A level's navigation, with the blockers and scores that the game has set. */
export interface Navigation extends Queries {
  /** Tells it that a destructible is gone or back, or that a gate has opened or closed. Queries follow at once. */
  setBlockerOpen(id: string, open: boolean): void;
  /** Makes a place dearer or cheaper for later paths. */
  addScore(score: Score): void;
  removeScore(id: string): void;
  /** What the scores multiply the cost of walking by at a point. */
  scoreAt(point: Vec3): number;
  /** Queues a search, for `update` to spread over frames. */
  requestPath(from: Vec3, to: Vec3, options?: RequestOptions): PathTicket;
  /**
   * Call it each frame. It fades the scores, spends at most `budget` expansions on queued searches (omitted: 2,000),
   * and gives the tickets that have just got their result.
   */
  update(seconds: number, budget?: number): PathTicket[];
  /** Swaps in a new pack, and keeps blockers, scores and waiting requests. If it throws, the old pack stays. */
  reload(bytes: PackBytes): void;
}

/** What `navwright/graphs` exports. Only `loadPack` calls it. */
export type Graphs = (bytes: Uint8Array, conditions?: Conditions) => MeshNavigator;

export interface LoadOptions {
  /** From `navwright/graphs`. Omitted: only the navmesh can be searched. */
  readonly graphs?: Graphs;
}

const USUAL_BUDGET = 2000;

const meshOnly: Graphs = (bytes, conditions) =>
  new MeshNavigator(readMeshData(new PackReader(bytes, PACK_NAME)), conditions);

/** Opens the bytes of a `.navpack`. Throws a `PackError` unless they are a sound pack. */
export function loadPack(bytes: PackBytes, { graphs = meshOnly }: LoadOptions = {}): Navigation {
  let navigator = graphs(asBytes(bytes));
  const { conditions } = navigator;
  const queries = queriesOf(() => navigator);
  const requests = new Requests(navigator);
  const changes: Omit<Navigation, keyof Queries> = {
    setBlockerOpen(id, open) {
      if (typeof open !== 'boolean') throw new RangeError(`Say whether "${id}" is open: true or false.`);
      if (queries.isBlockerOpen(id) !== open) conditions.setBlockerOpen(id, open);
    },
    addScore(score) {
      expectScore(score);
      conditions.scores.add({ ...score, position: [...score.position] });
    },
    removeScore: (id) => conditions.scores.remove(id),
    scoreAt: (point) => conditions.scores.factorAt(asPoint(point)),
    requestPath: (from, to, options = {}) => requests.add(asPoint(from), asPoint(to), options),
    update(seconds, budget = USUAL_BUDGET) {
      expectSeconds(seconds);
      if (!(budget >= 0)) throw new RangeError(`The budget is ${budget}; it must be 0 or more.`);
      conditions.scores.advance(seconds);
      return requests.update(budget);
    },
    reload(newBytes) {
      const next = graphs(asBytes(newBytes), conditions);
      requests.moveTo(next);
      navigator = next;
    },
  };
  return Object.assign(queries, changes);
}

function expectScore({ position, radius, amount, fade = 1 }: Score): void {
  expectPoint(position, "A score's position");
  if (radius > 0 && fade > 0 && Number.isFinite(radius + amount + fade)) return;
  throw new RangeError('A score needs a finite amount, and a radius and a fade above 0.');
}
