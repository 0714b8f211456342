import type { Vec3 } from '../../geometry/vec3.ts';
import { ticksIn } from '../clock.ts';
import type { EventType, SimEvent } from '../events.ts';
import { PLAYER } from '../inputs.ts';
import type { World } from '../world.ts';
import type { Layout } from './layout.ts';
import { factionOf } from './people.ts';
import type { WireSignal, WireSpec } from './specs.ts';
import type { Cause, PropState } from './state.ts';

/** What every mechanism works on. */
export interface Context {
  readonly world: World;
  readonly layout: Layout;
  readonly state: PropState;
}

export function report(
  { world }: Context,
  type: EventType,
  { id, position }: { readonly id: string; readonly position?: Vec3 },
  { reason, source }: Cause,
  details?: Partial<SimEvent>,
): void {
  world.emit({ type, object: id, reason, source, position, ...details });
}

/** Sets off the wires that wait for a signal. Each at most once a tick, which is what ends a loop. */
export function signal(
  { world, layout, state }: Context,
  source: string,
  on: WireSignal,
  cause: Cause,
): void {
  for (const wire of layout.wiresFrom.get(source) ?? []) {
    const last = state.wiresFired.get(wire.id);
    const isSpent = last === world.tick || (wire.once && last !== undefined);
    if (wire.on !== on || isSpent || !maySetOff(world, wire, cause.actor)) continue;
    state.wiresFired.set(wire.id, world.tick);
    state.schedule(world.tick + ticksIn(wire.delay), { type: 'wire', id: wire.id, cause });
  }
}

function maySetOff(world: World, { by, faction }: WireSpec, actor: string | undefined): boolean {
  if (actor === undefined) return by === 'anyone' && faction === undefined;
  if (by === (actor === PLAYER ? 'npcs' : 'player')) return false;
  return faction === undefined || world.npcs.isSameFaction(faction, factionOf(world, actor));
}
