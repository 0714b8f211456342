// Each field is read as it is named, so the order of the properties here is the order of the bytes.
import { DESTRUCTIBLE_FLAG, VALUE_TYPE } from './layout.ts';
import {
  COVER_HEIGHTS,
  GROUP_MODES,
  ITEM_TYPES,
  PEEK_SIDES,
  type CoverMarkup,
  type GateMarkup,
  type DestructibleMarkup,
  type GroupMarkup,
  type Markup,
  type MarkupValue,
  type NpcMarkup,
  type PickupMarkup,
  type WaypointMarkup,
} from '../nav/markup.ts';
import type { PackReader } from './pack-reader.ts';
import type { TableReader } from './table-reader.ts';

export function readMarkup(pack: PackReader): Markup {
  const waypoints = readWaypoints(pack);
  const groups = readGroups(pack, waypoints);
  const pickups = readPickups(pack);
  return {
    waypoints,
    groups,
    npcs: readNpcs(pack, waypoints, groups),
    destructibles: readDestructibles(pack),
    cover: readCover(pack),
    gates: readGates(pack, pickups),
    pickups,
  };
}

function readPlaced(table: TableReader): Pick<WaypointMarkup, 'id' | 'name' | 'position' | 'rotation'> {
  return { id: table.string(), name: table.string(), position: table.point(), rotation: table.f64() };
}

function readWaypoints(pack: PackReader): WaypointMarkup[] {
  const table = pack.table('WAYP');
  const tags = pack.table('TAGS');
  const pairs = pack.table('PAIR');
  const commands = pack.table('CMND');
  const readPairs = (holder: TableReader): Record<string, MarkupValue> =>
    Object.fromEntries(holder.list(pairs, () => [pairs.string(), readValue(pairs)] as const));

  return table.map(() => ({
    ...readPlaced(table),
    tags: table.list(tags, () => tags.string()),
    info: readPairs(table),
    commands: table.list(commands, () => {
      const name = commands.string();
      const commandArguments = readPairs(commands);
      if (Object.hasOwn(commandArguments, 'do')) throw commands.damaged('a command has two names');
      return { do: name, ...commandArguments };
    }),
  }));
}

function readValue(pairs: TableReader): MarkupValue {
  const type = pairs.u32();
  if (type === VALUE_TYPE.number) return pairs.f64();
  if (type === VALUE_TYPE.string) return pairs.string();
  if (type === VALUE_TYPE.boolean) return pairs.oneOf([false, true]);
  throw pairs.damaged(`there is no value type ${type}`);
}

function readGroups(pack: PackReader, waypoints: readonly WaypointMarkup[]): GroupMarkup[] {
  const table = pack.table('GRUP');
  const members = pack.table('GMEM');
  return table.map(() => ({
    id: table.string(),
    name: table.string(),
    mode: table.oneOf(GROUP_MODES),
    waypoints: table.list(members, () => members.oneOf(waypoints).id),
  }));
}

function readNpcs(
  pack: PackReader,
  waypoints: readonly WaypointMarkup[],
  groups: readonly GroupMarkup[],
): NpcMarkup[] {
  const table = pack.table('NPCS');
  return table.map(() => ({
    ...readPlaced(table),
    speed: table.f64(),
    agent: table.string(),
    prefab: table.optional(() => table.string()),
    faction: table.optional(() => table.string()),
    patrol: table.optional(() => table.oneOf(groups).id),
    start: table.optional(() => table.oneOf(waypoints).id),
  }));
}

function readDestructibles(pack: PackReader): DestructibleMarkup[] {
  const table = pack.table('DSTR');
  return table.map(() => {
    const body = { ...readPlaced(table), size: table.point(), health: table.f64() };
    const blast = { radius: table.f64(), damage: table.f64() };
    const prefab = table.string();
    const flags = table.u32();
    return {
      ...body,
      prefab,
      flammable: (flags & DESTRUCTIBLE_FLAG.flammable) !== 0,
      blast: flags & DESTRUCTIBLE_FLAG.hasBlast ? blast : undefined,
    };
  });
}

function readCover(pack: PackReader): CoverMarkup[] {
  const table = pack.table('COVR');
  return table.map(() => {
    const point = { ...readPlaced(table), height: table.oneOf(COVER_HEIGHTS) };
    const sides = table.u32();
    return {
      ...point,
      peek: PEEK_SIDES.filter((_, bit) => sides & (1 << bit)),
      object: table.optional(() => table.string()),
    };
  });
}

function readGates(pack: PackReader, pickups: readonly PickupMarkup[]): GateMarkup[] {
  const table = pack.table('GATE');
  const keys = [undefined, ...pickups.map(({ id }) => id)];
  return table.map(() => ({
    ...readPlaced(table),
    size: table.point(),
    open: table.oneOf([false, true]),
    key: table.oneOf(keys),
  }));
}

function readPickups(pack: PackReader): PickupMarkup[] {
  const table = pack.table('PICK');
  return table.map(() => ({
    ...readPlaced(table),
    respawn: table.f64() || undefined,
    amount: table.optional(() => table.u32()),
    item: table.oneOf(ITEM_TYPES),
    text: table.string(),
    weapon: table.optional(() => table.string()),
    holder: table.optional(() => table.string()),
  }));
}
