// The switch or the gate that the player looks at, or else the link at hand.
import { memoize } from '../../base/memoize.ts';
import { Segment } from '../../geometry/segment.ts';
import { add, distance, lerp, raised, scale, type Vec3 } from '../../geometry/vec3.ts';
import { PLAYER } from '../inputs.ts';
import { Body } from '../props/body.ts';
import { layoutOf } from '../props/layout.ts';
import type { GateSpec, SwitchSpec } from '../props/specs.ts';
import type { PlayerView } from './contract.ts';
import { passageAtHand, promptFor, takePassage } from './passages.ts';
import { gazeOf, type Self } from './state.ts';

/** Metres from the eyes. */
const GATE_REACH = 2.2;
/** What must be looked at is larger than the lever, so that it takes no careful aim. */
const SWITCH_SIZE: Vec3 = [0.7, 1.7, 0.7];
const HANDLE_HEIGHT = 1;
/** Metres. A lever may be sunk a little into the wall that it is on. */
const HANDLE_DEPTH = 0.1;

const segment = new Segment();
const bodyOfSwitch = memoize((spec: SwitchSpec) => new Body({ ...spec, size: SWITCH_SIZE }));

type Usable = NonNullable<PlayerView['usable']>;

interface Candidate {
  readonly usable: Usable;
  /** Metres from the eyes. */
  readonly away: number;
}

export function usableOf(self: Self): Usable | undefined {
  if (self.state.climb) return undefined;
  const prop = propInView(self);
  const passage = prop ? undefined : passageAtHand(self);
  return passage ? { id: passage.id, prompt: promptFor(passage), possible: true } : prop;
}

function propInView(self: Self): Usable | undefined {
  const { switches, gates } = layoutOf(self.world.stage.scenario);
  let nearest: Candidate | undefined;
  const consider = (candidate: Candidate | undefined): void => {
    if (candidate && candidate.away < (nearest?.away ?? Infinity)) nearest = candidate;
  };
  for (const spec of switches.values()) consider(switchInView(self, spec));
  for (const gate of gates.values()) consider(gateInView(self, gate));
  return nearest?.usable;
}

export function workUsable(self: Self): void {
  const { world, state } = self;
  const usable = propInView(self);
  if (!usable) {
    const passage = passageAtHand(self);
    if (passage) takePassage(self, passage);
    return;
  }
  const { id, possible } = usable;
  if (!possible) {
    const reason = `it needs ${world.items.missingKey(id)}`;
    world.emit({ type: 'refused', object: PLAYER, target: id, reason, position: state.position });
  } else if (!world.props.use(id)) world.props.setGate(id, world.props.isStanding(id));
}

/** How far the player's gaze goes before it enters a body. */
function distanceInto(body: Body, { state }: Self, reach: number): number {
  const { origin, direction } = gazeOf(state);
  return reach * body.entryOf(segment.aim(origin, add(origin, scale(direction, reach))));
}

function switchInView(self: Self, spec: SwitchSpec): Candidate | undefined {
  const { id, name, position, reach } = spec;
  const { world, state, settings } = self;
  const { position: feet, eyes } = state;
  const hand = bodyOfSwitch(spec).nearestOnAxis(feet, settings.height);
  const handle = raised(position, HANDLE_HEIGHT);
  if (Math.min(distance(feet, position), distance(hand, handle)) > reach) return undefined;
  const away = distanceInto(bodyOfSwitch(spec), self, reach + settings.height);
  if (away === Infinity) return undefined;
  const origin = raised(feet, eyes);
  const grip = lerp(handle, origin, Math.min(1, HANDLE_DEPTH / distance(handle, origin)));
  if (!world.sight.isClear(origin, grip)) return undefined;
  return { away, usable: { id, prompt: `Use ${name || id}`, possible: true } };
}

function gateInView(self: Self, gate: Body<GateSpec>): Candidate | undefined {
  const { id, name, byHand, key } = gate.spec;
  const { world, state } = self;
  if ((!byHand && key === undefined) || gate.distanceTo(raised(state.position, state.eyes)) > GATE_REACH)
    return undefined;
  const away = distanceInto(gate, self, GATE_REACH);
  const isClosed = world.props.isStanding(id);
  // In an open gateway, it is all round and not looked at.
  if (away === Infinity || (away === 0 && !isClosed)) return undefined;
  const { origin, direction } = gazeOf(state);
  if (!world.sight.isClear(origin, add(origin, scale(direction, away)), id)) return undefined;
  const missing = world.items.missingKey(id);
  const label = name || id;
  const prompt =
    missing === undefined ? `${isClosed ? 'Open' : 'Close'} ${label}` : `${label} needs ${missing}`;
  return { away, usable: { id, prompt, possible: missing === undefined } };
}
