import { type ReactElement, useMemo } from 'react';
import type { Material } from 'three';
import type { PrimitiveShape } from '#shared/geometry/primitives.ts';
import { hidesAi, useFirstPerson, useIsFirstPerson } from '../../first-person/store.ts';
import { useUnhurried } from '../../state/catching-up.ts';
import { useDocument } from '../../state/document.ts';
import { useFeedback } from '../../state/feedback.ts';
import { shownLooks, useLivePresence } from '../../state/markers.ts';
import { usePreferences } from '../../state/preferences.ts';
import { facingMaterials, figureMaterials, pinMaterials } from '../materials/markers.ts';
import { type BodyLook, bodyMaterial } from '../materials/surfaces.ts';
import { Instances, ORDER } from './Instances.tsx';
import { batchMarkers, lookBatcher, MARKER_LAYOUT, type MarkerBatches } from './marker-batches.ts';
import { FACING_ARROW, FIGURE, QUAD, UNIT_BODIES } from './shapes.ts';
import { useDrawnSelection } from './use-drawn-selection.ts';

type BodyMaterials = Readonly<Record<PrimitiveShape, Material>>;

function bodyMaterials(look: BodyLook): BodyMaterials {
  return {
    box: bodyMaterial(look),
    wedge: bodyMaterial({ ...look, clipped: true }),
    cylinder: bodyMaterial({ ...look, round: true }),
  };
}

const batchLooks = lookBatcher();
const NO_SELECTION: ReadonlySet<string> = new Set();

const FILLED = bodyMaterials({});
const WIRES = bodyMaterials({ wireframe: true });
const GHOSTLY = bodyMaterials({ ghost: true });

function Batches({ batches, bodies }: { batches: MarkerBatches; bodies: BodyMaterials }): ReactElement {
  const isBare = useFirstPerson(hidesAi);
  const draws = [
    { shape: UNIT_BODIES.box, data: batches.box, material: bodies.box, order: ORDER.solid },
    { shape: UNIT_BODIES.wedge, data: batches.wedge, material: bodies.wedge, order: ORDER.solid },
    { shape: UNIT_BODIES.cylinder, data: batches.cylinder, material: bodies.cylinder, order: ORDER.solid },
    { shape: FACING_ARROW, data: batches.pin, material: facingMaterials.inView, order: ORDER.dots },
    { shape: FACING_ARROW, data: batches.figure, material: facingMaterials.inView, order: ORDER.dots },
    { shape: FIGURE, data: batches.figure, material: figureMaterials, order: ORDER.markers },
    { shape: QUAD, data: batches.pin, material: pinMaterials, order: ORDER.markers + 2 },
  ].filter(({ order }) => !isBare || order === ORDER.solid);
  return (
    <>
      {draws.map((draw, index) => (
        <Instances key={index} layout={MARKER_LAYOUT} {...draw} />
      ))}
    </>
  );
}

export function Markers(): ReactElement {
  const level = useUnhurried(useDocument, (document) => document.level);
  const resolver = useDocument((document) => document.compiler.resolver);
  const isInPerson = useIsFirstPerson();
  const selected = useDrawnSelection();
  const selection = isInPerson ? NO_SELECTION : selected;
  const wireframe = usePreferences((preferences) => preferences.shading === 'wireframe');
  const presence = useUnhurried(useLivePresence, (live) => live.presence);
  const batches = useMemo(
    () => batchLooks(shownLooks(level, resolver, presence), selection),
    [level, resolver, presence, selection],
  );
  return <Batches batches={batches} bodies={wireframe ? WIRES : FILLED} />;
}

/** What the tool in hand would place. */
export function Ghosts(): ReactElement {
  const ghosts = useFeedback((feedback) => feedback.ghosts);
  const batches = useMemo(() => batchMarkers(ghosts ?? []), [ghosts]);
  return <Batches batches={batches} bodies={GHOSTLY} />;
}
