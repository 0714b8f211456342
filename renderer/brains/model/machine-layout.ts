// States are dealt into a grid, and swapped about until their arrows are short and seldom cross.
import { seededRandom } from '#shared/geometry/random.ts';
import { type BrainGraph, type GraphPoint, startOf } from '#shared/sim/npcs/brains/graph.ts';
import { STATE_WIDTH, stateHeight } from './boxes.ts';
import { ANY_STATE, partsOf, withParts } from './parts.ts';

/** Two cards that an arrow joins, by index. */
type Link = readonly [number, number];

const GAP = { across: 44, down: 40 };
const COSTS = { crossing: 2.5, passingOver: 5, startAway: 0.6 };
/** Bounds the pairs of links that are compared in all, so that a huge machine is no slower than a large one. */
const MOST_WORK = 6_000_000;
const MOST_SWAPS = 12_000;
const FIRST_HEAT = 4;

function sideOf(a: GraphPoint, b: GraphPoint, point: GraphPoint): number {
  return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);
}

function passesOver(a: GraphPoint, b: GraphPoint, cell: GraphPoint): boolean {
  const isBetween = (cell[0] - a[0]) * (cell[0] - b[0]) + (cell[1] - a[1]) * (cell[1] - b[1]) < 0;
  return isBetween && Math.abs(sideOf(a, b, cell)) < 0.5 * Math.hypot(b[0] - a[0], b[1] - a[1]);
}

function costOf(cells: readonly GraphPoint[], count: number, links: readonly Link[]): number {
  let cost = COSTS.startAway * (2 * cells[0][0] + cells[0][1]);
  links.forEach(([from, to], index) => {
    const [a, b] = [cells[from], cells[to]];
    cost += Math.hypot(b[0] - a[0], b[1] - a[1]);
    for (let card = 0; card < count; card++) if (passesOver(a, b, cells[card])) cost += COSTS.passingOver;
    for (let other = 0; other < index; other++) {
      const c = cells[links[other][0]];
      const d = cells[links[other][1]];
      if (sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0)
        cost += COSTS.crossing;
    }
  });
  return cost;
}

/** A column and a row for each card, by annealing. The first card is drawn to the top left. */
function cellsFor(count: number, links: readonly Link[]): GraphPoint[] {
  const columns = Math.ceil(Math.sqrt(count * 1.3));
  const length = columns * Math.ceil(count / columns);
  let cells = Array.from({ length }, (_, index): GraphPoint => [
    index % columns,
    Math.floor(index / columns),
  ]);
  let cost = costOf(cells, count, links);
  let best = { cells, cost };
  const random = seededRandom(1);
  const swaps = Math.min(
    MOST_SWAPS,
    length * length * length * 8,
    MOST_WORK / (links.length * (links.length + count) + 1),
  );
  for (let swap = 0; swap < swaps; swap++) {
    const [one, other] = [Math.floor(random() * count), Math.floor(random() * length)];
    const tried = cells.with(one, cells[other]).with(other, cells[one]);
    const triedCost = costOf(tried, count, links);
    if (random() >= Math.exp((cost - triedCost) / (FIRST_HEAT * (1 - swap / swaps)))) continue;
    [cells, cost] = [tried, triedCost];
    if (cost < best.cost) best = { cells, cost };
  }
  return best.cells.slice(0, count);
}

function linksOf(graph: BrainGraph, cards: readonly string[]): Link[] {
  const links = partsOf(graph, 'transitions')
    .map(({ from = ANY_STATE, to }) => [cards.indexOf(from), cards.indexOf(to)])
    .map((ends): Link => [Math.min(...ends), Math.max(...ends)])
    .filter(([from, to]) => from >= 0 && from !== to);
  return [...new Map(links.map((link) => [link.join(), link])).values()];
}

export function tidyMachine(graph: BrainGraph): BrainGraph {
  const states = partsOf(graph, 'states');
  const ids = states.map(({ id }) => id);
  const cards = [...new Set([...ids.filter((id) => id === startOf(graph)), ...ids, ANY_STATE])];
  const cells = cellsFor(cards.length, linksOf(graph, cards));
  const heights = cards.map((card) => stateHeight(graph, card));
  const rowHeight = (row: number): number =>
    Math.max(0, ...heights.filter((_, card) => cells[card][1] === row));
  const placeOf = (id: string): GraphPoint => {
    const card = cards.indexOf(id);
    const [column, row] = cells[card];
    let top = Math.round((rowHeight(row) - heights[card]) / 2);
    for (let above = 0; above < row; above++) top += rowHeight(above) + GAP.down;
    return [column * (STATE_WIDTH + GAP.across), top];
  };
  const placed = states.map((state) => ({ ...state, at: placeOf(state.id) }));
  return { ...withParts(graph, 'states', placed), anyAt: placeOf(ANY_STATE) };
}
