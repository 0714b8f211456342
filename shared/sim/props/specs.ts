import type { DestructibleMarkup } from '../../nav/markup.ts';

export type DestructibleSpec = DestructibleMarkup;

export interface PropScenario {
  readonly destructibles: readonly DestructibleSpec[];
}

export const NO_PROPS: PropScenario = { destructibles: [] };
