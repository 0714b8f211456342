import type { ReactNode } from 'react';
import { create } from 'zustand';

interface OpenDialog {
  readonly id: number;
  readonly content: ReactNode;
  /** Takes it away, and fails whatever was waiting for its answer. */
  readonly fail: (error: unknown) => void;
}

export interface DialogProps<Result> {
  /** Without a result, the dialog was dismissed. */
  readonly close: (result?: Result) => void;
}

export const useDialogs = create<{ dialogs: readonly OpenDialog[] }>(() => ({ dialogs: [] }));

let lastId = 0;

/** Shows a dialog over any that are open, and resolves with what it is closed with. */
export function showDialog<Result>(
  render: (close: DialogProps<Result>['close']) => ReactNode,
): Promise<Result | undefined> {
  const id = ++lastId;
  const answer = new Promise<Result | undefined>((resolve, fail) => {
    useDialogs.setState(({ dialogs }) => ({ dialogs: [...dialogs, { id, content: render(resolve), fail }] }));
  });
  return answer.finally(() => {
    useDialogs.setState(({ dialogs }) => ({ dialogs: dialogs.filter((dialog) => dialog.id !== id) }));
  });
}

export function isDialogOpen(): boolean {
  return useDialogs.getState().dialogs.length > 0;
}
