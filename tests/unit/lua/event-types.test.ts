import { expect, test } from 'vitest';
import { checkScript } from '#shared/lua/host.ts';
import { run } from '../sim/stages.ts';
import { errorsIn, simulationOf, yard } from './scripted.ts';

const listening = (code: string) => `function on_event(e)\n${code}\nend`;

test.each([
  ['if e.type == "deid" then end', 'no event has the type "deid". Did you mean "died"?'],
  [`if e.type ~= 'picked_up' then return end`, 'Did you mean "picked-up"?'],
  ['if "Arrived" == e.type then end', 'Did you mean "arrived"?'],
  ['if e.type == "died" or e.type == "destroy" then end', 'Did you mean "destroyed"?'],
  ['local kind = e.type if kind == "opend" then end', 'Did you mean "opened"?'],
  ['for i = 1, 2 do if i then print("end") end end if e.type == "deid" then end', 'Did you mean "died"?'],
  ['if e.type == "siren" then end', 'One of your own has the type "emitted", and its name as the target'],
  ['if e.type == "printed" then end', 'on_event is not told of "printed" events'],
])('%s is refused', (code, message) =>
  expect(checkScript(listening(code))).toEqual({ line: 2, message: expect.stringContaining(message) }),
);

test.each([
  'if e.type == "emitted" and e.target == "deid" then end',
  '-- e.type == "deid"',
  '--[==[\n]] e.type == "deid"\n]==]',
  `print('e.type == "deid"', [[e.type == "deid"]], "\\" e.type == 'deid'")`,
  'if e.type == "picked" .. "-up" or "picked" .. "-up" == e.type then end',
  'if e.type:sub(1, 2) == "di" or "di" == e.type:sub(1, 2) then end',
  'local kind = e.type .. "!" if kind == "died!" then end',
  'local kind = e.type kind = kind:upper() if kind == "DIED" then end',
  'for _, e in ipairs({}) do if e.type == "wave" then end end',
  'local e, n = { type = "wave" }, 1 if e.type == "wave" then end',
  'e.type = "wave" if e.type == "wave" then end',
  'table.sort({}, function(a, e) return e.type == "wave" end)',
  'local plan = { e = {} } if plan.e.type == "wave" then end',
  'end function other(e) if e.type == "wave" then end',
])('%s is no slip', (code) => expect(checkScript(listening(code))).toBeUndefined());

test('the event is followed into the functions that are handed it, however lines end', () => {
  const lines = [
    'local function count(happening)',
    '  if happening.type == "deid" then count(happening) end',
    'end',
    'on_event = function(event) count(event) end',
  ];
  for (const ending of ['\n', '\r\n', '\r']) expect(checkScript(lines.join(ending))?.line).toBe(2);
});

test('a run tells of it at the start', async () => {
  const simulation = simulationOf(await yard(), { main: listening('if e.type == "deid" then end') });
  expect(errorsIn(run(simulation, 0.05))).toEqual([
    { object: 'main', line: 2, reason: 'no event has the type "deid". Did you mean "died"?' },
  ]);
});
