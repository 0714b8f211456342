import { describe, expect, it } from 'vitest';
import { suggestImport } from '#shared/checks/suggest-import.ts';
import type { ImportedGeometry } from '#shared/formats/imported-geometry.ts';
import { placeGeometry } from '#shared/formats/place-geometry.ts';
import { type Matrix, compose, scaling } from '#shared/geometry/matrix.ts';
import { mergeSoups } from '#shared/geometry/soup-edits.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import {
  LIE_DOWN,
  type Settings,
  box,
  imported,
  polygon,
  problemsOf,
  sheet,
  turnedOver,
  village,
} from './scenes.ts';

const times = (factor: number): Matrix => scaling([factor, factor, factor]);
const STRAY = polygon([0, -2000, 0], [0, -2000, 1], [1, -2000, 0]);
const SPIKE = polygon([0, 0, 0], [0, 0, 1], [9e5, 0, 0]);

describe('a file with one wrong setting', () => {
  it.each<[string, ImportedGeometry, Settings, string, Settings]>([
    ['centimetres', imported(village(), times(100)), {}, 'wrong-scale', { scale: 0.01 }],
    ['inches', imported(village(), times(39.37)), {}, 'wrong-scale', { scale: 0.01 }],
    ['millimetres', imported(village(), times(1000)), {}, 'wrong-scale', { scale: 0.001 }],
    ['a miniature', imported(village(), times(0.01)), {}, 'wrong-scale', { scale: 100 }],
    ['a scale set by mistake', imported(village()), { scale: 0.02 }, 'wrong-scale', { scale: 1 }],
    ['Z up', imported(village(), LIE_DOWN), { rotation: 70 }, 'wrong-up-axis', { up: 'z' }],
    ['a small floor with Z up', imported(sheet(5, 5), LIE_DOWN), {}, 'wrong-up-axis', { up: 'z' }],
    ['Z up set by mistake', imported(village()), { up: 'z' }, 'wrong-up-axis', { up: 'y' }],
    ['a floor that faces down', imported(turnedOver(sheet(10, 10))), {}, 'faces-down', { flip: true }],
    ['solids inside out', imported(turnedOver(village())), {}, 'faces-down', { flip: true }],
    ['a flip set by mistake', imported(village()), { flip: true }, 'faces-down', { flip: false }],
  ])('raises one problem for %s, which its fix cures', (_, file, settings, code, set) => {
    const problems = problemsOf(file, settings);
    expect(problems).toMatchObject([{ code, severity: 'warning', fixes: [{ geometry: 0, set }] }]);
    expect(problems[0].position?.every(Number.isFinite)).toBe(true);
    expect(problemsOf(file, { ...settings, ...set })).toEqual([]);
  });

  it('gives the measured figures', () => {
    expect(problemsOf(imported(sheet(0.3, 0.3)))[0].message).toBe(
      'a.obj is only 0.3 m across, for an agent 1.8 m tall. Scale 100 makes it 30 m across.',
    );
  });

  it('judges scale by the agent', () => {
    const mouse = { ...DEFAULT_AGENT, radius: 0.01, height: 0.03, climb: 0.01 };
    expect(problemsOf(imported(village(), times(0.01)), {}, { agent: mouse })).toEqual([]);
  });

  it('points its fix at the right file', () => {
    const geometry = [placeGeometry(imported(village()), { file: 'good.obj' })];
    const problems = problemsOf(imported(village(), LIE_DOWN), { position: [200, 0, 0] }, { geometry });
    expect(problems).toMatchObject([{ code: 'wrong-up-axis', fixes: [{ geometry: 1 }] }]);
  });
});

describe('outliers', () => {
  it.each<[string, TriangleSoup, TriangleSoup]>([
    ['a triangle far below a plain floor', sheet(10, 10), STRAY],
    ['a vertex dragged far away', village(), SPIKE],
    ['strays at several distances', village(), mergeSoups([STRAY, SPIKE, box([0, 0, 3e4], [1, 1, 1])])],
  ])('crops %s and nothing else, however the file is placed', (_, body, strays) => {
    const file = imported(mergeSoups([strays, body]), LIE_DOWN);
    const settings: Settings = { up: 'z', rotation: 30, scale: 2, position: [500, 7, -40] };
    const problems = problemsOf(file, settings);
    expect(problems).toMatchObject([{ code: 'outlier-geometry' }]);

    const fixed = {
      file: 'a.obj',
      ...settings,
      ...problems[0].fixes.find((fix) => fix.type === 'geometry')?.set,
    };
    expect(placeGeometry(file, fixed).solid.indices.length).toBe(body.indices.length);
    expect(problemsOf(file, fixed)).toEqual([]);
  });

  it('flies to the stray', () => {
    const [problem] = problemsOf(imported(mergeSoups([sheet(10, 10), STRAY])));
    expect(problem.position?.[1]).toBe(-2000);
    expect(problem.message).toBe(
      'a.obj has 1 stray triangle up to 2,000 m from the rest, which is 10 m across.',
    );
  });
});

describe('a sound level', () => {
  const plainBlocks = Array.from({ length: 9 }, (_, index) => box([50 * index, 0, 50 * index], [20, 15, 20]));

  it.each<[string, TriangleSoup]>([
    ['a village', village()],
    ['a town of 1.6 km', village(80)],
    ['a plain field of 2 km', sheet(2000, 2000)],
    ['a greybox of plain blocks', mergeSoups([sheet(500, 500), ...plainBlocks])],
    ['a village on a wide plain', mergeSoups([village(), sheet(2000, 2000, [-1000, -1, -1000])])],
    ['two distant islands', mergeSoups([sheet(20, 20), sheet(20, 20, [900, 0, 0])])],
    ['a room seen from inside', turnedOver(box([0, 0, 0], [10, 3, 10]))],
    ['a corridor taller than it is wide', turnedOver(box([0, 0, 0], [40, 4, 2]))],
    ['a tower', box([0, 0, 0], [8, 60, 8])],
    ['a double-sided floor', mergeSoups([sheet(9, 9), turnedOver(sheet(9, 9))])],
    ['water that faces down', mergeSoups([village(), turnedOver(sheet(300, 300, [-99, -0.2, -99]))])],
  ])('raises nothing: %s', (_, soup) => {
    expect(problemsOf(imported(soup))).toEqual([]);
  });

  it.each<[string, TriangleSoup]>([
    ['a crate', box([5, 0, 5], [0.5, 0.5, 0.5])],
    ['a wall', box([0, 0, 9], [12, 8, 0.2])],
    ['a ceiling', turnedOver(sheet(60, 60, [0, 5, 0]))],
  ])('raises nothing for %s that has a level round it', (_, soup) => {
    const geometry = [placeGeometry(imported(village()), { file: 'village.obj' })];
    expect(problemsOf(imported(soup))).toHaveLength(1);
    expect(problemsOf(imported(soup), {}, { geometry })).toEqual([]);
    expect(problemsOf(imported(soup), {}, { otherSolids: [village()] })).toEqual([]);
  });
});

describe('suggestImport', () => {
  it('leaves a sound file alone', () => {
    expect(suggestImport(imported(village()), DEFAULT_AGENT)).toEqual({
      scale: 1,
      up: 'y',
      flip: false,
      reasons: [],
    });
  });

  it('finds scale, up axis and flip together, past a stray', () => {
    const file = imported(turnedOver(mergeSoups([village(), STRAY])), compose(times(100), LIE_DOWN));
    const { reasons, ...settings } = suggestImport(file, DEFAULT_AGENT);
    expect(settings).toEqual({ scale: 0.01, up: 'z', flip: true });
    expect(reasons).toHaveLength(3);
  });
});
