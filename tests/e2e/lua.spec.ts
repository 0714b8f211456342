import { GREEDY, RESTLESS } from '../unit/lua/restless.ts';
import { npc, Run } from './support/playing.ts';
import { slab } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

test('scripts, and the point where a limit stops one, are the same in Chromium and in Node', async ({
  editor,
}) => {
  const think = { id: 'root', type: 'script', args: { script: 'main', function: 'think' } };
  await editor.openLevel([
    slab('floor', 20, 20),
    { id: 'gate', kind: 'gate', position: [0, 0, 0], size: [0.6, 2, 3] },
    { id: 'main', kind: 'script', source: RESTLESS },
    { id: 'greedy', kind: 'script', source: GREEDY },
    { id: 'scripted', kind: 'brain', graph: { nodes: [think] } },
    npc('guard', [-5, 0, 0], { brain: 'scripted' }),
  ]);
  const run = new Run(editor);
  await editor.tab('Play').click();
  await run.begin();
  await run.runTo(4);
  await run.expectEvent('greedy stopped at line 2');
  // The error is meant, and makes the command exit with 1.
  const simulate = () => {
    try {
      return run.inNode('--seconds', '4');
    } catch (error: any) {
      return JSON.parse(error.stdout);
    }
  };
  const { hash, events } = simulate();
  expect(events).toContainEqual(expect.objectContaining({ type: 'opened', source: 'main' }));
  await expect(run.part('run-hash')).toHaveText(hash);
});
