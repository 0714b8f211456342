import { create } from 'zustand';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { Route } from '#shared/level/kind.ts';
import type { LevelObject } from '#shared/level/level.ts';
import type { PathStatus } from '#shared/search/path-result.ts';

export interface Leg {
  /** The place in the route's stops that it sets off from. */
  readonly index: number;
  readonly from: LevelObject;
  readonly to: LevelObject;
  readonly status: PathStatus;
  /** Along the ground; for a leg that cannot be walked, just its two ends. */
  readonly points: readonly Vec3[];
  readonly length: number;
}

export interface WalkedRoute {
  readonly object: LevelObject;
  readonly route: Route;
  readonly legs: readonly Leg[];
  /** Some leg cannot be walked. */
  readonly isBroken: boolean;
}

export interface RoutesState {
  /** Every route that is shown, by id. */
  readonly routes: ReadonlyMap<string, WalkedRoute>;
}

export const useRoutes = create<RoutesState>(() => ({ routes: new Map() }));

export function describeBrokenLeg(leg: Leg): string {
  return leg.status === 'off-mesh' ? 'one end is off the navmesh' : 'no walkable way connects them';
}
