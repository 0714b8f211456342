import { Triangle, Vector3 } from 'three';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import { treeOf } from '#shared/geometry/soup-index.ts';
import type { SimInput } from '#shared/sim/inputs.ts';
import { HELD_ACTIONS, SINGLE_ACTIONS } from '#shared/sim/player/contract.ts';
import type { Player } from '#shared/sim/world.ts';

/** What a restless player does in one tick. */
export function whims(random: () => number): SimInput[] {
  const inputs: SimInput[] = [];
  if (random() < 0.08) {
    const held = HELD_ACTIONS.filter(() => random() < 0.35);
    const move = [Math.round(2 * random() - 1), random() < 0.8 ? 1 : random()] as const;
    inputs.push({ do: 'controls', move, held, yaw: 360 * random(), pitch: 60 * random() - 40 });
  }
  if (random() < 0.15)
    inputs.push({ do: 'act', action: SINGLE_ACTIONS[Math.floor(random() * SINGLE_ACTIONS.length)] });
  return inputs;
}

/** How deep the body is in the triangles, by three's geometry and not by the controller's own. */
export function depthIn(soup: TriangleSoup, { position: [x, y, z], size }: Player) {
  const { radius, height } = size!;
  const corner = (index: number) => new Vector3().fromArray(soup.positions, 3 * soup.indices[index]);
  let depth = 0;
  treeOf(soup).visit(
    { min: [x - radius, y, z - radius], max: [x + radius, y + height, z + radius] },
    (index) => {
      const triangle = new Triangle(corner(3 * index), corner(3 * index + 1), corner(3 * index + 2));
      if (triangle.getArea() < 1e-9) return;
      for (let share = 0; share <= 1; share += 0.125) {
        const centre = new Vector3(x, y + radius + share * (height - 2 * radius), z);
        depth = Math.max(
          depth,
          radius - triangle.closestPointToPoint(centre, new Vector3()).distanceTo(centre),
        );
      }
    },
  );
  return depth;
}
