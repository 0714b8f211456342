import { FATAL } from '../inputs.ts';
import { strike } from './breaking.ts';
import { type Context, report } from './context.ts';
import { startTimer, throwSwitch } from './controls.ts';
import { isOpen, moveGate } from './gates.ts';
import { ignite, putOut } from './ignition.ts';
import type { WireAction, WireSpec } from './specs.ts';
import type { Cause } from './state.ts';

type Action = (context: Context, wire: WireSpec, cause: Cause) => void;

const workGate: Action = (context, wire, cause) => {
  const gate = context.layout.gates.get(wire.target);
  if (!gate) return;
  const isMeantToBeOpen = isOpen(context, gate.spec) && !context.state.closing.has(wire.target);
  moveGate(context, gate, wire.do === 'toggle' ? !isMeantToBeOpen : wire.do === 'open', cause);
};

const ACTIONS: Readonly<Record<WireAction, Action>> = {
  open: workGate,
  close: workGate,
  toggle: workGate,
  ignite: (context, { target }, cause) => ignite(context, target, { ...cause, from: undefined }),
  extinguish: (context, { target }, cause) => putOut(context, target, cause),
  damage(context, { id, target, amount = FATAL }, cause) {
    const { world, layout } = context;
    const body = layout.destructibles.get(target);
    if (body) return strike(context, body.spec, amount, { ...cause, from: undefined });
    const npc = world.npcs.indexOf(target);
    if (npc >= 0) world.npcs.harm(npc, { amount, source: id, actor: cause.actor });
  },
  spawn: ({ world }, { target }) => world.npcs.spawn(target),
  alert: ({ world }, { target }, { from }) => world.npcs.alert(target, from),
  order: ({ world }, { target, order, group }, { from }) =>
    world.npcs.order(target, { order, position: from, group }),
  use(context, { target }, cause) {
    const spec = context.layout.switches.get(target);
    if (spec) throwSwitch(context, spec, cause);
  },
  start(context, { target }, { actor }) {
    const timer = context.layout.timers.get(target);
    if (timer) startTimer(context, timer, actor);
  },
  stop: ({ state }, { target }) => state.timersDue.delete(target),
  call: ({ world }, wire, { actor }) =>
    world.scripts.trigger({ script: wire.target, function: wire.function ?? '' }, actor, wire.source),
};

export function runWire(context: Context, wire: WireSpec, cause: Cause): void {
  const { waypoints } = context.world.stage.markup;
  const place = wire.place === undefined ? undefined : waypoints.find(({ id }) => id === wire.place);
  report(context, 'signalled', { id: wire.id, position: cause.from }, cause, { target: wire.target });
  ACTIONS[wire.do](context, wire, { ...cause, source: wire.id, from: place?.position ?? cause.from });
}
