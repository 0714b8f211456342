import type { ReactElement } from 'react';
import { CharacterScene } from '../../characters/scene/CharacterScene.tsx';
import { DestructionScene } from '../../destruction/DestructionScene.tsx';
import { EyesSync } from '../../first-person/EyesSync.tsx';
import { hidesAi, useFirstPerson, useIsFirstPerson } from '../../first-person/store.ts';
import { GraphScene } from '../../graphs/scene/GraphScene.tsx';
import { TacticsScene } from '../../ai/TacticsScene.tsx';
import { ItemsScene } from '../../items/ItemsScene.tsx';
import { MeshScene } from '../../mesh-edit/MeshScene.tsx';
import { PlayScene } from '../../play/scene/PlayScene.tsx';
import { ShotsScene } from '../../shots/ShotsScene.tsx';
import { usePreferences } from '../../state/preferences.ts';
import { COLORS } from '../colors.ts';
import { Grid } from './Grid.tsx';
import { LevelGeometry } from './LevelGeometry.tsx';
import { Ghosts, Markers } from './Markers.tsx';
import { NavmeshOverlay } from './NavmeshOverlay.tsx';
import { ProbeDrawing } from './ProbeDrawing.tsx';
import { Routes } from './Routes.tsx';
import { ScaleFigure } from './ScaleFigure.tsx';
import { SearchReplay } from './SearchReplay.tsx';
import { SelectionLines } from './SelectionLines.tsx';
import { Sketches } from './Sketches.tsx';
import { SuggestedLinks } from './SuggestedLinks.tsx';
import { ViewSync } from './ViewSync.tsx';

export function Scene(): ReactElement {
  const showGrid = usePreferences((preferences) => preferences.showGrid);
  const showScaleFigure = usePreferences((preferences) => preferences.showScaleFigure);
  const isEditing = !useIsFirstPerson();
  const showsAi = !useFirstPerson(hidesAi);
  return (
    <>
      <color attach="background" args={[isEditing ? COLORS.background : COLORS.sky]} />
      <ViewSync />
      {!isEditing && <EyesSync />}
      {isEditing && showGrid && <Grid />}
      <LevelGeometry />
      {showsAi && <NavmeshOverlay />}
      {showsAi && <GraphScene />}
      {showsAi && <Sketches />}
      {isEditing && <SuggestedLinks />}
      {showsAi && <TacticsScene />}
      {isEditing && <MeshScene />}
      {showsAi && <Routes />}
      {isEditing && <ProbeDrawing />}
      {isEditing && <SearchReplay />}
      {isEditing && <SelectionLines />}
      <Markers />
      <CharacterScene />
      <PlayScene />
      <ItemsScene />
      <ShotsScene />
      <DestructionScene />
      {isEditing && <Ghosts />}
      {isEditing && showScaleFigure && <ScaleFigure />}
    </>
  );
}
