import type { ReactElement } from 'react';
import { counted } from '#shared/base/text.ts';
import { formatRunTime, nameOf } from '../../play/wording.ts';
import { Hint, Section } from '../../ui/layout.tsx';
import { PickList } from '../PickList.tsx';
import { useChain } from './preview.ts';

/** What the selected object would set off. */
export function ChainSection(): ReactElement | null {
  const preview = useChain((chain) => chain.preview);
  if (!preview) return null;
  const { id, opening, steps, complete } = preview;
  const others = new Set(steps.map(({ object }) => object).filter((object) => object !== id));
  const reach = others.size === 0 ? 'nothing else' : counted(others.size, 'other object');
  return (
    <Section title="Chain">
      <Hint>
        If {nameOf(id)} is {opening}, it affects {reach}.
        {!complete && ' It is still going on after two minutes.'}
      </Hint>
      {others.size > 0 && (
        <PickList label="Chain" items={steps} idOf={({ object }) => object}>
          {(step) => (
            <>
              <span className="step-time">{formatRunTime(step.time)}</span>
              <span title={step.reason}>
                <strong>{nameOf(step.object)}</strong> {step.outcome}
              </span>
            </>
          )}
        </PickList>
      )}
    </Section>
  );
}
