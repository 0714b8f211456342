import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { HostEvent, Outcome } from '#shared/protocol/bridge.ts';
import type { Replies } from '#shared/protocol/replies.ts';
import type { Payload, RequestName } from '#shared/protocol/requests.ts';
import { dispatch } from '../../../electron/host/dispatch.ts';
import { createHost, type Host } from '../../../electron/host/host.ts';
import { toProtocolPath } from '../../../electron/host/real-path.ts';
import { Session } from '../../../electron/host/session.ts';

/** Symbolic links, permissions and shell scripts need privileges or tools that Windows may not have. */
export const IS_WINDOWS = process.platform === 'win32';

/** A temporary folder that goes when the test ends. */
export class Workspace {
  readonly root = realpathSync.native(mkdtempSync(join(tmpdir(), 'navwright-')));

  constructor(files: Record<string, string> = {}) {
    for (const [name, text] of Object.entries(files)) this.write(name, text);
    onTestFinished(() => rmSync(this.root, { recursive: true, force: true, maxRetries: 3 }));
  }

  path(name: string): string {
    return toProtocolPath(join(this.root, name));
  }

  write(name: string, text: string): string {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
    return this.path(name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), 'utf8');
  }

  /** A freshly started editor. All of them share the workspace's user data. */
  startHost(): Promise<Host> {
    return createHost({ userDataFolder: this.path('user-data'), samplesFolder: this.path('samples') });
  }
}

/** Makes requests as the renderer does, by whatever way `send` takes them. */
export class Requester {
  readonly #send: (name: RequestName, payload: object) => Promise<unknown>;

  constructor(send: (name: RequestName, payload: object) => Promise<unknown>) {
    this.#send = send;
  }

  request<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Outcome<Replies[Name]>> {
    return this.#send(name, payload) as Promise<Outcome<Replies[Name]>>;
  }

  /** The reply to a request that has to succeed. */
  async ask<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Replies[Name]> {
    const outcome = await this.request(name, payload);
    if (!outcome.ok) throw new Error(`${name} failed: ${outcome.message}`);
    return outcome.value;
  }

  /** "ok", or the code of the failure. */
  async codeOf<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<string> {
    const outcome = await this.request(name, payload);
    return outcome.ok ? 'ok' : outcome.code;
  }
}

export class TestPage extends Requester {
  readonly events: HostEvent[] = [];
  readonly session: Session;

  constructor(host: Host) {
    super((name, payload) => dispatch(this.session.handlers, name, payload));
    this.session = new Session(host, { send: (event) => this.events.push(event) });
    onTestFinished(() => this.session.close());
  }

  async pickAndOpen(path: string): Promise<Replies['level.open']> {
    await this.session.grant(path, 'read', 'picked');
    return this.ask('level.open', { path });
  }
}

/** A page that has opened `game/a.navlevel`, in a workspace that also holds `files`. */
export async function withOpenLevel(files: Record<string, string> = {}) {
  const workspace = new Workspace({ 'game/a.navlevel': 'first', ...files });
  const host = await workspace.startHost();
  const page = new TestPage(host);
  const level = await page.pickAndOpen(workspace.path('game/a.navlevel'));
  return { workspace, host, page, level };
}
