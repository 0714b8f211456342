import { expect, test } from 'vitest';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { bakeMesh, sceneOf, terrain } from './scenes.ts';

test('ground that rises further in one tile than Recast can count is refused', async () => {
  const cliff = sceneOf([terrain(12, 4, (x) => 8 * x)], {
    agents: [{ ...DEFAULT_AGENT, slope: 85 }],
    settings: { cellHeight: 0.01 },
  });
  await expect(bakeMesh(cliff)).rejects.toThrow(/without a break inside one tile.*Raise the cell height/);
});
