// Drives the brain editor’s graph.
import type { Editor } from './editor.ts';
import { expect } from './test.ts';

export class Graph {
  readonly editor: Editor;
  readonly brain: string;

  constructor(editor: Editor, brain: string) {
    this.editor = editor;
    this.brain = brain;
  }

  card(id: string) {
    return this.editor.page.locator(`.react-flow__node[data-id="${id}"]`);
  }

  title(id: string) {
    return this.editor.middleOf(this.card(id).locator('strong'));
  }

  dot(id: string) {
    return this.editor.middleOf(this.card(id).locator('.source'));
  }

  async pick(id: string) {
    await this.card(id).locator('strong').click();
  }

  /** Answers the palette from the keyboard. */
  async choose(words: string) {
    const search = this.editor.page.getByRole('dialog').getByRole('combobox');
    await search.fill(words);
    await expect(this.editor.page.getByRole('option', { selected: true, name: words }).first()).toBeVisible();
    await this.editor.press('Enter');
    await expect(search).toHaveCount(0);
  }

  async add(words: string) {
    await this.editor.press('Shift+A');
    await this.choose(words);
  }

  async data() {
    return (await this.editor.object(this.brain)).graph;
  }

  async ids(list: string) {
    return ((await this.data())[list] ?? []).map(({ id }: any) => id);
  }

  async childrenOf(id: string) {
    return (await this.data()).nodes.find((node: any) => node.id === id).children;
  }

  lit() {
    const active = this.editor.page.locator('.react-flow__node:has([aria-label=Active])');
    return expect.poll(() =>
      active.evaluateAll((cards) => cards.map((card) => card.getAttribute('data-id'))),
    );
  }

  get problems() {
    return this.editor.page.getByRole('group', { name: 'Problems in this brain' });
  }
}
