import { createServer, type ViteDevServer } from 'vite';
import { targets } from '../../../vite.config.ts';
import { startLoopbackHost } from '../../serve/loopback-host.ts';
import { readEditorArguments } from '../editor-arguments.ts';
import { openEditor } from '../open-editor.ts';
import { run as build } from './build.ts';

/** Opens the editor from its sources. The page reloads as they change; the host needs a restart. */
export async function run(words: string[]): Promise<void> {
  const options = await readEditorArguments(words);
  await build(['main', 'preload']);

  let vite: ViteDevServer | undefined;
  const host = await startLoopbackHost({
    file: options.file,
    async hotReload(server, base) {
      vite = await createServer({
        ...targets.renderer,
        configFile: false,
        base,
        clearScreen: false,
        server: { middlewareMode: true, hmr: { server }, cors: false },
        // A package that Vite first meets in a worker would reload the page in the middle of a bake.
        optimizeDeps: { entries: ['index.html', '**/*worker.ts'] },
      });
      return vite.middlewares;
    },
  });

  async function close(): Promise<void> {
    await vite?.close();
    await host.close();
  }
  await openEditor(options, { url: host.url, close });
}
