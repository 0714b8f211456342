import { init } from 'recast-navigation';
import { messageOf } from '../base/input-error.ts';
import { BakeTooLargeError } from './bake-cost.ts';
import { bakeTile } from './bake-tile.ts';
import type { TileReply, TileRequest } from './tile-worker.ts';

// Compiled as soon as the worker starts, while the other side is still sorting triangles into tiles.
const recastReady = init();

/** The worker's side of `TileWorker`. It never rejects: a failure is a reply. */
export async function serveTiles(request: TileRequest): Promise<TileReply> {
  try {
    await recastReady;
    return { tiles: request.map(bakeTile) };
  } catch (error) {
    if (error instanceof BakeTooLargeError) return { failure: error.message, setting: error.setting };
    return { failure: messageOf(error) };
  }
}
