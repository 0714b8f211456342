import { CircleCheck, CircleDashed, CircleX } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { formatCount } from '#shared/base/text.ts';
import type { TestVerdict } from '#shared/checks/searches/run-path-test.ts';
import type { PathTest } from '#shared/kinds/path-test.ts';
import { CommandButton, CommandIconButton } from '../../commands/CommandButton.tsx';
import { useDocument } from '../../state/document.ts';
import { useSession } from '../../state/session.ts';
import { ButtonRow, Hint, Warning } from '../../ui/layout.tsx';
import { VirtualRows } from '../../ui/VirtualRows.tsx';
import { openTest, testsOf } from '../path-tests.ts';
import { useLab } from '../state.ts';
import { Fold } from './parts.tsx';

const ICONS = { pass: CircleCheck, fail: CircleX, waiting: CircleDashed };

function wordFor(verdict: TestVerdict | undefined): keyof typeof ICONS {
  if (!verdict) return 'waiting';
  return verdict.faults.length === 0 ? 'pass' : 'fail';
}

function TestRow({ test, verdict }: { test: PathTest; verdict?: TestVerdict }): ReactElement {
  const isSelected = useSession((session) => session.selection.has(test.id));
  const word = wordFor(verdict);
  const Icon = ICONS[word];
  return (
    <button
      type="button"
      className="list-button"
      data-verdict={word}
      aria-current={isSelected}
      onClick={() => openTest(test)}
    >
      <Icon aria-hidden />
      <span className="grow">{test.name || test.id}</span>
      <span className="muted">{word}</span>
    </button>
  );
}

export function TestsFold(): ReactElement {
  const committed = useDocument((document) => document.committed);
  const compiler = useDocument((document) => document.compiler);
  const verdicts = useLab((lab) => lab.verdicts);
  const selection = useSession((session) => session.selection);
  const tests = useMemo(() => testsOf({ committed, compiler }), [committed, compiler]);
  const failing = tests.filter(({ id }) => wordFor(verdicts.get(id)) === 'fail');
  const passing = tests.filter(({ id }) => wordFor(verdicts.get(id)) === 'pass');
  const explained = failing.find(({ id }) => selection.has(id)) ?? failing.at(0);
  const summary = (
    <span data-verdict={failing.length > 0 ? 'fail' : 'pass'}>
      {formatCount(passing.length)} of {formatCount(tests.length)} pass
    </span>
  );
  return (
    <Fold id="tests" title="Tests" summary={tests.length > 0 && summary}>
      <ButtonRow>
        <CommandButton id="lab.test" />
        {tests.length > 0 && <CommandIconButton id="lab.export.tests" />}
      </ButtonRow>
      {tests.length > 0 ? (
        <VirtualRows className="lab-list" role="group" aria-label="Path tests" count={tests.length}>
          {(index) => (
            <TestRow key={tests[index].id} test={tests[index]} verdict={verdicts.get(tests[index].id)} />
          )}
        </VirtualRows>
      ) : (
        <Hint>
          A test keeps a query in the level, with its outcome and budgets. An edit that breaks it is an error
          in Problems, and fails <code>navwright check</code>.
        </Hint>
      )}
      {explained && (
        <Warning>
          {explained.name || explained.id} fails: {verdicts.get(explained.id)?.faults.join('; ')}.
        </Warning>
      )}
    </Fold>
  );
}
