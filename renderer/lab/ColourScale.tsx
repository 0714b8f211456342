import type { ReactElement } from 'react';
import { useSearch } from '../state/search.ts';
import { COLOURINGS, NODE_RAMP, rangeOf } from './colouring.ts';
import { Ramp } from './page/parts.tsx';
import { useLab } from './state.ts';

/** In a corner of the viewport. The plain colouring needs none. */
export function ColourScale(): ReactElement | null {
  const outcome = useSearch((search) => search.outcome);
  const colouring = useLab((lab) => lab.colouring);
  if (!outcome?.steps || colouring === 'state') return null;
  const { label, format } = COLOURINGS[colouring];
  const [least, greatest] = rangeOf(outcome, colouring).map(format);
  return (
    <div className="colour-scale">
      {label}
      <Ramp colors={NODE_RAMP} least={least} greatest={greatest} />
    </div>
  );
}
