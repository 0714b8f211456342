import { Cable, PackagePlus, Pencil } from 'lucide-react';
import { destructible } from '#shared/kinds/destructible.ts';
import { findObject } from '#shared/level/object-index.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import { inCategory } from '../commands/command.ts';
import { currentLevel, currentResolver } from '../state/document.ts';
import { selectedObjects } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { openPrefabEditor } from './prefab/PrefabDialog.tsx';
import { whyNot } from './wiring/fitting.ts';
import { wireFrom } from './wiring/tool.ts';

/** That of the selected destructible, else the one that the tool places. */
function prefabAtHand(): Prefab | undefined {
  const resolver = currentResolver();
  const object = findObject(currentLevel(), [...useSession.getState().selection].at(-1));
  const prefab = object
    ? resolver.prefabOf(object)
    : resolver.prefabs.get(useSession.getState().toolPrefab ?? '');
  return prefab?.kind === destructible.name ? prefab : undefined;
}

async function openEditor(wish: 'new' | 'edit'): Promise<void> {
  const first =
    prefabAtHand() ?? [...currentResolver().prefabs.values()].find(({ kind }) => kind === destructible.name);
  if (first) await openPrefabEditor(first, wish);
}

export const DESTRUCTION_COMMANDS = inCategory('Level', [
  {
    id: 'wiring.from-selection',
    label: 'Wire from the selection',
    icon: Cable,
    enabled: () =>
      useSession.getState().selection.size === 1 &&
      selectedObjects().some((object) => !whyNot('source', object)),
    run: () => wireFrom(selectedObjects()[0]),
  },
  { id: 'prefab.new', label: 'New destructible prefab…', icon: PackagePlus, run: () => openEditor('new') },
  {
    id: 'prefab.edit',
    label: 'Edit its prefab…',
    icon: Pencil,
    enabled: () => prefabAtHand() !== undefined,
    run: () => openEditor('edit'),
  },
]);
