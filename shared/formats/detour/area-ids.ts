import { formatCount } from '../../base/text.ts';
import { NO_AREA, type NavLink, type NavMesh } from '../../nav/nav-mesh.ts';
import { ExportError } from '../exporter.ts';
import { AREA_MASK, GROUND_AREA } from './layout.ts';
import type { LegendArea } from './legend.ts';

/** In a warning. */
const MOST_NAMED = 5;

/** Detour gives a cost to an area id, and links get theirs in the same way. */
export interface AreaIds {
  /** By id. The first is plain ground. */
  readonly entries: readonly LegendArea[];
  /** For each of the mesh's areas. */
  readonly ofAreas: readonly number[];
  /** For each of the links given. */
  readonly ofLinks: readonly number[];
  readonly warnings: readonly string[];
}

interface Ground {
  readonly name: string;
  readonly cost: number;
}

/** One id for each name and cost or, if those are too many, for each cost. */
export function assignAreaIds({ areas, polygonAreas }: NavMesh, links: readonly NavLink[]): AreaIds {
  const used = new Set(polygonAreas);
  used.delete(NO_AREA);
  const areaGrounds = areas.map(({ id, name, cost }) => ({ name: name || id, cost }));
  const linkGrounds = links.map(({ traversal, cost }) => ({ name: traversal, cost }));
  const grounds = [...areaGrounds.filter((_, index) => used.has(index)), ...linkGrounds];

  const byNameAndCost = ({ name, cost }: Ground): string => `${cost} ${name}`;
  const byCost = ({ cost }: Ground): string => `${cost}`;
  const keyOf = new Set(grounds.map(byNameAndCost)).size <= AREA_MASK ? byNameAndCost : byCost;
  const groups = new Map<string, { id: number; cost: number; names: Set<string> }>();
  for (const ground of grounds) {
    const group = groups.get(keyOf(ground)) ?? { id: groups.size + 1, cost: ground.cost, names: new Set() };
    group.names.add(ground.name);
    groups.set(keyOf(ground), group);
  }
  if (groups.size > AREA_MASK) {
    throw new ExportError(
      `Areas and links have ${formatCount(groups.size)} different costs, and Detour has ${AREA_MASK} area ids to ` +
        'give them. Use fewer costs, or export a Navwright pack, which has no such limit.',
    );
  }

  const entries = [...groups.values()].map(({ id, cost, names }) => ({ id, cost, names: [...names] }));
  const idOf = (ground: Ground): number => groups.get(keyOf(ground))?.id ?? GROUND_AREA;
  return {
    entries: [{ id: GROUND_AREA, cost: 1, names: [] }, ...entries],
    ofAreas: areaGrounds.map(idOf),
    ofLinks: linkGrounds.map(idOf),
    warnings: entries.filter(({ names }) => names.length > 1).map(describeSharedId),
  };
}

function describeSharedId({ id, cost, names }: LegendArea): string {
  const listed = names.slice(0, MOST_NAMED).map((name) => `"${name}"`);
  const rest = names.length > MOST_NAMED ? ` and ${formatCount(names.length - MOST_NAMED)} more` : '';
  const quoted = listed.join(', ') + rest;
  return `Detour has only ${AREA_MASK} area ids, so ${quoted}, which all cost ${cost}, share id ${id}.`;
}
