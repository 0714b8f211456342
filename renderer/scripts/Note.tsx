import { CircleX, type LucideIcon, Pencil, Play, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useLiveScripts } from './live.ts';
import type { Script } from './state.ts';

interface NoteProps {
  readonly icon: LucideIcon;
  readonly tone?: 'good' | 'caution' | 'bad';
  readonly onClick?: () => void;
  readonly children: ReactNode;
}

export function Note({ icon: Icon, tone, onClick, children }: NoteProps): ReactElement {
  const Tag = onClick ? 'button' : 'span';
  return (
    <Tag className="script-note" data-tone={tone} onClick={onClick}>
      <Icon aria-hidden />
      {children}
    </Tag>
  );
}

export function TypedNote({ script }: { script: Script }): ReactElement | null {
  if (!script.isTyped) return null;
  return (
    <Note icon={script.isDeleted ? Trash2 : Pencil} tone="caution">
      {script.isDeleted ? 'Deleted, with unsaved code' : 'Unsaved'}
    </Note>
  );
}

/** Nothing unless the script is in a run. */
export function RunNote({ id }: { id: string }): ReactElement | null {
  const isInRun = useLiveScripts(({ swaps }) => swaps.at(-1)?.scripts.some((script) => script.id === id));
  const isStopped = useLiveScripts(({ stops }) => stops.has(id));
  if (!isInRun) return null;
  return (
    <Note icon={isStopped ? CircleX : Play} tone={isStopped ? 'bad' : 'good'}>
      {isStopped ? 'Stopped' : 'Running'}
    </Note>
  );
}
