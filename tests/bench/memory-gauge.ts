// What the editor holds on to: in the page, in each worker, and on the graphics card.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CDPSession } from '@playwright/test';
import type { Editor } from '../e2e/support/editor.ts';
import { watchGpu, watchWasm } from './memory-watchers.ts';

export interface Holdings {
  /** Megabytes of objects and array buffers. */
  readonly script: number;
  /** Megabytes. */
  readonly wasm: number;
  readonly contexts: number;
  readonly gpuObjects: number;
  readonly elements: number;
  readonly listeners: number;
  readonly workers: number;
}

/** Gives a command of the DevTools protocol to one thread. */
type Send = (method: string, params?: object) => Promise<any>;

/** Neither init scripts nor routes reach a worker's workers, so each imports the watcher in a copy of the app. */
function switchToWatchedCopy(editor: Editor): void {
  const copy = join(editor.userData, 'watched-app');
  for (const part of ['package.json', 'dist/serve', 'dist/renderer', 'resources/samples']) {
    cpSync(join(editor.appFolder, part), join(copy, part), { recursive: true });
  }
  const assets = join(copy, 'dist/renderer/assets');
  writeFileSync(join(assets, 'watch-wasm.js'), `(${String(watchWasm)})();`);
  for (const name of readdirSync(assets).filter((file) => /\.worker-.+\.js$/.test(file))) {
    const script = join(assets, name);
    writeFileSync(script, `import './watch-wasm.js';${readFileSync(script, 'utf8')}`);
  }
  editor.appFolder = copy;
}

/** Sums a measure over the watched objects that have not been collected. */
async function sumOver(send: Send, list: string, measure: (instance: any) => number): Promise<number> {
  const alive = `watched.${list}.map((ref) => ref.deref()).filter(Boolean)`;
  const { result, exceptionDetails } = await send('Runtime.evaluate', {
    expression: `${alive}.map(${String(measure)}).reduce((a, b) => a + b, 0)`,
  });
  if (exceptionDetails) throw new Error(result.description);
  return result.value;
}

/** In bytes. */
async function readThread(send: Send): Promise<{ script: number; wasm: number }> {
  await send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
  const wasm = await sumOver(send, 'memories', (memory) => memory.buffer.byteLength);
  return { script: usedSize + backingStorageSize, wasm };
}

let lastId = 0;

/** A thread that has crashed never answers. */
const PATIENCE_MS = 60_000;

function replyTo(browser: CDPSession, id: number): Promise<any> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, { error: { message: 'The worker did not answer.' } });
    const listen = ({ message }: { message: string }) => {
      const reply = JSON.parse(message);
      if (reply.id !== id) return;
      browser.off('Target.receivedMessageFromTarget', listen);
      clearTimeout(timer);
      resolve(reply);
    };
    browser.on('Target.receivedMessageFromTarget', listen);
  });
}

/** Playwright has no sessions for workers, so the commands go through the browser's. */
async function readWorker(browser: CDPSession, targetId: string): ReturnType<typeof readThread> {
  const { sessionId } = await browser.send('Target.attachToTarget', { targetId, flatten: false });
  const holdings = await readThread(async (method, params) => {
    const id = ++lastId;
    const reply = replyTo(browser, id);
    await browser.send('Target.sendMessageToTarget', {
      sessionId,
      message: JSON.stringify({ id, method, params }),
    });
    const { result, error } = await reply;
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  });
  await browser.send('Target.detachFromTarget', { sessionId });
  return holdings;
}

export class MemoryGauge {
  private readonly page: CDPSession;
  private readonly browser: CDPSession;

  private constructor(page: CDPSession, browser: CDPSession) {
    this.page = page;
    this.browser = browser;
  }

  /** Before the editor starts. */
  static async attach(editor: Editor): Promise<MemoryGauge> {
    const { page } = editor;
    await page.addInitScript(watchGpu);
    await page.addInitScript(watchWasm);
    switchToWatchedCopy(editor);
    const context = page.context();
    return new MemoryGauge(
      await context.newCDPSession(page),
      await context.browser()!.newBrowserCDPSession(),
    );
  }

  async read(): Promise<Holdings> {
    const send: Send = (method, params) => this.page.send(method as any, params);
    const threads = [await readThread(send)];
    const { targetInfos } = await this.browser.send('Target.getTargets');
    const workers = targetInfos.filter(({ type }) => type === 'worker');
    for (const { targetId } of workers) threads.push(await readWorker(this.browser, targetId));
    const { nodes, jsEventListeners } = await this.page.send('Memory.getDOMCounters');
    return {
      script: threads.reduce((sum, { script }) => sum + script, 0) / 1e6,
      wasm: threads.reduce((sum, { wasm }) => sum + wasm, 0) / 1e6,
      contexts: await sumOver(send, 'contexts', () => 1),
      gpuObjects: await sumOver(send, 'contexts', (gl) => (gl.isContextLost() ? 0 : gl.undeleted.size)),
      elements: nodes,
      listeners: jsEventListeners,
      workers: workers.length,
    };
  }
}
