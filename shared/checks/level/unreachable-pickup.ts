import type { PickupSpec } from '../../sim/items/specs.ts';
import type { Scenario } from '../../sim/scenario.ts';
import type { Fix, Problem } from '../problem.ts';
import { type MeshMap, meshMapOf } from '../scene/mesh-map.ts';
import { type BakedDocument, type MeshCheck, nameOf, problemOf, removal } from './level-check.ts';
import { Playthrough } from './playthrough.ts';
import { startsOf } from './sealed-off.ts';
import { StrandedPoints } from './stranded.ts';

/** Each takes a flood of the mesh, so further locked gates are reported as plainly out of reach. */
const MOST_GATES_TRIED = 20;

/** Pickups that no order of keys, switches and breaking gets the player to, and keys behind their own gates. */
export const checkUnreachablePickups: MeshCheck = (document) => {
  const { scenario, scenes } = document;
  if (scenario.pickups.length === 0 || scenes.length === 0) return [];
  const map = meshMapOf(scenes[0]);
  const entry = scenario.playerStarts.at(0);
  const entered = entry && map.openLocator.nearest(entry.position);
  const starts = entered ? [entered.polygon] : startsOf(document, map);
  const play = new Playthrough(map, scenario, starts);
  const missed = scenario.pickups.filter(({ id }) => !play.worked.has(id));
  const explained = new Set<string>();
  const locked = scenario.gates.filter(({ id, key }) => key !== undefined && play.stoppedAt.has(id));

  const lockedIn = locked.slice(0, MOST_GATES_TRIED).flatMap(({ id, key = '' }) => {
    const { worked } = new Playthrough(map, withOpenGate(scenario, id), starts);
    if (!worked.has(key)) return [];
    // The rest of what lies behind the gate is mended with it.
    for (const freed of worked) explained.add(freed);
    return keyBehindGate(document, key, id);
  });
  const stranded = new StrandedPoints();
  const rest = missed.filter(({ id }) => !explained.has(id));
  return [...lockedIn, ...rest.flatMap((pickup) => outOfReach(document, map, stranded, pickup, starts))];
};

function withOpenGate(scenario: Scenario, id: string): Scenario {
  return {
    ...scenario,
    gates: scenario.gates.map((gate) => (gate.id === id ? { ...gate, open: true } : gate)),
  };
}

function keyBehindGate(document: BakedDocument, key: string, gate: string): Problem {
  const name = nameOf(document.level, gate);
  const label = `Let ${name} open without a key`;
  const fix: Fix = { type: 'change', label, objects: [gate], set: { byHand: true }, unset: ['key'] };
  return problemOf(document, key, {
    code: 'key-behind-its-gate',
    severity: 'warning',
    message: `can only be reached through ${name}, which it is the key to.`,
    fixes: [fix],
  });
}

function outOfReach(
  document: BakedDocument,
  map: MeshMap,
  stranded: StrandedPoints,
  { id, position, holder }: PickupSpec,
  starts: readonly number[],
): Problem[] {
  const { level, scenes } = document;
  const warn = (why: string, fixes: readonly Fix[] = []): Problem[] => [
    problemOf(document, id, {
      code: 'unreachable-pickup',
      severity: 'warning',
      message: `cannot be picked up, as ${why}`,
      fixes: [...fixes, removal(level, id)],
    }),
  ];
  if (holder === undefined && !map.openLocator.nearest(position)) {
    const { ending, fixes } = stranded.explain(scenes[0], id, 'position', position);
    return warn(`it is off the mesh${ending}`, fixes);
  }
  // Nothing says where the player comes from.
  if (starts.length === 0) return [];
  return warn(`no way leads to ${holder === undefined ? 'it' : `${nameOf(level, holder)}, which holds it`}.`);
}
