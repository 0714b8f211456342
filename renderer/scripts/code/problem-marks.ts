// Errors on their line: a mark in the gutter, an underline, and the message after the code.
import { type Diagnostic, forEachDiagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import type { Extension, Range } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import { clamp } from '#shared/base/values.ts';
import type { ScriptProblem } from '#shared/sim/scripts/contract.ts';

function messagesOnLines({ state }: EditorView): DecorationSet {
  const marks: Range<Decoration>[] = [];
  forEachDiagnostic(state, ({ message }, from) => {
    marks.push(
      Decoration.line({ attributes: { 'data-problem': message } }).range(state.doc.lineAt(from).from),
    );
  });
  return Decoration.set(marks, true);
}

export const PROBLEM_MARKS: Extension = [lintGutter(), EditorView.decorations.of(messagesOnLines)];

export function markProblem(view: EditorView, problem: ScriptProblem | undefined): void {
  const { doc } = view.state;
  const diagnostics: Diagnostic[] = [];
  if (problem) {
    const { to, text } = doc.line(clamp(problem.line, 1, doc.lines));
    diagnostics.push({ from: to - text.trimStart().length, to, severity: 'error', message: problem.message });
  }
  view.dispatch(setDiagnostics(view.state, diagnostics));
}
