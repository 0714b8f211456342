import type { ReactElement } from 'react';
import { ChainLines } from './chain/ChainLines.tsx';
import { Wires } from './wiring/Wires.tsx';

export function DestructionScene(): ReactElement {
  return (
    <>
      <Wires />
      <ChainLines />
    </>
  );
}
