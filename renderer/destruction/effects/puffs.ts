// Flames, smoke, dust and fireballs are all soft billboards, in one draw call.
import type { ShaderMaterial } from 'three';
import { scramble } from '#shared/geometry/random.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { viewMaterial } from '../../viewport/materials/shader-parts.ts';
import type { ViewUniforms } from '../../viewport/materials/view-uniforms.ts';
import { FloatWriter } from '../../viewport/scene/instancing.ts';

export const PUFF_LAYOUT = { aPosition: 3, aColor: 3, aRadius: 1, aOpacity: 1, aHeat: 1, aTongue: 1 };

export interface Puff {
  readonly at: Vec3;
  readonly color: Vec3;
  readonly radius: number;
  readonly opacity: number;
  /** From 0 to 1: how bright its core is. */
  readonly heat?: number;
  /** It is drawn out to a point, as a flame is. */
  readonly isTongue?: boolean;
}

/** What is added later is drawn over what was added earlier. */
export class PuffList {
  readonly #writer = new FloatWriter();

  add({ at, color, radius, opacity, heat = 0, isTongue = false }: Puff): void {
    this.#writer.addTriple(at).addTriple(color).add(radius).add(opacity).add(heat).add(Number(isTongue));
  }

  finish(): Float32Array {
    return this.#writer.finish();
  }
}

/** From 0 up to 1, and always the same for the same whole numbers. */
export function noise(seed: number, first: number, second = 0): number {
  return (scramble(scramble(scramble(seed) + first) + second) >>> 0) / 2 ** 32;
}

export function puffMaterial(view: ViewUniforms): ShaderMaterial {
  return viewMaterial({
    transparent: true,
    depthWrite: false,
    uniforms: view,
    vertexShader: /* glsl */ `
      attribute vec3 aPosition;
      attribute vec3 aColor;
      attribute float aRadius;
      attribute float aOpacity;
      attribute float aHeat;
      attribute float aTongue;
      varying vec2 vPlace;
      flat varying vec3 vColor;
      flat varying vec3 vLook;
      void main() {
        vPlace = 2.0 * position.xy;
        vColor = aColor;
        vLook = vec3(aOpacity, aHeat, aTongue);
        // Seen from above, a flame is round.
        vLook.z *= abs(viewMatrix[1][1]);
        vec3 view = toView(aPosition) + vec3(vPlace * aRadius * vec2(1.0, 1.0 + 0.9 * vLook.z), 0.0);
        gl_Position = aPosition.y > uSection ? NOWHERE : projectPulled(view, 0.8 * aRadius);
      }
    `,
    fragmentShader: /* glsl */ `
      varying vec2 vPlace;
      flat varying vec3 vColor;
      flat varying vec3 vLook;
      void main() {
        float width = mix(1.0, min(1.0, 0.68 - 0.55 * vPlace.y), vLook.z);
        float inside = max(0.0, 1.0 - length(vec2(vPlace.x / width, vPlace.y)));
        vec3 core = min(vColor * 1.5 + vec3(0.25, 0.2, 0.25), 1.0);
        vec3 color = mix(vColor, core, vLook.y * smoothstep(0.1, 0.7, inside));
        gl_FragColor = vec4(color, vLook.x * smoothstep(0.0, vLook.y > 0.0 ? 0.4 : 0.8, inside));
      }
    `,
  });
}
