// What the editor holds on to: in the page, in each worker, and on the graphics card.
import type { CDPSession, Page } from '@playwright/test';

export interface Holdings {
  /** Megabytes. */
  readonly script: number;
  readonly wasm: number;
  readonly gpuObjects: number;
  readonly elements: number;
  readonly listeners: number;
  readonly workers: number;
}

/** Runs first in the page and in every worker. */
function watchWasm(): void {
  const memories: WeakRef<WebAssembly.Memory>[] = [];
  const note = (values: object = {}) => {
    for (const value of Object.values(values)) {
      if (value instanceof WebAssembly.Memory) memories.push(new WeakRef(value));
    }
  };
  for (const name of ['instantiate', 'instantiateStreaming'] as const) {
    const original: any = WebAssembly[name];
    WebAssembly[name] = async (...parts: unknown[]) => {
      const made = await original(...parts);
      note((made.instance ?? made).exports);
      return made;
    };
  }
  const bytesOf = (memory: WeakRef<WebAssembly.Memory>) => memory.deref()?.buffer.byteLength ?? 0;
  Object.assign(globalThis, { wasmBytes: () => memories.reduce((sum, memory) => sum + bytesOf(memory), 0) });
}

/** Counts the objects that were made and not deleted, in contexts that are not lost. */
function watchGpu(): void {
  const counts = new Map<WebGL2RenderingContext, number>();
  const methods: any = WebGL2RenderingContext.prototype;
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'Program', 'VertexArray']) {
    for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
      const original = methods[verb + kind];
      methods[verb + kind] = function (this: WebGL2RenderingContext, ...parts: unknown[]) {
        counts.set(this, (counts.get(this) ?? 0) + change);
        return original.apply(this, parts);
      };
    }
  }
  const gpuObjects = () => {
    for (const context of counts.keys()) if (context.isContextLost()) counts.delete(context);
    return [...counts.values()].reduce((sum, count) => sum + count, 0);
  };
  Object.assign(globalThis, { gpuObjects });
}

export class MemoryGauge {
  private readonly page: Page;
  private readonly session: CDPSession;

  private constructor(page: Page, session: CDPSession) {
    this.page = page;
    this.session = session;
  }

  /** Before the page loads. */
  static async attach(page: Page): Promise<MemoryGauge> {
    await page.addInitScript(watchWasm);
    await page.addInitScript(watchGpu);
    await page.context().route(/\.worker-[\w-]+\.js$/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${String(watchWasm)})();\n${await response.text()}` });
    });
    return new MemoryGauge(page, await page.context().newCDPSession(page));
  }

  async read(): Promise<Holdings> {
    const { page, session } = this;
    await session.send('HeapProfiler.collectGarbage');
    // It collects garbage too, in the workers as well, and counts them all.
    const { bytes } = await page.evaluate(() => (performance as any).measureUserAgentSpecificMemory());
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    const wasmBytes = (): number => (globalThis as any).wasmBytes();
    const wasm = await Promise.all([
      page.evaluate(wasmBytes),
      ...page.workers().map((worker) => worker.evaluate(wasmBytes)),
    ]);
    return {
      script: bytes / 1e6,
      wasm: wasm.reduce((sum, part) => sum + part) / 1e6,
      gpuObjects: await page.evaluate(() => (globalThis as any).gpuObjects()),
      elements: nodes,
      listeners: jsEventListeners,
      workers: page.workers().length,
    };
  }
}
