// The walkable ground of the player's floor, as outlines in world x and z.
import { distance, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { blockersOver, type NavMesh } from '#shared/nav/nav-mesh.ts';
import type { PropView } from '#shared/sim/props/contract.ts';

/** Metres from the player to the radar's rim. */
export const RADAR_RANGE = 24;
/** Metres above or below the feet that count as the same floor. */
export const FLOOR_SPAN = 2.2;
/** Metres that the player can walk, and climb, before it is traced again. */
const SLACK = { across: 8, up: 0.5 };

export interface RadarGround {
  readonly floor: Path2D;
  /** Under a closed gate or a destructible that stands. */
  readonly blocked: Path2D;
  readonly below: Path2D;
}

let last: { mesh: NavMesh; middle: Vec3; fallen: string; ground: RadarGround } | undefined;

function trace(mesh: NavMesh, middle: Vec3, fallen: ReadonlySet<string>): RadarGround {
  const ground = { floor: new Path2D(), blocked: new Path2D(), below: new Path2D() };
  const reach = RADAR_RANGE + SLACK.across;
  const { vertices, corners, cornerStarts } = mesh;
  const extent = (polygon: number, axis: number): [number, number] => {
    let [least, most] = [Infinity, -Infinity];
    for (let at = cornerStarts[polygon]; at < cornerStarts[polygon + 1]; at++) {
      const offset = vertices[3 * corners[at] + axis] - middle[axis];
      least = Math.min(least, offset);
      most = Math.max(most, offset);
    }
    return [least, most];
  };
  const isOutside = ([least, most]: [number, number]): boolean => least > reach || most < -reach;

  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    if (isOutside(extent(polygon, 0)) || isOutside(extent(polygon, 2))) continue;
    const [lowest, highest] = extent(polygon, 1);
    if (lowest > FLOOR_SPAN) continue;
    const isBlocked = blockersOver(mesh, polygon).some((id) => !fallen.has(id));
    const here = isBlocked ? ground.blocked : ground.floor;
    const path = highest < -FLOOR_SPAN ? ground.below : here;
    const ring = Array.from(corners.subarray(cornerStarts[polygon], cornerStarts[polygon + 1]));
    ring.forEach((corner, index) => {
      const [x, , z] = pointAt(vertices, corner);
      if (index === 0) path.moveTo(x, z);
      else path.lineTo(x, z);
    });
  }
  return ground;
}

export function radarGround(mesh: NavMesh, feet: Vec3, props: readonly PropView[]): RadarGround {
  const fallenIds = props.filter(({ standing }) => !standing).map(({ id }) => id);
  const fallen = fallenIds.join('\n');
  const isNear =
    last && distance(last.middle, feet) < SLACK.across && Math.abs(last.middle[1] - feet[1]) < SLACK.up;
  if (last?.mesh !== mesh || last.fallen !== fallen || !isNear)
    last = { mesh, middle: feet, fallen, ground: trace(mesh, feet, new Set(fallenIds)) };
  return last.ground;
}
