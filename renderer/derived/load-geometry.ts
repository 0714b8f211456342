// Keeps the geometry store in step with the level's list of files.
import { BufferAttribute } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { messageOf } from '#shared/base/input-error.ts';
import { sameValue } from '#shared/base/values.ts';
import type { GeometrySource } from '#shared/level/geometry-source.ts';
import { readAsset } from '../files/assets.ts';
import { currentLevel, useDocument } from '../state/document.ts';
import { type GeometryFile, type LoadedGeometry, useGeometry } from '../state/geometry.ts';
import { watch } from '../state/watch.ts';
import { unbounded } from '../viewport/scene/instancing.ts';
import { bufferGeometryOf } from '../workers/display-geometry.ts';
import { geometryWorker, lendReader } from '../workers/geometry-client.ts';
import { WorkerStopped } from '../workers/worker-client.ts';

let isWorking = false;
/** Counts up whenever what is being read may have gone out of date. */
let generation = 0;

export async function loadGeometry(source: GeometrySource, readFile = readAsset): Promise<LoadedGeometry> {
  const display = await geometryWorker.call((worker) => worker.display(source, lendReader(readFile)));
  const mesh = unbounded(bufferGeometryOf(display.solid));
  mesh.setAttribute('aBlocksOnly', new BufferAttribute(display.blocksOnlyVertices, 1));
  const tree = display.tree && MeshBVH.deserialize(display.tree, mesh, { setIndex: false });
  return { ...display, source, mesh, tree };
}

function updateFiles(change: (file: GeometryFile, index: number) => GeometryFile): void {
  useGeometry.setState(({ files }) => ({ files: files.map(change) }));
}

async function loadOne(index: number, source: GeometrySource): Promise<void> {
  const startedIn = generation;
  const tried: string[] = [];
  const readFile: typeof readAsset = (path) => {
    tried.push(path);
    return readAsset(path);
  };
  let result: Partial<GeometryFile>;
  try {
    result = {
      status: 'ready',
      loaded: await loadGeometry(source, readFile),
      error: undefined,
      tried: undefined,
    };
  } catch (error) {
    if (error instanceof WorkerStopped) return;
    result = { status: 'failed', error: messageOf(error), tried };
  }
  if (startedIn !== generation) return;
  updateFiles((file, place) => {
    if (place !== index || file.source.file !== source.file) return file;
    // While a setting is being scrubbed, show each result and carry on to the newest.
    return sameValue(file.source, source)
      ? { ...file, ...result }
      : { ...file, loaded: result.loaded ?? file.loaded };
  });
}

async function loadWaitingFiles(): Promise<void> {
  if (isWorking) return;
  isWorking = true;
  for (;;) {
    const { files } = useGeometry.getState();
    const index = files.findIndex((file) => file.status === 'loading');
    if (index < 0) break;
    await loadOne(index, files[index].source);
  }
  isWorking = false;
  tellWorker((worker) => worker.keepOnly(currentLevel().settings.geometry));
}

function tellWorker(message: Parameters<typeof geometryWorker.call<void>>[0]): void {
  // A worker that has stopped has no cache to correct.
  if (geometryWorker.isRunning) geometryWorker.call(message).catch(() => undefined);
}

function followLevel(known: readonly GeometryFile[]): void {
  const files = currentLevel().settings.geometry.map((source, index): GeometryFile => {
    const same = known.find((file) => sameValue(file.source, source));
    const before = known.at(index)?.source.file === source.file ? known[index].loaded : undefined;
    // A copy of its own for a file that is listed twice, since solids are told apart by identity.
    return same && isFirstUse(source, index)
      ? { ...same, source }
      : { source, status: 'loading', loaded: before };
  });
  useGeometry.setState({ files });
  void loadWaitingFiles();
}

function isFirstUse(source: GeometrySource, index: number): boolean {
  return currentLevel().settings.geometry.findIndex((other) => sameValue(other, source)) === index;
}

/** Reads again every geometry file that is, or depends on, `path`. */
export function reloadGeometry(path: string): void {
  const usesIt = (file: GeometryFile): boolean =>
    file.source.file === path ||
    file.status === 'failed' ||
    (file.loaded?.dependencies.includes(path) ?? false);
  const affected = useGeometry.getState().files.filter(usesIt);
  if (affected.length === 0) return;
  generation++;
  for (const { source } of affected) tellWorker((worker) => worker.forget(source.file));
  updateFiles((file) => (usesIt(file) ? { ...file, status: 'loading' } : file));
  void loadWaitingFiles();
}

export function cancelGeometryLoading(): void {
  const error = (file: GeometryFile): string => `${file.source.file}: reading it was cancelled.`;
  updateFiles((file) =>
    file.status === 'loading' ? { ...file, status: 'failed', error: error(file) } : file,
  );
  geometryWorker.stop();
}

export function startLoadingGeometry(): void {
  useDocument.subscribe((document, previous) => {
    if (document.id === previous.id) return;
    generation++;
    // A level's files may have changed since the last level used them.
    for (const { source } of useGeometry.getState().files) tellWorker((worker) => worker.forget(source.file));
    followLevel([]);
  });
  watch(
    useDocument,
    (document) => [document.level.settings.geometry],
    () => followLevel(useGeometry.getState().files),
  );
}
