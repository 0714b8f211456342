import { describe, expect, it } from 'vitest';
import { probeBetween } from '#shared/checks/probe/probe.ts';
import { planDistance } from '#shared/geometry/convex.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { bakeMesh, faces, floor, randomYard, sceneOf } from '../bake/scenes.ts';
import {
  block,
  connects,
  EAST,
  fixed,
  levelOf,
  placementOf,
  sceneOfLevel,
  slab,
  wallWithDoor,
  WEST,
} from './levels.ts';
import { COURSES } from './obstacle-courses.ts';

describe.each(Object.entries(COURSES))('%s', (_name, makeCourse) => {
  it.each([0, 1, 2])('is named and measured, and every fix gets past it (seed %i)', async (seed) => {
    const placement = placementOf(seed);
    const course = makeCourse(placement.between);
    const level = levelOf(course.objects.map(placement.object), course.settings);
    const [from, to] = [WEST, course.goal ?? EAST].map(placement.point);
    const finding = probeBetween(await sceneOfLevel(level), from, to);

    expect(finding).toMatchObject({ ok: false, cause: course.cause, following: 0 });
    expect(structuredClone(finding)).toEqual(finding);
    if (course.figure !== undefined) {
      const tolerance = course.cause === 'too-steep' ? 0.1 : 0.016;
      expect(Math.abs(parseFloat(finding.measure!.caption) - course.figure)).toBeLessThan(tolerance);
      expect(finding.message).toContain(finding.measure!.caption);
    }
    if (course.at) expect(planDistance(finding.position!, placement.point(course.at))).toBeLessThan(2.5);
    expect(distance(finding.way![0], from)).toBeLessThan(0.2);
    expect(distance(finding.way!.at(-1)!, to)).toBeLessThan(0.2);

    expect(finding.fixes.map((fix) => fix.type)).toEqual(expect.arrayContaining([...course.offers]));
    for (const fix of finding.fixes) {
      expect(connects(await sceneOfLevel(fixed(level, fix)), from, to), fix.label).toBe(true);
    }
  });
});

describe('the least obstructed way', () => {
  it('meets the obstructions in order, and counts those that follow', async () => {
    const lintel = [...wallWithDoor(8, 3, { x: 0, z: -2 }), block([0, 1.5, -2], [0.6, 2.5, 3])];
    let level = levelOf([
      slab(24, 8),
      ...wallWithDoor(8, 0.7, { x: -5, z: 2 }),
      ...lintel,
      block([8, 0, 0], [8, 0.7, 8]),
    ]);
    const met = [];
    for (let round = 0; round < 4; round++) {
      const { cause, following, fixes } = probeBetween(await sceneOfLevel(level), [-9, 0, 0], [9, 0.7, 0]);
      met.push([cause, following]);
      if (fixes.length > 0) level = fixed(level, fixes[0]);
    }
    expect(met).toEqual([
      ['gap-too-narrow', 2],
      ['ceiling-too-low', 1],
      ['step-too-high', 0],
      [undefined, undefined],
    ]);
  });

  it('goes by the wider of two doors', async () => {
    const wall = [
      block([0, 0, -6], [0.6, 4, 11.6]),
      block([0, 0, 4.2], [0.6, 4, 8]),
      block([0, 0, 10.475], [0.6, 4, 3.05]),
    ];
    const finding = probeBetween(await sceneOfLevel(levelOf([slab(12, 23), ...wall])), WEST, EAST);
    expect(finding.message).toBe('gap 0.75 m wide, this agent is 0.80 m wide');
  });

  it('follows a narrow passage round a corner', async () => {
    const walls = [
      block([0, 0, -2.65], [4, 4, 4.7]),
      block([-1.15, 0, 2.65], [1.7, 4, 4.7]),
      block([1.15, 0, 0.85], [1.7, 4, 2.3]),
      block([0.85, 0, 3.8], [2.3, 4, 2.4]),
    ];
    const finding = probeBetween(await sceneOfLevel(levelOf([slab(12, 10), ...walls])), WEST, EAST);
    expect(finding).toMatchObject({ cause: 'gap-too-narrow', measure: { caption: '0.60 m' } });
    expect(finding.fixes.map((fix) => fix.label)).not.toContain('Add a patch');
  });

  it('names the floor between two storeys that nothing joins', async () => {
    const level = levelOf([
      slab(6, 6),
      slab(60, 60, [0, 3, 0]),
      ...[-3, 3].flatMap((at) => [block([at, 0, 0], [2, 2.7, 8]), block([0, 0, at], [8, 2.7, 2])]),
    ]);
    const finding = probeBetween(await sceneOfLevel(level), [0, 0, 0], [0, 3, 0]);
    expect(finding).toMatchObject({
      cause: 'blocked',
      message: 'a floor 0.40 m thick lies between the storeys',
    });
  });

  it('sees walls and lintels that have no thickness', async () => {
    const panel = (from: number, to: number, bottom: number): Vec3[] => [
      [0, bottom, from],
      [0, bottom, to],
      [0, 5, to],
      [0, 5, from],
    ];
    const captionOf = async (...panels: Vec3[][]): Promise<string | undefined> => {
      const input = sceneOf([floor(12, 10), faces(...panels)]);
      return probeBetween({ input, mesh: await bakeMesh(input) }, WEST, EAST).measure?.caption;
    };
    expect(await captionOf(panel(-5, 2, 0), panel(2.65, 5, 0))).toBe('0.65 m');
    expect(await captionOf(panel(-5, 5, 1.3))).toBe('1.30 m');
  });
});

it('offers no setting that would make it another agent', async () => {
  const scene = await sceneOfLevel(levelOf([slab(12, 4), block([3, 0, 0], [6, 1.5, 4])]));
  expect(probeBetween(scene, WEST, [4, 1.5, 0]).fixes.map((fix) => fix.label)).toEqual([
    expect.stringMatching(/^Add a climb link of \d\.\d m$/),
  ]);
});

it('counts a narrow ledge behind a step that a setting would get past', async () => {
  const level = levelOf([slab(5, 6, [-4, 0, 0]), slab(3.2, 0.5, [0.1, 0.6, 0]), slab(5, 6, [4.2, 0.6, 0])]);
  const { following } = probeBetween(await sceneOfLevel(level), WEST, [4, 0.6, 0]);
  expect(following).toBe(1);
});

it('does not ask the agent to drop upward', async () => {
  const drop = { kind: 'link', from: [3, 3, 0], to: [-3, 0, 0], traversal: 'drop', twoWay: false };
  const scene = await sceneOfLevel(levelOf([slab(4, 4, WEST), slab(4, 4, [4, 3, 0]), drop]));
  expect(probeBetween(scene, WEST, [4, 3, 0])).toMatchObject({
    detail: 'one-way',
    fixes: [{ set: { twoWay: true, traversal: 'climb' } }],
  });
});

it('points at the open seam of a mesh that is built by hand', async () => {
  const sheet = (x: number): Vec3[] => [
    [x, 0, -2],
    [x, 0, 2],
    [x + 5, 0, 2],
    [x + 5, 0, -2],
  ];
  const input = sceneOf([], { surfaces: [{ id: 'deck', agents: [], ...faces(sheet(-5.25), sheet(0.25)) }] });
  const finding = probeBetween({ input, mesh: await bakeMesh(input) }, WEST, EAST);
  expect(finding).toMatchObject({ cause: 'no-floor', detail: 'open-seam' });
  expect(finding.position![0]).toBeCloseTo(0, 0);
});

it('keeps what it adds to the agent that it was asked about', async () => {
  const agents = [{ ...DEFAULT_AGENT, id: 'ogre', radius: 1, height: 3 }, DEFAULT_AGENT];
  const finding = probeBetween(
    await sceneOfLevel(levelOf([slab(14, 10), ...wallWithDoor(10, 1.4)], { agents })),
    WEST,
    EAST,
  );
  expect(finding.message).toBe('gap 1.40 m wide, this agent is 2.00 m wide');
  expect(finding.fixes.find((fix) => fix.label.includes('link'))).toMatchObject({
    objects: [{ kind: 'link', agents: ['ogre'] }],
  });
});

it('measures the distance to a far island that lies on none of its headings', async () => {
  const level = levelOf([slab(4, 4, WEST), slab(4, 4, [60, 0, 25])]);
  const { cause, measure, fixes } = probeBetween(await sceneOfLevel(level), WEST, [60, 0, 25]);
  expect(cause).toBe('no-floor');
  expect(distance(measure!.from, measure!.to)).toBeCloseTo(Math.hypot(61, 22), 0);
  expect(connects(await sceneOfLevel(fixed(level, fixes[0])), WEST, [60, 0, 25])).toBe(true);
});

it('says which end is off the mesh', async () => {
  const scene = await sceneOfLevel(levelOf([slab(12, 4)]));
  expect(probeBetween(scene, WEST, [4, 5, 0]).message).toBe(
    'the second spot is off the mesh (the floor is 5.00 m below)',
  );
});

it.each([1, 2])('agrees with the search, and has a cause and a fix for the rest (yard %i)', async (seed) => {
  const input = { ...randomYard(seed), links: [] };
  const scene = { input, mesh: await bakeMesh(input) };
  const random = seededRandom(seed);
  const place = (y: number): Vec3 => [36 * random() - 18, y, 36 * random() - 18];
  const findings = Array.from({ length: 25 }, (_, pair) => {
    const [from, to] = [place(0), place(pair % 5 === 0 ? 3 : 0)];
    const finding = probeBetween(scene, from, to);
    expect(finding.ok).toBe(connects(scene, from, to));
    return finding;
  });
  const failures = findings.filter(({ ok }) => !ok);
  expect(failures.length).toBeGreaterThan(0);
  expect(failures.filter(({ cause, way, fixes }) => !cause || (way && fixes.length === 0))).toEqual([]);
});
