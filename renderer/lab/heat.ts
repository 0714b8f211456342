// Sampling the heat map, and what is known of it.
import { proxy } from 'comlink';
import { create } from 'zustand';
import { memoize } from '#shared/base/memoize.ts';
import { sameValue } from '#shared/base/values.ts';
import { deadEndsOf, type HeatMap, type SampledQuery, wasteOf } from '#shared/checks/searches/heat-map.ts';
import { add, pointAt, scale, type Vec3 } from '#shared/geometry/vec3.ts';
import { type AgentNav, shownNav } from '../state/nav.ts';
import { type SearchState, useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';
import { formatMetres } from '../ui/number-text.ts';
import { WorkerStopped } from '../workers/worker-client.ts';
import { describeMethod, type Method, optionsOf } from './methods.ts';
import { openSearch } from './open-search.ts';
import { LAB_PAGE, setUnfolded } from './state.ts';
import { heatWorker } from './worker/lab-client.ts';
import type { Setting } from './worker/messages.ts';

export const HEAT_VIEWS = {
  'dead-ends': {
    label: 'Dead ends',
    help: 'How far the mean search strays from its route to explore a place in vain. Ground that paths do use counts for less.',
    format: (metres: number) => `${formatMetres(metres)} astray`,
    valuesOf: memoize(deadEndsOf),
  },
  waste: {
    label: 'All wasted work',
    help: 'The share of searches that explored a place and then did not cross it.',
    format: (share: number) => `${(100 * share).toFixed(1)} % of searches`,
    valuesOf: memoize(wasteOf),
  },
};
export type HeatView = keyof typeof HEAT_VIEWS;

export interface Heat {
  readonly map: HeatMap;
  /** What it was sampled on. It is still drawn on that once the level has changed. */
  readonly nav: AgentNav;
  readonly setting: Setting;
  readonly method: Method;
}

interface HeatState {
  readonly count: number;
  readonly view: HeatView;
  readonly isShown: boolean;
  /** From 0 to 1, while it is being sampled. */
  readonly progress?: number;
  readonly heat?: Heat;
  /** The one before, to tell whether a change helped. */
  readonly earlier?: Heat;
}

export const useHeat = create<HeatState>(() => ({ count: 2000, view: 'dead-ends', isShown: true }));

export async function sampleHeat(): Promise<void> {
  const nav = shownNav();
  if (!nav) return;
  const { methods, focus, limits, conditions } = useSearch.getState();
  const { count, heat } = useHeat.getState();
  const setting = { agent: nav.mesh.agent.id, limits, conditions };
  const method = methods[focus];
  const report = (done: number): void =>
    useHeat.setState(({ progress }) => (progress === undefined ? {} : { progress: done / count }));

  useSession.setState({ page: LAB_PAGE });
  setUnfolded('heat', true);
  useHeat.setState({ progress: 0 });
  try {
    const map = await heatWorker.call((worker) => worker.sampleHeat(setting, method, count, proxy(report)));
    // Nodes of another graph, or on another agent's mesh, are not to be compared with these.
    const isComparable = heat?.method.graph === method.graph && heat.setting.agent === setting.agent;
    useHeat.setState({
      heat: { map, nav, setting, method },
      earlier: isComparable ? heat : undefined,
      isShown: true,
    });
  } catch (error) {
    if (!(error instanceof WorkerStopped)) throw error;
  } finally {
    useHeat.setState({ progress: undefined });
  }
}

export function forgetHeat(): void {
  heatWorker.stop();
  useHeat.setState({ heat: undefined, earlier: undefined });
}

export function openSampledQuery({ setting, method }: Heat, { from, to }: SampledQuery): void {
  const { agent, conditions, limits } = setting;
  useHeat.setState({ isShown: false });
  openSearch({
    from,
    to,
    agent,
    conditions,
    graph: method.graph,
    options: { ...limits, ...optionsOf(method) },
  });
}

export interface HottestPlace {
  readonly value: number;
  readonly position: Vec3;
}

const indexOfGreatest = memoize((values: Float32Array) =>
  values.reduce((best, value, index) => (value > values[best] ? index : best), 0),
);

/** Undefined where no work was wasted at all. */
export function hottestPlace({ map, nav: { mesh } }: Heat, view: HeatView): HottestPlace | undefined {
  const values = HEAT_VIEWS[view].valuesOf(map);
  const polygon = indexOfGreatest(values);
  if (!values[polygon]) return undefined;
  const corners = mesh.corners.subarray(mesh.cornerStarts[polygon], mesh.cornerStarts[polygon + 1]);
  const sum = Array.from(corners, (vertex) => pointAt(mesh.vertices, vertex)).reduce(add);
  return { value: values[polygon], position: scale(sum, 1 / corners.length) };
}

/** The value that is painted brightest. It is kept from the sample before, so that a level that got better looks cooler. */
export function topOfScale({ heat, earlier, view }: HeatState): number {
  return Math.max(...[heat, earlier].map((each) => (each && hottestPlace(each, view)?.value) ?? 0));
}

/** What has changed since a map was sampled, as the start of a sentence. */
export function changeSince(heat: Heat, nav: AgentNav | undefined, search: SearchState): string | undefined {
  const { limits, conditions } = heat.setting;
  if (nav !== heat.nav) return 'The navmesh has';
  if (describeMethod(search.methods[search.focus]) !== describeMethod(heat.method)) return 'The method has';
  if (!sameValue(search.limits, limits)) return 'The filters have';
  return sameValue(search.conditions, conditions) ? undefined : 'The blockers or scores have';
}

/** Other pages have their own uses for the ground. */
export function useHeatShown(): boolean {
  const isOnPage = useSession((session) => session.page === LAB_PAGE);
  return useHeat(({ heat, isShown }) => heat !== undefined && isShown) && isOnPage;
}
