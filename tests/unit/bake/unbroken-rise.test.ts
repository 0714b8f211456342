import { expect, test } from 'vitest';
import { bakeMesh, floor, sceneOf } from './scenes.ts';

test('ground that rises further in one tile than Recast can count is refused', async () => {
  const rungs = Array.from({ length: 900 }, (_, rung) => floor(2, 2, [3, rung, 3]));
  await expect(bakeMesh(sceneOf(rungs))).rejects.toThrow(
    /without a break inside one tile.*Raise the cell height/,
  );
});
