import { describe, expect, it } from 'vitest';
import { readInputsFile, writeInputsFile } from '#shared/compile/inputs-file.ts';

const read = (text: string) => readInputsFile(new TextEncoder().encode(text), 'run.json').inputs;

describe('an inputs file', () => {
  it('takes comments, trailing commas, notes and any encoding', () => {
    const text =
      '[\r\n  // The ambush\r\n  { "time": 1.5, "do": "ignite", "target": "tonneau-é", "note": "x" },\r\n]';
    const expected = [{ time: 1.5, do: 'ignite', target: 'tonneau-é', note: 'x' }];
    expect(read(text)).toEqual(expected);
    expect(readInputsFile(Buffer.from(`\ufeff${text}`, 'utf16le'), 'run.json').inputs).toEqual(expected);
    expect(read(writeInputsFile([]))).toEqual([]);
  });

  it.each([
    ['{ "do": "ignite", "target": "a" }', /line 3: \[1\]\.time is missing/],
    ['{ "time": -1, "do": "ignite", "target": "a" }', /line 3: .*from 0 to 86,400 s, not -1/],
    ['{ "time": 1, "do": "ignit", "target": "a" }', /line 3: .*Did you mean "ignite"\?/],
    ['{ "time": 1, "do": "open" }', /line 3: .*target is missing/],
    ['{ "time": 1, "do": "damage", "target": "a", "ammount": 1 }', /line 3: .*Did you mean "amount"\?/],
    ['{ "time": 1, "do": "noise", "position": [1, 2], "radius": 3 }', /line 3: .*three numbers/],
    ['{ "time": 1, "do": "order", "target": "a", "order": "atack" }', /line 3: .*Did you mean "attack"\?/],
    [
      '{ "time": 1, "do": "tune", "changes": { "weapons": [{ "id": "rifle", "name": "" }] } }',
      /line 3: weapons\[0\]\.damage is not a number/,
    ],
    [
      '{ "time": 1, "do": "tune", "changes": { "brains": [{ "id": "b", "name": "", "blackboard": {}, "graph": { "states": 5 } }] } }',
      /line 3: brains\[0\]\.graph\.states is not a list/,
    ],
    ['{ "time": 1, "do": "tune", "changes": { "gates": [] } }', /line 3: .*some of the lists npcs, brains/],
  ])('names the line and the cause of %s', (input, message) => {
    expect(() => read(`[\n{ "time": 0, "do": "player" },\n${input}\n]`)).toThrow(message);
  });

  it('says what it should look like when it is no list', () => {
    expect(() => read('{ "time": 1 }')).toThrow(/run\.json, line 1: inputs are a list/);
  });
});
