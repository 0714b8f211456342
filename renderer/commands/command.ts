import type { LucideIcon } from 'lucide-react';
import { create } from 'zustand';
import { useDocument } from '../state/document.ts';
import { attempt } from '../state/notices.ts';

/** One thing that the user can ask for. Menus, buttons, the palette and shortcuts all come from these. */
export interface Command {
  /** What the settings file binds keys to. */
  readonly id: string;
  readonly label: string;
  /** Says where it belongs in the palette and the list of shortcuts. */
  readonly category: string;
  readonly icon?: LucideIcon;
  /** Its default shortcuts. `Ctrl` is Command on a Mac. */
  readonly keys?: readonly string[];
  /** Holding its key repeats it. */
  readonly repeats?: boolean;
  /** It can run while no level is open. */
  readonly withoutLevel?: boolean;
  /** It runs from its shortcut even while text is being typed. */
  readonly whileTyping?: boolean;
  readonly enabled?: () => boolean;
  readonly checked?: () => boolean;
  readonly run: () => unknown;
}

export function inCategory(category: string, commands: readonly Omit<Command, 'category'>[]): Command[] {
  return commands.map((command) => ({ ...command, category }));
}

/** A function, because some commands come and go: recent files, bookmarks. */
export type CommandSource = () => readonly Command[];

/** Filled at start-up, so that whatever shows commands need not import everything that they do. */
export const useCommandSources = create<{ sources: readonly CommandSource[] }>(() => ({ sources: [] }));

export function allCommands(): Command[] {
  return useCommandSources.getState().sources.flatMap((source) => source());
}

function findCommand(id: string): Command | undefined {
  for (const source of useCommandSources.getState().sources) {
    const command = source().find((candidate) => candidate.id === id);
    if (command) return command;
  }
  return undefined;
}

export function commandOf(id: string): Command {
  const command = findCommand(id);
  if (!command) throw new Error(`There is no command "${id}".`);
  return command;
}

export function isEnabled(command: Pick<Command, 'withoutLevel' | 'enabled'>): boolean {
  return (command.withoutLevel === true || useDocument.getState().isOpen) && (command.enabled?.() ?? true);
}

export function runCommand(id: string): void {
  const command = findCommand(id);
  if (command && isEnabled(command)) attempt(command.run);
}
