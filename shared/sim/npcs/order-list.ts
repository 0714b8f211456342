import type { Vec3 } from '../../geometry/vec3.ts';

export interface Order {
  readonly order: string;
  readonly position?: Vec3;
  readonly group?: string;
}

export interface OrderType {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  /** What it can be given besides its name. */
  readonly takes?: 'position' | 'group';
}

/** What an NPC or a squad can be told. Its brain decides how to obey. */
export const ORDERS: readonly OrderType[] = [
  { id: 'move', label: 'Move', takes: 'position', help: 'Walk to a place, then hold it.' },
  {
    id: 'hold',
    label: 'Hold',
    help: 'Stay here. Fight from the nearest cover, and neither chase nor investigate.',
  },
  {
    id: 'attack',
    label: 'Attack',
    takes: 'position',
    help: 'Run to a place ready to fight, and hunt whoever is met. With no place, where an enemy was last known.',
  },
  {
    id: 'patrol',
    label: 'Patrol',
    takes: 'group',
    help: 'Patrol a group. With none, drop the last order and go back to the usual duty.',
  },
  {
    id: 'retreat',
    label: 'Retreat',
    takes: 'position',
    help: 'Break off, run to a place, then hold it. With no place, to where each started.',
  },
];

export const ORDER_IDS: readonly string[] = ORDERS.map(({ id }) => id);
