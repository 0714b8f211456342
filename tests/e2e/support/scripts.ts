// Drives the script editor and the console.
import { expectAccessible } from './accessibility.ts';
import type { Editor } from './editor.ts';
import { expect } from './test.ts';

export const script = (id: string, ...source: string[]) => ({ id, name: id, kind: 'script', source });

export class Scripts {
  readonly editor: Editor;

  constructor(editor: Editor) {
    this.editor = editor;
  }

  get code() {
    return this.editor.page.getByRole('textbox', { name: 'Code', exact: true });
  }

  get foot() {
    return this.editor.page.getByTestId('script-foot');
  }

  get output() {
    return this.editor.page.getByRole('list', { name: 'Console output' });
  }

  get prompt() {
    return this.editor.page.getByRole('textbox', { name: 'Lua to evaluate' });
  }

  row(name: string) {
    return this.editor.page.getByRole('list', { name: 'All scripts' }).getByRole('button', { name });
  }

  async open(name: string) {
    await this.editor.tab('Scripts').click();
    await this.row(name).click();
    await this.code.click();
  }

  async write(...lines: string[]) {
    await this.code.click();
    await this.editor.press('Control+A');
    await this.editor.page.keyboard.insertText(lines.join('\n'));
  }

  async hasProblem(line: number, message: RegExp) {
    await expect(this.code.locator('.cm-line').nth(line - 1)).toHaveAttribute('data-problem', message);
    await expect(this.code.locator('[data-problem]')).toHaveCount(1);
  }

  /** Gives the last line of the console. */
  async evaluate(code: string) {
    const typed = this.output.locator('[data-sort=code]');
    const before = await typed.count();
    await this.prompt.fill(code);
    await this.editor.press('Enter');
    await expect(typed).toHaveCount(before + 1);
    return this.output.locator('.console-text').last().innerText();
  }

  async isAccessible() {
    await expectAccessible(this.editor.page, 'the script editor');
  }
}
