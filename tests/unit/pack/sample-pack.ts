import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { NO_AREA } from '#shared/nav/nav-mesh.ts';
import type { Markup } from '#shared/nav/markup.ts';
import type { PackData } from '#shared/pack/pack-data.ts';
import { blocker, box, floor, inlineBaker, sceneOf } from '../bake/scenes.ts';
import { link, painted } from '../search/linked-scenes.ts';

/** Uses every field, and the text most likely to go wrong. */
export const SAMPLE_MARKUP: Markup = {
  waypoints: [
    {
      id: 'gate',
      name: '\uFEFFTor "Süd"\n門\0😀',
      position: [-4.1, 0, 0.1],
      rotation: 90,
      tags: ['cover', ''],
      info: { note: 'keep left', rank: -0.1, lit: true, ['__proto__']: false },
      commands: [{ do: 'wait', seconds: 3 }, { do: 'salute' }],
    },
    { id: 'well', name: '', position: [4, 0, 0], rotation: 0, tags: [], info: {}, commands: [] },
  ],
  groups: [{ id: 'round', name: 'Round', mode: 'ping-pong', waypoints: ['well', 'gate', 'well'] }],
  npcs: [
    {
      id: 'guard',
      name: 'Guard',
      position: [1, 0, 2],
      rotation: -45,
      agent: 'ogre',
      speed: 1.4,
      prefab: 'soldier',
      faction: 'red',
      patrol: 'round',
      start: 'well',
    },
    { id: 'idler', name: '', position: [2, 0, 2], rotation: 0, agent: 'human', speed: 0 },
  ],
  cover: [
    {
      id: 'nook',
      name: '',
      position: [4, 0, 2],
      rotation: 0,
      height: 'low',
      peek: ['left', 'over'],
      object: 'keg',
    },
    { id: 'jamb', name: 'Jamb', position: [-1, 0, 0], rotation: 90, height: 'high', peek: [] },
  ],
  gates: [
    {
      id: 'hatchway',
      name: '',
      position: [20, 0, 0],
      rotation: 90,
      size: [2, 3, 0.3],
      open: true,
      key: 'brass',
    },
  ],
  pickups: [
    {
      id: 'shots',
      name: '',
      position: [1, 0, 1],
      rotation: 0,
      item: 'ammunition',
      text: '',
      weapon: 'rifle',
      amount: 12,
      respawn: 2.5,
    },
    { id: 'brass', name: 'Key', position: [2, 0, 1], rotation: 5, item: 'key', text: 'Worn', holder: 'keg' },
  ],
  destructibles: [
    {
      id: 'keg',
      name: '',
      position: [4, 0, 3],
      rotation: 10,
      prefab: 'barrel',
      size: [0.6, 0.9, 0.6],
      health: 20,
      flammable: true,
      blast: { radius: 4, damage: 80 },
    },
    {
      id: 'box',
      name: '',
      position: [9, 0, 9],
      rotation: 0,
      prefab: 'crate',
      size: [1, 1, 1],
      health: 5,
      flammable: false,
    },
  ],
};

/** A floor with a wall across it, whose door only the smaller agent fits through. Each has a link of its own. */
export async function samplePack(): Promise<PackData> {
  const scene = sceneOf([floor(14, 10), box([0, 0, -2], [0.5, 3, 6]), box([0, 0, 4], [0.5, 3, 3])], {
    blockers: [blocker('keg', [4, 0, 3], [0.6, 0.9, 0.6])],
    links: [
      link('hatch', [5, 0, -3], [-5, 0, -3], {
        traversal: 'teleport',
        twoWay: false,
        cost: 0,
        agents: ['ogre'],
      }),
      link('rope', [-2, 0, -4], [2, 0, -4], {
        traversal: 'climb',
        cost: 5,
        animation: 'haul',
        agents: ['human'],
      }),
    ],
    agents: [DEFAULT_AGENT, { ...DEFAULT_AGENT, id: 'ogre', radius: 1, height: 2.5 }],
  });
  const { meshes } = await inlineBaker().bake(scene);
  const mud = { id: 'puddle', name: 'mud', color: '#806040', cost: 1.5 };
  const muddy = painted(meshes[0], [mud], ([x, , z]) => (Math.abs(x) < 0.7 && z > 0 ? 0 : NO_AREA));
  return { meshes: [muddy, meshes[1]], markup: SAMPLE_MARKUP };
}
