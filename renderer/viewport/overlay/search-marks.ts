import { clamp } from '#shared/base/values.ts';
import { pointAt } from '#shared/geometry/vec3.ts';
import type { PathToken } from '#shared/search/pathfinder.ts';
import type { SearchTrace } from '#shared/search/trace.ts';
import { cameraStore } from '../../state/camera.ts';
import { describeToken, lastStep, replayStore, type SearchEnd, useSearch } from '../../state/search.ts';
import { useSession } from '../../state/session.ts';
import { formatMetres } from '../../ui/number-text.ts';
import { project, type ScreenPoint } from '../camera/lens.ts';
import { flagMarks } from './flag-marks.ts';
import { circleMark, type Mark, offsetBy, pathMark, textMark } from './marks.ts';

const MOST_TOKENS = 200;
const CARD = { width: 212, lineHeight: 17, padding: 9 };

function endMarks(end: SearchEnd, letter: string): Mark[] {
  const search = useSearch.getState();
  return flagMarks(
    end,
    letter,
    search[end],
    search.outcome?.offMesh.includes(end) ? 'Off the navmesh' : undefined,
  );
}

/** A dot where the path turns, and a word where something other than walking begins. */
function tokenMarks(tokens: readonly PathToken[]): Mark[] {
  return tokens.slice(0, MOST_TOKENS).flatMap((token, index) => {
    const at = project(token.position);
    if (!at) return [];
    const word = describeToken(token);
    const dot = circleMark(`token-${index}`, 'token', at, token.link === undefined ? 2.5 : 5);
    return word === 'move'
      ? dot
      : [dot, textMark(`token-${index}-word`, 'label token-word', offsetBy(at, 0, 15), word)];
  });
}

/** From a node back through its parents to the start. */
function ancestry(trace: SearchTrace, visit: number): ScreenPoint[] {
  const points: ScreenPoint[] = [];
  for (let at = visit; at >= 0; at = trace.parents[at]) {
    const point = project(pointAt(trace.positions, at));
    if (!point) break;
    points.push(point);
  }
  return points;
}

function nodeMarks(key: string, trace: SearchTrace, visit: number): Mark[] {
  const points = ancestry(trace, visit);
  if (points.length === 0) return [];
  const parent = points.slice(1, 2).map((at) => circleMark(`${key}-parent`, 'node-parent', at, 5));
  return [pathMark(`${key}-way`, 'node-way', points), ...parent, circleMark(key, 'node-ring', points[0], 8)];
}

function describeVisit(trace: SearchTrace, visit: number): string[] {
  const expansionOf = (node: number): number => trace.order.indexOf(node) + 1;
  const expansion = expansionOf(visit);
  const parent = trace.parents[visit];
  const isExpanded = expansion > 0 && expansion <= replayStore.getState().step;
  return [
    isExpanded ? `Node ${expansion}, explored` : 'On the open frontier',
    `g  ${formatMetres(trace.g[visit])} from the start`,
    `h  ${formatMetres(trace.h[visit])} estimated to go`,
    `f  ${formatMetres(trace.g[visit] + trace.h[visit])} in all`,
    parent < 0 ? 'No parent: this is the start' : `Parent: node ${expansionOf(parent)}`,
  ];
}

function cardMarks(trace: SearchTrace, visit: number): Mark[] {
  const node = project(pointAt(trace.positions, visit));
  if (!node) return [];
  const lines = describeVisit(trace, visit);
  const viewport = cameraStore.getState();
  const height = lines.length * CARD.lineHeight + 2 * CARD.padding;
  const x = node.x + 18 + CARD.width > viewport.width ? node.x - 18 - CARD.width : node.x + 18;
  const y = clamp(node.y + 12, 4, viewport.height - height - 4);
  return [
    { key: 'card', tag: 'rect', attributes: { class: 'card', x, y, width: CARD.width, height, rx: 6 } },
    ...lines.map((line, index) => {
      const at = { x: x + CARD.padding + 2, y: y + CARD.padding + (index + 0.5) * CARD.lineHeight };
      return textMark(`card-${index}`, index === 0 ? 'card-line title' : 'card-line', at, line);
    }),
  ];
}

export function searchMarks(): Mark[] {
  // The probe's flags take the place of these, often on the very same spots.
  if (useSession.getState().page === 'probe') return [];
  const { outcome, hoveredVisit } = useSearch.getState();
  const { step } = replayStore.getState();
  const ends = [...endMarks('start', 'S'), ...endMarks('goal', 'G')];
  if (!outcome) return ends;
  const { trace } = outcome;
  const latest = step > 0 ? nodeMarks('current', trace, trace.order[step - 1]) : [];
  const current = step < lastStep() ? latest : tokenMarks(outcome.result.tokens);
  if (hoveredVisit === undefined) return [...current, ...ends];
  return [
    ...current,
    ...nodeMarks('hovered', trace, hoveredVisit),
    ...ends,
    ...cardMarks(trace, hoveredVisit),
  ];
}
