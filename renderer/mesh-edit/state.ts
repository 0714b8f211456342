// Which mesh is in hand, and what is selected inside it. Like the session, none of it is saved.
import { create } from 'zustand';
import { editableMesh } from '#shared/kinds/mesh.ts';
import type { Edit } from '#shared/level/history.ts';
import { isLocked, isShown, type Level, type LevelObject } from '#shared/level/level.ts';
import type { EditMesh } from '#shared/level/mesh-edit/mesh.ts';
import {
  type MeshChange,
  type MeshSelection,
  selectedVertices,
  selectionOf,
} from '#shared/level/mesh-edit/selection.ts';
import { currentLevel, edit, useDocument } from '../state/document.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';
import { isSelected } from '../state/selection.ts';
import { chooseTool, SELECT_TOOL, useSession } from '../state/session.ts';
import { watch } from '../state/watch.ts';

export const MESH_TOOL = 'mesh';

export type MeshObject = LevelObject & EditMesh;

interface MeshEditState {
  /** The one selected mesh, as it is shown. `selection` and `hovered` are always parts of this version. */
  readonly mesh?: MeshObject;
  readonly selection: MeshSelection;
  readonly hovered?: number;
  /** Metres within which vertices are combined. */
  readonly tolerance: number;
}

export const useMeshEdit = create<MeshEditState>(() => ({
  selection: selectionOf('vertex'),
  tolerance: 0.1,
}));

/** What was last selected in each version of a mesh, so that undo and redo bring it back. */
const selections = new WeakMap<MeshObject, MeshSelection>();

export function isMesh(object: LevelObject): object is MeshObject {
  return object.kind === editableMesh.name;
}

export function meshesOf(level: Level): readonly MeshObject[] {
  return objectsOfKind(level.objects, editableMesh.name) as readonly MeshObject[];
}

export function canBeEdited(mesh: MeshObject): boolean {
  return isShown(currentLevel(), mesh) && !isLocked(currentLevel(), mesh);
}

export function isEditingMesh(): boolean {
  return useSession.getState().tool === MESH_TOOL && useMeshEdit.getState().mesh !== undefined;
}

/** For what only runs while a mesh is being edited. */
export function inHand(): { mesh: MeshObject; selection: MeshSelection; vertices: ReadonlySet<number> } {
  const { mesh, selection } = useMeshEdit.getState();
  if (!mesh) throw new Error('Select an editable mesh first.');
  return { mesh, selection, vertices: selectedVertices(mesh, selection) };
}

export function selectInMesh(selection: MeshSelection): void {
  const { mesh } = useMeshEdit.getState();
  if (mesh) selections.set(mesh, selection);
  useMeshEdit.setState({ selection, hovered: undefined });
}

export function replaceMesh(id: string, { vertices, triangles }: EditMesh): Edit {
  return (transaction) => transaction.update([id], { vertices, triangles });
}

/** Changes the mesh in hand as one undo step. */
export function applyChange(label: string, { mesh, selection }: MeshChange): void {
  edit(label, replaceMesh(inHand().mesh.id, mesh));
  selectInMesh(selection);
}

function sameNumbering(a: MeshObject, b: MeshObject): boolean {
  return a.id === b.id && a.triangles === b.triangles && a.vertices.length === b.vertices.length;
}

function followSelectedMesh(): void {
  const meshes = meshesOf(currentLevel()).filter(({ id }) => isSelected(id));
  const mesh = meshes.length === 1 ? meshes[0] : undefined;
  const before = useMeshEdit.getState();
  if (mesh !== before.mesh) {
    const kept = mesh && before.mesh && sameNumbering(mesh, before.mesh) ? before.selection : undefined;
    const selection = (mesh && selections.get(mesh)) ?? kept ?? selectionOf(before.selection.element);
    if (mesh) selections.set(mesh, selection);
    useMeshEdit.setState({ mesh, selection, hovered: undefined });
  }
  if (before.mesh && !(mesh && canBeEdited(mesh)) && useSession.getState().tool === MESH_TOOL)
    chooseTool(SELECT_TOOL);
}

export function startFollowingSelectedMesh(): void {
  watch(useDocument, (document) => [document.level], followSelectedMesh);
  watch(useSession, (session) => [session.selection], followSelectedMesh);
}
