import type { Agent } from '../../nav/agent.ts';
import { type Column, type Ground, groundNear } from './columns.ts';
import type { GroundField } from './ground-field.ts';
import { HEADINGS } from './stops.ts';

/**
 * How bad each thing on a way is. Lengths count in agent heights, so that a mouse and a giant are judged alike.
 * Only the proportions matter: a narrow door 100 m off is a likelier way than through the wall ahead.
 */
export const COST = {
  walkingOnMesh: 0.05,
  leavingMesh: 4,
  blocker: 3,
  wrongWay: 3,
  walkingOffMesh: 1.5,
  /** For a length with no width or no headroom at all; less for one that nearly has enough. */
  squeezing: 7,
  badFooting: 2,
  step: 1,
  rising: 7,
  takingOff: 2,
  flying: 7,
  enteringWall: 22,
  tunnelling: 18,
} as const;

/** Prices moves over the ground field for one agent. */
export class WayCosts {
  private readonly field: GroundField;
  private readonly agent: Agent;

  constructor(field: GroundField, agent: Agent) {
    this.field = field;
    this.agent = agent;
  }

  /** Onto `ground` from the next column, which is `run` metres away and where the feet were at `fromHeight`. */
  ofMove(fromHeight: number, column: Column, ground: Ground, run: number): number {
    const { height, climb, radius } = this.agent;
    const rise = Math.abs(ground.top - fromHeight);
    let rate: number = COST.walkingOffMesh;
    let cost = 0;
    if (rise > climb) cost += COST.step;
    if (rise > climb || ground.footing === 'steep') cost += (COST.rising * rise) / height;
    if (!ground.onMesh) {
      if (ground.footing !== 'floor' || ground.exclusion) rate += COST.badFooting;
      rate += COST.squeezing * shortfall(ground.ceiling - ground.top, height);
      rate += COST.squeezing * shortfall(this.widthAt(column, ground), 2 * radius + this.field.cell);
    }
    return cost + (rate * run) / height;
  }

  /** Whether nothing hinders a move but a step, and that no higher than `highest`. */
  isStep(fromHeight: number, column: Column, ground: Ground, highest: number): boolean {
    const rise = Math.abs(ground.top - fromHeight);
    if (rise > highest) return false;
    if (rise > this.agent.climb && !this.isAmongSteps(column, ground, highest)) return false;
    if (ground.onMesh) return true;
    const isFloor = ground.footing === 'floor' && !ground.exclusion;
    return isFloor && ground.ceiling - ground.top >= this.agent.height;
  }

  /** Not so at the side of a flight, where a way could cut a corner that the agent has no room on. */
  private isAmongSteps({ x, z }: Column, { top }: Ground, highest: number): boolean {
    const reach = Math.ceil(this.agent.radius / this.field.cell);
    return HEADINGS.every(({ dx, dz }) => {
      const { grounds } = this.field.column(x + reach * dx, z + reach * dz);
      return groundNear(grounds, top, highest) !== undefined;
    });
  }

  /** Roughly: the shorter of the two unbroken rows of columns through it, up to what the agent needs. */
  widthAt(column: Column, ground: Ground): number {
    if (ground.width === 0) {
      const alongX = this.freeColumns(column, ground, 1, 0) + this.freeColumns(column, ground, -1, 0);
      const alongZ = this.freeColumns(column, ground, 0, 1) + this.freeColumns(column, ground, 0, -1);
      ground.width = (1 + Math.min(alongX, alongZ)) * this.field.cell;
    }
    return ground.width;
  }

  private freeColumns({ x, z }: Column, start: Ground, dx: number, dz: number): number {
    const { field, agent } = this;
    const most = Math.ceil((2 * agent.radius) / field.cell);
    const neededRoom = Math.min(agent.height, start.ceiling - start.top - agent.climb);
    const slack = Math.max(agent.climb, field.cell);
    let y = start.top;
    for (let count = 0; count < most; count++) {
      const { grounds } = field.column(x + dx * (count + 1), z + dz * (count + 1));
      const next = groundNear(grounds, y, slack);
      if (!next || next.ceiling - next.top < neededRoom) return count;
      y = next.top;
    }
    return most;
  }
}

function shortfall(has: number, needs: number): number {
  return has >= needs ? 0 : 1 - has / needs;
}
