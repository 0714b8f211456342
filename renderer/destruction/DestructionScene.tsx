import type { ReactElement } from 'react';
import { hidesAi, useFirstPerson } from '../first-person/store.ts';
import { viewUniforms } from '../viewport/materials/view-uniforms.ts';
import { ChainLines } from './chain/ChainLines.tsx';
import { Effects } from './effects/Effects.tsx';
import { LEVEL_SHOW } from './effects/level-show.ts';
import { LevelModels } from './models/LevelModels.tsx';
import { Wires } from './wiring/Wires.tsx';

export function DestructionScene(): ReactElement {
  const showsAi = !useFirstPerson(hidesAi);
  return (
    <>
      {showsAi && <Wires />}
      {showsAi && <ChainLines />}
      <LevelModels />
      <Effects source={LEVEL_SHOW} view={viewUniforms} />
    </>
  );
}
