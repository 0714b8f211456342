// Functions that run inside the editor's threads, ahead of its own code, and note weakly what it makes. The DevTools
// protocol could list the same objects, but `Runtime.queryObjects` in a worker crashes Chromium 156.

/** Sets `watched.contexts`. Each context gets the set of the objects that were made in it and not deleted. */
export function watchGpu(): void {
  const contexts: WeakRef<object>[] = [];
  Object.assign(((globalThis as any).watched ??= {}), { contexts });

  for (const canvasClass of [HTMLCanvasElement, OffscreenCanvas] as any[]) {
    const { getContext } = canvasClass.prototype;
    canvasClass.prototype.getContext = function (type: string, options?: object) {
      const context = getContext.call(this, type, options);
      if (context instanceof WebGL2RenderingContext && !('undeleted' in context)) {
        contexts.push(new WeakRef(Object.assign(context, { undeleted: new Set() })));
      }
      return context;
    };
  }

  const methods: any = WebGL2RenderingContext.prototype;
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'Program', 'VertexArray']) {
    const [create, remove] = [methods[`create${kind}`], methods[`delete${kind}`]];
    methods[`create${kind}`] = function () {
      const made = create.call(this);
      this.undeleted.add(made);
      return made;
    };
    methods[`delete${kind}`] = function (made: object) {
      this.undeleted.delete(made);
      remove.call(this, made);
    };
  }
}

/** Sets `watched.memories`: each that is constructed, or that an instance exports. */
export function watchWasm(): void {
  const memories: WeakRef<object>[] = [];
  Object.assign(((globalThis as any).watched ??= {}), { memories });

  const wasm: any = WebAssembly;
  const seen = new WeakSet<object>();
  const note = (made: any) => {
    const instance = made.instance ?? made;
    for (const part of instance.exports ? Object.values<any>(instance.exports) : [made]) {
      if (!(part instanceof wasm.Memory) || seen.has(part)) continue;
      seen.add(part);
      memories.push(new WeakRef(part));
    }
    return made;
  };
  for (const name of ['Memory', 'Instance']) {
    wasm[name] = new Proxy(wasm[name], { construct: (Class, values) => note(new Class(...values)) });
  }
  for (const name of ['instantiate', 'instantiateStreaming']) {
    const instantiate = wasm[name];
    wasm[name] = (...values: unknown[]) => instantiate(...values).then(note);
  }
}
