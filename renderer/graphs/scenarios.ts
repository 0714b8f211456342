// A Moving AI scenario file that is open beside its map.
import { create } from 'zustand';
import type { Scenario } from '#shared/formats/moving-ai/read-scenarios.ts';
import { latestOnly } from '../derived/latest.ts';
import { type Method, runnable } from '../lab/methods.ts';
import { LAB_PAGE } from '../lab/state.ts';
import { graphWorker } from '../lab/worker/lab-client.ts';
import { useDocument } from '../state/document.ts';
import { showFeedback } from '../state/feedback.ts';
import { shownNav, useNav } from '../state/nav.ts';
import { useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';
import { watch } from '../state/watch.ts';

/** Few enough that the overlays, which share the worker, do not wait long. */
const BATCH = 250;

export interface ScenarioList {
  readonly name: string;
  readonly scenarios: readonly Scenario[];
}

interface ScenariosState {
  readonly list?: ScenarioList;
  /** Ours, for as many as have been searched. `Infinity` where there is no path. */
  readonly lengths: readonly number[];
}

export const useScenarios = create<ScenariosState>(() => ({ lengths: [] }));

/** Published lengths are rounded to six digits in some files. */
export function agrees(length: number, { optimal }: Scenario): boolean {
  return Math.abs(length - optimal) <= 1e-3 + 1e-5 * optimal;
}

const searchAll = latestOnly(async (isOvertaken) => {
  const { list } = useScenarios.getState();
  const agent = shownNav()?.mesh.agent.id;
  if (!list || agent === undefined) return;
  let lengths: readonly number[] = [];
  while (lengths.length < list.scenarios.length) {
    const batch = list.scenarios.slice(lengths.length, lengths.length + BATCH);
    const found = await graphWorker.call(async (worker) => await worker.gridLengths(agent, batch));
    if (isOvertaken()) return;
    if (typeof found === 'string') throw new Error(found);
    lengths = [...lengths, ...found];
    useScenarios.setState({ lengths });
  }
});

function update(): void {
  if (useScenarios.getState().lengths.length > 0) useScenarios.setState({ lengths: [] });
  searchAll();
}

/** The lab's searches from before a map turned them to its grid. The next level gets them back. */
let methodsBeforeMap: readonly Method[] | undefined;

/** The searches that are being compared keep their algorithms, where those run on the grid. */
export function turnLabToGrid(): void {
  methodsBeforeMap ??= useSearch.getState().methods;
  useSearch.setState(({ methods }) => ({
    methods: methods.map((method) => runnable({ ...method, graph: 'grid' })),
  }));
  useSession.setState({ page: LAB_PAGE, bottomTab: 'replay' });
}

export function showScenarios(list: ScenarioList): void {
  useScenarios.setState({ list });
  turnLabToGrid();
}

export function closeScenarios(): void {
  useScenarios.setState({ list: undefined });
}

function leaveMap(): void {
  closeScenarios();
  if (methodsBeforeMap) useSearch.setState({ methods: methodsBeforeMap, focus: 0 });
  methodsBeforeMap = undefined;
}

export function replayScenario({ from, to }: Scenario): void {
  useSession.setState({ bottomTab: 'replay' });
  useSearch.setState({ start: from, goal: to });
  showFeedback({ hint: 'Space replays the search, and Compare adds another beside it.' });
}

export function startScenarios(): void {
  watch(useDocument, (document) => [document.id], leaveMap);
  watch(useDocument, (document) => [document.committed], update);
  watch(useScenarios, (state) => [state.list], update);
  watch(useNav, (nav) => [nav.bake], update);
  watch(useSession, (session) => [session.agent], update);
}
