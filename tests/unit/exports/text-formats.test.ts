import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { expectSafeTarget } from '#shared/formats/export-files.ts';
import { EXPORTERS } from '#shared/formats/exporters.ts';
import { AXES, axesOf } from '#shared/formats/writing/axes.ts';
import { EXPORT_JSON_SCHEMA, exportSchema } from './export-schema.ts';
import { bytesOf, HOSTILE, textOf, WEST, yard } from './yard.ts';

describe('JSON', () => {
  test('keeps to its schema, which describes every field', () => {
    const json = JSON.parse(textOf({ file: 'yard.json' }));
    const validate = new Ajv({ strictTuples: false, allowUnionTypes: true }).compile(EXPORT_JSON_SCHEMA);
    expect(validate(json), JSON.stringify(validate.errors)).toBe(true);
    expect(exportSchema.parse(json)).toEqual(json);
    expect(validate({ ...json, waypoints: [{ id: 'lost' }] })).toBe(false);
  });

  test('holds the markup as it is, and the ground of each area and blocker', () => {
    const json = JSON.parse(textOf({ file: 'yard.json' }));
    expect(json).toMatchObject(JSON.parse(JSON.stringify(yard.markup)));
    const [{ areas, blockers, triangles, vertices }] = json.meshes;
    const cornersOf = (part) =>
      part.triangles.flatMap((index) => triangles[index].map((corner) => vertices[corner]));
    const reach = (part, [x, z]) =>
      Math.max(...cornersOf(part).map((at) => Math.hypot(at[0] - x, at[2] - z)));
    expect(reach(areas[0], [5, -6])).toBeCloseTo(Math.SQRT2, 2);
    expect(reach(blockers[0], [-6, 5])).toBeCloseTo(0.9, 0);
  });

  test.each(AXES.map(({ id }) => id))('in the axes of %s, things face what they faced', (axes) => {
    const [post] = JSON.parse(textOf({ file: 'yard.json', axes })).waypoints;
    const { up, turn, unitsPerMetre } = axesOf(axes);
    const [sin, cos] = [Math.sin((post.rotation * Math.PI) / 180), Math.cos((post.rotation * Math.PI) / 180)];
    const near = (vector) => vector.map((value) => expect.closeTo(value, 6));
    expect(up === 'y' ? [sin, 0, cos] : [cos, sin, 0]).toEqual(near(turn([0.5, 0, Math.sqrt(0.75)])));
    expect(post.position).toEqual(near(turn(WEST).map((value) => value * unitsPerMetre)));
  });
});

describe('a Godot scene', () => {
  const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
  const text = textOf({ file: 'yard.tscn' });

  /** Godot's strings escape as JSON's do. */
  const nodes = text.split('\n\n').flatMap((block) => {
    const [header, ...lines] = block.trim().split('\n');
    if (!header.startsWith('[node ')) return [];
    const attributes = header.matchAll(
      new RegExp(String.raw`(\w+)=(${STRING}|\[(?:${STRING}(?:, )?)*\])`, 'g'),
    );
    const properties = lines.map((line) => /^([\w/]+) = (.*)$/.exec(line)!.slice(1));
    return {
      ...Object.fromEntries([...attributes].map(([, key, value]) => [key, JSON.parse(value)])),
      ...Object.fromEntries(properties),
    };
  });
  const under = (parent: string) => nodes.filter((node) => node.parent === parent);

  test('has a region for each cost, and a disabled one under each blocker', () => {
    const regions = under('Regions');
    expect(regions.map((region) => [region.travel_cost, region.enabled, region.groups])).toEqual(
      expect.arrayContaining([
        ['1', undefined, undefined],
        ['3', undefined, undefined],
        ['1', 'false', ['blocker:keg']],
      ]),
    );
    expect(regions).toHaveLength(3);
    for (const { navigation_mesh } of regions) {
      expect(text).toContain(`[sub_resource type="NavigationMesh" id=${/".*"/.exec(navigation_mesh)![0]}]`);
    }
  });

  test('has the links, and markers in their groups that face along their −Z', () => {
    expect(under('Links')).toMatchObject([{ type: 'NavigationLink3D', bidirectional: 'false' }]);
    const [post] = under('Waypoints');
    expect(post).toMatchObject({ type: 'Marker3D', groups: ['waypoints', 'patrol:round'] });
    const transform = JSON.parse(`[${/\((.*)\)/.exec(post.transform)![1]}]`);
    expect([-transform[2], -transform[8]]).toEqual([0.5, expect.closeTo(Math.sqrt(0.75))]);
    expect(transform.slice(9)).toEqual(WEST);
  });

  test("keeps users' text whole in metadata, and makes node names of it that are valid and differ", () => {
    const [post, twin] = under('Waypoints');
    expect(JSON.parse(post['metadata/name'])).toBe(HOSTILE);
    expect(JSON.parse(post['metadata/info'])).toEqual({ [HOSTILE]: HOSTILE, rank: 2.5 });
    expect(twin.name).toBe(`${post.name} 2`);
    expect(nodes.filter(({ name }) => /[.:@/"%\n]/.test(name))).toEqual([]);
    expect(nodes.filter(({ type }) => type === undefined)).toEqual([]);
  });
});

describe.each(EXPORTERS)('a target in the format $id', ({ id, extension }) => {
  const target = { file: `/game/yard${extension}`, format: id };

  test('replaces an earlier export, which is the same each time', () => {
    expect(() => expectSafeTarget(target, bytesOf(target))).not.toThrow();
    expect(Buffer.from(bytesOf(target)).equals(bytesOf(target))).toBe(true);
  });

  test("replaces nothing else, and keeps to its format's extension", () => {
    const other = new TextEncoder().encode('{ "name": "navwright", "format": "navwright-level" }');
    expect(() => expectSafeTarget(target, other)).toThrow(/yard\.\w+: it is not an earlier export/);
    expect(() => expectSafeTarget({ ...target, file: '/game/start.sh' }, undefined)).toThrow(/has to end in/);
  });
});
