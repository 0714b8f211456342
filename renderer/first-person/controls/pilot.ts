import { clamp, roundTo, sameValue } from '#shared/base/values.ts';
import { wrapDegrees } from '#shared/geometry/angles.ts';
import { TICK } from '#shared/sim/clock.ts';
import {
  type Controls,
  HELD_ACTIONS,
  type PlayerInput,
  SINGLE_ACTIONS,
} from '#shared/sim/player/contract.ts';
import type { Action, ControlSettings } from './actions.ts';
import { Presses } from './presses.ts';

const STEEPEST_LOOK = 89;
/** A tenth of a degree is 5 cm at 30 m. */
const ANGLE_DECIMALS = 1;
/** Of the speed of turning. */
const PITCH_SHARE = 0.5;
const AT_REST: Controls = { move: [0, 0], held: [] };

type IsOn = (action: Action) => boolean;

const axis = (isOn: IsOn, more: Action, less: Action): number => Number(isOn(more)) - Number(isOn(less));

/** Where the user looks, at once, and the inputs that tell the simulation what they do, a tick at a time. */
export class Pilot {
  readonly presses: Presses;
  yaw: number;
  pitch: number;
  private readonly settings: () => ControlSettings;
  /** Empty at first, so that the first tick says everything and ends whatever was recorded before. */
  private sent: Controls = {};

  constructor(settings: () => ControlSettings, yaw: number, pitch: number) {
    this.settings = settings;
    this.presses = new Presses(() => settings().actions);
    this.yaw = yaw;
    this.pitch = pitch;
  }

  /** Pixels to the right and down. */
  lookByMouse(x: number, y: number): void {
    const { sensitivity, invert } = this.settings();
    this.look(-x * sensitivity, (invert ? y : -y) * sensitivity);
  }

  lookByKeys(seconds: number, isOn: IsOn = (action) => this.presses.isHeld(action)): void {
    const degrees = this.settings().turnSpeed * seconds;
    const up = axis(isOn, 'look-up', 'look-down') * PITCH_SHARE;
    this.look(degrees * axis(isOn, 'turn-left', 'turn-right'), degrees * up);
  }

  /** While the run goes, held keys turn the view every frame. While it is `stepped`, they do so here. */
  takeInputs(isStepped: boolean): PlayerInput[] {
    const { presses } = this;
    const active = presses.take();
    const isOn: IsOn = (action) => active.has(action);
    const isTap: IsOn = (action) => isOn(action) && !presses.isHeld(action);
    const isNudge: IsOn = (action) => isOn(action) && this.settings().actions[action].mode === 'once';
    this.lookByKeys(TICK, isStepped ? isOn : isNudge);
    const controls = this.changesTo({
      move: [axis(isOn, 'right', 'left'), axis(isOn, 'forward', 'back')],
      yaw: roundTo(this.yaw, ANGLE_DECIMALS),
      pitch: roundTo(this.pitch, ANGLE_DECIMALS),
      held: HELD_ACTIONS.filter((action) => (action === 'fire' ? presses.isHeld(action) : isOn(action))),
    });
    const acts = SINGLE_ACTIONS.filter((action) => (action === 'fire' ? isTap(action) : isOn(action)));
    return [...controls, ...acts.map((action): PlayerInput => ({ do: 'act', action }))];
  }

  /** What makes the body stand still, if it was told to do anything else. */
  letGo(): PlayerInput[] {
    return this.sent.move ? this.changesTo(AT_REST) : [];
  }

  private look(left: number, up: number): void {
    this.yaw = wrapDegrees(this.yaw + left);
    this.pitch = clamp(this.pitch + up, -STEEPEST_LOOK, STEEPEST_LOOK);
  }

  private changesTo(wanted: Controls): PlayerInput[] {
    const changed = Object.entries(wanted).filter(
      ([name, value]) => !sameValue(value, this.sent[name as keyof Controls]),
    );
    this.sent = { ...this.sent, ...wanted };
    return changed.length > 0 ? [{ do: 'controls', ...Object.fromEntries(changed) }] : [];
  }
}
