import { DoubleSide } from 'three';
import { viewMaterial } from './shader-parts.ts';

/** A flat square for the top of each voxel, with a gap round it so that the grid shows. */
export const voxelMaterial = viewMaterial({
  side: DoubleSide,
  transparent: true,
  vertexShader: /* glsl */ `
    attribute vec3 aPosition;
    attribute vec3 aColor;
    attribute float aSide;
    flat varying vec3 vColor;
    void main() {
      vColor = aColor;
      vec3 world = aPosition + vec3(position.x, 0.0, position.y) * aSide * 0.9;
      gl_Position = aPosition.y > uSection ? NOWHERE : projectPulled(toView(world), 0.1);
    }
  `,
  fragmentShader: /* glsl */ `
    flat varying vec3 vColor;
    void main() {
      gl_FragColor = vec4(vColor, 1.0);
    }
  `,
});
