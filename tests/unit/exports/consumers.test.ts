// Each export, read back by a program that games really use.
import { CreateNavigationPluginAsync } from '@babylonjs/addons/navigation/factory/factory.single-thread.js';
import { Vector3 as BabylonVector } from '@babylonjs/core/Maths/math.vector.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Scene } from '@babylonjs/core/scene.js';
import { validateBytes } from 'gltf-validator';
import * as recast from 'recast-navigation';
import { type Mesh, Vector3 } from 'three';
import { Pathfinding } from 'three-pathfinding';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { describe, expect, test } from 'vitest';
import { lengthAlong } from '#shared/geometry/vec3.ts';
import { bytesOf, EAST, HOSTILE, shortestWalk, textOf, WEST } from './yard.ts';

await recast.init();

const lengthOf = (points) => lengthAlong(points.map(({ x, y, z }) => [x, y, z]));
const loadGlb = () => new GLTFLoader().parseAsync(bytesOf({ file: 'yard.glb' }).buffer, '');

test('the walk that the others are held to goes round the wall', () => {
  expect(shortestWalk).toBeGreaterThan(18);
});

describe('glTF', () => {
  test.each(['yard.glb', 'yard.gltf'])("%s passes Khronos's validator without a remark", async (file) => {
    const { issues, info } = await validateBytes(bytesOf({ file }));
    // A marker is an empty node on purpose.
    expect(issues.messages.filter(({ code }) => code !== 'NODE_EMPTY')).toEqual([]);
    expect(info.totalTriangleCount).toBeGreaterThan(50);
  });

  test('three-pathfinding walks it across the tile seams', async () => {
    const { scene } = await loadGlb();
    const pathfinding = new Pathfinding();
    pathfinding.setZoneData(
      'yard',
      Pathfinding.createZone((scene.getObjectByName('navmesh') as Mesh).geometry),
    );
    const [from, to] = [new Vector3(...WEST), new Vector3(...EAST)];
    const group = pathfinding.getGroup('yard', from);
    const path = pathfinding.findPath(from, to, 'yard', group);
    expect(path.at(-1)).toEqual(to);
    expect(lengthOf([from, ...path]) / shortestWalk).toBeGreaterThan(0.99);
    expect(lengthOf([from, ...path]) / shortestWalk).toBeLessThan(1.25);
    // The ground, and the top of the block.
    expect(pathfinding.zones.yard.groups).toHaveLength(2);
  });

  test('three.js finds the markup in place, with its text whole', async () => {
    const { scene } = await loadGlb();
    const [post] = scene.getObjectByName('Waypoints')!.children;
    expect(post.position.toArray()).toEqual(WEST);
    expect(post.getWorldDirection(new Vector3()).x).toBeCloseTo(0.5);
    expect(post.userData).toMatchObject({
      kind: 'waypoint',
      id: 'post',
      name: HOSTILE,
      info: { [HOSTILE]: HOSTILE },
    });
    expect(scene.getObjectByName('ladder')!.userData).toMatchObject({ traversal: HOSTILE, twoWay: false });
    expect(scene.getObjectByName('Round')!.userData.waypoints).toEqual(['post', 'twin']);
    expect(scene.getObjectByName('navmesh')!.userData.areas).toMatchObject([{ name: HOSTILE, cost: 3 }]);
  });
});

describe('Detour', () => {
  const mirrored = ([x, y, z]) => new BabylonVector(-x, y, z);

  test("Babylon.js's navigation walks the mirrored mesh, and takes its link", async () => {
    const scene = new Scene(new NullEngine());
    const plugin = await CreateNavigationPluginAsync({ instance: recast });
    plugin.buildFromNavmeshData(bytesOf({ file: 'yard.bin', axes: 'babylon' }));
    for (const [from, to] of [
      [WEST, EAST],
      [EAST, WEST],
    ]) {
      const path = plugin.computePath(mirrored(from), mirrored(to));
      expect(BabylonVector.Distance(path.at(-1)!, mirrored(to))).toBeLessThan(0.1);
      expect(lengthOf(path) / shortestWalk).toBeGreaterThan(0.99);
      expect(lengthOf(path) / shortestWalk).toBeLessThan(1.15);
    }
    expect(plugin.computePath(mirrored(WEST), mirrored([10.5, 2.5, 5])).at(-1)!.y).toBeCloseTo(2.5, 0);
    scene.dispose();
  });
});

describe('OBJ', () => {
  const meshesOf = (target) => new OBJLoader().parse(textOf(target)).children as Mesh[];

  test("an area's name stays one name", () => {
    const names = meshesOf({ file: 'yard.obj' }).map((mesh) => mesh.name);
    expect(names).toEqual(['ground', 'Tor_"Süd"_[node_name="x"]_v_9_9_9_</script>門_😀_%s:_a.b/c']);
  });

  test.each([
    { axes: 'navwright', up: [0, 1, 0], min: [-10, -0.4, -8], max: [14, 3, 8] },
    { axes: 'unity', up: [0, 1, 0], min: [-14, -0.4, -8], max: [10, 3, 8] },
    { axes: 'blender', up: [0, 0, 1], min: [-10, -8, -0.4], max: [14, 8, 3] },
    { axes: 'unreal', up: [0, 0, 1], min: [-1400, -800, -40], max: [1000, 800, 300] },
  ])('in the axes of $axes it lies where that tool has the level, and faces up', ({ axes, up, min, max }) => {
    const [{ geometry }] = meshesOf({ file: 'yard.obj', format: 'collision', axes });
    geometry.computeBoundingBox();
    expect(geometry.boundingBox!.min.toArray()).toEqual(min.map((value) => expect.closeTo(value, 3)));
    expect(geometry.boundingBox!.max.toArray()).toEqual(max.map((value) => expect.closeTo(value, 3)));

    const { normal } = meshesOf({ file: 'yard.obj', axes })[0].geometry.attributes;
    for (let vertex = 0; vertex < normal.count; vertex++) {
      expect(new Vector3().fromBufferAttribute(normal, vertex).dot(new Vector3(...up))).toBeGreaterThan(0.7);
    }
  });
});
