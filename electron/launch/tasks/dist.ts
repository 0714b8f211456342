import { runTool } from '../run-tool.ts';
import { run as build } from './build.ts';

/** Packages the app for this platform. The words go to electron-builder. */
export async function run(words: string[]): Promise<void> {
  await build(['renderer', 'main', 'preload']);
  if (!runTool('electron-builder', ['--publish', 'never', ...words])) throw new Error('Packaging failed.');
}
