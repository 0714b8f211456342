import type { MenuItemConstructorOptions } from 'electron';
import { afterEach, describe, expect, test, vi } from 'vitest';
import type { Menu as PageMenu } from '#shared/protocol/menus.ts';
import { MenuBar } from '../../../electron/main/menu-bar.ts';
import { BrowserWindow, Menu, resetElectron } from './fake-electron.ts';

vi.mock('electron', () => import('./fake-electron.ts'));
afterEach(() => {
  vi.restoreAllMocks();
  resetElectron();
});

const MENUS: PageMenu[] = [
  {
    label: 'Edit',
    items: [
      { type: 'command', id: 'save', label: 'Save', accelerator: 'CmdOrCtrl+S', enabled: true },
      { type: 'command', id: 'redo', label: 'Redo', accelerator: 'Shift+CmdOrCtrl+Z', enabled: false },
      { type: 'separator' },
      {
        type: 'submenu',
        label: 'More',
        items: [{ type: 'command', id: 'snap', label: 'Grid & angle', enabled: true, checked: true }],
      },
    ],
  },
];

function flatten(items: MenuItemConstructorOptions[]): MenuItemConstructorOptions[] {
  return items.flatMap((item) => [item, ...flatten(Array.isArray(item.submenu) ? item.submenu : [])]);
}

function showOn(platform: NodeJS.Platform) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  const window = new BrowserWindow({});
  const commands: string[] = [];
  const menuBar = new MenuBar(window as never, (id) => commands.push(id));
  menuBar.show(MENUS);
  const items = flatten(Menu.setApplicationMenu.mock.lastCall?.[0] ?? []);
  const item = (label: string) => items.find((candidate) => candidate.label === label);
  const fire = (label: string, triggeredByAccelerator: boolean) =>
    item(label)?.click?.({} as never, undefined, { triggeredByAccelerator });
  return { window, menuBar, commands, items, item, fire };
}

test('on Windows, shortcuts are shown but not registered', () => {
  const { item, fire, commands } = showOn('win32');
  expect(item('Save')).toMatchObject({ accelerator: 'CmdOrCtrl+S', registerAccelerator: false });
  expect(item('Redo')).toMatchObject({ enabled: false });
  expect(item('Grid && angle')).toMatchObject({ type: 'checkbox', checked: true });
  fire('Grid && angle', false);
  expect(commands).toEqual(['snap']);
});

test('unchanged menus are not rebuilt', () => {
  showOn('linux').menuBar.show(structuredClone(MENUS));
  expect(Menu.setApplicationMenu).toHaveBeenCalledTimes(1);
});

describe('on macOS', () => {
  test('a key that the page has seen does not run the command again', () => {
    const { window, fire, commands } = showOn('darwin');
    window.webContents.emit('before-input-event');
    fire('Save', true);
    expect(commands).toEqual([]);
    fire('Save', false);
    expect(commands).toEqual(['save']);
  });

  test('an item chosen by keyboard in the open menu runs', () => {
    const { fire, commands } = showOn('darwin');
    fire('Save', true);
    expect(commands).toEqual(['save']);
  });

  test('text fields keep all six editing keys', () => {
    const { window, items, item, fire, commands } = showOn('darwin');
    expect(items[0]).toEqual({ role: 'appMenu' });
    const hidden = items.filter(({ visible }) => visible === false).map(({ role }) => role);
    expect(hidden).toEqual(['undo', 'cut', 'copy', 'paste', 'selectAll']);

    expect(item('Redo')).toMatchObject({ enabled: true });
    window.webContents.emit('before-input-event');
    fire('Redo', true);
    expect(Menu.sendActionToFirstResponder).toHaveBeenCalledExactlyOnceWith('redo:');
    fire('Redo', false);
    expect(commands).toEqual([]);
  });
});
