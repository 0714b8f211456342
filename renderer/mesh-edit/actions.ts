// What the mesh commands do to the mesh in hand.
import { add, type Vec3 } from '#shared/geometry/vec3.ts';
import { addTriangle, extrudeEdges } from '#shared/level/mesh-edit/add.ts';
import { combineVertices } from '#shared/level/mesh-edit/combine.ts';
import { edgesOf } from '#shared/level/mesh-edit/edges.ts';
import { moveVertices } from '#shared/level/mesh-edit/mesh.ts';
import { removeSelection } from '#shared/level/mesh-edit/remove.ts';
import {
  boundsOfVertices,
  type Element,
  selectionAs,
  selectionOf,
  selectLinked,
  selectWhere,
} from '#shared/level/mesh-edit/selection.ts';
import { splitEdges } from '#shared/level/mesh-edit/split.ts';
import { nudgeStep, SUNK_M } from '../actions/arrange.ts';
import { frameSelection } from '../actions/framing.ts';
import { notify } from '../state/notices.ts';
import { formatMetres } from '../ui/number-text.ts';
import { glideTo, poseFraming } from '../viewport/camera/travel.ts';
import { floorUnder } from '../viewport/picking/surfaces.ts';
import { startGrab } from './grab.ts';
import { applyChange, inHand, selectInMesh, useMeshEdit } from './state.ts';
import { countOf } from './wording.ts';

export function describeSelection(): string {
  const { element, items } = useMeshEdit.getState().selection;
  return countOf(items.size, element);
}

export function chooseElement(element: Element): void {
  const { mesh, selection } = inHand();
  selectInMesh(selectionAs(mesh, selection, element));
}

export function selectAllElements(): void {
  const { mesh, selection } = inHand();
  selectInMesh(selectWhere(mesh, selection.element, () => true));
}

export function selectNoElements(): void {
  selectInMesh(selectionOf(inHand().selection.element));
}

export function selectLinkedElements(): void {
  const { mesh, selection } = inHand();
  if (selection.items.size === 0) notify('Select a part of the island that you want.');
  else selectInMesh(selectLinked(mesh, selection));
}

export function frameElements(): void {
  const { mesh, vertices } = inHand();
  const bounds = boundsOfVertices(mesh, vertices);
  if (bounds) glideTo(poseFraming(bounds));
  else frameSelection();
}

export function deleteElements(): void {
  const { mesh, selection } = inHand();
  if (selection.items.size === 0) {
    notify('Nothing is selected. To delete the whole mesh, finish editing it first.');
    return;
  }
  applyChange(`Delete ${describeSelection()}`, {
    mesh: removeSelection(mesh, selection),
    selection: selectionOf(selection.element),
  });
}

function moveElements(verb: string, move: (point: Vec3) => Vec3): void {
  const { mesh, selection, vertices } = inHand();
  applyChange(`${verb} ${describeSelection()}`, { mesh: moveVertices(mesh, vertices, move), selection });
}

export function nudgeElements(direction: Vec3): void {
  const step = nudgeStep(direction);
  moveElements('Nudge', (point) => add(point, step));
}

export function dropElements(): void {
  moveElements('Drop', (point) => floorUnder(point, SUNK_M)?.point ?? point);
}

export function grabElements(): void {
  const { mesh, selection } = inHand();
  if (selection.items.size === 0) notify('Select the vertices, edges or triangles to move.');
  else startGrab(`Move ${describeSelection()}`, { mesh, selection });
}

export function extrudeSelection(): void {
  const { mesh, selection } = inHand();
  const chosen = selectionAs(mesh, selection, 'edge').items;
  const edges = edgesOf(mesh).open.filter((edge) => chosen.has(edge.key));
  if (edges.length === 0) {
    notify('Select one or more open edges to extrude.');
    return;
  }
  const extruded = extrudeEdges(mesh, edges);
  const element = selection.element === 'vertex' ? 'vertex' : 'edge';
  startGrab(`Extrude ${countOf(edges.length, 'edge')}`, {
    mesh: extruded.mesh,
    selection: selectionAs(extruded.mesh, extruded.selection, element),
  });
}

export function fillTriangle(): void {
  const { mesh, selection, vertices } = inHand();
  const [a, b, c] = vertices;
  const filled = vertices.size === 3 ? addTriangle(mesh, [a, b, c]) : undefined;
  if (filled) applyChange('Add a triangle', { mesh: filled, selection });
  else if (vertices.size === 3) notify('Those vertices already make a triangle.');
  else notify('Select three vertices, or two edges that meet, to make a triangle.');
}

export function splitSelection(): void {
  const { mesh, selection } = inHand();
  const { items } = selectionAs(mesh, selection, 'edge');
  if (items.size === 0) notify('Select the edges to split.');
  else applyChange(`Split ${countOf(items.size, 'edge')}`, splitEdges(mesh, items));
}

/** The selected vertices or, with none selected, all of them. */
export function combineSelection(): void {
  const { mesh, selection, vertices } = inHand();
  const { tolerance } = useMeshEdit.getState();
  const among = vertices.size > 0 ? vertices : undefined;
  const result = combineVertices(mesh, { across: tolerance, up: tolerance }, among);
  const within = `within ${formatMetres(tolerance)}`;
  if (result.combined + result.stitched === 0) {
    notify(`No ${among ? 'selected ' : ''}vertices are ${within} of each other or of an open edge.`);
    return;
  }
  const left = [...vertices].map(result.numberOf).filter((vertex) => vertex >= 0);
  applyChange('Combine vertices', {
    mesh: result.mesh,
    selection: selectionAs(result.mesh, selectionOf('vertex', left), selection.element),
  });
  const stitches = result.stitched > 0 ? `, and stitched ${result.stitched} into open edges` : '';
  notify(`Combined ${countOf(result.combined, 'vertex')} ${within}${stitches}.`);
}
