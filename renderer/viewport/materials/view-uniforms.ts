import { type IUniform, Vector2, Vector3 } from 'three';

export const NO_SECTION = 1e9;
export const MOST_LIGHTS = 8;

export interface ViewUniforms extends Record<string, IUniform> {
  readonly uViewport: IUniform<Vector2>;
  readonly uSection: IUniform<number>;
  readonly uFadeFocus: IUniform<Vector3>;
  readonly uFadeAxis: IUniform<Vector3>;
  /** Radius and taper. A radius of zero fades nothing. */
  readonly uFadeCone: IUniform<Vector2>;
  /** The hovered object's place in the list of shown objects. */
  readonly uHovered: IUniform<number>;
  /** Fires and blasts: x, y, z and range for each, and its red, green and blue. */
  readonly uLightCount: IUniform<number>;
  readonly uLightPlaces: IUniform<Float32Array>;
  readonly uLightColors: IUniform<Float32Array>;
}

export function createViewUniforms(): ViewUniforms {
  return {
    uViewport: { value: new Vector2(800, 600) },
    uSection: { value: NO_SECTION },
    uFadeFocus: { value: new Vector3() },
    uFadeAxis: { value: new Vector3() },
    uFadeCone: { value: new Vector2() },
    uHovered: { value: -2 },
    uLightCount: { value: 0 },
    uLightPlaces: { value: new Float32Array(4 * MOST_LIGHTS) },
    uLightColors: { value: new Float32Array(3 * MOST_LIGHTS) },
  };
}

/** Shared by every material in the viewport, so one write changes them all. */
export const viewUniforms = createViewUniforms();
