import type { Menu, MenuItem } from '#shared/protocol/menus.ts';
import { cameraStore } from '../state/camera.ts';
import { host } from '../state/host.ts';
import { coalesced, watch } from '../state/watch.ts';
import { isEnabled } from './command.ts';
import { watchCommandStates } from './CommandButton.tsx';
import { keysOf } from './keymap.ts';
import { MENU_BAR, type MenuEntry, type MenuLeaf, SEPARATOR } from './menus.ts';

const SETTLE_MS = 100;

function nativeLeaf(leaf: MenuLeaf): Exclude<MenuItem, { type: 'submenu' }> {
  if (leaf === SEPARATOR) return { type: 'separator' };
  const accelerator = keysOf(leaf).at(0)?.replace('Ctrl+', 'CommandOrControl+');
  return {
    type: 'command',
    id: leaf.id,
    label: leaf.label,
    accelerator,
    enabled: isEnabled(leaf),
    checked: leaf.checked?.(),
  };
}

function nativeItem(entry: MenuEntry): MenuItem {
  if (entry === SEPARATOR || !('items' in entry)) return nativeLeaf(entry);
  return { type: 'submenu', label: entry.label, items: entry.items.map(nativeLeaf) };
}

/** Keeps Electron's menu bar the same as the one that a browser shows in the page. */
export function startNativeMenus(): void {
  let sent = '';
  const sendSoon = coalesced(() => {
    const menus: Menu[] = MENU_BAR.map(({ label, entries }) => ({ label, items: entries().map(nativeItem) }));
    if (JSON.stringify(menus) === sent) return;
    sent = JSON.stringify(menus);
    void host.request('window.menu', { menus });
  }, SETTLE_MS);
  watchCommandStates(sendSoon);
  watch(cameraStore, ({ pose }) => [pose.orthographic], sendSoon);
  sendSoon();
}
