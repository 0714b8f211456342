// Uses the editor at random, through the mouse and the keyboard. What it finds on screen is what it can do,
// and it prefers what it has not tried yet.
import { type Random, seededRandom } from '#shared/geometry/random.ts';
import type { Editor, Spot } from './editor.ts';
import { type Control, look, type Sight } from './monkey-eyes.ts';

/** These put the level away, and its history with it, or write files. */
const LEAVES_THE_LEVEL =
  /^file\b|new level|close level|^open\b|backup|^save|don’t save|export.*…|export (all|now)|^import/i;
const TEXTS = ['0', '1', '-3', '2.5', '12', '0.001', '1e9', '', 'red', '<b>x</b>', '__proto__', '1..2'];
const KEYS = [
  ...'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 [ ] , .'.split(' '),
  ...'Escape Enter Delete Backspace Space Tab ArrowUp ArrowLeft PageUp F2'.split(' '),
  ...['Z', 'Z', 'Shift+Z', 'D', 'C', 'V', 'X', 'A'].map((key) => `Control+${key}`),
];
const RUN_KEYS = ['F5', 'F5', 'F6', 'Shift+F5', 'Control+F5', 'F7'];
const PLAYER_KEYS = 'w w a d f f e r q c i j o p Space Period ArrowLeft Escape Escape Escape Escape'.split(
  ' ',
);

export class Monkey {
  /** What it has done, for the message of a failure. */
  readonly diary: string[] = [];
  readonly reached = {
    commands: new Set<string>(),
    controls: new Set<string>(),
    pages: new Set<string>(),
    errorNotices: new Set<string>(),
    edits: 0,
    runs: 0,
    actionsAsPlayer: 0,
    actionsInDialogs: 0,
  };
  private readonly editor: Editor;
  private readonly random: Random;
  private sight!: Sight;

  constructor(editor: Editor, seed: number) {
    this.editor = editor;
    this.random = seededRandom(seed);
  }

  /** Before each action. */
  async look(): Promise<Sight> {
    const sight = await this.editor.page.evaluate(look);
    const { reached } = this;
    const before = this.diary.length > 0 ? this.sight : sight;
    reached.pages.add(sight.page);
    for (const notice of sight.errorNotices) reached.errorNotices.add(notice);
    if (sight.stepsDone > before.stepsDone) reached.edits++;
    if (sight.isInRun && !before.isInRun) reached.runs++;
    return (this.sight = sight);
  }

  async act(): Promise<void> {
    if (this.sight.isInDialog) {
      this.reached.actionsInDialogs++;
      return this.random() < 0.7 ? this.useControlIn('dialog') : this.press('Escape');
    }
    if (this.sight.isPlayer) {
      this.reached.actionsAsPlayer++;
      return this.press(this.pick(PLAYER_KEYS), 80);
    }
    const weighted: [number, () => Promise<void>][] = [
      [6, () => this.useControlIn('page')],
      [2, () => this.useControlIn('panel')],
      [2, () => this.useControlIn('frame')],
      [3, () => this.useControlIn('tabs')],
      [4, () => this.runCommand()],
      [2, () => this.clickAnObject()],
      [2, () => this.useViewport()],
      [2, () => this.press(this.pick(KEYS))],
      [1, () => this.press(this.pick(RUN_KEYS))],
      [1, () => this.scrollPage()],
    ];
    return this.pick(weighted.flatMap(([weight, action]) => Array.from({ length: weight }, () => action)))();
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)];
  }

  private pickUntried<Item>(items: Item[], tried: Set<string>, keyOf: (item: Item) => string): Item {
    const untried = items.filter((item) => !tried.has(keyOf(item)));
    const item = this.pick(untried.length > 0 && this.random() < 0.85 ? untried : items);
    tried.add(keyOf(item));
    return item;
  }

  private async useControlIn(wanted: string): Promise<void> {
    const { controls, page } = this.sight;
    const offered = controls.filter(({ name, place }) => place === wanted && !LEAVES_THE_LEVEL.test(name));
    if (offered.length === 0) return this.press('Escape');
    const keyOf = ({ name, place }: Control) =>
      `${place === 'page' ? page : place}: ${name.replace(/[\d.,]+/g, '')}`;
    const control = this.pickUntried(offered, this.reached.controls, keyOf);
    this.diary.push(`${control.use} "${control.name}" (${wanted}, with the page ${page})`);
    if (control.use === 'drag') return this.dragFrom(control);
    await this.editor.click(control);
    if (control.use === 'press') return;
    await (control.use === 'type'
      ? this.type(this.pick(TEXTS))
      : this.press(this.pick(['ArrowDown', 'End', 'Home'])));
    await this.editor.press('Enter');
  }

  private async runCommand(): Promise<void> {
    const { page } = this.editor;
    await this.press('Control+K');
    const ids = await page.evaluate(() =>
      [...document.querySelectorAll<HTMLElement>('[cmdk-item]')].map((item) => item.dataset.value ?? ''),
    );
    const allowed = ids.filter((id) => id && !LEAVES_THE_LEVEL.test(id));
    if (allowed.length === 0) return;
    const id = this.pickUntried(allowed, this.reached.commands, String);
    this.diary.push(`run ${id}`);
    const spot = await page.evaluate((value) => {
      const item = document.querySelector(`[cmdk-item][data-value="${value}"]`);
      item?.scrollIntoView({ block: 'center' });
      const box = item?.getBoundingClientRect();
      return box && { x: box.x + 20, y: box.y + box.height / 2 };
    }, id);
    if (spot) await this.editor.click(spot);
    // The command runs just after the palette has gone.
    await page.waitForTimeout(30);
    if (id.startsWith('tool.')) await this.useViewport();
  }

  private anySpot(): Spot {
    const box = this.sight.viewport;
    const [across, down] = [0, 1].map(() => 0.25 + 0.5 * this.random());
    return { x: Math.round(box.x + across * box.width), y: Math.round(box.y + down * box.height) };
  }

  /** Several clicks, since most tools want more than one. */
  private async useViewport(): Promise<void> {
    if (this.random() < 0.3) return this.dragFrom(this.anySpot());
    for (const button of this.pick([['left'], ['right'], ['left', 'left', 'left']] as const)) {
      const spot = this.anySpot();
      this.diary.push(`${button} click at ${spot.x}, ${spot.y}`);
      await this.editor.click(spot, button);
    }
    if (this.random() < 0.5) await this.press('Enter');
  }

  private async clickAnObject(): Promise<void> {
    const object = this.pick((await this.editor.objects()).filter(({ position }) => position));
    const spot = object && (await this.editor.spot(object.position));
    const { x, y, width, height } = this.sight.viewport;
    const isInView = spot && spot.x > x && spot.x < x + width && spot.y > y + 40 && spot.y < y + height;
    if (!isInView) return this.press('Home');
    this.diary.push(`click on ${object.id}`);
    await this.editor.click({ x: spot.x, y: spot.y - 8 });
  }

  private async dragFrom(from: Spot): Promise<void> {
    const to = { x: from.x + 160 * (this.random() - 0.5), y: from.y + 120 * (this.random() - 0.5) };
    const key = this.random() < 0.25 ? this.pick(['Escape', 'Control+Z', 'Delete', 'F5']) : undefined;
    this.diary.push(`drag from ${from.x}, ${from.y} to ${to.x}, ${to.y}`);
    await this.editor.drag(from, to, { meanwhile: async () => key && this.press(key) });
  }

  private async scrollPage(): Promise<void> {
    const control = this.pick(this.sight.controls.filter(({ place }) => place === 'page'));
    if (!control) return;
    this.diary.push('scroll the page');
    await this.editor.hover(control);
    await this.editor.page.mouse.wheel(0, this.pick([-600, 400, 600]));
  }

  private async press(key: string, heldMs = 0): Promise<void> {
    this.diary.push(`press ${key}`);
    await this.editor.page.keyboard.press(key.replace('Control+', 'ControlOrMeta+'), { delay: heldMs });
  }

  private async type(text: string): Promise<void> {
    this.diary.push(`type "${text}"`);
    await this.editor.press('Control+A');
    await (text ? this.editor.page.keyboard.insertText(text) : this.editor.press('Delete'));
  }
}
