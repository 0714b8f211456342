import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import type { Rolldown, UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';
import { licenceNotices } from './electron/launch/licence-notices.ts';

const root = fileURLToPath(new URL('.', import.meta.url));

/** Bundles each entry, with all that it imports, into `dist/FOLDER/NAME.js`. */
export function nodeTarget(
  folder: string,
  entries: Record<string, string>,
  format: 'es' | 'cjs' = 'es',
): UserConfig {
  const extension = format === 'cjs' ? 'cjs' : 'js';
  return {
    root,
    publicDir: false,
    plugins: [licenceNotices().write],
    ssr: { noExternal: true },
    // Bundled CommonJS packages still expect it.
    define: format === 'es' ? { __dirname: 'import.meta.dirname' } : {},
    build: {
      ssr: true,
      target: 'node20',
      outDir: join(root, 'dist', folder),
      emptyOutDir: true,
      rolldownOptions: {
        input: entries,
        external: ['electron'],
        output: {
          format,
          entryFileNames: `[name].${extension}`,
          // Chunks lie beside the entries, so that `import.meta.url` names the same folder in all of them.
          chunkFileNames: `[name]-[hash].${extension}`,
        },
      },
    },
  };
}

/** The public libraries for any JavaScript engine, and their declarations. */
function runtimeTarget(): UserConfig {
  const writeTypes = (): void => {
    const words = ['node_modules/typescript/bin/tsc', '-p', 'shared/runtime/tsconfig.types.json'];
    execFileSync(process.execPath, words, { cwd: root, stdio: 'inherit' });
  };
  return {
    root,
    publicDir: false,
    plugins: [{ name: 'runtime-types', writeBundle: writeTypes }, licenceNotices().write],
    build: {
      target: 'es2022',
      outDir: join(root, 'dist/runtime'),
      emptyOutDir: true,
      minify: false,
      lib: {
        entry: {
          index: 'shared/runtime/index.ts',
          graphs: 'shared/runtime/graphs.ts',
          sim: 'shared/runtime/sim.ts',
          lua: 'shared/runtime/lua.ts',
        },
        formats: ['es'],
      },
      rolldownOptions: { output: { chunkFileNames: 'common-[name].js' } },
    },
  };
}

/** glTF Transform and Draco name Node's modules in code that a browser never reaches. React Flow has directives. */
const withoutNodeModuleWarnings: Rolldown.InputOptions = {
  checks: { pluginTimings: false },
  onLog(level, log, report) {
    if (log.code === 'MODULE_LEVEL_DIRECTIVE') return;
    if (!/externalized for browser compatibility.*node_modules/.test(log.message)) report(level, log);
  },
};

const rendererNotices = licenceNotices();

/** What `npm run build` makes. `npm run build -- renderer cli` makes only those. */
export const targets: Record<string, UserConfig> = {
  renderer: {
    root: join(root, 'renderer'),
    base: './',
    plugins: [react(), rendererNotices.write],
    worker: {
      format: 'es',
      plugins: () => [rendererNotices.collect],
      rolldownOptions: withoutNodeModuleWarnings,
    },
    build: {
      target: 'es2023',
      outDir: join(root, 'dist/renderer'),
      emptyOutDir: true,
      // The page comes from the local disk, where download size costs nothing.
      chunkSizeWarningLimit: 4000,
      reportCompressedSize: false,
      rolldownOptions: withoutNodeModuleWarnings,
      modulePreload: { polyfill: false },
    },
  },
  main: nodeTarget('main', { main: 'electron/main/main.ts' }),
  // A sandboxed preload has to be one CommonJS file.
  preload: nodeTarget('preload', { preload: 'electron/preload/preload.ts' }, 'cjs'),
  serve: nodeTarget('serve', { serve: 'electron/serve/serve.ts' }),
  runtime: runtimeTarget(),
  cli: nodeTarget('cli', {
    navwright: 'electron/cli/navwright.ts',
    'bake-worker': 'electron/cli/bake-worker.ts',
  }),
};

export default defineConfig({
  test: {
    include: ['tests/unit/**/*.test.ts'],
    testTimeout: 30_000,
    hookTimeout: 30_000,
  },
});
