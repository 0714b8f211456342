// The marker that stands in for the player.
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { secondsAt } from '#shared/sim/clock.ts';
import { sendInput } from './run.ts';
import { logStore, momentStore } from './store.ts';

/** Where it is at the shown time. A move that waits for the next step counts already. A body has no marker. */
export function threatPosition(): Vec3 | undefined {
  const { frame, end } = momentStore.getState();
  const last = logStore
    .getState()
    .inputs.findLast(({ do: action, time }) => action === 'player' || time < end);
  const isWaiting = frame && last?.do === 'player' && last.time === end && secondsAt(frame.tick) === end;
  if (isWaiting) return last.position;
  return frame?.body ? undefined : frame?.player?.position;
}

/** Without a position, takes it out. */
export function moveThreat(position: Vec3 | undefined): void {
  sendInput({ do: 'player', position });
}
