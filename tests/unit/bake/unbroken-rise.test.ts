import { expect, test } from 'vitest';
import { bakeMesh, floor, sceneOf } from './scenes.ts';

test('ground that rises further in one tile than Recast can count is refused', async () => {
  const steps = Array.from({ length: 300 }, (_, step) => floor(2, 2, [3 + step / 50, 0.3 * step, 3]));
  await expect(bakeMesh(sceneOf(steps, { settings: { cellHeight: 0.01 } }))).rejects.toThrow(
    /without a break inside one tile.*Raise the cell height/,
  );
});
