import type { BakeSettings } from './bake-input.ts';
import type { BakedTile, TileJob } from './tile.ts';

export type TileRequest = readonly TileJob[];

export type TileReply =
  | { readonly tiles: readonly BakedTile[] }
  | { readonly failure: string; readonly setting?: keyof BakeSettings };

/** A thread that answers each message, in order, with what `serveTiles` makes of it. */
export interface TileWorker {
  post(request: TileRequest, transfer: ArrayBuffer[]): void;
  /** Called once, before the first `post`. */
  listen(onReply: (reply: TileReply) => void, onCrash: (error: Error) => void): void;
  terminate(): void;
}
