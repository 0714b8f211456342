// Which script is open, and the code that has been typed but not saved.
import { create } from 'zustand';
import { script as SCRIPT } from '#shared/kinds/script.ts';
import { type Code, textOfCode } from '#shared/level/code.ts';
import { displayName, isLocked, type Level, type LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { useDocument } from '../state/document.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';

export interface Draft {
  /** Kept, so that the code outlives the script's deletion. */
  readonly object: LevelObject;
  readonly text: string;
}

export interface ScriptEditorState {
  readonly open?: string;
  /** By the id of their script. */
  readonly drafts: ReadonlyMap<string, Draft>;
  /** Asks the editor to take the focus, and with a line to go there. The editor clears it. */
  readonly jump?: { readonly line?: number };
  /** What the last save did, until more is typed. */
  readonly confirmation?: string;
  readonly showsReference: boolean;
}

export const NO_SCRIPT_OPEN: ScriptEditorState = { drafts: new Map(), showsReference: false };

export const useScriptEditor = create<ScriptEditorState>(() => NO_SCRIPT_OPEN);

export interface Script {
  readonly id: string;
  readonly name: string;
  readonly object: LevelObject;
  /** As the level has it. */
  readonly source: string;
  /** As the editor shows it. */
  readonly text: string;
  readonly isTyped: boolean;
  /** Only what was typed into it is left. */
  readonly isDeleted: boolean;
  readonly isLocked: boolean;
}

export function sourceOf(object: LevelObject): string {
  return textOfCode((object.source as Code | undefined) ?? '');
}

function scriptsIn(level: Level, drafts: ScriptEditorState['drafts']): Script[] {
  const own = objectsOfKind(level.objects, SCRIPT.name);
  const deleted = [...drafts.values()].map(({ object }) => object).filter(({ id }) => !findObject(level, id));
  return [...own, ...deleted].map((object, index) => {
    const source = sourceOf(object);
    const draft = drafts.get(object.id);
    return {
      id: object.id,
      name: displayName(object),
      object,
      source,
      text: draft?.text ?? source,
      isTyped: draft !== undefined,
      isDeleted: index >= own.length,
      isLocked: isLocked(level, object),
    };
  });
}

export function findScript(id: string | undefined): Script | undefined {
  const scripts = scriptsIn(useDocument.getState().committed, useScriptEditor.getState().drafts);
  return scripts.find((script) => script.id === id);
}

export function openScript(): Script | undefined {
  return findScript(useScriptEditor.getState().open);
}

export function useScripts(): Script[] {
  const level = useDocument((document) => document.committed);
  const drafts = useScriptEditor((editor) => editor.drafts);
  return scriptsIn(level, drafts);
}

export function useOpenScript(): Script | undefined {
  const open = useScriptEditor((editor) => editor.open);
  return useScripts().find(({ id }) => id === open);
}
