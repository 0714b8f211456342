import { type Changes, withChanges } from '#shared/base/values.ts';
import { displayName, type Layer } from '#shared/level/level.ts';
import { idMaker } from '#shared/level/object-index.ts';
import { askName } from '../dialogs/ask.tsx';
import { currentLevel, edit } from '../state/document.ts';
import { selectedObjects } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { describeObjects } from './transform.ts';

export function membersOf(layer: Layer): string[] {
  const members = currentLevel().objects.filter((object) => object.layer === layer.id);
  return members.map((object) => object.id);
}

/** The selected objects go into it. */
export async function addLayer(): Promise<void> {
  const members = selectedObjects();
  const name = await askName({
    title: 'New layer',
    suggestion: `Layer ${currentLevel().settings.layers.length + 1}`,
    action: 'Add layer',
    note: members.length > 0 ? `The selection (${describeObjects(members)}) goes into it.` : undefined,
  });
  if (!name) return;
  const { layers } = currentLevel().settings;
  const id = idMaker(layers)('layer');
  edit(`Add layer ${name}`, (transaction) => {
    transaction.updateSettings({ layers: [...layers, { id, name }] });
    transaction.update(useSession.getState().selection, { layer: id });
  });
  useSession.setState({ activeLayer: id });
}

export function changeLayer(label: string, layer: Layer, changes: Changes<Layer>): void {
  edit(`${label} ${displayName(layer)}`, (transaction) => {
    const { layers } = transaction.level.settings;
    transaction.updateSettings({
      layers: layers.map((each) => (each.id === layer.id ? withChanges(each, changes) : each)),
    });
  });
}

export async function renameLayer(layer: Layer): Promise<void> {
  const name = await askName({ title: 'Rename layer', suggestion: displayName(layer), action: 'Rename' });
  if (name) changeLayer('Rename', layer, { name });
}

/** Its objects stay in the level. */
export function removeLayer(layer: Layer): void {
  edit(`Remove layer ${displayName(layer)}`, (transaction) => {
    transaction.update(membersOf(layer), { layer: undefined });
    transaction.updateSettings({
      layers: transaction.level.settings.layers.filter(({ id }) => id !== layer.id),
    });
  });
}

export function moveSelectionToLayer(layer: string | undefined): void {
  edit('Move to layer', (transaction) => transaction.update(useSession.getState().selection, { layer }));
}
