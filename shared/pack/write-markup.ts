import { DESTRUCTIBLE_FLAG, NONE, VALUE_TYPE } from './layout.ts';
import {
  COVER_HEIGHTS,
  GROUP_MODES,
  ITEM_TYPES,
  PEEK_SIDES,
  type Markup,
  type MarkupValue,
  type WaypointMarkup,
} from '../nav/markup.ts';
import type { PackWriter, TableWriter } from './pack-writer.ts';

type IndexOf = (id: string | undefined) => number;

export function writeMarkup(pack: PackWriter, markup: Markup): void {
  const waypointIndex = indexById(markup.waypoints);
  writeWaypoints(pack, markup);
  writeGroups(pack, markup, waypointIndex);
  writeNpcs(pack, markup, waypointIndex, indexById(markup.groups));
  writeDestructibles(pack, markup);
  writeCover(pack, markup);
  writeGates(pack, markup);
  writePickups(pack, markup);
}

function indexById(items: readonly { readonly id: string }[]): IndexOf {
  const indices = new Map(items.map((item, index) => [item.id, index]));
  return (id) => {
    const index = id === undefined ? NONE : indices.get(id);
    if (index === undefined) throw new Error(`The markup refers to "${id}", which is not in it.`);
    return index;
  };
}

function writePlaced(
  pack: PackWriter,
  table: TableWriter,
  { id, name, position, rotation }: Pick<WaypointMarkup, 'id' | 'name' | 'position' | 'rotation'>,
): void {
  table.u32(pack.string(id));
  table.u32(pack.string(name));
  for (const value of [...position, rotation]) table.f64(value);
}

function writeWaypoints(pack: PackWriter, { waypoints }: Markup): void {
  const table = pack.table('WAYP');
  const tags = pack.table('TAGS');
  const pairs = pack.table('PAIR');
  const commands = pack.table('CMND');
  const writePairs = (holder: TableWriter, values: Readonly<Record<string, MarkupValue>>): void =>
    holder.list(pairs, Object.entries(values), ([key, value]) => writePair(pack, pairs, key, value));

  for (const waypoint of waypoints) {
    writePlaced(pack, table, waypoint);
    table.list(tags, waypoint.tags, (tag) => tags.u32(pack.string(tag)));
    writePairs(table, waypoint.info);
    table.list(commands, waypoint.commands, ({ do: name, ...commandArguments }) => {
      commands.u32(pack.string(name));
      writePairs(commands, commandArguments);
    });
  }
}

function writePair(pack: PackWriter, pairs: TableWriter, key: string, value: MarkupValue): void {
  pairs.u32(pack.string(key));
  if (typeof value === 'number') {
    pairs.u32(VALUE_TYPE.number);
    pairs.f64(value);
    return;
  }
  const isText = typeof value === 'string';
  pairs.u32(isText ? VALUE_TYPE.string : VALUE_TYPE.boolean);
  pairs.u32(isText ? pack.string(value) : Number(value));
  pairs.zeros(4);
}

function writeGroups(pack: PackWriter, { groups }: Markup, waypointIndex: IndexOf): void {
  const table = pack.table('GRUP');
  const members = pack.table('GMEM');
  for (const group of groups) {
    table.u32(pack.string(group.id));
    table.u32(pack.string(group.name));
    table.u32(GROUP_MODES.indexOf(group.mode));
    table.list(members, group.waypoints, (id) => members.u32(waypointIndex(id)));
  }
}

function writeNpcs(pack: PackWriter, { npcs }: Markup, waypointIndex: IndexOf, groupIndex: IndexOf): void {
  const table = pack.table('NPCS');
  for (const npc of npcs) {
    writePlaced(pack, table, npc);
    table.f64(npc.speed);
    for (const text of [npc.agent, npc.prefab, npc.faction]) table.u32(pack.string(text));
    table.u32(groupIndex(npc.patrol));
    table.u32(waypointIndex(npc.start));
    table.zeros(4);
  }
}

function writeDestructibles(pack: PackWriter, { destructibles }: Markup): void {
  const table = pack.table('DSTR');
  for (const destructible of destructibles) {
    const { size, health, blast, prefab, flammable } = destructible;
    writePlaced(pack, table, destructible);
    for (const value of [...size, health, blast?.radius ?? 0, blast?.damage ?? 0]) table.f64(value);
    table.u32(pack.string(prefab));
    table.u32((flammable ? DESTRUCTIBLE_FLAG.flammable : 0) | (blast ? DESTRUCTIBLE_FLAG.hasBlast : 0));
  }
}

function writeCover(pack: PackWriter, { cover }: Markup): void {
  const table = pack.table('COVR');
  for (const point of cover) {
    writePlaced(pack, table, point);
    table.u32(COVER_HEIGHTS.indexOf(point.height));
    table.u32(point.peek.reduce((bits, side) => bits | (1 << PEEK_SIDES.indexOf(side)), 0));
    table.u32(pack.string(point.object));
    table.zeros(4);
  }
}

function writeGates(pack: PackWriter, { gates, pickups }: Markup): void {
  const pickupIndex = indexById(pickups);
  const table = pack.table('GATE');
  for (const gate of gates) {
    writePlaced(pack, table, gate);
    for (const value of gate.size) table.f64(value);
    table.u32(Number(gate.open));
    table.u32(gate.key === undefined ? 0 : pickupIndex(gate.key) + 1);
  }
}

function writePickups(pack: PackWriter, { pickups }: Markup): void {
  const table = pack.table('PICK');
  for (const pickup of pickups) {
    writePlaced(pack, table, pickup);
    table.f64(pickup.respawn ?? 0);
    table.u32(pickup.amount ?? NONE);
    table.u32(ITEM_TYPES.indexOf(pickup.item));
    for (const text of [pickup.text, pickup.weapon, pickup.holder]) table.u32(pack.string(text));
    table.zeros(4);
  }
}
