import { create } from 'zustand';
import { sameItems } from '#shared/base/same-items.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { type Edit, History, type HistoryStep } from '#shared/level/history.ts';
import { EMPTY_LEVEL, type Level } from '#shared/level/level.ts';
import { findObject, indexOfObjects } from '#shared/level/object-index.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import type { Resolver } from '#shared/level/resolver.ts';
import { announceChange } from './catching-up.ts';
import { changedPlaces } from './changed-places.ts';
import { reportError } from './notices.ts';
import { resetSession, setSelection, useSession } from './session.ts';

export interface DocumentOrigin {
  readonly name: string;
  /** Undefined until it has been saved. */
  readonly path?: string;
  /** The version on disk that it was read from or last saved as. */
  readonly stamp?: string;
  /** Where Save suggests putting a level that has no path yet. */
  readonly folder?: string;
}

export interface DocumentState extends DocumentOrigin {
  /** New for each opening. It tags derived data and names the recovery copy. */
  readonly id: string;
  readonly isOpen: boolean;
  /** As shown, with any drag in progress. */
  readonly level: Level;
  /** As saved: without it. */
  readonly committed: Level;
  readonly userPrefabs: readonly Prefab[];
  readonly compiler: LevelCompiler;
  readonly steps: readonly HistoryStep[];
  readonly done: number;
  /** Typed, but not yet a step. It counts as unsaved, is in the recovery copy, and saving commits it. */
  readonly pending?: PendingEdit;
  readonly unsaved: boolean;
  /** What something else has done to the file since we read it. */
  readonly onDisk?: 'changed' | 'gone';
}

export interface PendingEdit {
  readonly change: Edit;
  /** Makes it a step, after which it is pending no more. */
  readonly commit: () => void;
}

/** An edit that lasts as long as a drag. Once it has ended, its methods do nothing. */
export interface OpenEdit {
  /** False once it was committed or cancelled, which undo and any other edit also do. */
  isOpen(): boolean;
  preview(edit: Edit): void;
  commit(): void;
  cancel(): void;
}

/** Stands for a point in the history: its last step that changed the level, or `OPENED` before the first. */
export type Revision = HistoryStep | typeof OPENED;
const OPENED = 'opened';

let history = new History(EMPTY_LEVEL, KINDS);
let savedRevision: Revision | undefined = OPENED;
let openEdit: OpenEdit | undefined;
/** What was selected on each side of a step, so that undo and redo show what they changed. */
const selections = new WeakMap<HistoryStep, { before: ReadonlySet<string>; after?: ReadonlySet<string> }>();

const outsideChanges = new WeakMap<HistoryStep, (isDone: boolean) => void>();

function freshState(level: Level, origin: DocumentOrigin, userPrefabs: readonly Prefab[]): DocumentState {
  return {
    ...origin,
    id: crypto.randomUUID(),
    isOpen: true,
    level,
    committed: level,
    userPrefabs,
    compiler: new LevelCompiler(userPrefabs, level.settings.seed),
    steps: [],
    done: 0,
    unsaved: false,
  };
}

function closedState(): DocumentState {
  return { ...freshState(EMPTY_LEVEL, { name: '' }, []), isOpen: false };
}

export const useDocument = create<DocumentState>(closedState);

export function currentLevel(): Level {
  return useDocument.getState().level;
}

export function currentResolver(): Resolver {
  return useDocument.getState().compiler.resolver;
}

export function currentRevision(): Revision {
  return history.steps.findLast((step, index) => index < history.done && step.patches.length > 0) ?? OPENED;
}

function isUnsaved({ pending }: Pick<DocumentState, 'pending'> = useDocument.getState()): boolean {
  return pending !== undefined || currentRevision() !== savedRevision;
}

export function setPendingEdit(pending: PendingEdit | undefined): void {
  useDocument.setState({ pending, unsaved: isUnsaved({ pending }) });
}

function replaceDocument(state: DocumentState): void {
  openEdit?.cancel();
  history = new History(state.level, KINDS);
  savedRevision = state.unsaved ? undefined : OPENED;
  resetSession();
  useDocument.setState(state, true);
}

export interface OpenOptions {
  readonly userPrefabs?: readonly Prefab[];
  /** One that was made for those prefabs and the level's seed. */
  readonly compiler?: LevelCompiler;
  /** It holds work that is in no file, as a recovered level does. */
  readonly unsaved?: boolean;
}

export function openDocument(level: Level, origin: DocumentOrigin, options: OpenOptions = {}): void {
  const state = freshState(level, origin, options.userPrefabs ?? []);
  replaceDocument({
    ...state,
    compiler: options.compiler ?? state.compiler,
    unsaved: options.unsaved ?? false,
  });
}

export function closeDocument(): void {
  replaceDocument(closedState());
}

/** `revision` is the one that was written: edits made during the save still count as unsaved. */
export function markSaved(origin: DocumentOrigin, revision: Revision): void {
  savedRevision = revision;
  useDocument.setState({ ...origin, onDisk: undefined, unsaved: isUnsaved() });
}

/** The only copy is now the one in the editor, so it counts as unsaved. */
export function markFileGone(): void {
  savedRevision = undefined;
  useDocument.setState({ onDisk: 'gone', unsaved: true });
}

export function setUserPrefabs(userPrefabs: readonly Prefab[]): void {
  useDocument.setState({
    userPrefabs,
    compiler: new LevelCompiler(userPrefabs, currentLevel().settings.seed),
  });
}

function publish(): void {
  const { level, committed, steps, done } = history;
  const { compiler, userPrefabs, level: before } = useDocument.getState();
  const { seed } = level.settings;
  if (level.objects !== before.objects) announceChange(changedPlaces(before.objects, level.objects).length);
  useDocument.setState({
    level,
    committed,
    steps,
    done,
    compiler: compiler.resolver.seed === seed ? compiler : new LevelCompiler(userPrefabs, seed),
    unsaved: isUnsaved(),
  });
  restoreSelection(useSession.getState().selection);
}

export function turnToPageOf(id: string | undefined): void {
  const object = findObject(currentLevel(), id);
  const page = object && currentResolver().kindOf(object).page;
  if (page && page !== useSession.getState().page) useSession.setState({ page });
}

function restoreSelection(ids: ReadonlySet<string>): void {
  const places = indexOfObjects(history.level.objects);
  const alive = [...ids].filter((id) => places.has(id));
  const selection = alive.length === ids.size ? ids : new Set(alive);
  const current = useSession.getState().selection;
  if (selection !== current && !sameItems(alive, [...current])) setSelection(selection);
}

/** Starts an edit that is shown as it goes and undone as one step. Starting another cancels it. */
export function beginEdit(label: string, onCancelled?: () => void): OpenEdit {
  openEdit?.cancel();
  const before = useSession.getState().selection;
  const whileOpen = (action: () => void): void => {
    if (openEdit !== self) return;
    try {
      action();
    } catch (error) {
      reportError(error);
    }
    publish();
  };
  const self: OpenEdit = {
    isOpen: () => openEdit === self,
    preview: (change) => whileOpen(() => history.preview(change)),
    commit: () =>
      whileOpen(() => {
        openEdit = undefined;
        const step = history.commit(label);
        if (step) selections.set(step, { before });
      }),
    cancel: () =>
      whileOpen(() => {
        openEdit = undefined;
        history.rollBack();
        onCancelled?.();
      }),
  };
  openEdit = self;
  return self;
}

/** Changes the level as one undo step. */
export function edit(label: string, change: Edit): void {
  const opened = beginEdit(label);
  history.preview(change);
  opened.commit();
}

/** An undo step for what is not in the level, such as a prefab's file. `put` makes the change, or takes it back. */
export function editOutside(label: string, put: (isDone: boolean) => void): void {
  openEdit?.cancel();
  outsideChanges.set(history.addStep(label), put);
  publish();
  put(true);
}

/** Takes back what is half done or, when nothing is, the last step. */
export function undo(): void {
  if (history.level === history.committed) goToStep(history.done - 1);
  else openEdit?.cancel();
}

/** Undoes or redoes until `count` steps are in effect. */
export function goToStep(count: number): void {
  openEdit?.cancel();
  if (count === history.done || count < 0 || count > history.steps.length) return;
  const undoing = count < history.done;
  const leaving = selections.get(history.steps[history.done - 1]);
  if (undoing && leaving) leaving.after = useSession.getState().selection;
  const selection = undoing
    ? selections.get(history.steps[count])?.before
    : selections.get(history.steps[count - 1])?.after;
  const passed = undoing
    ? history.steps.slice(count, history.done).reverse()
    : history.steps.slice(history.done, count);
  history.goTo(count);
  publish();
  for (const step of passed) outsideChanges.get(step)?.(!undoing);
  if (!selection) return;
  restoreSelection(selection);
  turnToPageOf([...selection].at(-1));
}
