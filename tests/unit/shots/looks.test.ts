import { expect, test } from 'vitest';
import { BUILT_IN_WEAPONS } from '#shared/kinds/built-in-minds.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { modelOf } from '../../../renderer/shots/held/model.ts';
import { poseOf } from '../../../renderer/shots/held/pose.ts';
import { markingImpacts, MOST_MARKS } from '../../../renderer/shots/impacts.ts';
import { block, run, slab, stageOf } from '../sim/stages.ts';

const stage = await stageOf([
  slab(20, 20),
  block([0, 0, 8], [20, 4, 1]),
  { id: 'box', kind: 'destructible', position: [0, 0, 3], size: [2, 2, 1], health: 1000 },
  { id: 'dummy', kind: 'npc', position: [2, 0, 0], health: 1000 },
  { kind: 'player-start', position: [0, 0, 0], weapons: ['rifle'] },
]);

function enter() {
  const simulation = new Simulation(stage, 1);
  run(simulation, 1, [{ time: 0, do: 'enter', position: [0, 0, 0] }]);
  return simulation;
}

test('marks stay on the level, go with their prop, are not left on people, and rewind', () => {
  const simulation = enter();
  const log: SimEvent[] = [];
  const frames = [0, 90, -40, undefined].map((yaw) => {
    if (yaw === undefined) log.push(...simulation.step([{ do: 'damage', target: 'box' }]));
    else
      log.push(
        ...simulation.step([
          { do: 'controls', yaw, pitch: -8 },
          { do: 'act', action: 'fire' },
        ]),
      );
    log.push(...run(simulation, 0.5));
    return { tick: simulation.tick, props: simulation.props.views() };
  });
  expect(log.filter(({ type }) => type === 'impact').map(({ target }) => target)).toEqual([
    'box',
    'dummy',
    undefined,
  ]);
  const marked = frames
    .toReversed()
    .map((frame) => markingImpacts(log, frame).map(({ target = 'level' }) => target));
  expect(marked).toEqual([['level'], ['box', 'level'], ['box'], ['box']]);
  expect(markingImpacts(log, { ...frames[0], tick: 20 })).toEqual([]);
});

test('only the newest marks are kept, as the log grows', () => {
  const log: SimEvent[] = [];
  for (let tick = 0; tick < 1000; tick++) {
    log.push({ time: tick / 20, type: 'impact', object: 'player' });
    expect(markingImpacts(log, { tick: tick + 1, props: [] })).toHaveLength(Math.min(tick + 1, MOST_MARKS));
  }
  expect(markingImpacts(log, { tick: 500, props: [] })).toEqual(log.slice(500 - MOST_MARKS, 500));
});

test('the weapon in hand kicks back and up, gives up its magazine, and comes to rest', () => {
  const simulation = enter();
  const poseAfter = (events: SimEvent[]) => poseOf(simulation.body.view()!, events, simulation.time, 0.5);
  const rest = poseAfter([]);
  const shot = simulation.step([{ do: 'act', action: 'fire' }]);
  expect(poseAfter(shot).offset[2]).toBeGreaterThan(rest.offset[2] + 0.02);
  expect(poseAfter(shot).turn[0]).toBeGreaterThan(rest.turn[0] + 0.05);
  expect(poseAfter(shot.map((event) => ({ ...event, object: 'dummy' })))).toEqual(rest);
  simulation.step([{ do: 'act', action: 'reload' }]);
  run(simulation, BUILT_IN_WEAPONS.get('rifle')!.reload / 2);
  expect(poseAfter(shot).magazineOut).toBeGreaterThan(0.25);
  run(simulation, 3);
  expect(poseAfter(shot)).toEqual(rest);
});

test('each built-in weapon has a look of its own, and a longer range a longer barrel', () => {
  const models = [...BUILT_IN_WEAPONS.values()].map((weapon) => JSON.stringify(modelOf(weapon)));
  expect(new Set(models).size).toBe(models.length);
  const [pistol, rifle, sniper] = ['pistol', 'rifle', 'sniper-rifle'].map(
    (id) => -modelOf(BUILT_IN_WEAPONS.get(id)!).muzzle[2],
  );
  expect(pistol).toBeLessThan(rifle);
  expect(rifle).toBeLessThan(sniper);
});
