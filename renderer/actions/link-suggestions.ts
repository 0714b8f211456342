import { counted } from '#shared/base/text.ts';
import type { SuggestedLink } from '#shared/checks/links/suggest-links.ts';
import { DEFAULT_ABILITIES } from '#shared/level/abilities.ts';
import { bakeSettled } from '../derived/auto-bake.ts';
import { currentLevel, useDocument } from '../state/document.ts';
import { useLinkSuggestions } from '../state/link-suggestions.ts';
import { currentBake, shownNav } from '../state/nav.ts';
import { watch } from '../state/watch.ts';
import { analyse } from '../workers/analysis-client.ts';
import { WorkerStopped } from '../workers/worker-client.ts';
import { applyFix } from './fixes.ts';

export async function findLinkSuggestions(): Promise<void> {
  const { id } = useDocument.getState();
  useLinkSuggestions.setState({ searching: true, links: undefined });
  try {
    await bakeSettled();
    const bake = currentBake();
    const agent = shownNav()?.mesh.agent.id;
    if (!bake || agent === undefined)
      throw new Error('Links can only be suggested once the level has baked.');
    const own = currentLevel().settings.agents.find((each) => each.id === agent)?.abilities;
    const abilities = { ...DEFAULT_ABILITIES, ...own };
    const links = await analyse(bake, (worker) => worker.suggestLinks(agent, abilities));
    if (useDocument.getState().id === id) useLinkSuggestions.setState({ links, agent });
  } catch (error) {
    if (!(error instanceof WorkerStopped)) throw error;
  } finally {
    useLinkSuggestions.setState({ searching: false });
  }
}

export function dismissSuggestions(dismissed: readonly SuggestedLink[]): void {
  const left = useLinkSuggestions.getState().links?.filter((link) => !dismissed.includes(link));
  useLinkSuggestions.setState({ links: left?.length ? left : undefined, highlighted: undefined });
}

export function acceptSuggestions(accepted: readonly SuggestedLink[]): void {
  // An arc that is clear for one agent may not be for another.
  const agents =
    currentLevel().settings.agents.length > 1 ? [useLinkSuggestions.getState().agent] : undefined;
  const objects = accepted.map(({ from, to, traversal, twoWay }) => {
    return { kind: 'link', from, to, traversal, twoWay: twoWay ? undefined : false, agents };
  });
  applyFix({ type: 'add', label: `Add ${counted(objects.length, 'link')}`, objects });
  dismissSuggestions(accepted);
}

export function startForgettingSuggestions(): void {
  watch(
    useDocument,
    (document) => [document.id],
    () => useLinkSuggestions.setState({ links: undefined }),
  );
}
