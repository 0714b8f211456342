// What the editor holds on to: in the page, in each worker, and on the graphics card.
import type { CDPSession, Page } from '@playwright/test';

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

/** Runs first in the page. Each context gets the set of the objects that were made in it and not deleted. */
function watchGpu(): void {
  const methods: any = WebGL2RenderingContext.prototype;
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'Program', 'VertexArray']) {
    const [create, remove] = [methods[`create${kind}`], methods[`delete${kind}`]];
    methods[`create${kind}`] = function () {
      const made = create.call(this);
      (this.undeleted ??= new Set()).add(made);
      return made;
    };
    methods[`delete${kind}`] = function (made: object) {
      this.undeleted?.delete(made);
      remove.call(this, made);
    };
  }
}

/** Collects the garbage, and sums a measure over the instances of a class that are left. */
async function sumOver(send: Send, className: string, measure: (instance: any) => number): Promise<number> {
  const objectGroup = 'gauge';
  const prototype = await send('Runtime.evaluate', { expression: `${className}.prototype`, objectGroup });
  const prototypeObjectId = prototype.result.objectId;
  const { objects } = await send('Runtime.queryObjects', { prototypeObjectId, objectGroup });
  const { result, exceptionDetails } = await send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: `function () { return this.map(${String(measure)}).reduce((a, b) => a + b, 0); }`,
  });
  await send('Runtime.releaseObjectGroup', { objectGroup });
  if (exceptionDetails) throw new Error(result.description);
  return result.value;
}

async function readThread(send: Send): Promise<{ script: number; wasm: number }> {
  const wasm = await sumOver(send, 'WebAssembly.Memory', (memory) => memory.buffer.byteLength);
  await send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
  return { script: (usedSize + backingStorageSize) / 1e6, wasm: wasm / 1e6 };
}

let lastId = 0;

function replyTo(browser: CDPSession, id: number): Promise<any> {
  return new Promise((resolve) => {
    const listen = ({ message }: { message: string }) => {
      const reply = JSON.parse(message);
      if (reply.id !== id) return;
      browser.off('Target.receivedMessageFromTarget', listen);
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

  /** Before the page loads. */
  static async attach(page: Page): Promise<MemoryGauge> {
    await page.addInitScript(watchGpu);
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
      script: threads.reduce((sum, { script }) => sum + script, 0),
      wasm: threads.reduce((sum, { wasm }) => sum + wasm, 0),
      contexts: await sumOver(send, 'WebGL2RenderingContext', () => 1),
      gpuObjects: await sumOver(send, 'WebGL2RenderingContext', (gl) =>
        gl.isContextLost() ? 0 : (gl.undeleted?.size ?? 0),
      ),
      elements: nodes,
      listeners: jsEventListeners,
      workers: workers.length,
    };
  }
}
