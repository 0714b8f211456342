// The short walk that the outpost offers a player.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Simulation } from '#shared/sim/simulation.ts';
import { only } from '../sim/npcs/scenes.ts';
import { run, stageOf } from '../sim/stages.ts';
import { walkTo } from './walking.ts';

const { objects, ...settings } = JSON.parse(readFileSync('resources/samples/outpost.navlevel', 'utf8'));

test('two straight legs lead past the key and the rifle, through the postern, to a guard and a barrel', async () => {
  const stage = await stageOf(objects, settings);
  for (const seed of [1, 2, 3]) {
    const simulation = new Simulation(stage, seed);
    simulation.step([{ do: 'enter', position: stage.scenario.playerStarts[0].position }]);
    expect(simulation.items.missingKey('postern')).toBe('Postern key');

    const outside = [...walkTo(simulation, -25, 12.8), ...walkTo(simulation, -24, 12.8)];
    expect(only(outside, 'picked-up').map(({ target }) => target)).toEqual([
      'note',
      'key',
      'weapon',
      'ammunition',
    ]);
    expect(only(outside, 'noticed')).toEqual([]);
    expect(only(simulation.step([{ do: 'act', action: 'use' }]), 'opened', 'postern')).toHaveLength(1);

    const inside = [...walkTo(simulation, -15, 12.8), ...run(simulation, 3)];
    expect(only(inside, 'noticed').filter(({ target }) => target === 'player')).not.toEqual([]);
    simulation.step([{ do: 'controls', pitch: -10, held: ['fire'] }]);
    expect(only(run(simulation, 2), 'exploded', 'postern-barrel')).toHaveLength(1);
    expect(simulation.body.view()?.health).toBeGreaterThan(0);
  }
}, 120_000);
