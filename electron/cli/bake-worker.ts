import { parentPort } from 'node:worker_threads';
import { serveTiles } from '#shared/bake/serve-tiles.ts';
import type { TileRequest } from '#shared/bake/tile-worker.ts';

parentPort?.on('message', (request: TileRequest) => {
  void serveTiles(request).then((reply) => parentPort?.postMessage(reply));
});
