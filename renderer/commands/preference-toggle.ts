import { type PreferenceFlag, setPreferences, usePreferences } from '../state/preferences.ts';
import type { Command } from './command.ts';

export function preferenceToggle(flag: PreferenceFlag): Pick<Command, 'checked' | 'run'> {
  const checked = (): boolean => usePreferences.getState()[flag];
  return { checked, run: () => setPreferences({ [flag]: !checked() }) };
}
