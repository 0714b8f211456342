import { formatCount } from '../../base/text.ts';
import { polygonArea } from '../../nav/mesh-area.ts';
import { blockersOver, NO_ZONE } from '../../nav/nav-mesh.ts';
import type { GateSpec } from '../../sim/props/specs.ts';
import type { Fix, Problem } from '../problem.ts';
import { type MeshMap, meshMapOf } from '../scene/mesh-map.ts';
import { type BakedDocument, type MeshCheck, nameOf, problemOf } from './level-check.ts';
import { onwardFrom, Playthrough } from './playthrough.ts';

/** Square metres. Less is a sliver beside a gate, and no place. */
const LEAST_AREA = 1;

/** Gates that shut off ground which no sequence of switches, triggers and breaking gets the default agent to. */
export const checkSealedOff: MeshCheck = (document) => {
  const { scenario, scenes } = document;
  const shut = scenario.gates.filter(({ open }) => !open);
  if (shut.length === 0 || scenes.length === 0) return [];
  const map = meshMapOf(scenes[0]);
  const play = new Playthrough(map, scenario, startsOf(document, map));
  const claimed = Uint8Array.from(play.reached);
  return shut.flatMap((gate) => {
    const area = claimBeyond(map, play.stoppedAt.get(gate.id) ?? [], claimed);
    return area >= LEAST_AREA ? describe(document, gate, area) : [];
  });
};

/** Seed points, NPCs and player starts. In a level with none, the largest region that touches a blocker. */
export function startsOf({ input, markup, scenario }: BakedDocument, map: MeshMap): number[] {
  const placed = [...(input.seeds ?? []), ...markup.npcs, ...scenario.playerStarts];
  const starts = placed.flatMap(({ position }) => map.locator.nearest(position)?.polygon ?? []);
  if (starts.length > 0) return starts;
  const { ofPolygon, areas } = map.regions;
  let best: number | undefined;
  for (const [polygon, region] of ofPolygon.entries()) {
    if (region === NO_ZONE || (best !== undefined && areas[region] <= areas[ofPolygon[best]])) continue;
    if (onwardFrom(map, polygon).some((next) => map.closed[next])) best = polygon;
  }
  return best === undefined ? [] : [best];
}

/** The area of the free ground that some polygons lead to. No ground is counted for two gates. */
function claimBeyond(map: MeshMap, from: readonly number[], claimed: Uint8Array): number {
  let area = 0;
  const pending = [...from];
  for (const polygon of pending) {
    if (claimed[polygon]) continue;
    claimed[polygon] = 1;
    if (blockersOver(map.mesh, polygon).length === 0) area += polygonArea(map.mesh, polygon);
    pending.push(...onwardFrom(map, polygon));
  }
  return area;
}

function describe(document: BakedDocument, gate: GateSpec, area: number): Problem {
  const { level, scenario } = document;
  const openers = scenario.wires
    .filter((wire) => wire.target === gate.id && (wire.do === 'open' || wire.do === 'toggle'))
    .map(({ source }) => nameOf(level, source));
  const unopened = gate.key === undefined ? 'no wire opens it' : 'nobody can get to its key';
  const why =
    openers.length === 0
      ? unopened
      : `only ${[...new Set(openers)].join(' or ')} opens it, which nobody can set off from outside`;
  const label = `Start with ${nameOf(level, gate.id)} open`;
  const fix: Fix = { type: 'change', label, objects: [gate.id], set: { open: true } };
  return problemOf(document, gate.id, {
    code: 'sealed-off',
    severity: 'warning',
    message: `seals off ${formatCount(Math.round(area))} m² that no sequence of switches can reach: ${why}.`,
    fixes: [fix],
  });
}
