// Uses the editor at random, through the mouse and the keyboard. What it finds on screen is what it can do.
import { type Random, seededRandom } from '#shared/geometry/random.ts';
import type { Editor, Spot } from './editor.ts';

/** These put the level away, and its history with it, or write files. */
const LEAVES_THE_LEVEL =
  /new level|close level|^open|recover|backup|restore|save|export|import|sample|recent/i;
const PRESSABLE =
  'button:enabled, [role=tab], [role=row], [role=option], [role^=menuitem], summary, input[type=checkbox]';
const TYPABLE =
  'input[type=text]:enabled, input:not([type]):enabled, textarea:enabled, [contenteditable=true]';
const TEXTS = ['0', '1', '-3', '2.5', '12', '1e9', '', 'red', '<b>x</b>', '__proto__', '1..2'];
const CHORDS = ['Z', 'Z', 'Shift+Z', 'D', 'C', 'V', 'X', 'A'].map((key) => `Control+${key}`);
const KEYS = [
  ...'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 [ ] , .'.split(' '),
  ...'Escape Escape Enter Enter Delete Backspace Space Tab ArrowUp ArrowLeft PageUp F2 F5 F6 Shift+F5'.split(
    ' ',
  ),
  ...CHORDS,
];

interface Control extends Spot {
  readonly name: string;
}

export class Monkey {
  /** What it has done, for the message of a failure. */
  readonly diary: string[] = [];
  private readonly editor: Editor;
  private readonly random: Random;

  constructor(editor: Editor, seed: number) {
    this.editor = editor;
    this.random = seededRandom(seed);
  }

  async act(): Promise<void> {
    const isInDialog = await this.editor.page.evaluate(
      () => !!document.querySelector('[role$=dialog], [role=menu]'),
    );
    if (isInDialog)
      return this.random() < 0.5 ? this.pressControl('[role$=dialog], [role=menu]') : this.press('Escape');
    return this.pick([
      () => this.pressControl('body'),
      () => this.pressControl('.pages'),
      () => this.pressControl('.pages'),
      () => this.runCommand(),
      () => this.runCommand(),
      () => this.click('left'),
      () => this.click('left'),
      () => this.click(this.pick(['left', 'left', 'right'])),
      () => this.drag(),
      () => this.press(this.pick(KEYS)),
      () => this.press(this.pick(KEYS)),
      () => this.type(),
      () => this.choose(),
    ])();
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)];
  }

  /** One that a click at its middle would reach. */
  private async anyControl(selector: string, within: string): Promise<Control | undefined> {
    const controls = await this.editor.page.evaluate(
      (query) =>
        [...document.querySelectorAll(query)].flatMap((element) => {
          const { left, top, width, height } = element.getBoundingClientRect();
          const [x, y] = [left + width / 2, top + height / 2];
          const name = (element.ariaLabel ?? element.textContent).slice(0, 60);
          return element.contains(document.elementFromPoint(x, y)) ? [{ x, y, name }] : [];
        }),
      `:is(${within}) :is(${selector})`,
    );
    return this.pick(controls.filter(({ name }) => !LEAVES_THE_LEVEL.test(name) && name !== 'File'));
  }

  private async pressControl(within: string, selector = PRESSABLE): Promise<void> {
    const control = await this.anyControl(selector, within);
    if (!control) return this.press('Escape');
    this.diary.push(`click "${control.name}"`);
    await this.editor.click(control);
  }

  private async runCommand(): Promise<void> {
    await this.press('Control+K');
    const options = this.editor.page.locator('[cmdk-item][aria-disabled=false]');
    const names = await options.allTextContents();
    const allowed = [...names.keys()].filter((index) => !LEAVES_THE_LEVEL.test(names[index]));
    if (allowed.length === 0) return this.press('Escape');
    const index = this.pick(allowed);
    this.diary.push(`run "${names[index]}"`);
    // The list changes under it while a bake or a run goes on.
    await options
      .nth(index)
      .click({ timeout: 3000 })
      .catch(() => undefined);
  }

  private async anySpot(): Promise<Spot> {
    const box = (await this.editor.page.locator('.viewport-surface').boundingBox())!;
    const [across, down] = [0, 1].map(() => 0.15 + 0.7 * this.random());
    return { x: Math.round(box.x + across * box.width), y: Math.round(box.y + down * box.height) };
  }

  private async click(button: 'left' | 'right'): Promise<void> {
    const spot = await this.anySpot();
    this.diary.push(`${button} click at ${spot.x}, ${spot.y}`);
    await this.editor.click(spot, button);
  }

  private async drag(): Promise<void> {
    const handle = this.random() < 0.5 ? await this.anyControl('[data-handle]', 'body') : undefined;
    const [from, to] = [handle ?? (await this.anySpot()), await this.anySpot()];
    const key = this.random() < 0.25 ? this.pick(['Escape', 'Control+Z', 'Delete', 'F5']) : undefined;
    this.diary.push(`drag from ${from.x}, ${from.y} to ${to.x}, ${to.y}`);
    await this.editor.drag(from, to, { meanwhile: async () => key && this.press(key) });
  }

  private async press(key: string): Promise<void> {
    this.diary.push(`press ${key}`);
    await this.editor.press(key);
  }

  private async type(): Promise<void> {
    const field = await this.anyControl(TYPABLE, 'body');
    if (!field) return;
    const text = this.pick(TEXTS);
    this.diary.push(`type "${text}" into "${field.name}"`);
    await this.editor.click(field);
    await this.editor.press('Control+A', 'Delete');
    await this.editor.page.keyboard.insertText(text);
    await this.editor.press('Enter');
  }

  private async choose(): Promise<void> {
    const lists = await this.editor.page.locator('select:enabled:visible').all();
    const list = this.pick(lists);
    if (!list) return;
    const key = this.pick(['ArrowDown', 'ArrowDown', 'End', 'ArrowUp']);
    this.diary.push('go to a list');
    await list.press(key, { timeout: 3000 }).catch(() => undefined);
  }
}
