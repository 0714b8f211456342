import type { ReactElement } from 'react';
import { viewUniforms } from '../viewport/materials/view-uniforms.ts';
import { ChainLines } from './chain/ChainLines.tsx';
import { Effects } from './effects/Effects.tsx';
import { LEVEL_SHOW } from './effects/level-show.ts';
import { LevelModels } from './models/LevelModels.tsx';
import { Wires } from './wiring/Wires.tsx';

export function DestructionScene(): ReactElement {
  return (
    <>
      <Wires />
      <ChainLines />
      <LevelModels />
      <Effects source={LEVEL_SHOW} view={viewUniforms} />
    </>
  );
}
