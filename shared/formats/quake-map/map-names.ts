import type { MapEntity } from './parse-map.ts';

const DEEPEST_GROUP = 16;

export interface EntityNames {
  readonly classname: string;
  /** TrenchBroom's name for a group or layer, else the classname. */
  readonly node: string;
  readonly parents: readonly string[];
  /** It lies in a layer that is marked "Omit from export". */
  readonly isOmitted: boolean;
}

/** TrenchBroom saves groups and layers as entities with an id, to which their members point. */
export function entityNamer(entities: readonly MapEntity[]): (entity: MapEntity) => EntityNames {
  const byId = new Map(entities.map((entity) => [entity.properties.get('_tb_id'), entity]));
  byId.delete(undefined);
  const holderOf = ({ properties }: MapEntity): MapEntity | undefined =>
    byId.get(properties.get('_tb_group') ?? properties.get('_tb_layer'));
  // The world stands for the default layer, which holds whatever names no other.
  const world = entities.find((entity) => classnameOf(entity) === 'worldspawn');

  return (entity) => {
    const holders: MapEntity[] = [];
    for (let holder = holderOf(entity); holder && holders.length < DEEPEST_GROUP; holder = holderOf(holder)) {
      holders.unshift(holder);
    }
    const outermost = holders.at(0) ?? entity;
    const layer = outermost.properties.get('_tb_type') === '_tb_layer' ? outermost : world;
    return {
      classname: classnameOf(entity),
      node: nameOf(entity),
      parents: holders.map(nameOf),
      isOmitted: layer?.properties.get('_tb_layer_omit_from_export') === '1',
    };
  };
}

function classnameOf({ properties }: MapEntity): string {
  return properties.get('classname') ?? '';
}

function nameOf(entity: MapEntity): string {
  return entity.properties.get('_tb_name') || classnameOf(entity);
}
