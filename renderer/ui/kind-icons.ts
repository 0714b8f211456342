import {
  Bandage,
  Bird,
  Bomb,
  LassoSelect,
  Pyramid,
  Scissors,
  Spline,
  Sprout,
  SquareDashed,
  Box,
  Cylinder,
  Package,
  createLucideIcon,
  type LucideIcon,
  MapPin,
  PersonStanding,
  Route,
  TriangleRight,
  Grid3x3,
  Paintbrush,
  FlaskConical,
  Brain,
  FileCode,
  Shield,
  Crosshair,
  Flag,
  Users,
  UserPlus,
  DoorClosed,
  ToggleLeft,
  Scan,
  Timer,
  Cable,
  Flame,
  Gem,
  HeartPulse,
  KeyRound,
  StickyNote,
  Tally4,
} from 'lucide-react';
import { memoize } from '#shared/base/memoize.ts';
import type { Kind } from '#shared/level/kind.ts';
import type { ItemType } from '#shared/nav/markup.ts';

const KIND_ICONS: Readonly<Record<Extract<Kind['icon'], string>, LucideIcon>> = {
  box: Box,
  ramp: TriangleRight,
  pin: MapPin,
  route: Route,
  person: PersonStanding,
  bird: Bird,
  bomb: Bomb,
  area: SquareDashed,
  outline: LassoSelect,
  patch: Bandage,
  cut: Scissors,
  mesh: Pyramid,
  link: Spline,
  seed: Sprout,
  volume: Grid3x3,
  brush: Paintbrush,
  flask: FlaskConical,
  brain: Brain,
  script: FileCode,
  shield: Shield,
  weapon: Crosshair,
  flag: Flag,
  squad: Users,
  spawner: UserPlus,
  gate: DoorClosed,
  switch: ToggleLeft,
  trigger: Scan,
  timer: Timer,
  wire: Cable,
  flame: Flame,
  pickup: KeyRound,
};

export const ITEM_ICONS: Readonly<Record<ItemType, LucideIcon>> = {
  weapon: Crosshair,
  ammunition: Tally4,
  health: HeartPulse,
  key: KeyRound,
  note: StickyNote,
  loot: Gem,
};

const SHAPE_ICONS: Readonly<Record<string, LucideIcon | undefined>> = {
  box: Package,
  cylinder: Cylinder,
  ...ITEM_ICONS,
};

const ownIconOf = memoize(({ name, icon }: Kind): LucideIcon =>
  typeof icon === 'string'
    ? KIND_ICONS[icon]
    : createLucideIcon(name, [['path', { d: icon.path, key: name }]]),
);

/** Something that can take several shapes is known by the one that it has. */
export function iconOf(kind: Kind, values?: Readonly<Record<string, unknown>>): LucideIcon {
  return SHAPE_ICONS[String(values?.shape ?? values?.item)] ?? ownIconOf(kind);
}
