// Generated objects, shown in the viewport until they are added or discarded.
import { proxy } from 'comlink';
import { create } from 'zustand';
import { counted } from '#shared/base/text.ts';
import { DEFAULT_COVER_OPTIONS } from '#shared/checks/tactics/suggest-cover.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { cover as COVER } from '#shared/kinds/cover.ts';
import { spawner as SPAWNER, spawnPoint as SPAWN_POINT } from '#shared/kinds/spawner.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { applyFix } from '../actions/fixes.ts';
import { useDocument } from '../state/document.ts';
import { shownNav } from '../state/nav.ts';
import { selectedObjects } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { inSentence } from '../tools/kind-tool.ts';
import { WorkerStopped } from '../workers/worker-client.ts';
import { askTactics, stopTactics } from './tactics-client.ts';

export interface Proposal {
  /** The name of the kind, and what one of it is called. */
  readonly kind: string;
  readonly noun: string;
  /** Undefined while they are being looked for. */
  readonly objects?: readonly Omit<LevelObject, 'id'>[];
  /** From 0 to 1, if it is known. */
  readonly progress?: number;
  /** What to say about there being few, or none. */
  readonly shortfall?: string;
}

export interface GeneratorSettings {
  readonly coverSpacing: number;
  readonly count: number;
  readonly radius: number;
  readonly spacing: number;
  readonly hiddenFrom: readonly Vec3[];
}

export const useGeneratorSettings = create<GeneratorSettings>(() => ({
  coverSpacing: DEFAULT_COVER_OPTIONS.spacing,
  count: 5,
  radius: 30,
  spacing: 3,
  hiddenFrom: [],
}));

export const useProposal = create<{ proposal?: Proposal }>(() => ({}));

export function discardProposal(): void {
  const { proposal } = useProposal.getState();
  if (!proposal) return;
  useProposal.setState({ proposal: undefined });
  if (!proposal.objects) stopTactics();
}

export function acceptProposal(): void {
  const { noun, objects } = useProposal.getState().proposal ?? {};
  if (!noun || !objects) return;
  applyFix({ type: 'add', label: `Add ${counted(objects.length, noun)}`, objects: objects as LevelObject[] });
  discardProposal();
}

type Search = (
  report: (progress: number) => void,
) => Promise<{ found: readonly object[]; shortfall?: string }>;

async function propose(
  { name, label, page }: { name: string; label: string; page: string },
  search: Search,
): Promise<void> {
  discardProposal();
  let mine: Proposal = { kind: name, noun: inSentence(label) };
  const update = (changes: Partial<Proposal> | undefined): void => {
    if (useProposal.getState().proposal !== mine) return;
    mine = { ...mine, ...changes };
    useProposal.setState({ proposal: changes && mine });
  };
  useProposal.setState({ proposal: mine });
  useSession.setState({ page });
  try {
    const { found, shortfall } = await search((progress) => update({ progress }));
    update({ objects: found.map((fields) => ({ kind: name, ...fields })), shortfall });
  } catch (error) {
    update(undefined);
    if (!(error instanceof WorkerStopped)) throw error;
  }
}

export function proposeCover(): Promise<void> {
  const { coverSpacing } = useGeneratorSettings.getState();
  return propose(COVER, async (report) => {
    const found = await askTactics((worker) =>
      worker.cover(shownNav()?.mesh.agent.id, coverSpacing, proxy(report)),
    );
    const none =
      'There is no more cover: every low wall and corner that NPCs can reach has its points, or there are none.';
    return { found, shortfall: found.length === 0 ? none : undefined };
  });
}

export function selectedSpawner(): LevelObject | undefined {
  const only = useSession.getState().selection.size === 1 ? selectedObjects().at(0) : undefined;
  return only?.kind === SPAWNER.name ? only : undefined;
}

function spawnShortfall(
  found: number,
  { count, radius, spacing, hiddenFrom }: GeneratorSettings,
): string | undefined {
  if (found >= count) return undefined;
  const hidden = hiddenFrom.length > 0 ? `, out of sight of ${counted(hiddenFrom.length, 'place')}` : '';
  const fit =
    found === 0
      ? `None of the ${count} fits`
      : `Only ${found} of the ${count} ${found === 1 ? 'fits' : 'fit'}`;
  return `${fit} within ${radius} m and ${spacing} m apart, with a way to the spawner${hidden}. Widen the range or lessen the spacing.`;
}

export function proposeSpawnPoints(): Promise<void> {
  const settings = useGeneratorSettings.getState();
  const id = selectedSpawner()?.id;
  return propose(SPAWN_POINT, async () => {
    const { committed, compiler } = useDocument.getState();
    const { spawners, spawnPoints } = compiler.scenario(committed);
    const spawner = spawners.find((each) => each.id === id);
    if (!spawner) throw new Error('The spawner is in a layer that is switched off.');
    const taken = spawnPoints.filter((point) => point.spawner === id).map(({ position }) => position);
    const wish = { ...settings, goal: spawner.position, taken };
    const points = await askTactics((worker) => worker.spawnPoints(spawner.character.agent, wish));
    return {
      found: points.map((point) => ({ ...point, spawner: id })),
      shortfall: spawnShortfall(points.length, settings),
    };
  });
}
