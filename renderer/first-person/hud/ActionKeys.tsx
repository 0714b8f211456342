import type { ReactElement } from 'react';
import type { Action } from '../controls/actions.ts';
import { labelOfKey, useControls } from '../controls/settings.ts';

/** The first key of each action. */
export function ActionKeys({ actions }: { readonly actions: readonly Action[] }): ReactElement {
  const { settings } = useControls();
  const keys = actions.flatMap((action) => settings.actions[action].keys.slice(0, 1));
  return <kbd>{keys.map(labelOfKey).join(' ') || 'No key'}</kbd>;
}
