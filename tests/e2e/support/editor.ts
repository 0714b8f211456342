// Drives the editor as a designer does. It acts only through the mouse and the keyboard.
import { expect, type Locator, type Page, test } from '@playwright/test';
import { APP_FOLDER } from '../../../electron/host/folders.ts';
import type { DesktopShell } from './desktop-shell.ts';
import { type EditorHost, startEditorHost } from './editor-host.ts';
import { TestFiles, type TestFolders } from './test-files.ts';

export type Point = readonly [number, number, number] | readonly number[];
export type Spot = { x: number; y: number };

export class Editor extends TestFiles {
  host: EditorHost | undefined;
  /** Uncaught exceptions and console errors. A test that leaves any behind fails. */
  errors: string[] = [];
  page: Page;
  /** Whose built host and page `start` runs. */
  appFolder = APP_FOLDER;

  /** Absent in a browser. */
  private readonly desktop: DesktopShell | undefined;

  constructor(page: Page, folders: TestFolders, desktop?: DesktopShell) {
    super(folders);
    this.page = page;
    this.desktop = desktop;
  }

  /** Starts a host, with a file if one is named, and loads its page. */
  async start(file?: string): Promise<void> {
    await this.page.emulateMedia({ reducedMotion: 'reduce' });
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    if (this.desktop) return this.desktop.start(file && this.path(file));
    this.host = await startEditorHost({
      appFolder: this.appFolder,
      cwd: this.folder,
      userData: this.userData,
      file: file && this.path(file),
    });
    await this.page.goto(this.host.url);
  }

  /** Closes the page with no goodbye, and starts again with a new page and a new host. */
  async restart(file?: string): Promise<void> {
    test.skip(this.desktop !== undefined, 'It restarts the loopback host.');
    const context = this.page.context();
    await this.page.close();
    await this.host?.stop();
    this.forgiveErrors(/Failed to load resource/);
    this.page = await context.newPage();
    await this.start(file);
  }

  forgiveErrors(pattern: RegExp): void {
    this.errors = this.errors.filter((error) => !pattern.test(error));
  }

  /** Writes a level of these objects, opens it and waits for its navmesh. */
  async openLevel(objects: object[], settings: object = {}): Promise<void> {
    this.writeLevel('level.navlevel', objects, settings);
    await this.start('level.navlevel');
    await this.baked();
  }

  async baked(): Promise<void> {
    await expect(this.page.getByTestId('bake-status')).toHaveAttribute('data-status', 'current');
    // A small level is baked before the viewport has a size.
    await this.rendering();
  }

  level(): Promise<any> {
    return this.page.evaluate(() => (window as any).navwright.level());
  }

  async objects(kind?: string): Promise<any[]> {
    return (await this.level()).objects.filter((object: any) => !kind || object.kind === kind);
  }

  async object(id: string): Promise<any> {
    return (await this.objects()).find((object) => object.id === id);
  }

  selection(): Promise<string[]> {
    return this.page.evaluate(() => (window as any).navwright.selection());
  }

  pose(): Promise<any> {
    return this.page.evaluate(() => (window as any).navwright.pose());
  }

  /** Waits for the first frame: the scene is built in slices, after its level has opened. */
  async rendering(): Promise<{ frames: number; drawCalls: number; geometries: number }> {
    const read = () => (window as any).navwright.rendering();
    await this.page.waitForFunction(read, undefined, { polling: 50 });
    return this.page.evaluate(read);
  }

  /** Where a point of the level is on screen. */
  async spot(target: Point | Spot): Promise<Spot> {
    if ('x' in target) return target;
    await this.rendering();
    return this.page.evaluate((point) => (window as any).navwright.project(point), target);
  }

  /** The head of the pin that stands at a point. */
  async pinAt(point: Point): Promise<Spot> {
    const { x, y } = await this.spot(point);
    return { x, y: y - 14 };
  }

  async middleOf(locator: Locator): Promise<Spot> {
    await locator.waitFor({ state: 'attached' });
    return locator.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  handle(name: string): Promise<Spot> {
    return this.middleOf(this.page.locator(`[data-handle="${name}"]`).last());
  }

  async hover(target: Point | Spot): Promise<void> {
    const { x, y } = await this.spot(target);
    await this.page.mouse.move(x, y);
  }

  async click(target: Point | Spot, button: 'left' | 'right' = 'left'): Promise<void> {
    const { x, y } = await this.spot(target);
    await this.page.mouse.click(x, y, { button });
  }

  /** `meanwhile` runs at the far end, before the button is let go. */
  async drag(
    from: Point | Spot,
    to: Point | Spot,
    options: { button?: 'left' | 'middle' | 'right'; meanwhile?: () => Promise<unknown> } = {},
  ): Promise<void> {
    const { button = 'left', meanwhile } = options;
    const end = await this.spot(to);
    await this.hover(from);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await meanwhile?.();
    await this.page.mouse.up({ button });
  }

  /** Drags something on screen as far as `by` would carry the point `at`. */
  async dragAlong(from: Spot, at: Point, by: Point): Promise<void> {
    const [start, end] = [await this.spot(at), await this.spot(at.map((value, axis) => value + by[axis]))];
    await this.drag(from, { x: from.x + end.x - start.x, y: from.y + end.y - start.y });
  }

  async holding(key: string, act: () => Promise<unknown>): Promise<void> {
    await this.page.keyboard.down(key);
    await act();
    await this.page.keyboard.up(key);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key.replace('Control+', 'ControlOrMeta+'));
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  async type(label: string, text: string): Promise<void> {
    const field = this.page.getByRole('textbox', { name: label, exact: true });
    await field.click();
    await this.press('Control+A');
    await (text ? this.page.keyboard.type(text) : this.press('Delete'));
    await this.press('Enter');
  }

  async choose(label: string, option: string): Promise<void> {
    await this.page.getByRole('combobox', { name: label, exact: true }).selectOption({ label: option });
  }

  tab(name: string | RegExp): Locator {
    return this.page.getByRole('tab', { name, exact: true });
  }

  figure(name: string): Locator {
    return this.page.locator(`[data-figure="${name}"]`);
  }

  marks(layer: string): Locator {
    return this.page.locator(`[data-marks=${layer}]`);
  }

  /** An object's row in the outliner. */
  row(name: string): Locator {
    const rows = this.page.getByRole('grid', { name: 'Outliner' }).getByRole('row');
    return rows.filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** Clicks through a menu. With the bar's menu already open, or a context menu, leave its name out. */
  async menu(...names: (string | RegExp)[]): Promise<void> {
    const isInPage = !this.desktop || (await this.page.getByRole('menu').count()) > 0;
    if (!isInPage) return this.desktop.clickMenu(names);
    for (const name of names) {
      const plain = this.page.getByRole('menuitem', { name, exact: true });
      await plain.or(this.page.getByRole('menuitemcheckbox', { name, exact: true })).click();
    }
    await expect(this.page.getByRole('menu')).toHaveCount(0);
  }

  /** Answers the file picker. */
  async pick(name: string): Promise<void> {
    if (this.desktop) return this.desktop.answerDialog(this.path(name));
    await expect(this.page.getByTestId('picker-folder')).not.toBeEmpty();
    await this.type('File name', name);
  }

  /** Answers a question that the desktop shell asks in a dialog of the system's. */
  async answer(choice: string): Promise<void> {
    await (this.desktop ? this.desktop.answerDialog(choice) : this.button(choice).click());
  }

  async notice(text: string | RegExp): Promise<void> {
    await expect(this.page.getByRole('status')).toContainText(text);
  }

  async save(name = 'level.navlevel'): Promise<any> {
    await this.press('Control+S');
    await expect(this.page).not.toHaveTitle(/•/);
    return this.readJson(name);
  }

  /** The colour of the screen at a point of the level. */
  async colorAt(target: Point | Spot): Promise<{ red: number; green: number; blue: number }> {
    const { x, y } = await this.spot(target);
    const png = await this.page.screenshot({
      clip: { x: Math.round(x), y: Math.round(y), width: 1, height: 1 },
    });
    return this.page.evaluate(async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context?.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      const [red, green, blue] = context?.getImageData(0, 0, 1, 1).data ?? [];
      return { red, green, blue };
    }, Array.from(png));
  }
}
