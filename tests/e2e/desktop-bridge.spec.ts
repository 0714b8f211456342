// The page's side of the desktop shell, in Chromium: a stand-in for the preload answers what only Electron
// would, checks each payload as the main process does, and passes the rest to a real host.
import { BRIDGE_GLOBAL } from '#shared/protocol/bridge.ts';
import { requestSchemas, type RequestName } from '#shared/protocol/requests.ts';
import { EVENTS_ROUTE, PAGE_PARAMETER, REQUEST_ROUTE } from '#shared/protocol/http.ts';
import { post } from '../../renderer/host/http-bridge.ts';
import { FLOOR } from './support/scenes.ts';
import { expect, onlyInBrowser, test } from './support/test.ts';

test('the page feeds native menus and dialogs, and saves before the window closes', async ({
  editor,
  page,
}) => {
  onlyInBrowser();
  const sent: Record<string, any> = {};
  const pageId = crypto.randomUUID();
  const urlOf = (route: string) => new URL(`${route}?${PAGE_PARAMETER}=${pageId}`, editor.host?.url);
  const askHost = (name: RequestName, payload: object) => post(urlOf(REQUEST_ROUTE + name), payload);
  let events: Promise<Response> | undefined;
  await page.exposeFunction('askMain', async (name: RequestName, payload: any) => {
    // The host knows a page by its event stream.
    await (events ??= fetch(urlOf(EVENTS_ROUTE)));
    sent[name] = requestSchemas[name].parse(payload);
    if (name === 'dialog.save')
      return askHost('browse.choose', { path: editor.path('copy.navlevel'), mode: 'write' });
    return name.startsWith('window.') ? { ok: true, value: {} } : askHost(name, payload);
  });
  await page.addInitScript((name) => {
    const global = window as any;
    const subscribe = (listener: unknown) => void (global.tellPage = listener);
    global[name] = { shell: 'desktop', request: global.askMain, subscribe };
  }, BRIDGE_GLOBAL);
  const tellPage = (event: object) => page.evaluate((message) => (window as any).tellPage(message), event);
  const menuItem = (id: string) =>
    sent['window.menu']?.menus.flatMap((menu: any) => menu.items).find((item: any) => item.id === id);

  await editor.openLevel([FLOOR]);
  await expect(page.getByRole('menubar')).toHaveCount(0);
  await expect
    .poll(() => menuItem('file.save'))
    .toMatchObject({ accelerator: 'CommandOrControl+S', enabled: true });
  expect(menuItem('edit.undo').enabled).toBe(false);

  await tellPage({ type: 'command', id: 'file.save-as' });
  await expect(page).toHaveTitle('copy – Navwright');
  await tellPage({ type: 'command', id: 'tool.add-waypoint' });
  await editor.click([2, 0, 2]);
  await expect.poll(() => sent['window.state']).toMatchObject({ name: 'copy', unsaved: true });
  await expect.poll(() => menuItem('edit.undo').enabled).toBe(true);

  await tellPage({ type: 'save-and-close' });
  await expect.poll(() => sent['window.close']).toEqual({});
  expect(editor.readJson('copy.navlevel').objects).toHaveLength(2);
});
