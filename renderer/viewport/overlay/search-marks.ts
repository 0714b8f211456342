import { formatCount } from '#shared/base/text.ts';
import { clamp } from '#shared/base/values.ts';
import { pointAt } from '#shared/geometry/vec3.ts';
import type { PathResult } from '#shared/search/path-result.ts';
import { runInPane } from '../../lab/comparing.ts';
import { useHeat } from '../../lab/heat.ts';
import { MOST_METHODS } from '../../lab/methods.ts';
import { placeMarks } from '../../lab/scene/place-marks.ts';
import { currentVisit, expansionsAt, isFinished } from '../../lab/timeline.ts';
import type { Run } from '../../lab/worker/messages.ts';
import { FIGURES, figuresOf } from '../../lab/worker/trace-drawing.ts';
import { cameraStore } from '../../state/camera.ts';
import { useDocument } from '../../state/document.ts';
import { describeToken, replayStore, type SearchEnd, useSearch } from '../../state/search.ts';
import { useSession } from '../../state/session.ts';
import { formatMetres } from '../../ui/number-text.ts';
import { project } from '../camera/lens.ts';
import { flagMarks } from './flag-marks.ts';
import { circleMark, type Mark, offsetBy, textMark } from './marks.ts';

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
function tokenMarks({ tokens, status }: PathResult): Mark[] {
  const isComplete = status === 'found';
  return tokens.slice(0, MOST_TOKENS).flatMap((token, index) => {
    const at = project(token.position);
    if (!at) return [];
    const word = describeToken(token);
    const dot = circleMark(`token-${index}`, 'token', at, token.link === undefined ? 2.5 : 5);
    // The goal's flag says that the path stops there, and the word would lie over the goal's own label.
    return word === 'move' || (token.type === 'stop' && isComplete)
      ? dot
      : [dot, textMark(`token-${index}-word`, 'label token-word', offsetBy(at, 0, 15), word)];
  });
}

/** The way back from it is drawn with the tree, so that no frame has to follow it. */
function nodeMarks(key: string, { trace }: Run, visit: number): Mark[] {
  const parent = trace.parents[visit];
  const at = project(pointAt(trace.positions, visit));
  const parentAt = parent < 0 ? undefined : project(pointAt(trace.positions, parent));
  if (!at) return [];
  const ring = circleMark(key, 'node-ring', at, 8);
  return parentAt ? [circleMark(`${key}-parent`, 'node-parent', parentAt, 5), ring] : [ring];
}

function describeVisit(run: Run, visit: number): string[] {
  const { trace, drawing } = run;
  const expansion = drawing.expansions[visit];
  const parent = trace.parents[visit];
  const isExpanded = expansion > 0 && expansion <= expansionsAt(run);
  const frame = figuresOf(drawing, visit)[FIGURES.indexOf('frame')];
  const when = frame > 0 ? ` in frame ${formatCount(frame)}` : '';
  return [
    isExpanded ? `Node ${formatCount(expansion)}, explored${when}` : 'On the open frontier',
    `g  ${formatMetres(trace.g[visit])} so far`,
    `h  ${formatMetres(trace.h[visit])} estimated to go`,
    `f  ${formatMetres(trace.g[visit] + trace.h[visit])} in all`,
    parent < 0
      ? 'No parent: the search began here'
      : `Parent: node ${formatCount(drawing.expansions[parent])}`,
  ];
}

function cardMarks(run: Run, visit: number): Mark[] {
  const node = project(pointAt(run.trace.positions, visit));
  if (!node) return [];
  const lines = describeVisit(run, visit);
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

function runMarks(run: Run): Mark[] {
  if (isFinished(run)) return tokenMarks(run.result);
  const visit = currentVisit(run);
  return visit === undefined ? [] : nodeMarks('current', run, visit);
}

function marksOfPane(pane: number): Mark[] {
  // The probe's flags take the place of these, often on the very same spots.
  if (useSession.getState().page === 'probe') return [];
  const { outcome, hovered } = useSearch.getState();
  const index = runInPane(pane);
  const run = outcome?.runs.at(index);
  const places = [...placeMarks(), ...endMarks('start', 'S'), ...endMarks('goal', 'G')];
  if (!run) return places;
  if (hovered?.run !== index) return [...runMarks(run), ...places];
  return [
    ...runMarks(run),
    ...nodeMarks('hovered', run, hovered.visit),
    ...places,
    ...cardMarks(run, hovered.visit),
  ];
}

const STORES = [cameraStore, useSearch, replayStore, useSession, useHeat, useDocument];

/** The overlay layer of each of the views that the viewport can be split into. */
export const SEARCH_MARKS = Array.from({ length: MOST_METHODS }, (_, pane) => ({
  stores: STORES,
  marks: () => marksOfPane(pane),
}));
