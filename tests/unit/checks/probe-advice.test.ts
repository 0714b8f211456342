import { describe, expect, it } from 'vitest';
import { type Finding, probeBetween } from '#shared/checks/probe/probe.ts';
import type { NewObject } from '#shared/checks/problem.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { block, connects, EAST, fixed, levelOf, sceneOfLevel, slab, wallWithDoor, WEST } from './levels.ts';

async function probe(objects: NewObject[], goal: Vec3 = EAST): Promise<Finding> {
  return probeBetween(await sceneOfLevel(levelOf(objects)), WEST, goal);
}

function labelsOf({ fixes }: Finding): string[] {
  return fixes.map((fix) => fix.label);
}

describe('a link fix', () => {
  const banks = [slab(5, 4, [-4.5, 0, 0]), slab(5, 4, [4.5, 0, 0])];

  it('says how long it is', async () => {
    const finding = await probe([slab(6, 4, [-3.5, 0, 0]), slab(6, 4, [3.5, 0, 0])]);
    expect(labelsOf(finding)[0]).toMatch(/^Add a jump link of 2\.\d m$/);
  });

  it('says when it spans more than the obstruction that is named', async () => {
    const finding = await probe([...banks, slab(2.4, 0.5)]);
    expect(finding.cause).toBe('no-floor');
    expect(labelsOf(finding)[0]).toMatch(/link of 5\.\d m, past \d more obstructions?$/);
  });

  it('ends on a landing that the way only skirts', async () => {
    const landing = [block([-0.3, 0, 0], [0.6, 1, 1.6]), block([-1, 0, 1.5], [2, 1, 2.6])];
    const finding = await probe([slab(12, 1.6), block([3, 0, 0], [6, 2, 1.6]), ...landing], [4, 2, 0]);
    expect(finding.following).toBe(1);
    expect(finding.fixes).toMatchObject([
      { objects: [{ to: [expect.anything(), expect.closeTo(1, 0), expect.anything()] }] },
    ]);
  });

  it('is no climb where its ends are level', async () => {
    const trench = [slab(6, 4, [-3.3, 0, 0]), slab(6, 4, [3.3, 0, 0]), slab(0.6, 4, [0, -0.7, 0])];
    for (const objects of [trench, [slab(12, 4), block([0, 0, 0], [0.4, 2, 4])]]) {
      const labels = labelsOf(await probe(objects)).join();
      expect(labels).toContain('link');
      expect(labels).not.toContain('climb link');
    }
  });

  it('is no ladder where it would pass through a wall', async () => {
    const parapet = block([0.15, 4, 0], [0.3, 1.5, 4]);
    const finding = await probe([slab(12, 4), block([3, 0, 0], [6, 4, 4]), parapet], [4, 4, 0]);
    expect(labelsOf(finding)).toEqual([expect.stringContaining('teleport link')]);
  });
});

it.each([1, 1.5])(
  'prefers steps that are a little too high to one great ledge (treads of %d m)',
  async (tread) => {
    const treads = [1, 2, 3, 4].map((step) => block([tread * (step - 4.5), 0, 6], [tread, 0.5 * step, 4]));
    const level = levelOf([slab(24, 16), block([3, 0, 0], [6, 2.5, 16]), ...treads]);
    const goal: Vec3 = [4, 2.5, 0];
    const { message, following, fixes } = probeBetween(await sceneOfLevel(level), WEST, goal);
    expect(message).toBe('step 0.50 m, this agent climbs 0.40 m');
    expect(following).toBe(4);
    expect(fixes[0].label).toBe('Raise the climb to 0.55 m');
    expect(connects(await sceneOfLevel(fixed(level, fixes[0])), WEST, goal)).toBe(true);
  },
);

it('puts a setting first only if it changes the agent little', async () => {
  const plank = await probe([slab(4, 8, WEST), slab(4, 8, EAST), slab(4, 0.79)]);
  expect(plank.fixes.map((fix) => fix.type)).toEqual(['add', 'add', 'agent']);
  const lintel = await probe([slab(12, 10), ...wallWithDoor(10, 3), block([0, 1.7, 0], [0.6, 2, 3])]);
  expect(lintel.fixes.map((fix) => fix.type)).toEqual(['agent', 'add']);
});
