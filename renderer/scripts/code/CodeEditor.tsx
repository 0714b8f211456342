import { indentWithTab, isolateHistory } from '@codemirror/commands';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState, Prec } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { type ReactElement, useEffect, useRef } from 'react';
import { clamp } from '#shared/base/values.ts';
import type { ScriptProblem } from '#shared/sim/scripts/contract.ts';
import { chordOfPress } from '../../commands/chords.ts';
import { commandOf, runCommand } from '../../commands/command.ts';
import { keysOf } from '../../commands/keymap.ts';
import { useDocument } from '../../state/document.ts';
import { watch } from '../../state/watch.ts';
import { noteTyped } from '../drafts.ts';
import { findScript, type Script, useScriptEditor } from '../state.ts';
import { luaEditing } from './lua.ts';
import { markProblem, PROBLEM_MARKS } from './problem-marks.ts';

/** By script. Each keeps its cursor and its own undo while another is open. */
const putAside = new Map<string, EditorState>();
watch(
  useDocument,
  (document) => [document.id],
  () => putAside.clear(),
);

const locking = new Compartment();

/** In code, the level's Save saves the code. */
const CODE_COMMANDS = [
  { boundAs: 'file.save', runs: 'script.save' },
  { boundAs: 'script.save', runs: 'script.save' },
  { boundAs: 'script.apply', runs: 'script.apply' },
];

/** A key that types or moves the cursor stays the editor's, whatever it is bound to. */
function runBoundCommand(event: KeyboardEvent): boolean {
  const chord = chordOfPress(event);
  if (!chord || !/^(?:Ctrl|Alt)\+|F\d+$/.test(chord)) return false;
  const command = CODE_COMMANDS.find(({ boundAs }) => keysOf(commandOf(boundAs)).includes(chord));
  if (command) runCommand(command.runs);
  return command !== undefined;
}

/** Tab indents, so Escape is the way out: to the bar above, from where Tab goes on as ever. */
function leave(view: EditorView): boolean {
  view.dom.closest('.script-panel')?.querySelector('select')?.focus();
  return true;
}

const UNTIL_A_KEY_MS = 3_600_000;

/** Someone who is only tabbing through passes on: Tab indents once the code has been clicked or typed in. */
const PASSING_THROUGH = EditorView.domEventObservers({
  focus: (_, view) => view.setTabFocusMode(UNTIL_A_KEY_MS),
  click: (_, view) => view.setTabFocusMode(false),
});

function freshState(id: string): EditorState {
  const extensions = [
    Prec.highest(EditorView.domEventHandlers({ keydown: runBoundCommand })),
    keymap.of(searchKeymap),
    luaEditing('Code'),
    keymap.of([indentWithTab, { key: 'Escape', run: leave }]),
    PASSING_THROUGH,
    PROBLEM_MARKS,
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSelectionMatches(),
    search({ top: true }),
    locking.of([]),
    EditorState.allowMultipleSelections.of(true),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) noteTyped(id, state.doc.toString());
    }),
  ];
  return EditorState.create({ doc: findScript(id)?.text, extensions });
}

/** For a change from outside, such as the level's undo. The editor's own undo can take it back. */
function showText(view: EditorView, text: string): void {
  const { doc, selection } = view.state;
  if (doc.toString() === text) return;
  const anchor = Math.min(selection.main.anchor, text.length);
  const changes = { from: 0, to: doc.length, insert: text };
  view.dispatch({ changes, selection: { anchor }, annotations: isolateHistory.of('full') });
}

function goToLine(view: EditorView, number: number): void {
  const { doc } = view.state;
  const { to, text } = doc.line(clamp(number, 1, doc.lines));
  const anchor = to - text.trimStart().length;
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
}

interface CodeEditorProps {
  readonly script: Script;
  readonly problem?: ScriptProblem;
}

/** Give it the script's id as its key. */
export default function CodeEditor({
  script: { id, text, isLocked },
  problem,
}: CodeEditorProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const jump = useScriptEditor((state) => state.jump);

  useEffect(() => {
    const state = putAside.get(id) ?? freshState(id);
    const scrollTo = EditorView.scrollIntoView(state.selection.main, { y: 'center' });
    const view = new EditorView({ state, scrollTo, parent: frame.current ?? undefined });
    const opening = useDocument.getState().id;
    editor.current = view;
    return () => {
      if (useDocument.getState().id === opening) putAside.set(id, view.state);
      view.destroy();
    };
  }, [id]);

  // From the store: more may have been typed since this was rendered.
  useEffect(() => editor.current && showText(editor.current, findScript(id)?.text ?? text), [id, text]);
  useEffect(() => editor.current && markProblem(editor.current, problem), [problem]);
  useEffect(
    () => editor.current?.dispatch({ effects: locking.reconfigure(EditorState.readOnly.of(isLocked)) }),
    [isLocked],
  );

  useEffect(() => {
    if (!jump || !editor.current) return;
    if (jump.line !== undefined) goToLine(editor.current, jump.line);
    editor.current.focus();
    useScriptEditor.setState({ jump: undefined });
  }, [jump]);

  return <div ref={frame} className="code-editor" />;
}
