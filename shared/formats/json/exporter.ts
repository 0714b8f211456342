import { encodeText } from '../../base/text.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { layOutJson } from '../../level/json-layout.ts';
import type { Markup } from '../../nav/markup.ts';
import type { Exporter } from '../exporter.ts';
import { AXES, type Axes, axesOf, pointIn, sizeIn, yawIn } from '../writing/axes.ts';
import { describeMesh } from './describe-mesh.ts';

export const JSON_FORMAT = 'navwright-export';
export const JSON_VERSION = 1;

/** The fields of markup that depend on the axes. */
interface Spatial {
  readonly id: string;
  readonly position?: Vec3;
  readonly rotation?: number;
  readonly size?: Vec3;
  readonly speed?: number;
  readonly blast?: { readonly radius: number };
}

export const jsonExporter: Exporter = {
  id: 'json',
  label: 'JSON',
  extension: '.json',
  help: 'The mesh of every agent with its areas, blockers and links, and all markup, for an engine of your own.',
  opening: new RegExp(`"format": "${JSON_FORMAT}"`),
  axes: AXES,
  write({ meshes, markup, scenario }, options) {
    const axes = axesOf(options.axes);
    const { id, up, isLeftHanded, unitsPerMetre } = axes;
    const document = {
      format: JSON_FORMAT,
      version: JSON_VERSION,
      axes: { preset: id, up, handedness: isLeftHanded ? 'left' : 'right', unitsPerMetre },
      ...markupIn(axes, markup),
      scenario,
      meshes: meshes.map((mesh) => describeMesh(mesh, axes)),
    };
    return encodeText(layOutJson(document));
  },
};

function markupIn(axes: Axes, markup: Markup): Record<string, object[]> {
  const keys = Object.keys(markup) as (keyof Markup)[];
  return Object.fromEntries(keys.map((key) => [key, markup[key].map((item: Spatial) => itemIn(axes, item))]));
}

function itemIn(axes: Axes, item: Spatial): Spatial {
  const { position, rotation, size, speed, blast } = item;
  return {
    ...item,
    position: position && pointIn(axes, position),
    rotation: rotation === undefined ? undefined : yawIn(axes, rotation),
    size: size && sizeIn(axes, size),
    speed: speed && speed * axes.unitsPerMetre,
    blast: blast && { ...blast, radius: blast.radius * axes.unitsPerMetre },
  };
}
