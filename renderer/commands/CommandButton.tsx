import { Circle, type LucideIcon } from 'lucide-react';
import { memo, type ReactElement, useSyncExternalStore } from 'react';
import { useGraphs } from '../graphs/state.ts';
import { useSight } from '../ai/sight.ts';
import { useBrainEditor } from '../brains/state.ts';
import { useFirstPerson } from '../first-person/store.ts';
import { useHeat } from '../lab/heat.ts';
import { useLab } from '../lab/state.ts';
import { useMeshEdit } from '../mesh-edit/state.ts';
import { usePlay } from '../play/store.ts';
import { useScriptEditor } from '../scripts/state.ts';
import { useApp } from '../state/app.ts';
import { useDocument } from '../state/document.ts';
import { useNav } from '../state/nav.ts';
import { usePreferences } from '../state/preferences.ts';
import { useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';
import { watchAll } from '../state/watch.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Tooltip } from '../ui/Tooltip.tsx';
import { type Command, commandOf, isEnabled, runCommand } from './command.ts';
import { shortcutOf, useKeymap } from './keymap.ts';

/** Calls `listener` whenever a command may have become enabled, checked or rebound. */
export function watchCommandStates(listener: () => void): () => void {
  return watchAll(
    [
      useApp,
      useDocument,
      useSession,
      usePreferences,
      useNav,
      useSearch,
      useLab,
      useHeat,
      useGraphs,
      useKeymap,
      useMeshEdit,
      usePlay,
      useFirstPerson,
      useBrainEditor,
      useScriptEditor,
      useSight,
    ],
    listener,
  );
}

function useCommand(id: string): {
  command: Command;
  enabled: boolean;
  checked?: boolean;
  shortcut?: string;
} {
  const command = commandOf(id);
  return {
    command,
    enabled: useSyncExternalStore(watchCommandStates, () => isEnabled(command)),
    checked: useSyncExternalStore(watchCommandStates, () => command.checked?.()),
    shortcut: useSyncExternalStore(useKeymap.subscribe, () => shortcutOf(command)),
  };
}

interface CommandButtonProps {
  readonly id: string;
  /** In place of the command's own. */
  readonly label?: string;
  readonly icon?: LucideIcon;
  readonly primary?: boolean;
}

export const CommandButton = memo(function CommandButton({
  id,
  label,
  icon,
  primary,
}: CommandButtonProps): ReactElement {
  const { command, enabled, checked, shortcut } = useCommand(id);
  const button = (
    <Button
      icon={icon ?? command.icon}
      primary={primary}
      disabled={!enabled}
      aria-pressed={checked}
      onClick={() => runCommand(id)}
    >
      {label ?? command.label}
    </Button>
  );
  if (!shortcut) return button;
  return (
    <Tooltip text={command.label} shortcut={shortcut}>
      {button}
    </Tooltip>
  );
});

export const CommandIconButton = memo(function CommandIconButton({
  id,
  label,
  icon,
}: CommandButtonProps): ReactElement {
  const { command, enabled, checked, shortcut } = useCommand(id);
  return (
    <IconButton
      icon={icon ?? command.icon ?? Circle}
      label={label ?? command.label}
      shortcut={shortcut}
      pressed={checked}
      disabled={!enabled}
      onClick={() => runCommand(id)}
    />
  );
});
