// What the script editor and the console share: the language, its help and the usual keys.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  closeCompletion,
  completionStatus,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput, StreamLanguage } from '@codemirror/language';
import { lua } from '@codemirror/legacy-modes/mode/lua';
import { type Extension, Prec } from '@codemirror/state';
import { drawSelection, EditorView, highlightSpecialChars, keymap, tooltips } from '@codemirror/view';
import { HELP_BY_NAME } from '../reference.ts';
import { completeIds, completeNames } from './completion.ts';
import { hoverHelp } from './hover.ts';
import { THEME } from './theme.ts';

const LANGUAGE = StreamLanguage.define({
  ...lua,
  token(stream, state) {
    const style = lua.token(stream, state);
    const isName = style === 'variable' || style === 'builtin';
    // Lua's own list of built-in names has some that scripts do not get, and none of ours.
    if (!isName) return style;
    return HELP_BY_NAME.has(stream.current()) ? 'builtin' : 'variable';
  },
});

/** A list that is only about to open must not use up the key. */
function forgetComingList(view: EditorView): boolean {
  if (completionStatus(view.state) === 'pending') closeCompletion(view);
  return false;
}

export function luaEditing(label: string): Extension {
  return [
    LANGUAGE,
    THEME,
    history(),
    drawSelection(),
    highlightSpecialChars(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    Prec.highest(keymap.of([{ key: 'Escape', run: forgetComingList }])),
    autocompletion({ override: [completeNames, completeIds], icons: false }),
    hoverHelp,
    // The panel would clip them.
    tooltips({ parent: document.body }),
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({ 'aria-label': label }),
  ];
}
