import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { readRig } from '#shared/formats/gltf/read-rig.ts';
import type { Rig } from '#shared/formats/gltf/rig.ts';
import { Character } from '../../../renderer/characters/rig/character.ts';
import { dummyRig } from '../../unit/characters/dummy.ts';
import {
  mismatched,
  patrolStage,
  recordCues,
  skinPoints,
  slidingOf,
  traceFeet,
} from '../../unit/characters/sliding.ts';
import type { Figure, Suite } from '../suite.ts';

const CORPUS = '../shared/corpus/characters';
const MODELS = { Knight: 'Knight.glb', Quaternius: 'AnimationLibrary_Godot_Standard.gltf' };
/** Metres a second: an NPC's defaults. */
const PACES = { walk: 1.5, run: 4 };
/** Metres: a whole round. */
const PATROL = 65;
const GOAL = 10;

async function loadRigs(): Promise<Map<string, Rig>> {
  const rigs = new Map([['Generated', await dummyRig()]]);
  for (const [name, model] of Object.entries(MODELS)) {
    const file = resolve(CORPUS, model);
    if (existsSync(file)) rigs.set(name, await readRig(file, (path) => readFile(path)));
    else console.log(`  Skipped: there is no ${file}.`);
  }
  return rigs;
}

/** One seed for each pairing of its walks and runs. */
function seedsOf(character: Character): number[] {
  const pairing = (seed: number) =>
    ['walk', 'run'].map((gait) => character.gaitClip(gait, seed)?.name).join();
  return [...new Map(Array.from({ length: 200 }, (_, seed) => [pairing(seed), seed])).values()];
}

export const feetSuite: Suite = {
  name: 'feet',
  title: 'What a planted foot slides on a patrol, of the distance travelled while it is planted',
  async run() {
    const figures: Figure[] = [];
    for (const [model, rig] of await loadRigs()) {
      for (const [pace, speed] of Object.entries(PACES)) {
        const stage = await patrolStage(speed);
        const patrol = recordCues(stage, PATROL / speed + 4);
        const character = new Character(rig);
        const traces = (of: Character, points?: ReturnType<typeof skinPoints>) =>
          seedsOf(character).map((seed) => traceFeet(of, seed, stage, patrol, points));
        const shares = (all: ReturnType<typeof traces>, tolerance?: number) =>
          all.map((trace) => slidingOf(trace, tolerance).share);
        const add = (name: string, share: number, goal = {}) =>
          figures.push({
            name: `${model}, ${pace}: ${name}`,
            value: Math.round(1000 * share) / 10,
            unit: '%',
            ...goal,
          });

        const drawn = traces(character);
        add('bones within 2 cm', Math.max(...shares(drawn)), { atMost: GOAL });
        add('skin within 2 cm', Math.max(...shares(traces(character, skinPoints(character)))), {
          atMost: GOAL,
        });
        add('bones within 4 cm', Math.max(...shares(drawn, 0.04)));
        // A foot that hovered would never slide.
        add('planted for', Math.min(...drawn.map((trace) => slidingOf(trace).planted)), { atLeast: 5 });
        add('feet not placed', Math.max(...shares(traces(new Character(rig, { placeFeet: false })))));
        add('nor speed matched', Math.min(...shares(traces(mismatched(character)))), { atLeast: GOAL });
      }
    }
    return figures;
  },
};
