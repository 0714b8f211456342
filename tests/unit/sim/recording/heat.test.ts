import { describe, expect, it } from 'vitest';
import { GroundCells } from '#shared/sim/recording/ground-cells.ts';
import type { HeatKind } from '#shared/sim/recording/heat-sums.ts';
import { type HeatMap, HeatSurvey } from '#shared/sim/recording/heat-survey.ts';
import { LiveRun } from '#shared/sim/recording/live-run.ts';
import { Recording } from '#shared/sim/recording/recording.ts';
import { block, slab, stageOf, wallWithDoorway } from '../stages.ts';
import { record, walker } from './scenes.ts';

function cellsOf({ cells }: HeatMap) {
  return Array.from({ length: cells.length / 6 }, (_, index) => {
    const [x, y, z, , , value] = cells.subarray(6 * index);
    return { x, y, z, value };
  });
}

function mapOf(kind: HeatKind, recording: Recording) {
  return new HeatSurvey(kind, recording, new GroundCells(recording.simulation.stage.meshes[0])).catchUp();
}

async function recorded(objects: Parameters<typeof stageOf>[0], seconds: number) {
  const recording = new Recording(await stageOf(objects), 1);
  record(recording, seconds);
  return recording;
}

describe('heat maps', () => {
  it('count each pass once, on the floor that was walked and not the one above', async () => {
    const roof = block([0, 3, 0], [8, 0.3, 8]);
    const map = mapOf(
      'traffic',
      await recorded([slab(20, 10), roof, walker('a', [-8, 0, 0.25], [8, 0, 0.25])], 15),
    );
    const cells = cellsOf(map);
    expect(cells.length).toBeGreaterThanOrEqual(32);
    expect(cells.filter(({ y, z, value }) => y > 1 || z !== 0.25 || value !== 1)).toEqual([]);
  });

  it('put a death where it happened, and forget it when the run takes another course', async () => {
    const run = new LiveRun(await stageOf([slab(20, 10), { id: 'a', kind: 'npc', position: [4, 0, 2] }]), 1);
    const wish = { breakpoints: [], allCones: false, withHash: false };
    run.report({ ...wish, until: 10 });
    run.give({ do: 'damage', target: 'a' });
    run.report({ ...wish, until: 20 });
    const cells = cellsOf(run.heat('deaths'));
    expect(cells.length).toBeGreaterThan(8);
    expect(cells.filter(({ x, z, value }) => Math.hypot(x - 4, z - 2) > 1.3 || value !== 1)).toEqual([]);

    run.report({ ...wish, seek: 5, until: 0 });
    run.give({ do: 'noise', position: [0, 0, 0], radius: 1 });
    run.report({ ...wish, until: 30 });
    expect(run.heat('deaths')).toMatchObject({ highest: 0, tick: 30 });
  });

  it('find the jam at a door, and none where the way is free', async () => {
    const crowd = [-1, 1].flatMap((side) =>
      Array.from({ length: 8 }, (_, row) =>
        walker(`n${side}-${row}`, [side * 5, 0, row - 4], [-side * 9, 0, 2 * row - 7]),
      ).flat(),
    );
    const jammed = mapOf('jams', await recorded([slab(24, 20), wallWithDoorway(20, 1.6), crowd], 20));
    const worst = cellsOf(jammed).find(({ value }) => value === jammed.highest)!;
    expect(jammed.highest).toBeGreaterThan(0.7);
    expect(Math.hypot(worst.x, worst.z)).toBeLessThan(4);
    expect(
      mapOf('jams', await recorded([slab(20, 10), walker('a', [-8, 0, 0], [8, 0, 0])], 15)).highest,
    ).toBe(0);
  });

  it('leave unseen what is behind a wall or behind the patrol, whatever a bystander sees', async () => {
    const wall = block([4, 0, 0], [0.6, 4, 10]);
    const bystander = { id: 'b', kind: 'npc', position: [5, 0, 0], rotation: 90 };
    const map = mapOf(
      'unseen',
      await recorded([slab(20, 10), wall, bystander, walker('a', [-5, 0, 0], [0, 0, 0])], 6),
    );
    const isUnseen = (x: number, z: number) => cellsOf(map).some((cell) => cell.x === x && cell.z === z);
    expect([isUnseen(7.25, 0.25), isUnseen(-8.25, 0.25), isUnseen(2.25, 2.25)]).toEqual([true, true, false]);
    expect(map.share).toBeGreaterThan(0.45);
    expect(map.share).toBeLessThan(0.75);
  });

  it('come to the same however the work is sliced', async () => {
    const recording = await recorded([slab(20, 10), walker('a', [-8, 0, -3], [8, 0, 3])], 4);
    const survey = new HeatSurvey(
      'traffic',
      recording,
      new GroundCells(recording.simulation.stage.meshes[0]),
    );
    expect(survey.catchUp(() => true).tick).toBe(1);
    expect(survey.catchUp()).toEqual(mapOf('traffic', recording));
  });
});
