import { isAbsolute } from 'node:path';
import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import { z } from 'zod';
import type { Outcome } from '#shared/protocol/bridge.ts';
import { DROP_CHANNEL, REQUEST_CHANNEL } from '#shared/protocol/ipc.ts';
import { dispatch, outcomeOf } from '../host/dispatch.ts';
import type { EditorWindow } from './editor-window.ts';

const REFUSED: Outcome<never> = { ok: false, code: 'bad-request', message: 'This message was refused.' };
const droppedPathsSchema = z.array(z.string().max(4096).refine(isAbsolute)).max(1000);

/** Every message from a renderer comes through here, and only the editor's own page is answered. */
export function listenToPage(editor: EditorWindow, pageUrl: string): void {
  function isFromEditor({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
    if (!editor.listensTo(sender) || senderFrame === null) return false;
    return senderFrame.parent === null && senderFrame.url.startsWith(pageUrl);
  }

  ipcMain.handle(REQUEST_CHANNEL, (event, name: unknown, payload: unknown) =>
    isFromEditor(event) ? dispatch(editor.handlers(), name, payload) : REFUSED,
  );
  ipcMain.handle(DROP_CHANNEL, (event, payload: unknown) => {
    const paths = droppedPathsSchema.safeParse(payload).data;
    return isFromEditor(event) && paths ? outcomeOf(() => editor.acceptDrop(paths)) : REFUSED;
  });
}
