// Keeps the selected mesh's flaws up to date, and takes the designer to them.
import { create } from 'zustand';
import { add, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import { findFlaws, FLAW_TYPES, type Flaws, type FlawType } from '#shared/level/mesh-edit/flaws.ts';
import { latestOnly } from '../derived/latest.ts';
import { notify } from '../state/notices.ts';
import { watch } from '../state/watch.ts';
import { formatMetres } from '../ui/number-text.ts';
import { glideTo, poseFraming } from '../viewport/camera/travel.ts';
import { WorkerClient } from '../workers/worker-client.ts';
import type { FlawsApi } from './flaws.worker.ts';
import { type MeshObject, selectInMesh, useMeshEdit } from './state.ts';
import { FLAW_LOOKS } from './wording.ts';

const SURROUNDINGS: Vec3 = [2, 0, 2];

export const useFlaws = create<{ readonly of?: MeshObject; readonly flaws?: Flaws }>(() => ({}));

const finder = new WorkerClient<FlawsApi>(
  () => new Worker(new URL('./flaws.worker.ts', import.meta.url), { type: 'module' }),
);
/** The place, in the list of all flaws, of the one last shown. */
let lastShown = -1;

function meshWithStaleFlaws(): MeshObject | undefined {
  const { mesh } = useMeshEdit.getState();
  return mesh === useFlaws.getState().of ? undefined : mesh;
}

function publish(of: MeshObject, flaws: Flaws): void {
  useFlaws.setState({ of, flaws });
  lastShown = -1;
}

/** Flaws that a drag has overtaken are still shown, so that they follow the hand. */
const lookForFlaws = latestOnly(async () => {
  const mesh = meshWithStaleFlaws();
  if (!mesh) return;
  const flaws = await finder.call((worker) => worker.findFlaws(mesh));
  if (meshWithStaleFlaws()?.id === mesh.id) publish(mesh, flaws);
});

function followMesh(): void {
  if (useMeshEdit.getState().mesh?.id !== useFlaws.getState().of?.id) useFlaws.setState({}, true);
  lookForFlaws();
}

export function startFindingFlaws(): void {
  watch(useMeshEdit, ({ mesh }) => [mesh], followMesh);
}

/** Selects the next flaw, of one type or of any, and flies to it. */
export function goToNextFlaw(only?: FlawType): void {
  // Stale flaws would name vertices and triangles that may be gone.
  const stale = meshWithStaleFlaws();
  if (stale) publish(stale, findFlaws(stale));
  const { flaws } = useFlaws.getState();
  const all = FLAW_TYPES.flatMap((type) =>
    (flaws?.[type] ?? []).map((flaw, index, { length }) => ({
      type,
      flaw,
      count: `${index + 1} of ${length}`,
    })),
  );
  const places = [...all.keys()].filter((place) => !only || all[place].type === only);
  if (places.length === 0) {
    notify('This mesh has no open seams, overlaps or degenerate faces.');
    return;
  }
  lastShown = places.find((place) => place > lastShown) ?? places[0];
  const { type, flaw, count } = all[lastShown];
  selectInMesh(flaw.selection);
  const around = { min: subtract(flaw.at, SURROUNDINGS), max: add(flaw.at, SURROUNDINGS) };
  glideTo(poseFraming(around));
  const width = flaw.gap === undefined ? '' : `, ${formatMetres(flaw.gap)} at its widest`;
  notify(`${FLAW_LOOKS[type].name} ${count}${width}. ${FLAW_LOOKS[type].advice}`);
}
