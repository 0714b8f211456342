import { Pyramid } from 'lucide-react';
import { isFor } from '#shared/bake/nav-edits.ts';
import { addLooseVertex, addVertexInTriangle, pullTriangle } from '#shared/level/mesh-edit/add.ts';
import { type MeshChange, selectionOf } from '#shared/level/mesh-edit/selection.ts';
import { splitEdges } from '#shared/level/mesh-edit/split.ts';
import { snapAcross } from '../actions/snapping.ts';
import { currentLevel } from '../state/document.ts';
import { showFeedback } from '../state/feedback.ts';
import { notify } from '../state/notices.ts';
import { select } from '../state/selection.ts';
import { chooseTool, SELECT_TOOL } from '../state/session.ts';
import { AXIS_NAMES } from '../tools/gizmo.ts';
import { cornerPoint, UP } from '../tools/placing.ts';
import { marqueeDrag } from '../tools/marquee.ts';
import type { Gesture, Pointer, Tool } from '../tools/tool.ts';
import { meetPlane } from '../viewport/camera/lens.ts';
import { describeSelection, selectNoElements } from './actions.ts';
import { agentsOf, shownAgent } from './agents.ts';
import { cancelGrab, followGrab } from './grab.ts';
import { centreOfVertices, VertexMove } from './move.ts';
import { elementsInBox, pickEdge, pickElement, pickVertex } from './picking.ts';
import { hitTriangle } from './ray.ts';
import { applyChange, canBeEdited, inHand, MESH_TOOL, meshesOf, selectInMesh, useMeshEdit } from './state.ts';

const DRAG_HINT =
  'Drop it on another vertex to join them · Shift moves up and down · Ctrl inverts snapping · Esc cancels';

function gestureOf(move: VertexMove, adapt = (pointer: Pointer): Pointer => pointer): Gesture {
  return {
    drag: (pointer) => move.update(adapt(pointer)),
    release: () => move.commit(),
    cancel: () => move.cancel(),
  };
}

function boxSelection(press: Pointer): Gesture {
  return marqueeDrag(press, (box, pointer) => {
    const { mesh, selection } = inHand();
    const { element, items } = selection;
    const inside = elementsInBox(mesh, element, box);
    const outside = [...items].filter((item) => !inside.items.has(item));
    if (pointer.mod) selectInMesh(selectionOf(element, outside));
    else selectInMesh(pointer.shift ? selectionOf(element, [...items, ...inside.items]) : inside);
  });
}

function pullFromOpenEdge(press: Pointer): Gesture | undefined {
  const { mesh } = inHand();
  const hit = pickEdge(mesh, press);
  if (!hit?.edge.isOpen) return undefined;
  const start = pullTriangle(mesh, hit.edge, hit.point);
  const hint = 'Drop it on another vertex to join them · Shift moves up and down · Esc cancels';
  // Ctrl is held to pull, so here it does not invert snapping.
  return gestureOf(new VertexMove({ label: 'Add a triangle', start, press, hint }), (pointer) => ({
    ...pointer,
    mod: false,
  }));
}

function moveSelection(press: Pointer, lead?: number): VertexMove {
  return new VertexMove({
    label: `Move ${describeSelection()}`,
    start: inHand(),
    press,
    lead,
    hint: DRAG_HINT,
  });
}

function dragFrom(press: Pointer): Gesture {
  const { mesh, selection } = inHand();
  const { element, items } = selection;
  const item = pickElement(mesh, element, press);
  // A vertex under the gizmo can still be dragged; edges and triangles are under it everywhere.
  if (press.handle?.startsWith('move-') && (element !== 'vertex' || item === undefined)) {
    const move = moveSelection(press);
    move.axis = AXIS_NAMES.find((name) => press.handle === `move-${name}`);
    return gestureOf(move);
  }
  if (press.mod) return pullFromOpenEdge(press) ?? boxSelection(press);
  if (item === undefined) return boxSelection(press);
  if (!items.has(item)) {
    // Triangles fill the view, so a drag that starts on one that is not selected draws a box.
    if (press.shift || element === 'triangle') return boxSelection(press);
    selectInMesh(selectionOf(element, [item]));
  }
  return gestureOf(moveSelection(press, element === 'vertex' ? item : undefined));
}

/** In the edge or the triangle under the pointer, else loose: on the ground, or level with the selection. */
function vertexAddedAt(pointer: Pointer): MeshChange | undefined {
  const { mesh, vertices } = inHand();
  if (pickVertex(mesh, pointer)) return undefined;
  const onEdge = pickEdge(mesh, pointer);
  if (onEdge) {
    const { edge, share } = onEdge;
    return splitEdges(mesh, [edge.key], edge.from < edge.to ? share : 1 - share);
  }
  const onTriangle = hitTriangle(mesh, pointer.ray);
  if (onTriangle) return addVertexInTriangle(mesh, onTriangle.triangle, onTriangle.point);
  const beside = centreOfVertices(mesh, vertices);
  const level = beside && meetPlane(pointer.ray, beside, UP);
  const point = level
    ? snapAcross(level, false)
    : cornerPoint({ ...pointer, mod: false }, mesh.vertices.at(-1));
  return point && addLooseVertex(mesh, point);
}

function click(press: Pointer): void {
  const { mesh, selection } = inHand();
  if (press.mod) {
    const change = vertexAddedAt(press);
    if (change) applyChange('Add a vertex', change);
    return;
  }
  const item = pickElement(mesh, selection.element, press);
  const items = new Set(press.shift ? selection.items : []);
  if (item !== undefined && !items.delete(item)) items.add(item);
  if (item !== undefined || !press.handle) selectInMesh(selectionOf(selection.element, items));
}

/** Takes up the selected mesh, else the first that the shown agent walks on. */
function enter(): void {
  const selected = useMeshEdit.getState().mesh;
  const editable = meshesOf(currentLevel()).filter(canBeEdited);
  const walked = editable.find((mesh) => isFor(agentsOf(mesh), shownAgent().id));
  const mesh = selected ?? walked ?? editable.at(0);
  if (mesh && canBeEdited(mesh)) {
    select([mesh.id]);
    // The button that was pressed goes away, and Tab only finishes from the viewport.
    document.querySelector<HTMLElement>('.viewport-surface')?.focus();
    return;
  }
  notify(
    mesh ? 'Show and unlock the mesh to edit it.' : 'There is no mesh to edit. Make one with “New mesh”.',
  );
  chooseTool(SELECT_TOOL);
}

export const meshTool: Tool = {
  id: MESH_TOOL,
  label: 'Edit mesh',
  icon: Pyramid,
  shortcut: 'Shift+E',
  page: 'mesh',
  hint: 'Click or box to select · Drag or G moves · Ctrl-click adds a vertex · Ctrl-drag an open edge for a triangle · Tab finishes',
  menu: ['mesh.element.', '-', 'mesh.edit.', 'edit.delete', '-', 'mesh.select.', '-', 'mesh.toggle'],
  enter,
  leave: cancelGrab,

  backOut() {
    const hadAny = useMeshEdit.getState().selection.items.size > 0;
    selectNoElements();
    return hadAny;
  },

  hover(pointer) {
    if (followGrab(pointer)) return;
    const { mesh, selection, hovered: before } = useMeshEdit.getState();
    const hovered = mesh && pickElement(mesh, selection.element, pointer);
    if (hovered !== before) useMeshEdit.setState({ hovered });
    showFeedback({});
  },

  press(press) {
    let dragging: Gesture | undefined;
    return {
      drag(pointer) {
        dragging ??= dragFrom(press);
        dragging.drag?.(pointer);
      },
      release: (pointer) => (dragging ? dragging.release?.(pointer, true) : click(press)),
      cancel: () => dragging?.cancel?.(),
    };
  },
};
