// Moving vertices with the pointer, whether by a drag, a gizmo handle or a grab.
import { add, distance, lerp, scale, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import { canJoin, mergeVertices } from '#shared/level/mesh-edit/combine.ts';
import { type EditMesh, moveVertices } from '#shared/level/mesh-edit/mesh.ts';
import {
  boundsOfVertices,
  type MeshChange,
  selectedVertices,
  selectionOf,
} from '#shared/level/mesh-edit/selection.ts';
import { snapAcross, snapLength } from '../actions/snapping.ts';
import { currentPose } from '../state/camera.ts';
import { beginEdit, type OpenEdit } from '../state/document.ts';
import { showFeedback } from '../state/feedback.ts';
import { usePreferences } from '../state/preferences.ts';
import { AXES, type AxisName } from '../tools/gizmo.ts';
import { carriedBy, UP } from '../tools/placing.ts';
import type { Pointer } from '../tools/tool.ts';
import { formatMetres } from '../ui/number-text.ts';
import { axesOf, closestOnAxis, meetPlane, rayThrough, type ScreenPoint } from '../viewport/camera/lens.ts';
import { isSideView } from '../viewport/camera/travel.ts';
import { floorUnder, isBehindGeometry } from '../viewport/picking/surfaces.ts';
import { pickVertex, type VertexHit } from './picking.ts';
import { inHand, replaceMesh, selectInMesh } from './state.ts';

/** How far up or down a vertex follows the ground when it is moved sideways. */
const GROUND_REACH_M = 0.6;

export interface MoveOptions {
  /** The name of the undo step. */
  readonly label: string;
  /** The mesh to start from, which may have had something added, and what to move in it. */
  readonly start: MeshChange;
  /** Where the pointer was at the start. */
  readonly press: ScreenPoint;
  /** The vertex that is held, which snaps to the grid and onto others. A lone moving vertex always is. */
  readonly lead?: number;
  readonly hint: string;
}

export function centreOfVertices(mesh: EditMesh, vertices: Iterable<number>): Vec3 | undefined {
  const bounds = boundsOfVertices(mesh, vertices);
  return bounds && lerp(bounds.min, bounds.max, 0.5);
}

/** Keeps the height that `from` has over its floor, if both places have one close by. */
function followingGround(from: Vec3, to: Vec3): Vec3 {
  if (!usePreferences.getState().snapToSurface) return to;
  const [before, after] = [from, to].map((point) => floorUnder(point, GROUND_REACH_M));
  if (!before || !after || Math.max(before.distance, after.distance) > 2 * GROUND_REACH_M) return to;
  return [to[0], from[1] + after.point[1] - before.point[1], to[2]];
}

/** One undo step, shown as it goes. */
export class VertexMove {
  /** While set, it moves along this axis only. */
  axis: AxisName | undefined;
  readonly #options: MoveOptions;
  readonly #id = inHand().mesh.id;
  readonly #moving: ReadonlySet<number>;
  readonly #lead: number | undefined;
  readonly #from: Vec3;
  #editing: OpenEdit | undefined;
  /** The mesh as it is shown, and the two vertices in it that letting go would join. */
  #joining: { mesh: EditMesh; lead: number; onto: number } | undefined;

  constructor(options: MoveOptions) {
    const { mesh, selection } = options.start;
    this.#options = options;
    this.#moving = selectedVertices(mesh, selection);
    const lead = this.#moving.size === 1 ? [...this.#moving][0] : options.lead;
    this.#lead = lead;
    this.#from = centreOfVertices(mesh, lead === undefined ? this.#moving : [lead]) ?? [0, 0, 0];
  }

  update(pointer: Pointer): void {
    const { label, start, hint } = this.#options;
    const [from, lead] = [this.#from, this.#lead];
    const axis = this.axis ?? (pointer.shift ? 'y' : undefined);
    const onto = axis ? undefined : this.#vertexToJoin(pointer);
    const to = onto?.point ?? (axis ? this.#along(AXES[axis], pointer) : this.#across(pointer));
    if (!to) return;

    const shift = subtract(to, from);
    const mesh = moveVertices(start.mesh, this.#moving, (point) => add(point, shift));
    this.#joining = onto && lead !== undefined ? { mesh, lead, onto: onto.vertex } : undefined;
    this.#editing ??= beginEdit(label);
    if (!this.#editing.isOpen()) return;
    this.#editing.preview(replaceMesh(this.#id, mesh));
    selectInMesh(start.selection);
    const length = formatMetres(distance(from, to));
    const caption = axis ? `${length} along ${axis.toUpperCase()}` : length;
    showFeedback({ guides: [{ from, to, caption: onto ? 'Join' : caption }], hint });
  }

  commit(): void {
    if (this.#joining && this.#editing?.isOpen()) {
      const { mesh, lead, onto } = this.#joining;
      const joined = mergeVertices(mesh, new Map([[lead, onto]]));
      const left = [...this.#moving].map(joined.numberOf).filter((vertex) => vertex >= 0);
      this.#editing.preview(replaceMesh(this.#id, joined.mesh));
      selectInMesh(selectionOf('vertex', left));
    }
    this.#editing?.commit();
  }

  cancel(): void {
    this.#editing?.cancel();
  }

  /** Where the held point now is on screen, so that it does not jump to the cursor. */
  #heldAt(pointer: ScreenPoint): ScreenPoint {
    return carriedBy(this.#from, this.#options.press, pointer);
  }

  #vertexToJoin(pointer: Pointer): VertexHit | undefined {
    if (this.#lead === undefined || pointer.mod) return undefined;
    const { mesh } = this.#options.start;
    const lead = this.#lead;
    const isWanted = (vertex: number): boolean => !this.#moving.has(vertex) && canJoin(mesh, lead, vertex);
    const hit = pickVertex(mesh, this.#heldAt(pointer), isWanted);
    return hit && !isBehindGeometry(hit.point) ? hit : undefined;
  }

  #along(axis: Vec3, pointer: Pointer): Vec3 | undefined {
    const along = closestOnAxis(rayThrough(this.#heldAt(pointer)), this.#from, axis);
    return along === undefined ? undefined : add(this.#from, scale(axis, snapLength(along, pointer.mod)));
  }

  /** Level, or in the plane of the screen when the view is from the side. */
  #across(pointer: Pointer): Vec3 | undefined {
    const from = this.#from;
    const isFromSide = isSideView();
    const normal = isFromSide ? axesOf(currentPose()).back : UP;
    const point = meetPlane(rayThrough(this.#heldAt(pointer)), from, normal);
    if (!point) return undefined;
    if (this.#moving.size === 1 && !isFromSide) return followingGround(from, snapAcross(point, pointer.mod));
    const [x, y, z] = subtract(point, from).map((metres) => snapLength(metres, pointer.mod));
    return add(from, [x, y, z]);
  }
}
