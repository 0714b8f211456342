import fc from 'fast-check';
import { Box3 } from 'three';
import { FBXLoader } from 'three/addons/loaders/FBXLoader.js';
import { describe, expect, it } from 'vitest';
import { placeGeometry } from '#shared/formats/place-geometry.ts';
import { FbxBuilder, type Properties, floorFbx, record } from './fixtures/fbx-files.ts';
import { type Content, areasAlong, bytesOf, extentOf, read, refusalOf } from './fixtures/importing.ts';
import { FLOOR, FLOOR_EXTENT } from './fixtures/mesh-files.ts';

describe.each<[string, (fbx: FbxBuilder) => Content]>([
  ['text', (fbx) => fbx.text()],
  ['binary', (fbx) => fbx.binary()],
  ['64-bit binary', (fbx) => fbx.binary(7500)],
])('%s FBX', (_, save) => {
  it('reads a floor', async () => {
    const { parts, up } = await read('a.fbx', save(floorFbx()));
    expect([up, parts[0].node, extentOf(parts)]).toEqual(['y', 'Floor', FLOOR_EXTENT]);
    expect(areasAlong(1, parts)).toEqual({ along: 8, against: 0 });
  });

  it('splits a mesh by material, with colours and embedded textures', async () => {
    const layer = (kind: string, mapping: string, ...arrays: ReturnType<typeof record>[]) =>
      record(`LayerElement${kind}`, [0], record('MappingInformationType', [mapping]), ...arrays);
    const fbx = new FbxBuilder();
    const uvs = [
      record('UV', [Float64Array.of(0, 0, 1, 0.25)]),
      record('UVIndex', [Int32Array.of(0, 0, 1, 0, 0, 0)]),
    ];
    const materials = layer('Material', 'ByPolygon', record('Materials', [Int32Array.of(1, 0)]));
    const geometry = fbx.geometry(
      FLOOR.flat(),
      [0, 1, -3, 0, 2, -4],
      materials,
      layer('UV', 'ByPolygonVertex', ...uvs),
    );
    const model = fbx.model('Floor', {}, geometry);
    const [brick, texture] = [fbx.add('Material', 'Brick'), fbx.add('Texture', 'Bricks')];
    fbx.connect(fbx.add('Material', 'Red', { DiffuseColor: [1, 0, 0] }), model);
    fbx.connect(brick, model);
    fbx.connect(texture, brick, 'DiffuseColor');
    fbx.connect(fbx.add('Video', 'Bricks', {}, record('Content', [Buffer.from('pixels')])), texture);

    const { parts, images } = await read('a.fbx', save(fbx), { withAppearance: true });
    expect(parts).toMatchObject([
      { material: 'Brick', appearance: { image: 0 }, uvs: Float32Array.of(0, 1, 0, 1, 1, 0.75) },
      { material: 'Red', appearance: { color: [1, 0, 0] } },
    ]);
    expect(Buffer.from(images[0]).toString()).toBe('pixels');
  });

  it('refuses a truncated file', async () => {
    const bytes = bytesOf(save(floorFbx()));
    expect(await refusalOf('a.fbx', bytes.subarray(0, -60))).toMatch(
      /^(line|byte) [\d,]+: the file is cut short/,
    );
  });
});

describe('FBX units, axes and transforms', () => {
  it('converts centimetres and inches', async () => {
    const widthIn = async (centimetres: number): Promise<number> =>
      extentOf((await read('a.fbx', floorFbx({ UnitScaleFactor: [centimetres] }).text())).parts)[3];
    expect([await widthIn(1), await widthIn(2.54)]).toEqual([0.04, 0.102]);
  });

  it.each<[string, Properties, (point: readonly number[]) => number[]]>([
    ['Z up', { UpAxis: [2], FrontAxis: [1], FrontAxisSign: [-1] }, ([x, y, z]) => [x, -z, y]],
    ['X up', { UpAxis: [0], FrontAxis: [1], CoordAxis: [2] }, ([x, y, z]) => [y, z, x]],
    ['Y down', { UpAxisSign: [-1], FrontAxisSign: [-1] }, ([x, y, z]) => [x, -y, -z]],
  ])('stands a file with %s upright', async (_, settings, toFile) => {
    const fbx = new FbxBuilder(settings);
    fbx.model('Floor', {}, fbx.geometry(FLOOR.flatMap(toFile)));
    const { parts } = placeGeometry(await read('a.fbx', fbx.binary()), { file: 'a.fbx' });
    expect(extentOf(parts)).toEqual(FLOOR_EXTENT);
    expect(areasAlong(1, parts)).toEqual({ along: 8, against: 0 });
  });

  it('instances a mesh, and keeps a mirrored floor looking up', async () => {
    const fbx = new FbxBuilder();
    const geometry = fbx.geometry();
    fbx.model('Left', { 'Lcl Scaling': [-1, 1, 1] }, geometry, fbx.model('Right', {}, geometry));
    const { parts } = await read('a.fbx', fbx.binary());
    expect(parts[1]).toMatchObject({ node: 'Left', parents: ['Right'] });
    expect(areasAlong(1, parts)).toEqual({ along: 16, against: 0 });
  });

  it('agrees with three.js on pivots, offsets and geometric transforms', async () => {
    const vector = (min: number, max: number) =>
      fc.array(fc.integer({ min, max }), { minLength: 3, maxLength: 3 });
    const [move, turn, size] = [vector(-9, 9), vector(-180, 180), vector(1, 3)];
    const transform = fc.record({
      'Lcl Translation': move,
      'Lcl Rotation': turn,
      'Lcl Scaling': size,
      RotationOrder: fc.nat(5).map((order) => [order]),
      PreRotation: turn,
      PostRotation: turn,
      RotationOffset: move,
      RotationPivot: move,
      ScalingOffset: move,
      ScalingPivot: move,
    });
    const geometric = fc.record({
      GeometricTranslation: move,
      GeometricRotation: turn,
      GeometricScaling: size,
    });
    const property = fc.asyncProperty(transform, transform, geometric, async (outer, inner, ownOnly) => {
      const fbx = new FbxBuilder({}, 100n);
      // three.js drops the shear that uneven scaling of a parent gives.
      const parent = fbx.model('Parent', { ...outer, 'Lcl Scaling': [2, 2, 2] }, fbx.geometry());
      fbx.model('Child', { ...inner, InheritType: [1] }, fbx.geometry(), parent);
      fbx.model('Other', ownOnly, fbx.geometry());
      // It also counts on the footer that real files end in.
      const file = new Uint8Array(Buffer.concat([fbx.binary(), Buffer.alloc(160)]));
      const scene = new FBXLoader().parse(file.buffer, '');
      const { min, max } = new Box3().setFromObject(scene, true);
      const expected = [...min.toArray(), ...max.toArray()].map((value) => expect.closeTo(value, 2));
      expect(extentOf((await read('a.fbx', file)).parts)).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
  });
});

describe('bad FBX', () => {
  const built = (build: (fbx: FbxBuilder) => unknown): Buffer => {
    const fbx = new FbxBuilder();
    build(fbx);
    return fbx.binary();
  };
  const cycle = (fbx: FbxBuilder): void => {
    const first = fbx.add('Model', 'Egg');
    fbx.connect(first, fbx.model('Hen', {}, fbx.geometry(), first));
  };
  const instancingBomb = (fbx: FbxBuilder): void => {
    const geometry = fbx.geometry(FLOOR.flat(), Array.from({ length: 10_000 }, () => [0, 1, -3]).flat());
    for (let copy = 0; copy < 3000; copy++) fbx.model('Copy', {}, geometry);
  };

  it.each<[Content, string]>([
    [floorFbx().text(6100), 'this is FBX 6.1'],
    [floorFbx().text().replace('*12', '*13'), 'an array of 13 numbers holds 12'],
    [`FBXHeaderExtension: {\n${'A: {\n'.repeat(50_000)}`, 'levels of nesting, past the limit'],
    [
      built((fbx) => fbx.model('A', {}, fbx.geometry(FLOOR.flat(), [0, 1, -10]))),
      'mesh "Shape": a face uses vertex 9',
    ],
    [built((fbx) => fbx.model('A', {}, fbx.geometry([0, 0, 0, Infinity, 0, 0]))), 'mesh "Shape", vertex 1: '],
    [built((fbx) => fbx.model('A', { 'Lcl Scaling': [NaN, 1, 1] }, fbx.geometry())), 'model "A", vertex 0: '],
    [built(cycle), 'model "Egg": its chain of parents is a cycle'],
    [built(instancingBomb), 'triangles, past the limit of 20,000,000'],
  ])('is refused with its place: case %#', async (content, message) => {
    expect(await refusalOf('bad.fbx', content)).toContain(message);
  });
});
