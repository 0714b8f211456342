import barrel from '../../resources/prefabs/barrel.prefab.json' with { type: 'json' };
import crate from '../../resources/prefabs/crate.prefab.json' with { type: 'json' };
import fence from '../../resources/prefabs/fence.prefab.json' with { type: 'json' };
import fuelTank from '../../resources/prefabs/fuel-tank.prefab.json' with { type: 'json' };
import wall from '../../resources/prefabs/wall.prefab.json' with { type: 'json' };
import civilian from '../../resources/prefabs/civilian.prefab.json' with { type: 'json' };
import guard from '../../resources/prefabs/guard.prefab.json' with { type: 'json' };
import wanderer from '../../resources/prefabs/wanderer.prefab.json' with { type: 'json' };
import ammunition from '../../resources/prefabs/ammunition.prefab.json' with { type: 'json' };
import health from '../../resources/prefabs/health.prefab.json' with { type: 'json' };
import key from '../../resources/prefabs/key.prefab.json' with { type: 'json' };
import note from '../../resources/prefabs/note.prefab.json' with { type: 'json' };
import weapon from '../../resources/prefabs/weapon.prefab.json' with { type: 'json' };
import { type Prefab, prefabOf } from '../level/prefab.ts';
import { KINDS } from './index.ts';

export const BUILT_IN_PREFABS: readonly Prefab[] = Object.entries({
  crate,
  barrel,
  wall,
  fence,
  'fuel-tank': fuelTank,
  guard,
  civilian,
  wanderer,
  weapon,
  ammunition,
  health,
  key,
  note,
}).map(([id, stored]) => prefabOf(id, stored, KINDS));
