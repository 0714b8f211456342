// What the player carries, in words.
import type { CarriedItem, CarriedWeapon, ItemType } from '#shared/sim/items/contract.ts';
import type { WeaponSpec } from '#shared/sim/npcs/specs.ts';
import type { Frame } from '#shared/sim/recording/frame.ts';
import type { Scenario } from '#shared/sim/scenario.ts';
import { playerSpreadOf } from '#shared/sim/weapons/aiming.ts';
import { withPlainNames } from '../play/plain-names.ts';
import { momentStore, usePlay } from '../play/store.ts';
import { useSampled } from '../play/use-sampled.ts';
import { formatRunTime } from '../play/wording.ts';
import { formatNumber } from '../ui/number-text.ts';

export interface Belonging {
  /** A weapon and a pickup may have one id, but not one key. */
  readonly key: string;
  readonly id: string;
  readonly type: ItemType;
  readonly name: string;
  /** A few words beside its name. */
  readonly summary: string;
  readonly isInHand?: boolean;
  readonly figures?: Readonly<Record<string, string>>;
  readonly paragraphs: readonly string[];
}

function figuresOf({ loaded, spare }: CarriedWeapon, spec: WeaponSpec): Record<string, string> {
  const { damage, pellets = 1, rate, range, magazine, reload, noise } = spec;
  return {
    Loaded: `${loaded} of ${magazine}`,
    Spare: `${spare} ${spare === 1 ? 'shot' : 'shots'}`,
    Reload: `${formatNumber(reload)} s`,
    Damage: `${pellets > 1 ? `${pellets} × ` : ''}${formatNumber(damage)} hp`,
    Rate: `${formatNumber(rate)} /s`,
    Range: `${formatNumber(range)} m`,
    Spread: `${formatNumber(playerSpreadOf(spec))}°`,
    Force: `${formatNumber(spec.force ?? 0)} m/s`,
    Noise: `${formatNumber(noise)} m`,
  };
}

function mannerOf({ trigger = 'automatic', charge = 0, projectile, blast }: WeaponSpec): string {
  const triggers = {
    tap: 'Fires once a pull.',
    automatic: 'Fires for as long as it is held.',
    charged: `Charges in ${formatNumber(charge)} s, and fires when it is let go.`,
  };
  const flight = projectile && `Its shots fly at ${formatNumber(projectile.speed)} m/s.`;
  const burst =
    blast && `They explode for ${formatNumber(blast.damage)} hp within ${formatNumber(blast.radius)} m.`;
  return [triggers[trigger], flight ?? 'Its shots hit at once.', burst ?? ''].join(' ').trim();
}

function belongingOfWeapon(weapon: CarriedWeapon, frame: Frame, { weapons, pickups }: Scenario): Belonging {
  const { id, loaded, spare } = weapon;
  const spec = weapons.find((each) => each.id === id);
  const described = pickups.find((each) => each.item === 'weapon' && each.weapon === id && each.text);
  return {
    key: `weapon ${id}`,
    id,
    type: 'weapon',
    name: withPlainNames(spec?.name || id),
    summary: `${loaded} + ${spare}`,
    isInHand: frame.body?.weapon?.id === id,
    figures: spec && figuresOf(weapon, spec),
    paragraphs: [...(described ? [described.text] : []), ...(spec ? [mannerOf(spec)] : [])],
  };
}

function belongingOfItem({ id, type, name, text, takenAt }: CarriedItem, { gates }: Scenario): Belonging {
  const opened = gates.filter(({ key }) => key === id).map((gate) => withPlainNames(gate.name || gate.id));
  const idle = type === 'key' ? 'It opens no gate.' : '';
  const use = opened.length > 0 ? `Opens ${opened.join(', ')}.` : idle;
  const said = text || (type === 'note' ? 'It is blank.' : '');
  return {
    key: `item ${id}`,
    id,
    type,
    name: withPlainNames(name),
    summary: formatRunTime(takenAt),
    paragraphs: [said, use].filter((paragraph) => paragraph !== ''),
  };
}

/** At the shown moment: the weapons, and then the rest, each in the order that they were taken. */
export function useBelongings(): Belonging[] {
  const { frame } = useSampled(momentStore);
  const scenario = usePlay((play) => play.scenario);
  if (!frame || !scenario) return [];
  const { weapons, carried } = frame.items;
  return [
    ...weapons.map((weapon) => belongingOfWeapon(weapon, frame, scenario)),
    ...carried.map((item) => belongingOfItem(item, scenario)),
  ];
}
