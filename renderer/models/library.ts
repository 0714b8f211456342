// Model files of one sort, read when the level names them and again when they change.
import { create } from 'zustand';
import { messageOf } from '#shared/base/input-error.ts';
import { sameItems } from '#shared/base/same-items.ts';

interface Loaded {
  readonly dependencies: readonly string[];
}

/** With neither, it is being read. */
export interface ModelFile<Model> {
  readonly model?: Model;
  readonly error?: string;
  /** With an error: the files that were asked for, any of which may mend it. */
  readonly tried?: readonly string[];
}

export interface Reader<Model> {
  /** `onNeed` hears of each file that it asks for. */
  read(path: string, onNeed: (file: string) => void): Promise<Model>;
  /** Nothing is wanted any more. */
  rest(): void;
}

interface LibraryState<Model> {
  /** By full path. */
  readonly files: ReadonlyMap<string, ModelFile<Model>>;
  /** For each file, the ids of the objects that use it. */
  readonly users: ReadonlyMap<string, readonly string[]>;
}

export class Library<Model extends Loaded> {
  readonly store = create<LibraryState<Model>>(() => ({ files: new Map(), users: new Map() }));
  private reader: Reader<Model> | undefined;
  /** For each file, the reading that counts. */
  private readonly readings = new Map<string, Promise<ModelFile<Model>>>();

  /** Apart from its making, so that what only looks models up needs no host. */
  readWith(reader: Reader<Model>): void {
    this.reader = reader;
  }

  loaded(path: string | undefined): Model | undefined {
    return this.store.getState().files.get(path ?? '')?.model;
  }

  /** Of a file that is wanted. It rejects with the reason if that cannot be read. */
  async whenRead(path: string): Promise<Model> {
    const { model, error } = (await this.readings.get(path)) ?? this.store.getState().files.get(path) ?? {};
    if (!model) throw new Error(error ?? `${path} was not read.`);
    return model;
  }

  /** The files whose changes matter. */
  paths(): string[] {
    return [...this.store.getState().files].flatMap(([path, { model, tried }]) => [
      path,
      ...(model?.dependencies ?? tried ?? []),
    ]);
  }

  /** Reads those that are new, and forgets those that are not named. */
  want(users: LibraryState<Model>['users']): void {
    const { files: known, users: before } = this.store.getState();
    const isSame = ([path, ids]: [string, readonly string[]]): boolean =>
      known.has(path) && sameItems(before.get(path) ?? [], ids);
    if (users.size === known.size && [...users].every(isSame)) return;
    const files = new Map(Array.from(users.keys(), (path) => [path, known.get(path) ?? {}]));
    this.store.setState({ files, users });
    if (users.size === 0) this.reader?.rest();
    for (const path of users.keys()) {
      if (!known.has(path)) void this.load(path);
    }
  }

  /** Reads again every model that is, or depends on, `changed`, and those that could not be read. */
  reload(changed: string): void {
    for (const [path, { model, error }] of this.store.getState().files) {
      if (path === changed || error || model?.dependencies.includes(changed)) void this.load(path);
    }
  }

  private async load(path: string): Promise<void> {
    if (!this.reader) return;
    const tried: string[] = [];
    const reading = this.reader
      .read(path, (file) => tried.push(file))
      .then(
        (model): ModelFile<Model> => ({ model }),
        (error: unknown): ModelFile<Model> => ({ error: messageOf(error), tried }),
      );
    this.readings.set(path, reading);
    const file = await reading;
    if (this.readings.get(path) !== reading) return;
    this.readings.delete(path);
    const { files } = this.store.getState();
    if (files.has(path)) this.store.setState({ files: new Map(files).set(path, file) });
  }
}

/** Adds a file, if the value names one, to a list for `want`. */
export function noteUse(users: Map<string, string[]>, path: unknown, ...ids: string[]): void {
  if (typeof path !== 'string' || !path) return;
  if (users.has(path)) users.get(path)?.push(...ids);
  else users.set(path, ids);
}
