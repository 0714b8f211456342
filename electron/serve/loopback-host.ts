import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { EVENTS_ROUTE, PAGE_PARAMETER, REQUEST_ROUTE } from '#shared/protocol/http.ts';
import { systemCodeOf } from '../host/file-error.ts';
import { RENDERER_FOLDER } from '../host/folders.ts';
import { createHost, type HostOptions } from '../host/host.ts';
import { readPageFile, securityHeaders } from '../host/pages.ts';
import { removeOldDrops } from './drops.ts';
import { PageApi } from './page-api.ts';

const LOOPBACK = '127.0.0.1';

export interface LoopbackOptions extends HostOptions {
  /** The file to open first. */
  readonly file?: string;
  /** Where the file picker starts. */
  readonly workingFolder?: string;
  /** NAVWRIGHT_PORT if left out, else any free one. */
  readonly port?: number;
  readonly rendererFolder?: string;
  /** Serves the page from its sources, under the path `base`, in place of the built renderer. */
  readonly hotReload?: (server: Server, base: string) => Promise<RequestListener>;
}

export interface LoopbackHost {
  /** Holds the token: whoever has this address can use the editor. */
  readonly url: string;
  close(): Promise<void>;
}

/** Offers the editor to a browser on this machine. */
export async function startLoopbackHost(options: LoopbackOptions = {}): Promise<LoopbackHost> {
  const host = await createHost(options);
  await removeOldDrops(host).catch(console.warn);
  const workingFolder = options.workingFolder ?? process.cwd();
  const initialPath = options.file && resolve(workingFolder, options.file);
  const api = new PageApi({ host, workingFolder, initialPath });

  // The token is the first step of every address. A cookie would also go to this machine's other servers.
  const base = `/${randomBytes(24).toString('base64url')}/`;
  // Headers carry paths, and a big upload may take its time.
  const server = createServer({ maxHeaderSize: 128 * 1024, requestTimeout: 0 });
  const serveSources = await options.hotReload?.(server, base);
  const headers = {
    ...securityHeaders({ hotReload: serveSources !== undefined }),
    'Cache-Control': 'no-store',
  };

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (!isFromOurPage(request, base)) {
      return refuse(response, 403, 'Open the full address that Navwright printed when it started.');
    }
    const url = new URL(request.url ?? '', `http://${LOOPBACK}`);
    const path = url.pathname.slice(base.length);
    const page = url.searchParams.get(PAGE_PARAMETER) ?? '';
    if (request.method === 'POST' && path.startsWith(REQUEST_ROUTE)) {
      return api.answer(page, path.slice(REQUEST_ROUTE.length), request, response);
    }
    if (request.method !== 'GET') return refuse(response, 405, 'This method is not allowed here.');
    if (path === EVENTS_ROUTE) return api.streamEvents(page, response);
    if (serveSources) return serveSources(request, response);

    const file = await readPageFile(options.rendererFolder ?? RENDERER_FOLDER, `/${path}`);
    if (!file) return refuse(response, 404, 'There is no such file.');
    response.writeHead(200, { 'Content-Type': file.contentType }).end(file.bytes);
  }

  // A request fails here only when its sender has gone.
  server.on('request', (request, response) => void route(request, response).catch(() => response.destroy()));
  const port = await listen(server, options.port ?? Number(process.env.NAVWRIGHT_PORT ?? 0));
  return {
    url: `http://${LOOPBACK}:${port}${base}`,
    async close() {
      await api.close();
      server.close();
      server.closeAllConnections();
    },
  };
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const cause = systemCodeOf(error) === 'EADDRINUSE' ? 'is in use' : 'cannot be used';
    throw new Error(`Port ${port} ${cause}. Set NAVWRIGHT_PORT to another, or unset it.`, { cause: error });
  }
  return (server.address() as AddressInfo).port;
}

/** The Host header gives away a rebound domain name, and the Origin header another site's script. */
function isFromOurPage({ headers, socket, url = '' }: IncomingMessage, base: string): boolean {
  const ourHosts = [`${LOOPBACK}:${socket.localPort}`, `localhost:${socket.localPort}`];
  if (!ourHosts.includes(headers.host ?? '')) return false;
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) return false;
  const given = Buffer.from(url).subarray(0, base.length);
  return given.length === base.length && timingSafeEqual(given, Buffer.from(base));
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(reason);
}
