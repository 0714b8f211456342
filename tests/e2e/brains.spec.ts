import { expectAccessible } from './support/accessibility.ts';
import { Graph } from './support/brain-graph.ts';
import type { Editor } from './support/editor.ts';
import { npc, Run } from './support/playing.ts';
import { FLOOR, slab } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const listed = (editor: Editor, name: string) =>
  editor.page.getByRole('list', { name: 'All brains' }).getByRole('button', { name });

test('a state machine is drawn, checked, reordered, copied and undone', async ({ editor }) => {
  const scripts: string[] = [];
  editor.page.on('request', (request) => scripts.push(request.url()));
  await editor.openLevel([FLOOR, npc('ann', [0, 0, 0], { faction: 'guards' })]);
  expect(scripts.join()).not.toContain('GraphCanvas');
  await editor.row('ann').click();
  await editor.menu('Level', 'Brains', 'New state machine');
  const graph = new Graph(editor, 'brain-1');
  await editor.type('Name', 'Sentry');
  await editor.type('Add to Blackboard', 'rounds');
  await editor.type('Value of rounds', '3');
  await editor.choose('Give it to', 'ann');
  expect(await editor.object('brain-1')).toMatchObject({ name: 'Sentry', blackboard: { rounds: 3 } });
  expect(await editor.object('ann')).toMatchObject({ brain: 'brain-1' });

  // A new state is out of reach until a transition leads to it, which in turn needs a cause.
  const idle = await graph.title('idle');
  await editor.page.mouse.dblclick(idle.x + 290, idle.y);
  await graph.choose('Wander');
  await editor.type('Wander: Radius', '4');
  await expect(graph.card('state-1').getByRole('img', { name: /cannot be reached/ })).toBeVisible();
  await editor.drag(await graph.dot('idle'), await graph.title('state-1'));
  await expect(graph.problems).toContainText('is taken at once');
  await editor.button('Add a condition…').click();
  await graph.choose('Has a target');
  await editor.field('Not: Has a target').check();
  await editor.type('After', '2');
  await editor.type('Held for', '0.5');
  await expect(graph.problems).toHaveCount(0);
  await expect(graph.card('idle')).toContainText('no target, for 0.5 s, after 2 s');
  expect((await graph.data()).transitions).toEqual([
    {
      id: 'transition-1',
      from: 'idle',
      to: 'state-1',
      when: [{ type: 'has-target', not: true }],
      after: 2,
      delay: 0.5,
    },
  ]);

  // A line that is dropped on nothing offers a state. One from "any state" is tried first until it is moved.
  const any = await graph.dot('%00any');
  await editor.drag(any, { x: any.x + 50, y: any.y + 10 });
  await graph.choose('Flee');
  await editor.choose('Except', 'wander');
  expect((await graph.data()).transitions[0]).toEqual({
    id: 'transition-2',
    to: 'state-2',
    except: ['state-1'],
  });
  await editor.press('Home');
  await graph.pick('%00any');
  const anyForm = editor.page.locator('.brain-part').getByRole('group', { name: 'Any state' });
  await expect(anyForm).toBeVisible();
  await editor.press('Escape');
  await expect(anyForm).toHaveCount(0);
  await graph.pick('idle');
  await editor.button('Reorder any state → flee').press('ArrowDown');
  expect(await graph.ids('transitions')).toEqual(['transition-1', 'transition-2']);

  // A drag is one step, and Escape calls one off.
  const before = await graph.data();
  const from = await graph.title('state-1');
  await editor.drag(from, { x: from.x - 20, y: from.y + 30 }, { meanwhile: () => editor.press('Escape') });
  expect(await graph.data()).toEqual(before);
  await editor.drag(from, { x: from.x - 20, y: from.y + 30 });
  expect((await graph.data()).states[1].at[1]).toBeGreaterThan(before.states[1].at[1] + 10);
  await editor.press('Control+Z');
  expect(await graph.data()).toEqual(before);

  await graph.pick('idle');
  await editor.holding('Shift', () => graph.pick('state-1'));
  await editor.press('Control+C', 'Control+V');
  await expect.poll(() => graph.ids('states')).toEqual(['idle', 'state-1', 'state-2', 'idle-1', 'state-3']);
  expect((await graph.data()).transitions[2]).toMatchObject({ from: 'idle-1', to: 'state-3', after: 2 });
  const [first, second, , firstCopy, secondCopy] = (await graph.data()).states.map(({ at }: any) => at);
  const between = (one: number[], other: number[]) => [other[0] - one[0], other[1] - one[1]];
  expect(between(firstCopy, secondCopy)).toEqual(between(first, second));
  await expect(graph.card('state-3')).toBeInViewport({ ratio: 0.9 });
  await editor.press('Delete');
  expect(await graph.data()).toEqual(before);
  await editor.press('Delete');
  expect(await editor.objects()).toHaveLength(3);

  await graph.card('state-1').click({ button: 'right' });
  await editor.menu('Start in this state');
  await expect(graph.card('state-1').getByRole('img', { name: 'Start', exact: true })).toBeVisible();
  await editor.menu('Edit', /^Delete/);
  await expect.poll(() => graph.data()).toMatchObject({ start: 'idle', transitions: [{ to: 'state-2' }] });
  expect((await graph.data()).transitions[0].except).toBeUndefined();
  const saved = await editor.save();
  expect(saved.objects.at(-1).graph).toEqual(await graph.data());

  // Outside the graph, the keys are the level's again.
  await editor.row('ann').click();
  await editor.press('Delete');
  expect(await editor.object('ann')).toBeUndefined();
  expect(await graph.ids('states')).toEqual(['idle', 'state-2']);
});

test('a behaviour tree is built from the keyboard, and rearranged with the mouse', async ({ editor }) => {
  const faulty = { states: [{ id: 'a "b"', tree: 'n' }], nodes: [{ id: 'n', type: 'wiat' }] };
  await editor.openLevel([FLOOR, { id: 'faulty', kind: 'brain', graph: faulty }]);
  await editor.tab('Brains').click();
  await editor.button('New tree').click();
  const graph = new Graph(editor, 'brain-1');
  await graph.card('root').waitFor();
  await editor.page.locator('.brain-canvas').focus();
  await editor.press('Tab');
  await expect(editor.page.getByRole('group', { name: 'Node', exact: true })).toContainText(
    'Tries its children',
  );
  for (const words of ['Sequence', 'Is under fire', 'Crouch', 'Wait']) await graph.add(words);
  expect(await graph.childrenOf('sequence-1')).toEqual(['under-fire-1', 'crouch-1', 'wait-1']);
  await editor.press('Alt+ArrowUp');
  expect(await graph.childrenOf('sequence-1')).toEqual(['under-fire-1', 'wait-1', 'crouch-1']);
  await expect(graph.card('wait-1').locator('.brain-turn')).toHaveText('2');
  await editor.press('F2');
  await expect(editor.field('Name')).toBeFocused();
  await editor.page.keyboard.type('pause\n');
  await expect(graph.card('wait-1')).toContainText('pause');
  await editor.button('Put under a new node…').click();
  await graph.choose('Cooldown');
  expect(await graph.childrenOf('sequence-1')).toEqual(['under-fire-1', 'cooldown-1', 'crouch-1']);
  expect(await graph.childrenOf('cooldown-1')).toEqual(['wait-1']);

  await editor.press('Home');
  const first = await graph.title('under-fire-1');
  await editor.drag(await graph.title('crouch-1'), { x: first.x, y: first.y - 45 });
  expect(await graph.childrenOf('sequence-1')).toEqual(['crouch-1', 'under-fire-1', 'cooldown-1']);
  await editor.drag(await graph.dot('root'), await graph.title('crouch-1'));
  expect(await graph.childrenOf('root')).toEqual(['sequence-1', 'crouch-1']);
  await editor.drag(await graph.dot('cooldown-1'), await graph.title('sequence-1'));
  await editor.notice('cannot go under itself');
  await graph.pick('cooldown-1');
  await editor.press('Control+D');
  expect(await graph.childrenOf('cooldown-2')).toEqual(['wait-2']);
  await graph.pick('sequence-1');
  await editor.press('Delete');
  expect(await graph.ids('nodes')).toEqual(['root', 'crouch-1']);
  await editor.press('Control+A', 'Delete');
  expect(await graph.ids('nodes')).toEqual(['root']);
  await expect(editor.button('Add node')).toBeVisible();

  // A problem leads to its node, inside the state's tree, in a brain that says nothing of places.
  await editor.row('faulty').click();
  await graph.problems.getByRole('button', { name: /Did you mean "wait"/ }).click();
  await expect(graph.card('n').getByRole('img', { name: /not in the library/ })).toBeVisible();
  await editor.button('wiat…').click();
  await graph.choose('Wait');
  await expect(graph.problems).toHaveCount(0);
  await editor.press('Escape', 'Escape');
  await expect(editor.page.getByRole('group', { name: 'State a "b"' })).toBeVisible();
});

test('a run lights the brain, breaks on its states, and takes edits of it', async ({ editor }) => {
  await editor.openLevel([
    slab('floor', 30, 20),
    npc('ann', [0, 0, 0], { faction: 'guards' }),
    npc('walt', [9, 0, 5], { brain: 'wanderer' }),
  ]);
  const run = new Run(editor);
  const graph = new Graph(editor, 'guard');
  await run.begin();
  await run.runTo(2);
  await editor.click([0, 1, 0]);
  await expect(editor.figure('State')).toHaveText('idle');
  await editor.button('Show the brain').click();
  await graph.lit().toEqual(['idle']);

  await graph.pick('idle');
  await editor.press('Shift+Enter');
  await expect.poll(async () => (await editor.page.locator('.brain-canvas').boundingBox())?.x).toBe(0);
  await editor.press('Shift+Enter', 'Delete');
  await editor.notice('Guard is built in');
  await expectAccessible(editor.page, 'the brain editor', '[data-brain-editor]');
  await editor.button('Edit a copy').click();
  await editor.notice('used by 1 NPC');
  await editor.choose('Add a transition', 'investigate');
  await editor.type('After', '5');
  await graph.pick('investigate');
  await editor.press('F9');
  const breakMark = graph.card('investigate').getByRole('img', { name: 'Breaks here' });
  await expect(breakMark).toBeVisible();

  // The break follows its state through a new name and the undoing of one, and a new name for the brain.
  for (const name of ['have a look', 'snoop']) await editor.type('Name', name);
  await editor.menu('Edit', /^Undo/);
  await expect(graph.card('investigate').locator('strong')).toHaveText('have a look');
  await editor.button('Back to the brain').click();
  await editor.type('Name', 'Watchman');
  await expect(breakMark).toBeVisible();

  // Left alone, a guard with no route would stand for ever.
  await editor.press('F5');
  await graph.lit().toEqual(['investigate']);
  await run.is('Paused');
  expect(await run.time()).toBeCloseTo(5, 0);
  const brokeAt = await run.time();
  await run.scrubTo(3);
  await graph.lit().toEqual(['idle']);
  await run.scrubTo(brokeAt);
  await graph.lit().toEqual(['investigate']);
  await graph.card('investigate').locator('strong').dblclick();
  await expect(graph.card('check')).toBeVisible();
  await editor.tab('Play').click();
  await expect(run.fact('Since')).toContainText('spent 5 s in idle');
  await expect(editor.page.getByText(/^Any NPC enters/)).toHaveText(['Any NPC enters have a look']);

  await editor.tab('Brains').click();
  for (const name of ['Civilian', 'Wanderer']) {
    await listed(editor, name).click();
    await expect(editor.page.getByRole('group', { name: `Graph of ${name}` })).toContainText(/flee|Wander/);
  }
  await graph.lit().toEqual([]);
  await editor.choose('NPC that lights the graph', 'walt');
  await run.scrubTo(0.5);
  await graph.lit().toEqual(['forever', 'roam', 'try-walking', 'wander']);

  // A new run lights the open graph by itself.
  await editor.press('Shift+F5');
  await graph.lit().toEqual([]);
  await run.begin();
  await expect(editor.field('NPC that lights the graph')).toHaveValue('walt');
});

test('the selected NPC goes on lighting its graph while a state is picked and edited', async ({ editor }) => {
  await editor.openLevel([
    slab('floor', 30, 20),
    npc('ann', [0, 0, 0], { faction: 'guards' }),
    npc('bob', [9, 0, 5], { faction: 'guards' }),
  ]);
  const run = new Run(editor);
  const graph = new Graph(editor, 'guard');
  const watched = editor.field('NPC that lights the graph');
  await run.begin();
  await run.runTo(1);
  await editor.row('bob').click();
  await editor.press('Shift+N');
  await expect(watched).toHaveValue('bob');

  await graph.pick('search');
  expect(await editor.selection()).toEqual([]);
  await editor.button('Edit a copy').click();
  await graph.pick('search');
  await editor.type('Name', 'comb');
  await editor.menu('Edit', /^Undo/);
  await run.scrubTo(0.5);
  await expect(watched).toHaveValue('bob');
  await graph.lit().toEqual(['idle']);
});
