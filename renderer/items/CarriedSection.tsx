import type { ReactElement } from 'react';
import { Section } from '../ui/layout.tsx';
import { useBelongings } from './belongings.ts';
import { BelongingLine } from './Browser.tsx';

/** For the Play page. */
export function CarriedSection(): ReactElement | null {
  const belongings = useBelongings();
  if (belongings.length === 0) return null;
  return (
    <Section title="The player carries">
      <ul>
        {belongings.map((item) => (
          <li key={item.key} className="belonging" data-tip={item.paragraphs.join(' ') || undefined}>
            <BelongingLine item={item} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
