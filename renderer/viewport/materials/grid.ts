import { DoubleSide, Vector3 } from 'three';
import { COLORS, rgbOf } from '../colors.ts';
import { viewMaterial } from './shader-parts.ts';

/** The ground plane's ruling, drawn behind everything on a quad that follows the camera. */
export const gridMaterial = viewMaterial({
  depthTest: false,
  depthWrite: false,
  side: DoubleSide,
  // It paints the background too: as a transparent material it would be drawn after the level, and over it.
  vertexShader: /* glsl */ `
    varying vec2 vPlace;
    flat varying vec3 vAcross;
    flat varying vec3 vAlong;
    varying vec2 vFromCentre;
    void main() {
      vAcross = normalize(modelMatrix[0].xyz);
      vAlong = normalize(modelMatrix[1].xyz);
      vec3 world = (modelMatrix * vec4(position, 1.0)).xyz;
      vPlace = vec2(dot(world, vAcross), dot(world, vAlong));
      vFromCentre = position.xy * 2.0;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }
  `,
  fragmentShader: /* glsl */ `
    uniform vec3 uBackground;
    varying vec2 vPlace;
    flat varying vec3 vAcross;
    flat varying vec3 vAlong;
    varying vec2 vFromCentre;
    void main() {
      float lines = 0.05 * gridLines(vPlace, 1.0) + 0.07 * gridLines(vPlace, 10.0);
      vec2 axes = 1.0 - min(abs(vPlace) / fwidth(vPlace), 1.0);
      vec3 ink = lines + 0.22 * (axes.y * abs(vAcross) + axes.x * abs(vAlong));
      gl_FragColor = vec4(uBackground + ink * (1.0 - smoothstep(0.2, 1.0, length(vFromCentre))), 1.0);
    }
  `,
  uniforms: { uBackground: { value: new Vector3(...rgbOf(COLORS.background)) } },
});
