import { describe, expect, it } from 'vitest';
import { GltfBuilder, compressedGlb } from './fixtures/gltf-files.ts';
import {
  type Content,
  type ImportOptions,
  areasAlong,
  extentOf,
  read,
  refusalOf,
} from './fixtures/importing.ts';
import { FLOOR, FLOOR_EXTENT } from './fixtures/mesh-files.ts';

const QUARTER_TURN = [0, Math.SQRT1_2, 0, Math.SQRT1_2];

async function expectFloor(
  content: Content,
  extent = FLOOR_EXTENT,
  area = 8,
  options?: ImportOptions,
): Promise<void> {
  const { parts } = await read('a.gltf', content, options);
  expect(extentOf(parts)).toEqual(extent.map((value) => expect.closeTo(value, 2)));
  expect(areasAlong(1, parts)).toEqual({ along: expect.closeTo(area, 2), against: 0 });
}

function withPrimitive(make: (gltf: GltfBuilder) => object): string {
  const gltf = new GltfBuilder();
  return gltf.text({ meshes: [{ primitives: [{ ...gltf.floor, ...make(gltf) }] }] });
}

describe('glTF data', () => {
  it('reads a data URI', () => expectFloor(new GltfBuilder().text()));
  it('reads a GLB', () => expectFloor(new GltfBuilder().glb()));
  it('reads Draco', async () => expectFloor(await compressedGlb('draco')));
  it('reads meshopt', async () => expectFloor(await compressedGlb('meshopt')));

  it.each([
    ['data/my%20b%C3%B6den.bin', 'data/my böden.bin'],
    ['100%.bin', '100%.bin'],
    ['data\\floor.bin', 'data/floor.bin'],
  ])('finds the external buffer %s', async (uri, path) => {
    const gltf = new GltfBuilder();
    const imported = await read('a.gltf', gltf.text({ buffers: [{ uri }] }), {
      beside: { [path]: gltf.binary },
    });
    expect(extentOf(imported.parts)).toEqual(FLOOR_EXTENT);
    expect(imported.dependencies).toEqual([`/level/${path}`]);
  });

  it('reads quantized, interleaved positions', async () => {
    const text = withPrimitive((gltf) => {
      const bufferView = gltf.view(Uint8Array.from(FLOOR.flatMap(([x, y, z]) => [x * 51, y, z * 51, 99])), {
        byteStride: 4,
      });
      gltf.accessors[0] = { bufferView, componentType: 5121, normalized: true, count: 4, type: 'VEC3' };
      return {};
    });
    await expectFloor(text, [0, 0, 0, 0.8, 0, 0.4], 0.32);
  });

  it('applies a sparse accessor', async () => {
    const text = withPrimitive((gltf) => {
      const indices = { bufferView: gltf.view(Uint8Array.of(2, 3)), componentType: 5121 };
      const values = { bufferView: gltf.view(Float32Array.of(6, 0, 2, 6, 0, 0)) };
      gltf.accessors[0].sparse = { count: 2, indices, values };
      return {};
    });
    await expectFloor(text, [0, 0, 0, 6, 0, 2], 12);
  });

  it('unrolls strips and fans', async () => {
    await expectFloor(
      withPrimitive((gltf) => ({ mode: 5, indices: gltf.accessor('SCALAR', Uint8Array.of(0, 1, 3, 2)) })),
    );
    await expectFloor(withPrimitive(() => ({ mode: 6, indices: undefined })));
  });

  it('needs neither unknown optional extensions nor required ones that only concern looks', () =>
    expectFloor(
      new GltfBuilder().text({ extensionsUsed: ['ACME_x'], extensionsRequired: ['KHR_texture_basisu'] }),
    ));
});

describe('glTF scenes', () => {
  it('composes nested transforms, and keeps a mirrored floor looking up', async () => {
    const nodes = [
      { children: [1], translation: [10, 1, 0], rotation: QUARTER_TURN },
      { mesh: 0, scale: [-2, 1, 1] },
    ];
    await expectFloor(new GltfBuilder().text({ nodes }), [10, 1, 0, 12, 1, 8], 16);
  });

  it.each([
    ['a double-sided block is turned outward', 1, true, true],
    ['a room is left facing inward', 20, true, false],
    ['a single-sided block is left as it shows', 1, false, false],
  ])('when mirrored and inside out, %s', async (_, size, doubleSided, isTurned) => {
    const gltf = new GltfBuilder();
    // A tetrahedron on its base, whose faces all look inward.
    const attributes = {
      POSITION: gltf.accessor('VEC3', Float32Array.of(0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 0)),
    };
    const indices = gltf.accessor('SCALAR', Uint8Array.of(0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0));
    const text = gltf.text({
      nodes: [{ mesh: 0, scale: [-size, size, size] }],
      meshes: [{ primitives: [{ attributes, indices, material: 0 }] }],
      materials: [{ doubleSided }],
    });
    const [part] = (await read('a.gltf', text)).parts;
    const base = areasAlong(1, [{ ...part, indices: part.indices.subarray(0, 3) }]);
    expect(base.against > 0).toBe(isTurned);
  });

  it('keeps the shear of a matrix', async () => {
    const matrix = [1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 3, 0, 1];
    await expectFloor(new GltfBuilder().text({ nodes: [{ mesh: 0, matrix }] }), [0, 3, 0, 6, 3, 2]);
  });

  it('reads only the default scene, and names parts by node and parents', async () => {
    const nodes = [{ mesh: 0 }, { name: 'House', children: [2] }, { name: 'Attic', mesh: 0 }];
    const text = new GltfBuilder().text({ nodes, scene: 1, scenes: [{ nodes: [0] }, { nodes: [1] }] });
    expect((await read('a.gltf', text)).parts).toMatchObject([{ node: 'Attic', parents: ['House'] }]);
  });

  it('expands GPU instances', async () => {
    const gltf = new GltfBuilder();
    const attributes = {
      TRANSLATION: gltf.accessor('VEC3', Float32Array.of(0, 0, 0, 0, 0, 20)),
      ROTATION: gltf.accessor('VEC4', Float32Array.of(0, 0, 0, 1, ...QUARTER_TURN)),
      SCALE: gltf.accessor('VEC3', Float32Array.of(1, 1, 1, -1, 1, 1)),
    };
    const nodes = [
      { mesh: 0, translation: [0, 1, 0], extensions: { EXT_mesh_gpu_instancing: { attributes } } },
    ];
    await expectFloor(gltf.text({ nodes }), [0, 1, 0, 4, 1, 24], 16);
  });

  it('poses a skinned mesh by its joints rather than its node', async () => {
    const gltf = new GltfBuilder();
    const eachVertex = (values: number[]): number[] => FLOOR.flatMap(() => values);
    Object.assign(gltf.floor.attributes, {
      JOINTS_0: gltf.accessor('VEC4', Uint8Array.from(eachVertex([0, 1, 0, 0]))),
      WEIGHTS_0: gltf.accessor('VEC4', Float32Array.from(eachVertex([0.75, 0.25, 0, 0]))),
    });
    const lowered = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1];
    const inverseBindMatrices = gltf.accessor('MAT4', Float32Array.of(...lowered, ...lowered));
    const nodes = [{ mesh: 0, skin: 0, translation: [99, 0, 0] }, {}, { translation: [0, 12, 0] }];
    await expectFloor(
      gltf.text({ nodes, skins: [{ joints: [1, 2], inverseBindMatrices }] }),
      [0, 2, 0, 4, 2, 2],
    );
  });

  it('reads a chain of 20,000 nodes', async () => {
    const chain = Array.from({ length: 20_000 }, (_, index) => ({ name: 'link', children: [index + 1] }));
    await expectFloor(new GltfBuilder().text({ nodes: [...chain, { mesh: 0 }] }));
  });
});

describe('glTF materials', () => {
  const gltf = new GltfBuilder();
  Object.assign(gltf.floor, { material: 0 });
  Object.assign(gltf.floor.attributes, {
    TEXCOORD_0: gltf.accessor('VEC2', Float32Array.of(0, 0, 0, 1, 1, 1, 1, 0)),
  });
  const baseColorTexture = {
    index: 0,
    extensions: { KHR_texture_transform: { offset: [0.5, 0], scale: [2, 2] } },
  };
  const text = gltf.text({
    materials: [
      { name: 'Grass', pbrMetallicRoughness: { baseColorFactor: [0, 0.5, 0, 1], baseColorTexture } },
    ],
    textures: [{ source: 0 }],
    images: [{ uri: 'grass.png' }],
  });

  it('reads base colour, texture and coordinates when asked', async () => {
    const beside = { 'grass.png': 'pixels' };
    const { parts, images } = await read('a.gltf', text, { beside, withAppearance: true });
    expect(parts[0]).toMatchObject({ material: 'Grass', appearance: { color: [0, 0.5, 0], image: 0 } });
    expect([...(parts[0].uvs ?? [])]).toEqual([0.5, 0, 0.5, 2, 2.5, 2, 2.5, 0]);
    expect(Buffer.from(images[0]).toString()).toBe('pixels');
    expect((await read('a.gltf', text, { beside })).images).toEqual([]);
  });

  it('does without a missing texture', async () => {
    const { parts } = await read('a.gltf', text, { withAppearance: true });
    expect(parts[0].appearance).toEqual({ color: [0, 0.5, 0] });
  });
});

describe('bad glTF', () => {
  const changed = (content: Record<string, unknown>): string => new GltfBuilder().text(content);
  const instancingBomb = (): string => {
    const gltf = new GltfBuilder();
    const attributes = { SCALE: gltf.accessors.push({ componentType: 5126, count: 2e9, type: 'VEC3' }) - 1 };
    return gltf.text({ nodes: [{ mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes } } }] });
  };
  const packed = { buffer: 0, byteLength: 8, byteStride: 256, count: 4e6, mode: 'ATTRIBUTES' };
  const boastingView = { buffer: 0, byteLength: 48, extensions: { EXT_meshopt_compression: packed } };
  const doublingChain = Array.from({ length: 60 }, (_, index) => ({ children: [index + 1, index + 1] }));

  it.each<[Content, string]>([
    [new GltfBuilder().glb().subarray(0, 100), 'byte 100: the file is cut short'],
    [changed({}).slice(0, 300), 'the JSON is cut short'],
    [changed({}).replace('"buffers":', '"buffers"'), 'line 5: the JSON is malformed'],
    ['{ "name": "package" }', 'this JSON is not glTF'],
    [changed({ asset: { version: '1.0' } }), 'this is glTF 1.0'],
    [changed({ extensionsRequired: ['ACME_squeeze'] }), 'cannot read the extension ACME_squeeze'],
    [changed({ nodes: [{ mesh: 0, scale: [1, null, 1] }] }), 'nodes[0].scale[1]: '],
    [changed({ nodes: [{ mesh: 7 }] }), 'nodes[0]: it refers to meshes[7], but that list holds 1'],
    [
      changed({ nodes: [{ children: [1] }, { mesh: 0, children: [0] }] }),
      'nodes[0]: its chain of parents is a cycle',
    ],
    [changed({ nodes: [...doublingChain, { mesh: 0 }] }), 'a node can have only one parent'],
    [changed({ bufferViews: [boastingView] }), 'it cannot hold 4,000,000 elements of 256 bytes'],
    [instancingBomb(), 'nodes[0]: 4,000,000,000 triangles, past the limit of 20,000,000'],
    [changed({ buffers: [{ uri: 'gone.bin' }] }), 'buffers[0]: "gone.bin" cannot be read: no such file'],
    [
      changed({ buffers: [{ uri: 'short.bin' }] }),
      '"short.bin" is cut short: it has 3 bytes where 48 are needed',
    ],
    [changed({ buffers: [{ uri: 'pointer.bin' }] }), '"pointer.bin" is a Git LFS pointer'],
    [changed({ buffers: [{ uri: 'https://example.invalid/a.bin' }] }), 'works offline'],
    [
      changed({}).replace('"count": 4', '"count": 5'),
      'accessors[0]: it needs 60 bytes, but bufferViews[0] has 48',
    ],
    [
      withPrimitive((gltf) => ({ indices: gltf.accessor('SCALAR', Uint8Array.of(0, 1, 4)) })),
      'uses vertex 4, but there are 4',
    ],
    [
      withPrimitive((gltf) => ({
        attributes: { POSITION: gltf.accessor('VEC3', new Float32Array(12).fill(NaN)) },
      })),
      'NaN is not a finite number',
    ],
    [withPrimitive(() => ({ mode: 1 })), 'it has no triangles'],
  ])('is refused with its place: case %#', async (content, message) => {
    const beside = { 'short.bin': 'abc', 'pointer.bin': 'version https://git-lfs.github.com/spec/v1\n' };
    expect(await refusalOf('bad.gltf', content, { beside })).toContain(message);
  });

  it('reads Draco again after damaged Draco', async () => {
    const good = await compressedGlb('draco');
    const damaged = Buffer.from(good);
    damaged.fill(0xff, damaged.indexOf('DRACO') + 8);
    expect(await refusalOf('bad.glb', damaged)).toBe(
      'meshes[0].primitives[0]: its Draco-compressed data is damaged',
    );
    await expectFloor(good);
  });
});
