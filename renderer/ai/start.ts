import { useDocument } from '../state/document.ts';
import { watch } from '../state/watch.ts';
import { discardProposal, useGeneratorSettings } from './proposals.ts';
import { startSight } from './sight.ts';

export function startTactics(): void {
  startSight();
  // What was found for the level as it was may be inside a wall now, or be there already.
  watch(useDocument, ({ committed }) => [committed], discardProposal);
  watch(
    useDocument,
    ({ id }) => [id],
    () => useGeneratorSettings.setState({ hiddenFrom: [] }),
  );
}
