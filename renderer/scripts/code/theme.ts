import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--code-keyword)' },
  { tag: tags.string, color: 'var(--code-string)' },
  { tag: tags.number, color: 'var(--caution)' },
  { tag: tags.comment, color: 'var(--code-comment)', fontStyle: 'italic' },
  { tag: tags.standard(tags.variableName), color: 'var(--accent)' },
]);

const BOXED = { border: '1px solid var(--line)', borderRadius: 'var(--radius)' };

const CHROME = EditorView.theme(
  {
    '&': { height: '100%', background: 'var(--sunken)', color: 'var(--text)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { font: 'var(--code-font)' },
    '.cm-content': { caretColor: 'var(--text)', userSelect: 'text' },
    '.cm-gutters': { border: 'none', background: 'var(--sunken)', color: 'var(--code-comment)' },
    '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
    '&.cm-focused .cm-activeLine': { background: 'rgb(255 255 255 / 4%)' },
    '&.cm-focused .cm-activeLineGutter': { color: 'var(--text)' },
    '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
      background: 'var(--accent-wash)',
    },
    '.cm-selectionMatch, &.cm-focused .cm-matchingBracket': { background: 'var(--hover)' },
    '.cm-searchMatch': { background: 'rgb(245 199 106 / 22%)' },
    '.cm-searchMatch-selected': { outline: '1px solid var(--caution)' },
    '.cm-placeholder': { color: 'var(--code-comment)' },
    '.cm-gutter-lint': { width: '14px' },
    '.cm-lint-marker': { width: '9px', height: '9px', marginTop: '3px' },
    '.cm-diagnostic': { maxWidth: '420px' },
    '.cm-diagnostic-error': { borderLeft: '2px solid var(--danger)' },
    '.cm-tooltip': { ...BOXED, background: 'var(--raised)', boxShadow: 'var(--shadow)' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { font: 'var(--code-font)' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent-wash)' },
    '.cm-tooltip.cm-completionInfo': { padding: '0' },
    '.cm-completionDetail': { marginLeft: '0', color: 'var(--muted)', fontStyle: 'normal' },
    '.cm-completionMatchedText': { color: 'var(--accent)', textDecoration: 'none' },
    '.cm-panels': { zIndex: '1', background: 'var(--panel)', color: 'var(--text)' },
    '.cm-panels.cm-panels-top': { borderBottom: '1px solid var(--line)' },
    '.cm-panel.cm-search label': { display: 'inline-flex', verticalAlign: 'middle', fontSize: 'inherit' },
    '.cm-textfield': { ...BOXED, width: '160px', background: 'var(--sunken)', fontSize: 'inherit' },
    '.cm-button': { ...BOXED, background: 'var(--raised)', fontSize: 'inherit' },
  },
  { dark: true },
);

export const THEME: Extension = [CHROME, syntaxHighlighting(HIGHLIGHTS)];
