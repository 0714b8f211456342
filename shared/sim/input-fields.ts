// What each input may hold. An inputs file and a game's `send` are both checked against this one table.
import type { SimInput } from './inputs.ts';
import { ORDER_IDS } from './npcs/order-list.ts';
import { HELD_ACTIONS, SINGLE_ACTIONS } from './player/contract.ts';

interface Limits {
  readonly min: number;
  readonly max: number;
  readonly unit?: string;
}

export type InputField = { readonly optional?: boolean } & (
  | { readonly type: 'id' | 'point' }
  /** A `pair` is a list of two numbers. */
  | ({ readonly type: 'number' | 'pair' } & Limits)
  /** `choices` is a list of any of them. */
  | { readonly type: 'choice' | 'choices'; readonly options: readonly string[] }
);

/** All but `tune` and `evaluate`, which only the editor gives. */
export type PlainInput = Exclude<SimInput, { do: 'tune' | 'evaluate' }>;

const optional = (field: InputField): InputField => ({ ...field, optional: true });
const target: InputField = { type: 'id' };
const point: InputField = { type: 'point' };
const position = optional(point);
const faction = optional(target);
const yaw = optional({ type: 'number', min: -1e9, max: 1e9, unit: '°' });

export const INPUT_FIELDS: Readonly<Record<PlainInput['do'], Readonly<Record<string, InputField>>>> = {
  damage: {
    target,
    amount: optional({ type: 'number', min: 0, max: Number.MAX_SAFE_INTEGER }),
    from: position,
    position,
  },
  ignite: { target },
  open: { target },
  close: { target },
  use: { target },
  spawn: { target },
  player: { position, faction },
  noise: { position: point, radius: { type: 'number', min: 0, max: 1e6, unit: 'm' } },
  alert: { target, position },
  order: { target, order: { type: 'choice', options: ORDER_IDS }, position, group: optional(target) },
  enter: { position: point, yaw, faction },
  controls: {
    move: optional({ type: 'pair', min: -1, max: 1 }),
    yaw,
    pitch: optional({ type: 'number', min: -90, max: 90, unit: '°' }),
    held: optional({ type: 'choices', options: HELD_ACTIONS }),
  },
  act: { action: { type: 'choice', options: SINGLE_ACTIONS } },
  equip: { target },
};
