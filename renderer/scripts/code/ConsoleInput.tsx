import { insertNewlineAndIndent } from '@codemirror/commands';
import { EditorView, type KeyBinding, keymap, placeholder } from '@codemirror/view';
import { type ReactElement, useEffect, useRef } from 'react';
import { evaluate, useConsole } from '../console/entries.ts';
import { luaEditing } from './lua.ts';

function replaceAll(view: EditorView, text: string): void {
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: text },
    selection: { anchor: text.length },
  });
}

function consoleKeys(): KeyBinding[] {
  /** How far back in the history the shown code is. At 0 it is new, and is kept while older code is shown. */
  let age = 0;
  let newest = '';
  const recall = (view: EditorView, by: 1 | -1): boolean => {
    const { doc, selection } = view.state;
    const { history } = useConsole.getState();
    const isAtEdge = doc.lineAt(selection.main.head).number === (by > 0 ? 1 : doc.lines);
    if (!isAtEdge || age + by < 0 || age + by > history.length) return false;
    if (age === 0) newest = doc.toString();
    age += by;
    replaceAll(view, age === 0 ? newest : history[history.length - age]);
    return true;
  };
  const submit = (view: EditorView): boolean => {
    const code = view.state.doc.toString().trim();
    if (code) evaluate(code);
    age = 0;
    replaceAll(view, '');
    return true;
  };
  return [
    { key: 'Enter', run: submit, shift: insertNewlineAndIndent },
    { key: 'ArrowUp', run: (view) => recall(view, 1) },
    { key: 'ArrowDown', run: (view) => recall(view, -1) },
  ];
}

export default function ConsoleInput(): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const wantsFocus = useConsole((state) => state.wantsFocus);

  useEffect(() => {
    const view = new EditorView({
      doc: useConsole.getState().unsent,
      parent: frame.current ?? undefined,
      extensions: [
        keymap.of(consoleKeys()),
        luaEditing('Lua to evaluate'),
        placeholder('Lua, such as npc.all(). Shift+Enter adds a line'),
        EditorView.lineWrapping,
      ],
    });
    editor.current = view;
    return () => {
      useConsole.setState({ unsent: view.state.doc.toString() });
      view.destroy();
    };
  }, []);

  useEffect(() => {
    if (!wantsFocus) return;
    editor.current?.focus();
    useConsole.setState({ wantsFocus: false });
  }, [wantsFocus]);

  return <div ref={frame} className="console-input" />;
}
