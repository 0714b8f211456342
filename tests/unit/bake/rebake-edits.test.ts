import { describe, expect, it } from 'vitest';
import type { BakeInput } from '#shared/bake/bake-input.ts';
import { type Random, seededRandom } from '#shared/geometry/random.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { areaOf, atHeight, cutOf, patchOf, randomStar, rectangle, surfaceOf } from './edit-scenes.ts';
import { blocker, box, faces, floor, inlineBaker, sceneOf, terrain } from './scenes.ts';

const AGENTS = [
  DEFAULT_AGENT,
  { ...DEFAULT_AGENT, id: 'twin' },
  { ...DEFAULT_AGENT, id: 'ogre', radius: 0.9 },
  { ...DEFAULT_AGENT, id: 'drone' },
];

type Edit = (input: BakeInput) => Partial<BakeInput>;

/** Every way in which a level can change, each with fresh random values. */
function everyEdit(random: Random): Edit[] {
  const someAgents = (): string[] => AGENTS.map(({ id }) => id).filter(() => random() < 0.4);
  const place = (): Vec3 => [20 * random() - 10, 0, 20 * random() - 10];
  const star = (): ReturnType<typeof randomStar> => randomStar(random, 10, 6);
  const withoutOne = <Item>(list: readonly Item[] = []): Item[] =>
    list.toSpliced(Math.floor(random() * list.length), 1);
  const addArea: Edit = ({ areas = [] }) => ({
    areas: [...areas, areaOf(`area-${random()}`, star(), { agents: someAgents() })],
  });
  const addCut: Edit = ({ cuts = [] }) => ({ cuts: [...cuts, cutOf(star(), { agents: someAgents() })] });
  const addPatch: Edit = ({ patches = [] }) => ({
    patches: [
      ...patches,
      patchOf(
        star().map(([x, z]) => [x, 0.6 * random(), z]),
        someAgents(),
      ),
    ],
  });
  return [
    ...[addArea, addCut, addPatch].flatMap((edit) => [edit, edit]),
    ({ areas }) => ({ areas: areas?.toReversed() }),
    ({ areas }) => ({ areas: areas?.map((area) => ({ ...area, cost: 1 + random(), agents: someAgents() })) }),
    ({ areas }) => ({ areas: areas?.map((area) => ({ ...area, bottom: random() - 0.8 })) }),
    ({ areas, cuts }) => ({ areas: withoutOne(areas), cuts: withoutOne(cuts) }),
    ({ patches }) => ({ patches: withoutOne(patches).toReversed() }),
    ({ solids }) => ({ solids: [...solids, box(place(), [7, 4, 7], 90 * random())] }),
    ({ solids }) => ({ solids: solids.with(1, floor(5, 8, [-14.7 + 0.6 * random(), 0, 0])) }),
    ({ blockers }) => ({
      blockers: [blocker(`crate-${random()}`, place(), [6, 1, 2]), ...blockers.slice(0, 1)],
    }),
    () => ({
      surfaces: [
        surfaceOf(
          terrain(9, 3, () => 0.3 * random()),
          ['drone'],
        ),
      ],
    }),
    ({ surfaces = [] }) => ({
      surfaces: [...surfaces, surfaceOf(faces(atHeight(rectangle(-9, -9, 0, 9 * random()))), ['twin'])],
    }),
    ({ surfaces }) => ({ surfaces: withoutOne(surfaces) }),
    ({ agents }) => ({ agents: agents.toReversed() }),
    ({ agents }) => ({ agents: agents.map((agent) => ({ ...agent, climb: 0.2 + 0.3 * random() })) }),
  ];
}

describe('rebaking with hand edits and several agents', () => {
  it.each([1, 2, 3])(
    'gives each agent what a full bake for it alone gives (seed %d)',
    { timeout: 60_000 },
    async (seed) => {
      const random = seededRandom(seed);
      const baker = inlineBaker(2);
      let input = sceneOf([floor(20, 20), floor(5, 8, [-14.5, 0, 0])], {
        agents: AGENTS,
        settings: { cellSize: 0.4, tileSize: 16 },
        patches: [patchOf(atHeight(rectangle(-12, -2, -10, 2)))],
        areas: [areaOf('mud', rectangle(-4, -4, 8, 8))],
        surfaces: [
          surfaceOf(
            terrain(9, 3, () => 0),
            ['drone'],
          ),
        ],
      });
      await baker.bake(input);
      const shuffled = everyEdit(random)
        .map((edit) => ({ edit, order: random() }))
        .sort((a, b) => a.order - b.order);
      for (const { edit } of shuffled) {
        input = { ...input, ...edit(input) };
        const { meshes } = await baker.bake(input);
        for (const [index, agent] of input.agents.entries()) {
          const alone = await inlineBaker().bake(structuredClone({ ...input, agents: [agent] }));
          expect(meshes[index]).toEqual(alone.meshes[0]);
        }
      }
    },
  );
});
