import type { SimEvent } from '#shared/sim/events.ts';
import type { Simulation } from '#shared/sim/simulation.ts';

/** Walks the player's body straight to a spot, or for ten seconds at whatever is in the way. */
export function walkTo(simulation: Simulation, x: number, z: number) {
  const events: SimEvent[] = [];
  for (let tick = 0; tick < 200; tick++) {
    const [fromX, , fromZ] = simulation.body.view()!.position;
    if (Math.hypot(x - fromX, z - fromZ) < 0.2) break;
    const yaw = (Math.atan2(x - fromX, z - fromZ) * 180) / Math.PI;
    events.push(...simulation.step([{ do: 'controls', move: [0, 1], yaw }]));
  }
  return [...events, ...simulation.step([{ do: 'controls', move: [0, 0] }])];
}
