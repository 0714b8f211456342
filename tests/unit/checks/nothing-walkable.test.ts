import { expect, it } from 'vitest';
import { findProblems } from '#shared/checks/index.ts';
import { mergeSoups } from '#shared/geometry/soup-edits.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { type Settings, imported, polygon, problemsOf, sheet, turnedOver } from './scenes.ts';

const FLOOR = sheet(10, 10);

it.each<[string, TriangleSoup, Settings, string]>([
  ['all-ignored', FLOOR, { surfaces: [{ role: 'ignored' }] }, '(2 triangles) is all ignored'],
  ['all-blocking', FLOOR, { surfaces: [{ role: 'blocking' }] }, '(2 triangles) only blocks'],
  ['no-floor', turnedOver(FLOOR), {}, '100 m² of level faces look down'],
  ['no-floor', mergeSoups([turnedOver(FLOOR), sheet(1, 1, [0, -1, 0])]), {}, 'and only 1 m² look up'],
  [
    'gap-too-narrow',
    mergeSoups([sheet(0.3, 0.3), turnedOver(sheet(0.3, 0.3, [0, 0.1, 0]))]),
    {},
    '0.09 m² is level',
  ],
  ['no-floor', polygon([0, 0, 0], [1, 0, 0], [9, 0, 0]), {}, 'have no area'],
  [
    'too-steep',
    polygon([0, 0, 0], [0, 0, 9], [5, 8.66, 0]),
    {},
    'gentlest slope is 60°, and the agent walks on 45°',
  ],
  [
    'ceiling-too-low',
    mergeSoups([FLOOR, turnedOver(sheet(10, 10, [0, 1.2, 0]))]),
    {},
    'at most 1.2 m of headroom',
  ],
  [
    'gap-too-narrow',
    sheet(20, 0.5),
    {},
    '10 m² is level, but no piece of it is wide enough for an agent 0.8 m wide',
  ],
])('explains an empty bake as %s', (cause, soup, settings, figures) => {
  const [problem] = problemsOf(imported(soup), settings, { polygonCount: 0 });
  expect(problem).toMatchObject({ code: 'nothing-walkable', severity: 'error', cause });
  expect(problem.message).toContain(figures);
});

it('tells an empty level from a blockout that is too small', () => {
  const causeWith = (otherSolids: TriangleSoup[]): string | undefined =>
    findProblems({ geometry: [], otherSolids, agent: DEFAULT_AGENT, polygonCount: 0 })[0].cause;
  expect([causeWith([]), causeWith([sheet(0.5, 0.5)])]).toEqual(['no-geometry', 'gap-too-narrow']);
});

it('says nothing before a bake, or after one that gave polygons', () => {
  expect(problemsOf(imported(sheet(20, 0.5)))).toEqual([]);
  expect(problemsOf(imported(sheet(20, 0.5)), {}, { polygonCount: 1 })).toEqual([]);
});
