import type { Replies } from './replies.ts';
import type { Payload, RequestName } from './requests.ts';

export type HostErrorCode =
  'not-granted' | 'not-found' | 'changed-on-disk' | 'bad-request' | 'disconnected' | 'failed';

/** Failures travel as data, because errors lose their fields on the way out of Electron's preload. */
export type Outcome<Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly code: HostErrorCode; readonly message: string };

export type HostEvent =
  /** A native menu item was chosen. */
  | { readonly type: 'command'; readonly id: string }
  /** The system asked for a file to be opened. */
  | { readonly type: 'open'; readonly path: string }
  /** The user closed the window and chose to save. Answer with `window.close` once saved. */
  | { readonly type: 'save-and-close' }
  /** A watched file, or a file in a watched folder, was written, made or removed. */
  | { readonly type: 'file-changed'; readonly path: string }
  | { readonly type: 'settings-changed' }
  | { readonly type: 'connection'; readonly connected: boolean };

/** The renderer's only way out. Electron's preload provides one; in a browser it is built on HTTP. */
export interface HostBridge {
  readonly shell: 'desktop' | 'browser';
  request<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Outcome<Replies[Name]>>;
  /** Returns a function that ends the subscription. */
  subscribe(listener: (event: HostEvent) => void): () => void;
  /** Takes the DOM `File`s of one drop and gives paths that may be opened. */
  acceptDrop(files: readonly unknown[]): Promise<Outcome<string[]>>;
}

/** The property of `window` under which Electron's preload puts its bridge. */
export const BRIDGE_GLOBAL = 'navwrightHost';
