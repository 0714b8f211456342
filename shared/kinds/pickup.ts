import { add, type Vec3 } from '../geometry/vec3.ts';
import type { Kind, Marker, MarkupContext } from '../level/kind.ts';
import { ITEM_TYPES, type ItemType, type PickupMarkup } from '../nav/markup.ts';
import { ITEM_COLORS, type PickupSpec, RESPAWNING } from '../sim/items/specs.ts';
import { BUILT_IN_WEAPONS, builtInWeaponsAmong } from './built-in-minds.ts';
import * as common from './common-fields.ts';
import { count, quantity } from './quantity.ts';

const USUAL_WEAPON = 'rifle';
const ARMS: readonly ItemType[] = ['weapon', 'ammunition'];

/** The boxes over its base, by which each item is told from the others without its colour. */
const OUTLINES: Readonly<Record<ItemType, readonly (readonly [lift: number, size: Vec3])[]>> = {
  weapon: [
    [0.5, [0.8, 0.12, 0.1]],
    [0.3, [0.1, 0.2, 0.1]],
  ],
  ammunition: [
    [0.25, [0.4, 0.1, 0.25]],
    [0.42, [0.4, 0.1, 0.25]],
  ],
  health: [
    [0.42, [0.5, 0.16, 0.16]],
    [0.25, [0.16, 0.5, 0.15]],
  ],
  key: [
    [0.2, [0.07, 0.35, 0.07]],
    [0.55, [0.22, 0.22, 0.08]],
  ],
  note: [[0.25, [0.36, 0.48, 0.03]]],
  loot: [[0.35, [0.25, 0.25, 0.25]]],
};

function weaponOf({ item, weapon }: PickupSpec, { exists }: MarkupContext): string | undefined {
  if (!ARMS.includes(item)) return undefined;
  if (BUILT_IN_WEAPONS.has(weapon ?? '') || exists(weapon, 'weapon')) return weapon;
  return item === 'weapon' ? USUAL_WEAPON : undefined;
}

/** Without the fields that mean nothing for its item. */
function markupOf(values: PickupSpec, context: MarkupContext): PickupMarkup {
  const { id, name, position, rotation, item, text, holder } = values;
  const isUsedUp = RESPAWNING.includes(item);
  const isHeld = context.exists(holder, 'destructible') || context.exists(holder, 'npc');
  return {
    id,
    name,
    position,
    rotation,
    item,
    weapon: weaponOf(values, context),
    amount: isUsedUp ? values.amount : undefined,
    text,
    respawn: isUsedUp ? values.respawn : undefined,
    holder: isHeld ? holder : undefined,
  };
}

export const pickup: Kind<PickupSpec> = {
  name: 'pickup',
  label: 'Pickup',
  plural: 'Pickups',
  help: 'Something that the player takes by walking into it.',
  page: 'pickups',
  icon: 'pickup',
  placement: 'point',
  defaultPrefab: 'health',
  fields: {
    position: common.position,
    rotation: common.rotation,
    item: { type: 'choice', label: 'Item', help: 'What it is.', options: ITEM_TYPES, default: 'health' },
    weapon: {
      type: 'reference',
      kind: 'weapon',
      inPrefabs: true,
      builtIn: [...BUILT_IN_WEAPONS.keys()],
      label: 'Weapon',
      help: 'The weapon that it is, or that its ammunition fits. Left out, a rifle, or ammunition for every weapon carried.',
    },
    amount: {
      ...count('Amount', 'Shots, or points of health. Left out, two magazines or 25 hp.', 0),
      whenEmpty: 'usual',
    },
    text: {
      type: 'text',
      label: 'Text',
      help: 'What a note says, or the inventory of an item.',
      multiline: true,
      default: '',
    },
    respawn: {
      ...quantity(
        'Respawn',
        'How long a weapon, ammunition or health takes to come back. Left out, it never does.',
        's',
        [0.05, 1_000_000, 1],
      ),
      whenEmpty: 'never',
    },
    holder: {
      type: 'reference',
      kind: 'destructible',
      otherKinds: ['npc'],
      label: 'Held by',
      help: 'It is not there until this is destroyed or killed, and then lies where that happened.',
    },
    color: common.color(ITEM_COLORS.health),
  },
  summary: ({ item, weapon }) => (item === 'weapon' ? (weapon ?? USUAL_WEAPON) : item),
  idleFields: ({ item }) => [
    ...(ARMS.includes(item) ? [] : ['weapon']),
    ...(RESPAWNING.includes(item) ? [] : ['amount', 'respawn']),
  ],
  markers: ({ position, rotation, item, color }) => [
    { shape: 'cylinder', position, rotation, size: [0.6, 0.06, 0.6], color },
    ...OUTLINES[item].map(([lift, size]): Marker => ({
      shape: 'box',
      position: add(position, [0, lift, 0]),
      rotation,
      size,
      color,
    })),
  ],
  markup: (values, context) => ({ pickups: [markupOf(values, context)] }),
  scenario(values, context) {
    const markup = markupOf(values, context);
    return {
      pickups: [{ ...markup, color: values.color }],
      weapons: builtInWeaponsAmong(markup.weapon === undefined ? [] : [markup.weapon], context),
    };
  },
};
