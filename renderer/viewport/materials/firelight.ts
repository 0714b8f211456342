import { MOST_LIGHTS } from './view-uniforms.ts';

/** For a fragment shader that has `vWorld`. The lights cast no shadows. */
export const FIRELIGHT = /* glsl */ `
  uniform int uLightCount;
  uniform vec4 uLightPlaces[${MOST_LIGHTS}];
  uniform vec3 uLightColors[${MOST_LIGHTS}];

  vec3 inFirelight(vec3 color, vec3 normal) {
    if (uLightCount == 0) return color;
    vec3 light = vec3(0.0);
    for (int index = 0; index < uLightCount; index++) {
      vec3 toLight = uLightPlaces[index].xyz - vWorld;
      float gap = max(length(toLight), 1e-4);
      float nearness = max(0.0, 1.0 - gap / uLightPlaces[index].w);
      light += uLightColors[index] * nearness * nearness * sqrt(max(0.0, dot(normal, toLight) / gap));
    }
    // Surfaces are bright already, so it levels off, and tints them as much as it brightens them.
    float strongest = max(light.r, max(light.g, light.b));
    return color * (1.0 + (3.2 * light - 1.2 * strongest) / (1.0 + 2.0 * strongest));
  }
`;
