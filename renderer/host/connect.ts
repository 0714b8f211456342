import { BRIDGE_GLOBAL, type HostBridge } from '#shared/protocol/bridge.ts';
import { createHttpBridge } from './http-bridge.ts';

let bridge: HostBridge | undefined;

/** The bridge that Electron's preload has put on the window or, in a browser, one to the loopback host. */
export function connectHost(): HostBridge {
  const preloaded = (window as { [BRIDGE_GLOBAL]?: HostBridge })[BRIDGE_GLOBAL];
  bridge ??= preloaded ?? createHttpBridge(document.baseURI);
  return bridge;
}
