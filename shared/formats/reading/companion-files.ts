import { fileNameOf, folderOf, resolvePath } from '../../base/paths.ts';
import type { ImportContext } from '../imported-geometry.ts';

/** A URL or a network share. Opening a model must not make this computer call another. */
const REMOTE = /^([a-z][a-z0-9+.-]+:)?[\\/]{2}/i;

/** The files that a geometry file names: buffers, material libraries and textures. */
export class CompanionFiles {
  readonly images: Uint8Array[] = [];
  private readonly context: ImportContext;
  private readonly reads = new Map<string, Promise<Uint8Array>>();
  private readonly found = new Set<string>();

  constructor(context: ImportContext) {
    this.context = context;
  }

  get dependencies(): string[] {
    return [...this.found];
  }

  /** Reads the first of the names that exists, relative to the file `from`. Rejects as the first one did. */
  async read(
    names: readonly string[],
    from = this.context.file,
  ): Promise<{ path: string; bytes: Uint8Array }> {
    const failures: unknown[] = [];
    for (const name of new Set(names)) {
      if (REMOTE.test(name)) {
        failures.push(new Error('Navwright works offline. Put the file beside the model.'));
        continue;
      }
      const path = resolvePath(folderOf(from), name);
      const reading = this.reads.get(path) ?? this.context.readFile(path);
      this.reads.set(path, reading);
      try {
        const bytes = await reading;
        this.found.add(path);
        return { path, bytes };
      } catch (error) {
        failures.push(error);
      }
    }
    throw failures[0];
  }

  /** Undefined if it is missing. Exporters often write the author's own path, so look beside `from` first. */
  async readOptional(name: string, from?: string): Promise<{ path: string; bytes: Uint8Array } | undefined> {
    const isAbsolute = /^([a-z]:)?[\\/]/i.test(name);
    const names = isAbsolute ? [fileNameOf(name), name] : [name, fileNameOf(name)];
    return this.read(names, from).catch(() => undefined);
  }

  /** The image's index in `images`; undefined if it is missing. */
  async readImage(name: string, from?: string): Promise<number | undefined> {
    const image = await this.readOptional(name, from);
    return image && this.addImage(image.bytes);
  }

  addImage(bytes: Uint8Array): number {
    const index = this.images.indexOf(bytes);
    return index >= 0 ? index : this.images.push(bytes) - 1;
  }
}
