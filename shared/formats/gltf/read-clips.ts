import { z } from 'zod';
import type { Accessors } from './accessors.ts';
import type { GltfFile } from './gltf-file.ts';
import { distinctNames, type RigClip, type RigTrack } from './rig.ts';

const whole = z.int().min(0);
const animationSchema = z.object({
  name: z.string().catch(''),
  channels: z.array(
    z.object({ sampler: whole, target: z.object({ node: whole.optional(), path: z.string() }) }),
  ),
  samplers: z.array(
    z.object({
      input: whole,
      output: whole,
      interpolation: z.enum(['LINEAR', 'STEP', 'CUBICSPLINE']).default('LINEAR'),
    }),
  ),
});
type Animation = z.infer<typeof animationSchema>;

function parseAnimations(gltf: GltfFile): Animation[] {
  const parsed = z.array(animationSchema).safeParse(gltf.json.animations);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  return gltf.refuse(z.core.toDotPath(['animations', ...path]), message);
}

/** `nodeOf` gives the rig's number for each of the file's nodes that it has. */
export async function readClips(
  gltf: GltfFile,
  accessors: Accessors,
  nodeOf: ReadonlyMap<number, number>,
): Promise<RigClip[]> {
  const readTracks = async ({ channels, samplers }: Animation, owner: string): Promise<RigTrack[]> => {
    const tracks: RigTrack[] = [];
    for (const { sampler, target } of channels) {
      const { path } = target;
      const node = nodeOf.get(target.node ?? -1);
      if (node === undefined || (path !== 'translation' && path !== 'rotation' && path !== 'scale')) continue;
      const place = `${owner}.samplers[${sampler}]`;
      const { input, output, interpolation } = samplers[sampler] ?? gltf.refuse(place, 'it is missing');
      const times = await accessors.read(input, 'SCALAR', place);
      const values = await accessors.read(output, path === 'rotation' ? 'VEC4' : 'VEC3', place);
      const perKey = (path === 'rotation' ? 4 : 3) * (interpolation === 'CUBICSPLINE' ? 3 : 1);
      if (values.length < perKey * times.length) gltf.refuse(place, 'it has fewer values than times');
      if (![times, values].every((numbers) => Array.from(numbers).every(Number.isFinite))) {
        gltf.refuse(place, 'it holds a key that is not a number');
      }
      if (times.length > 0) tracks.push({ node, path, interpolation, times, values });
    }
    return tracks;
  };

  const animations = parseAnimations(gltf);
  const names = distinctNames(animations.map(({ name }, index) => name || `Clip ${index + 1}`));
  const clips: RigClip[] = [];
  for (const [index, animation] of animations.entries()) {
    const tracks = await readTracks(animation, `animations[${index}]`);
    if (tracks.length === 0) continue;
    const start = tracks.reduce((first, { times }) => Math.min(first, times[0]), Infinity);
    const end = tracks.reduce((last, { times }) => Math.max(last, times[times.length - 1]), start);
    clips.push({ name: names[index], start, duration: end - start, tracks });
  }
  return clips;
}
