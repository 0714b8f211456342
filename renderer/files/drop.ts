import { extensionOf, fileNameOf } from '#shared/base/paths.ts';
import { IMPORTERS } from '#shared/formats/importers.ts';
import { isGridMap } from '#shared/formats/moving-ai/importer.ts';
import { LEVEL_EXTENSION } from '#shared/level/level.ts';
import { SCENARIO_EXTENSION } from '../graphs/moving-ai-files.ts';
import { isDialogOpen } from '../state/dialogs.ts';
import { useDocument } from '../state/document.ts';
import { host, unwrap } from '../state/host.ts';
import { attempt } from '../state/notices.ts';
import { addGeometry } from './import-geometry.tsx';
import { openPath } from './open-level.ts';
import { GEOMETRY_EXTENSIONS } from './pick.tsx';

const SAMPLE_BYTES = 4096;

/** Whether it has the extension of a geometry format and yet is something else, as a glTF's buffer is. */
async function isLookalike(file: File): Promise<boolean> {
  const importer = IMPORTERS.find(({ extensions }) => extensions.includes(extensionOf(file.name)));
  if (!importer?.sharesExtensions) return false;
  const bytes = new Uint8Array(await file.slice(0, SAMPLE_BYTES).arrayBuffer());
  return !importer.recognises({ bytes, head: new TextDecoder().decode(bytes) });
}

async function startsAsGridMap(file: File): Promise<boolean> {
  return isGridMap(new Uint8Array(await file.slice(0, SAMPLE_BYTES).arrayBuffer()));
}

/** A level or a Moving AI file opens. Geometry joins the open level, or starts one. Anything else came along as a side file. */
async function takeDroppedFiles(files: readonly File[]): Promise<void> {
  const paths = unwrap(await host.acceptDrop(files));
  const level = paths.find((path) => extensionOf(path) === LEVEL_EXTENSION);
  if (level) return openPath(level);

  const mapName = files[(await Promise.all(files.map(startsAsGridMap))).indexOf(true)]?.name;
  const map = paths.find((path) => fileNameOf(path) === mapName);
  // Scenarios bring the map that came with them.
  const movingAi = paths.find((path) => extensionOf(path) === SCENARIO_EXTENSION) ?? map;
  if (movingAi) return openPath(movingAi);

  const areLookalikes = await Promise.all(files.map(isLookalike));
  const lookalikes = files.filter((_, index) => areLookalikes[index]).map((file) => file.name);
  const geometry = paths.filter(
    (path) => GEOMETRY_EXTENSIONS.includes(extensionOf(path)) && !lookalikes.includes(fileNameOf(path)),
  );
  if (geometry.length === 0 && paths.length > 1) {
    throw new Error(`None of these is a level or a geometry file: ${paths.map(fileNameOf).join(', ')}.`);
  }
  // A lone file with another extension is told by its content.
  for (const path of geometry.length > 0 ? geometry : paths) {
    await (useDocument.getState().isOpen ? addGeometry(path) : openPath(path));
  }
  return undefined;
}

export function startAcceptingDrops(): void {
  const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  window.addEventListener('dragover', (event) => {
    if (carriesFiles(event)) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!isDialogOpen()) attempt(() => takeDroppedFiles(files));
  });
}
