import { LocateFixed } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { FLAW_TYPES, type FlawType } from '#shared/level/mesh-edit/flaws.ts';
import { chooseTool } from '../state/session.ts';
import { Button } from '../ui/Button.tsx';
import { Section } from '../ui/layout.tsx';
import { goToNextFlaw, useFlaws } from './flaws.ts';
import { canBeEdited, inHand, MESH_TOOL } from './state.ts';
import { FLAW_LOOKS } from './wording.ts';

/** How each is drawn in the viewport, as a path in a box of 22 by 12. */
const SAMPLES: Readonly<Record<FlawType, { d: string; strokeWidth: number }>> = {
  seam: { d: 'M0 6h6m2 0h6m2 0h6', strokeWidth: 4 },
  overlap: { d: 'M1 1l10 10L21 1M1 11L11 1l10 10M6 1l10 10M16 1L6 11', strokeWidth: 1.25 },
  degenerate: { d: 'M0 6h22M11 1a5 5 0 1 0 .01 0', strokeWidth: 1.75 },
};

function showNext(type: FlawType): void {
  if (canBeEdited(inHand().mesh)) chooseTool(MESH_TOOL);
  goToNextFlaw(type);
}

export function FlawSection(): ReactElement {
  const flaws = useFlaws((state) => state.flaws);
  return (
    <Section title="Flaws">
      {FLAW_TYPES.map((type) => {
        const { name, color } = FLAW_LOOKS[type];
        const count = flaws?.[type].length;
        return (
          <div key={type} className="list-row">
            <svg width={22} height={12} aria-hidden>
              <path {...SAMPLES[type]} fill="none" stroke={color} />
            </svg>
            <span className="grow">{name}s</span>
            <strong data-figure={`${name}s`}>{count === undefined ? '…' : formatCount(count)}</strong>
            <Button
              icon={LocateFixed}
              aria-label={`Next ${name.toLowerCase()}`}
              disabled={!count}
              onClick={() => showNext(type)}
            >
              Next
            </Button>
          </div>
        );
      })}
    </Section>
  );
}
