import { serveTiles } from '#shared/bake/serve-tiles.ts';
import type { TileRequest } from '#shared/bake/tile-worker.ts';

self.addEventListener('message', (event: MessageEvent<TileRequest>) => {
  void serveTiles(event.data).then((reply) => self.postMessage(reply));
});
