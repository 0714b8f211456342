// The page handles every shortcut itself, and the menus only show them. Windows and Linux can be told so.
// macOS cannot: a key press that the page leaves alone goes on to the menu item that shows it. That is
// also the only way in which its text fields get cut, copy, paste and undo.
import { app, type BrowserWindow, type KeyboardEvent, Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuItem, Menu as PageMenu } from '#shared/protocol/menus.ts';

type CommandItem = Extract<MenuItem, { type: 'command' }>;

const TEXT_EDITING = [
  { role: 'undo', keys: 'cmd+z' },
  { role: 'redo', keys: 'cmd+shift+z' },
  { role: 'cut', keys: 'cmd+x' },
  { role: 'copy', keys: 'cmd+c' },
  { role: 'paste', keys: 'cmd+v' },
  { role: 'selectAll', keys: 'cmd+a' },
] as const;
type TextEditingRole = (typeof TEXT_EDITING)[number]['role'];

/** A menu item that fires this soon after a key reached the page was fired by that key. */
const KEY_ECHO_MS = 1000;

export class MenuBar {
  readonly #window: BrowserWindow;
  readonly #runCommand: (id: string) => void;
  readonly #isMac = process.platform === 'darwin';
  #lastKeyAt = -Infinity;
  #shown = '';

  constructor(window: BrowserWindow, runCommand: (id: string) => void) {
    this.#window = window;
    this.#runCommand = runCommand;
    window.webContents.on('before-input-event', () => {
      this.#lastKeyAt = performance.now();
    });
  }

  show(menus: readonly PageMenu[]): void {
    // Replacing the menu bar closes an open menu.
    if (JSON.stringify(menus) === this.#shown) return;
    this.#shown = JSON.stringify(menus);

    const template: MenuItemConstructorOptions[] = menus.map((menu) => this.#submenu(menu));
    if (!app.isPackaged) template.push({ label: 'Develop', submenu: [{ role: 'toggleDevTools' }] });
    if (this.#isMac) {
      template.unshift({ role: 'appMenu' });
      template.push(macWindowMenu(menus));
    }
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  }

  #submenu({ label, items }: PageMenu): MenuItemConstructorOptions {
    return { label: escapeLabel(label), submenu: items.map((item) => this.#item(item)) };
  }

  #item(item: MenuItem): MenuItemConstructorOptions {
    if (item.type === 'separator') return { type: 'separator' };
    if (item.type === 'submenu') return this.#submenu(item);
    const textRole = this.#isMac ? textEditingRoleOf(item) : undefined;
    return {
      label: escapeLabel(item.label),
      type: item.checked === undefined ? 'normal' : 'checkbox',
      checked: item.checked ?? false,
      // A disabled item would swallow the key that a text field needs.
      enabled: item.enabled || textRole !== undefined,
      ...(item.accelerator && { accelerator: item.accelerator, registerAccelerator: false }),
      click: (clicked, _window, event) => {
        // Electron ticks a checkbox by itself, but only the page knows its state.
        if (item.checked !== undefined) clicked.checked = item.checked;
        if (this.#isLeftoverKey(event)) {
          if (textRole) Menu.sendActionToFirstResponder(`${textRole}:`);
        } else if (item.enabled) {
          this.#runCommand(item.id);
        }
      },
    };
  }

  /** `triggeredByAccelerator` alone is not relied on: choosing an item with Return must still work. */
  #isLeftoverKey(event: KeyboardEvent): boolean {
    if (!this.#isMac || !event.triggeredByAccelerator) return false;
    const isInNativeDialog = !this.#window.isFocused();
    return isInNativeDialog || performance.now() - this.#lastKeyAt < KEY_ECHO_MS;
  }
}

/** It also holds, hidden, the text editing keys that none of the page's items shows. */
function macWindowMenu(menus: readonly PageMenu[]): MenuItemConstructorOptions {
  const items = menus.flatMap((menu) => menu.items);
  const leaves = items.flatMap((item) => (item.type === 'submenu' ? item.items : [item]));
  const covered = leaves.filter((item) => item.type === 'command').map(textEditingRoleOf);
  const missing = TEXT_EDITING.filter(({ role }) => !covered.includes(role));
  const hidden = missing.map(({ role }) => ({ role, visible: false }));
  return {
    role: 'windowMenu',
    submenu: [{ role: 'minimize' }, { role: 'zoom' }, { role: 'togglefullscreen' }, ...hidden],
  };
}

function textEditingRoleOf({ accelerator = '' }: CommandItem): TextEditingRole | undefined {
  const spelled = accelerator.toLowerCase().replace(/(?:command|cmd)(?:or(?:control|ctrl))?/, 'cmd');
  const inOrder = (keys: string): string => keys.split('+').sort().join('+');
  return TEXT_EDITING.find(({ keys }) => inOrder(keys) === inOrder(spelled))?.role;
}

/** A single ampersand would mark a mnemonic. */
function escapeLabel(label: string): string {
  return label.replaceAll('&', '&&');
}
