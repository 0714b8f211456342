import { type Action, ACTION_NAMES, actionsOn, type Bindings } from './actions.ts';

/** Turns keys going down and up into the actions that count in each tick. */
export class Presses {
  private readonly bindings: () => Bindings;
  private readonly down = new Set<string>();
  /** Pressed since the last tick, so that a tap between two ticks still counts. */
  private readonly fresh = new Set<Action>();
  private readonly toggled = new Set<Action>();

  constructor(bindings: () => Bindings) {
    this.bindings = bindings;
  }

  press(key: string): void {
    if (this.down.has(key)) return;
    this.down.add(key);
    for (const action of actionsOn(this.bindings(), key)) {
      if (this.bindings()[action].mode !== 'toggle') this.fresh.add(action);
      else if (!this.toggled.delete(action)) this.toggled.add(action);
    }
  }

  /** A key that was down before anyone listened: it counts as held, but was not pressed. */
  hold(key: string): void {
    this.down.add(key);
  }

  release(key: string): void {
    this.down.delete(key);
  }

  releaseAll(): void {
    for (const set of [this.down, this.fresh, this.toggled]) set.clear();
  }

  /** Whether it lasts beyond this tick. */
  isHeld(action: Action): boolean {
    const { keys, mode } = this.bindings()[action];
    if (mode === 'toggle') return this.toggled.has(action);
    return mode === 'continuous' && keys.some((key) => this.down.has(key));
  }

  /** The actions that count in the tick that begins now. */
  take(): Set<Action> {
    const active = new Set(ACTION_NAMES.filter((action) => this.fresh.has(action) || this.isHeld(action)));
    this.fresh.clear();
    return active;
  }
}
