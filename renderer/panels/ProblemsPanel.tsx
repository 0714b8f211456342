import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { flyTo, frameSelection } from '../actions/framing.ts';
import { useDocument } from '../state/document.ts';
import { attempt } from '../state/notices.ts';
import { type ListedProblem, useProblems } from '../state/problems.ts';
import { select } from '../state/selection.ts';
import { Button } from '../ui/Button.tsx';
import { Hint } from '../ui/layout.tsx';

const MOST_LISTED = 100;

function show({ object, position }: ListedProblem): void {
  if (object) select([object]);
  if (position) flyTo(position);
  else frameSelection();
}

function ProblemRow({ problem }: { problem: ListedProblem }): ReactElement {
  const { severity, message, remedies, object, position } = problem;
  const Icon = severity === 'error' ? CircleAlert : TriangleAlert;
  return (
    <li className="problem">
      <Icon role="img" aria-label={severity} />
      <span>{message}</span>
      {(object ?? position) && <Button onClick={() => show(problem)}>Show</Button>}
      {remedies.map(({ label, run }, index) => (
        <Button key={label} primary={index === 0} onClick={() => attempt(run)}>
          {label}
        </Button>
      ))}
    </li>
  );
}

export function ProblemsPanel(): ReactElement {
  const problems = Object.values(useProblems()).flat();
  const hasManyAgents = useDocument((document) => document.level.settings.agents.length > 1);
  if (problems.length === 0) {
    return (
      <div className="panel-empty">
        <Hint>No problems found.</Hint>
        {hasManyAgents && <Hint>Each patrol is checked for the agents of its NPCs.</Hint>}
      </div>
    );
  }
  return (
    <ul className="problems" aria-label="Problems">
      {problems.slice(0, MOST_LISTED).map((problem, index) => (
        <ProblemRow key={index} problem={problem} />
      ))}
      {problems.length > MOST_LISTED && (
        <li className="problem muted">and {formatCount(problems.length - MOST_LISTED)} more</li>
      )}
    </ul>
  );
}
