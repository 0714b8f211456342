import { extensionOf, fileNameOf } from '#shared/base/paths.ts';
import { LEVEL_EXTENSION } from '#shared/level/level.ts';
import { isDialogOpen } from '../state/dialogs.ts';
import { useDocument } from '../state/document.ts';
import { host, unwrap } from '../state/host.ts';
import { attempt } from '../state/notices.ts';
import { addGeometry } from './import-geometry.tsx';
import { openPath } from './open-level.ts';
import { GEOMETRY_EXTENSIONS } from './pick.tsx';

/** A level opens. Geometry joins the open level, or starts one. Anything else came along as a side file. */
async function takeDroppedFiles(files: readonly File[]): Promise<void> {
  const paths = unwrap(await host.acceptDrop(files));
  const level = paths.find((path) => extensionOf(path) === LEVEL_EXTENSION);
  if (level) return openPath(level);

  const geometry = paths.filter((path) => GEOMETRY_EXTENSIONS.includes(extensionOf(path)));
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
