// Making an editable mesh, or more of one, from a bake, from level geometry or from a navmesh file.
import { bareInput } from '#shared/bake/edits/bare-input.ts';
import { fileNameOf } from '#shared/base/paths.ts';
import { soupOfPrimitives } from '#shared/geometry/primitives.ts';
import { editableMesh } from '#shared/kinds/mesh.ts';
import { displayName } from '#shared/level/level.ts';
import { appendMesh } from '#shared/level/mesh-edit/add.ts';
import { meshOfBake } from '#shared/level/mesh-edit/convert.ts';
import type { EditMesh } from '#shared/level/mesh-edit/mesh.ts';
import { findObject } from '#shared/level/object-index.ts';
import type { Agent } from '#shared/nav/agent.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { frameSelection } from '../actions/framing.ts';
import { bakeSettled } from '../derived/auto-bake.ts';
import { readAsset } from '../files/assets.ts';
import { chooseImportSettings, pickGeometry } from '../files/import-geometry.tsx';
import { showDialog } from '../state/dialogs.ts';
import { currentLevel, currentResolver, useDocument } from '../state/document.ts';
import { useGeometry } from '../state/geometry.ts';
import { Cancelled, notify } from '../state/notices.ts';
import { select } from '../state/selection.ts';
import { chooseTool } from '../state/session.ts';
import { addObject } from '../tools/placing.ts';
import type { BakeApi } from '../workers/bake.worker.ts';
import { callWorker } from '../workers/call-worker.ts';
import { geometryWorker, lendReader } from '../workers/geometry-client.ts';
import { inputUpdate } from '../workers/mirror.ts';
import { WorkerClient } from '../workers/worker-client.ts';
import { shownAgent } from './agents.ts';
import { type SourceChoice, SourceMeshesDialog } from './SourceMeshesDialog.tsx';
import { applyChange, isMesh, MESH_TOOL } from './state.ts';
import { countOf } from './wording.ts';

export interface MeshSource {
  readonly id: string;
  /** Completes "New mesh from". */
  readonly label: string;
  /** Undefined if the user cancels. */
  readonly read: (agent: Agent) => Promise<EditMesh | undefined>;
  readonly whenEmpty: string;
  /** It may lie anywhere, so the view goes to it. */
  readonly isElsewhere?: boolean;
}

/** The agent's bake of the level geometry alone. The level's own bake carries on meanwhile. */
async function bakeBare(agent: Agent): Promise<NavMesh> {
  const { level, compiler } = useDocument.getState();
  const geometry = useGeometry.getState().files.flatMap((file) => file.loaded?.solid ?? []);
  const input = bareInput(compiler.bakeInput(level, geometry), agent);
  const baker = new WorkerClient<BakeApi>(
    () => new Worker(new URL('../workers/bake.worker.ts', import.meta.url), { type: 'module' }),
  );
  const { meshes } = await callWorker('Baking the level geometry', baker, (worker) =>
    worker.bake(inputUpdate(undefined, input)),
  ).finally(() => baker.stop());
  return meshes[0];
}

async function readBake(agent: Agent): Promise<EditMesh> {
  // The level's own bake waits for the geometry files, which this one needs too.
  const { status } = await bakeSettled();
  if (status === 'cancelled') throw new Cancelled();
  return meshOfBake(await bakeBare(agent));
}

async function readSourceMeshes(agent: Agent): Promise<EditMesh | undefined> {
  const choice = await showDialog<SourceChoice>((close) => (
    <SourceMeshesDialog agent={agent} close={close} />
  ));
  if (!choice) return undefined;
  const resolver = currentResolver();
  const blockout = soupOfPrimitives(
    choice.objects.flatMap((object) => resolver.kindOf(object).solids?.(resolver.resolve(object)) ?? []),
  );
  return callWorker('Reading the source meshes', geometryWorker, (worker) =>
    worker.meshOfNodes(choice.files, blockout, agent, lendReader(readAsset)),
  );
}

async function readNavmeshFile(agent: Agent): Promise<EditMesh | undefined> {
  const file = await pickGeometry('Choose a navmesh');
  const source = file && (await chooseImportSettings(file, agent, { onlyInDoubt: true }));
  if (!source) return undefined;
  return callWorker(`Reading ${fileNameOf(source.file)}`, geometryWorker, (worker) =>
    worker.meshOfFile(source, agent, lendReader(readAsset)),
  );
}

export const MESH_SOURCES: readonly MeshSource[] = [
  { id: 'bake', label: 'the bake', read: readBake, whenEmpty: 'The bake has no walkable ground.' },
  {
    id: 'geometry',
    label: 'source meshes…',
    read: readSourceMeshes,
    whenEmpty: 'None of those faces looks up at a slope that the agent can walk.',
  },
  {
    id: 'file',
    label: 'a navmesh file…',
    read: readNavmeshFile,
    whenEmpty: 'That file has no faces to walk on.',
    isElsewhere: true,
  },
];

/** Makes a new mesh or, given the id of one, adds to it. Either way the mesh is then in hand. */
export async function makeMeshFrom(source: MeshSource, into?: string): Promise<void> {
  const documentId = useDocument.getState().id;
  const agent = shownAgent();
  const made = await source.read(agent);
  if (!made || useDocument.getState().id !== documentId) return;
  if (made.triangles.length === 0) throw new Error(source.whenEmpty);

  const triangles = countOf(made.triangles.length, 'triangle');
  const target = findObject(currentLevel(), into);
  if (target && isMesh(target)) {
    select([target.id]);
    applyChange(`Add ${triangles} to ${displayName(target)}`, appendMesh(target, made));
    notify(`Added ${triangles}. They are selected, and not yet joined to the rest.`);
  } else {
    const agents = currentLevel().settings.agents.length > 1 ? [agent.id] : undefined;
    addObject(editableMesh, { agents, ...made });
    notify(`Made a mesh of ${triangles}. It replaces the bake for ${agent.id}.`);
  }
  chooseTool(MESH_TOOL);
  if (source.isElsewhere) frameSelection();
}
