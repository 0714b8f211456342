import { beforeAll, describe, expect, it } from 'vitest';
import { loadPack } from '#shared/runtime/index.ts';
import { version } from '../../../package.json' with { type: 'json' };
import { json, read, run, setUpCommandLine, write, YARD } from './command-line.ts';

setUpCommandLine();

describe('the grid and the waypoint graph', () => {
  it('are searched in a level and in its pack alike', () => {
    for (const graph of ['grid', 'waypoints']) {
      const [level, pack] = ['navlevel', 'navpack'].map(
        (extension) => json(`path yard.${extension} --from 3,0,-3 --to 8,0,4 --graph ${graph}`).results[0],
      );
      expect(level.status).toBe('found');
      expect(pack.points).toEqual(level.points);
    }
    expect(run('path yard.navpack --from 0,0,0 --to 1,0,1 --algorithm jps')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/"jps" runs on the grid.*--graph/),
    });
  });

  it('open a Moving AI map and its scenarios', () => {
    write('bend.map', 'type octile\nheight 2\nwidth 5\nmap\n.@.@.\n...@.\n');
    const scenarios = 'version 1\n0 bend.map 5 2 0 0 2 0 4\n0 bend.map 5 2 0 0 4 0 0\n';
    expect(json('info bend.map')).toMatchObject({ width: 5, height: 2, cells: 7 });
    expect(json('path bend.map --queries - --partial', scenarios).results).toMatchObject([
      { status: 'found', length: 4, optimal: 4 },
      { status: 'partial', length: 4 },
    ]);
    expect(json('path bend.map --queries - --graph mesh', scenarios).results[0].length).toBeCloseTo(
      1 + Math.SQRT2,
    );
  });
});

describe('navwright', () => {
  it('says what it is and what it takes', () => {
    expect(run('--version').stdout).toBe(`${version}\n`);
    expect(run('--help')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/edit[^]*info[^]*bake[^]*path/),
    });
    expect(run('bake --help').stdout).toMatch(/--agent-radius <metres>/);
  });

  it.each([
    ['bkae yard.navlevel -o x.navpack', /unknown command 'bkae'\. Did you mean bake\?/],
    ['chek', /unknown command 'chek'\. Did you mean check\?/],
    ['--fast', /no option '--fast'/],
    ['gone.navlevel', /gone\.navlevel: there is no such file/],
    ['info gone.obj', /gone\.obj: there is no such file/],
    ['info yard.navlevel --agent troll', /no agent "troll".*"human", "ogre"/],
    ['bake yard.navlevel', /yard\.navlevel: it has no export targets\. Give -o FILE/],
    ['bake yard.navlevel -o out.glb --axes unity', /out\.glb: .*The format fixes its axes/],
    ['bake yard.navlevel --format json', /--format and --axes describe the file of -o/],
    ['bake yard.navlevel -o out.txt', /out\.txt: its extension names no format/],
    ['bake floor.obj -o floor.obj --format pack', /floor\.obj: the level is made from this file/],
    ['bake yard.navlevel -o out.navpack --cell-size 0', /--cell-size.*from 0\.005/],
    ['bake yard.navlevel -o out.navpack --jobs 1.5', /--jobs.*whole number/],
    ['bake vast.obj -o out.navpack', /vast\.obj: .*--cell-size[^]*wrong-scale/],
    ['bake yard.navpack -o out.bin', /baked already/],
    ['info cache.bin', /cache\.bin, byte 0: this is a Detour tile cache \(TSET\)/],
    ['info islands.bin --scale 2', /--scale cannot change it/],
    ['simulate yard.navpack --seconds 1 --agent ogre', /--agent cannot change it/],
    ['check yard.navpack', /no level to check/],
    ['path yard.navpack --from 0,0,0', /--from and --to/],
    ['path yard.navpack --from 0,0 --to 1,0,1', /--from.*three numbers/],
    ['path yard.navpack --from 0,0,0 --to 1,0,1 --algorithm guess', /astar, dijkstra/],
    ['path yard.navpack --from 0,0,0 --to 1,0,1 --agent-radius 1', /--agent-radius cannot change it/],
  ])('%s ends with status 2 and the cause', (line, cause) => {
    const { status, stdout, stderr } = run(line);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe('check', () => {
  const withObjects = (name: string, ...objects: object[]): void =>
    write(name, JSON.stringify({ ...YARD, objects: [...YARD.objects, ...objects] }));

  it('passes a level that has only warnings', () => {
    expect(run('check yard.navlevel')).toMatchObject({ status: 0, stdout: 'No problems found\n' });
    withObjects('warned.navlevel', { id: 'idle', kind: 'group' });
    expect(json('check warned.navlevel').problems).toMatchObject([
      { code: 'empty-group', severity: 'warning' },
    ]);
  });

  it('fails on an error, with the obstruction and its fixes', () => {
    withObjects(
      'shut.navlevel',
      { id: 'door', kind: 'block', position: [0, 0, 4.3], size: [0.6, 4, 1.4] },
      { id: 'round', kind: 'group', waypoints: ['well'] },
      { id: 'guard', kind: 'npc', position: [-6, 0, 0], patrol: 'round' },
    );
    const { status, stdout } = run('check shut.navlevel');
    expect(status).toBe(1);
    expect(stdout).toMatch(/cannot reach well: gap 0\.60 m wide.*\n {2}fix: [^]*1 error, 0 warnings/);
    expect(JSON.parse(run('check shut.navlevel --json').stdout).problems).toMatchObject([
      { cause: 'gap-too-narrow' },
    ]);
  });

  it("includes the geometry's problems, and shares the quick ones with bake", () => {
    expect(run('check tiny.obj')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/nothing-walkable/),
    });
    withObjects('lost.navlevel', { id: 'urn', kind: 'destructible', position: [3, 0, 0], prefab: 'urn' });
    expect(json('bake lost.navlevel -o lost.navpack').problems).toMatchObject([{ code: 'missing-prefab' }]);
  });
});

describe('info', () => {
  it('counts a level, after the flags have placed it', () => {
    expect(json('info yard.navlevel')).toMatchObject({ triangles: 24, objects: { block: 2, waypoint: 1 } });
    expect(json('info floor.obj --scale 2 --up z').bounds.max).toEqual([20, 20, 0]);
    expect(run('info floor.obj').stdout).toMatch(/Triangles {2}2\nBounds {5}0,0,0 to 10,0,10/);
  });

  it('counts the markup of a pack as it does that of its level', () => {
    const placed = ['gate', 'cover', 'pickup', 'pickup'].map((kind, id) => ({
      id: `${id}`,
      kind,
      position: [5, 0, 2],
    }));
    write('marked.navlevel', JSON.stringify({ ...YARD, objects: [...YARD.objects, ...placed] }));
    json('bake marked.navlevel -o marked.navpack');
    const objects = { waypoint: 1, gate: 1, cover: 1, pickup: 2 };
    expect(json('info marked.navpack').objects).toEqual(objects);
    expect(json('info marked.navlevel').objects).toEqual({ ...objects, block: 2 });
  });

  it('counts a pack as its bake did', () => {
    const { polygons, area, zones } = json('bake yard.navlevel -o again.navpack --jobs 1');
    expect(json('info yard.navpack')).toMatchObject({ polygons, area, zones, objects: { waypoint: 1 } });
    expect(read('again.navpack').equals(read('yard.navpack'))).toBe(true);
  });
});

describe('bake', () => {
  it('writes a pack that the runtime opens, or a Detour file', () => {
    expect(loadPack(read('yard.navpack')).markup.waypoints).toMatchObject([
      { id: 'well', position: [6, 0, 0] },
    ]);
    expect(run('bake yard.navlevel -o made/yard.bin').stdout).toMatch(
      /Agent ogre .* 2 zones\nWrote made\/yard\.bin/,
    );
    expect(read('made/yard.bin').toString('latin1', 0, 4)).toBe('TESM');
  });

  it('lists what the format left out among its problems', () => {
    const leftOut = {
      code: 'lossy-export',
      severity: 'warning',
      message: expect.stringContaining('"portal"'),
      fixes: [],
    };
    expect(json('bake islands.navlevel -o again.bin').problems).toContainEqual(leftOut);
    expect(json('bake islands.navlevel -o islands.navpack').problems).not.toContainEqual(leftOut);
    expect(run('info islands.navpack').stdout).toMatch(/Links +1 jump, 1 flight, 1 teleport/);
    expect(json('info again.bin')).toMatchObject({
      zones: 2,
      links: [{ id: 'leap' }, { id: 'wings', cost: 3 }],
    });
  });

  it('with nothing walkable says why, ends with status 1 and leaves the old file', () => {
    write('old.navpack', 'old');
    const { status, stdout } = run('bake tiny.obj -o old.navpack --json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout).problems).toContainEqual(expect.objectContaining({ code: 'wrong-scale' }));
    expect(run('bake tiny.obj -o old.navpack').stdout).toMatch(/Try --scale \d+/);
    expect(read('old.navpack').toString()).toBe('old');
  });
});

describe('path', () => {
  const across = '--from -6,0,-2 --to 6,0,-2';

  it.each(['yard.navlevel', 'yard.navpack'])('in %s goes round the wall, for the agent that fits', (file) => {
    const [found] = json(`path ${file} ${across} --trace`).results;
    expect(found.length).toBeCloseTo(16.4, 0);
    expect(found.trace).toHaveLength(found.expanded);
    expect(json(`path ${file} ${across} --agent ogre`).results[0].status).toBe('unreachable');
  });

  it.each(['islands.navlevel', 'islands.bin'])('in %s takes the links that the filters allow', (file) => {
    const hop = `path ${file} --from 0,0,0 --to 10,0,0`;
    expect(run(hop).stdout).toMatch(/cost \d[^]*jump \S+ \(link leap, animation spring\)/);
    expect(run(`${hop} --exclude jump`).stdout).toMatch(
      /flight .*\(take-off, link wings\)\n {2}move .*\(land\)/,
    );
    expect(json(`${hop} --include wings`).results[0].tokens[1].link).toBe('wings');
    expect(json(`${hop} --exclude leap --exclude flight`).results[0].status).toBe('unreachable');
    expect(run(`${hop} --exclude jmup`)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/"jmup".*mean "jump"/),
    });
  });

  it('takes only the polygons of a Detour file with --as-navmesh', () => {
    const list = '-2 0 -2 2 0 1\n0 0 0 10 0 0\n';
    expect(json('path islands.bin --as-navmesh --queries -', list).results).toMatchObject([
      { length: 5 },
      { status: 'unreachable' },
    ]);
  });

  it('takes the agent from the flags', () => {
    expect(json(`path yard.navlevel ${across} --agent ogre --agent-radius 0.3`).results[0].status).toBe(
      'found',
    );
  });

  it('answers a list in order, and says which end is off the mesh', () => {
    const list = '-6 0 0 -3 0 4\n-6 0 0 0 50 0\n';
    expect(json('path yard.navpack --queries -', list).results).toMatchObject([
      { length: 5 },
      { status: 'off-mesh' },
    ]);
    expect(run('path yard.navpack --queries -', list).stdout).toMatch(
      /found, 5\.00 m.*\n.*of the goal is walkable/,
    );
  });
});

describe('navwright simulate', () => {
  beforeAll(() => {
    const npc = { id: 'ann', name: 'Ann', kind: 'npc', position: [3, 0, 0], patrol: 'round' };
    const round = { id: 'round', kind: 'group', waypoints: ['well'], mode: 'once' };
    write('round.navlevel', JSON.stringify({ ...YARD, objects: [...YARD.objects, npc, round] }));
  });

  it('refuses more samples than it could print', () => {
    const { stderr } = run('simulate round.navlevel --seconds 86400 --sample 0.001');
    expect(stderr).toContain('the most is 4,000,000. Sample less often');
  });

  it('tells people what happened, and scripts the same', () => {
    const { hash, npcs, samples } = json('simulate round.navlevel --seconds 6 --sample 2');
    expect(npcs).toMatchObject([{ id: 'ann', alive: true, position: { 0: expect.closeTo(6, 0) } }]);
    expect(samples.map(({ time }: { time: number }) => time)).toEqual([0, 2, 4, 6]);
    const { stdout } = run('simulate round.navlevel --seconds 6');
    expect(stdout).toMatch(/ s {2}ann arrived at well/);
    expect(stdout).toContain(hash);
  });

  it('runs a pack as it does its level', () => {
    json('bake round.navlevel -o round.navpack');
    expect(json('simulate round.navpack --seconds 6')).toEqual(json('simulate round.navlevel --seconds 6'));
    expect(run('simulate round.navpack --seconds 1 --cell-size 1').stderr).toMatch(/baked already/);
    const inputs = '[{ "time": 0, "do": "damage", "target": "Ann" }]';
    expect(run('simulate round.navpack --seconds 1 --inputs -', inputs).stderr).toMatch(/Did you mean "ann"/);
  });

  it('takes inputs, and warns of those that come too late', () => {
    const inputs = '[{ "time": 1, "do": "damage", "target": "ann" }]';
    expect(json('simulate round.navlevel --seconds 2 --inputs -', inputs).npcs[0].alive).toBe(false);
    expect(run('simulate round.navlevel --seconds 1 --inputs -', inputs).stderr).toMatch(/before 1 input/);
  });

  it.each([
    ['"do": "damage", "target": "Ann"', /line 2: nothing has the id "Ann" at 0 s\. Did you mean "ann"\?/],
    ['"do": "open", "target": "well"', /line 2: "open" does not apply to the waypoint "well"/],
  ])('refuses %s', (fields, message) => {
    const outcome = run('simulate round.navlevel --seconds 1 --inputs -', `[\n{ "time": 0, ${fields} }]`);
    expect(outcome).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  });
});
