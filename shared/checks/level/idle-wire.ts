import { optionsFor, SOURCES_OF_SIGNAL, TARGETS_OF_ACTION } from '../../kinds/wire.ts';
import { findObject } from '../../level/object-index.ts';
import { type Layout, layoutOf } from '../../sim/props/layout.ts';
import type { WireSpec } from '../../sim/props/specs.ts';
import { essentialsLackedBy } from '../../level/references.ts';
import type { Fix } from '../problem.ts';
import {
  type BakedDocument,
  type Fault,
  type MeshCheck,
  nameOf,
  type ObjectCheck,
  problemOf,
  removal,
} from './level-check.ts';

interface Flaw {
  /** Follows "can do nothing, as". */
  readonly why: string;
  readonly fixes: Fix[];
}

/** An end that names something which is not there is a missing reference instead. */
export const checkLooseEnds: ObjectCheck = (object, { level, resolver }) => {
  const lacked = essentialsLackedBy(object, resolver.kinds).map(({ label }) => label.toLowerCase());
  if (lacked.length === 0) return [];
  return [idle({ why: `it has no ${lacked.join(' and no ')}`, fixes: [removal(level, object.id)] })];
};

export const checkIdleWires: MeshCheck = (document) => {
  const { level, scenario } = document;
  if (scenario.wires.length === 0) return [];
  const layout = layoutOf(scenario);
  const actions = new Set(scenario.wires.map((wire) => `${wire.do} ${wire.target}`));
  return scenario.wires.flatMap((wire) => {
    const flaw = mismatchOf(document, wire) ?? futilityOf(document, layout, wire, actions);
    if (!flaw) return [];
    const fault = idle({ ...flaw, fixes: [...flaw.fixes, removal(level, wire.id)] });
    const { position } = problemOf(document, wire.source, fault);
    return problemOf(document, wire.id, { ...fault, position });
  });
};

function idle({ why, fixes }: Flaw): Fault {
  return { code: 'idle-wire', severity: 'warning', message: `can do nothing, as ${why}.`, fixes };
}

function change(id: string, label: string, set: Record<string, unknown>): Fix {
  return { type: 'change', label, objects: [id], set };
}

function mismatchOf({ level }: BakedDocument, wire: WireSpec): Flaw | undefined {
  const signals = optionsFor(SOURCES_OF_SIGNAL, findObject(level, wire.source)?.kind ?? '');
  if (signals.length > 0 && !signals.includes(wire.on)) {
    const fixes = signals.map((on) => change(wire.id, `Act on "${on}"`, { on }));
    return { why: `${nameOf(level, wire.source)} never signals "${wire.on}"`, fixes };
  }
  const actions = optionsFor(TARGETS_OF_ACTION, findObject(level, wire.target)?.kind ?? '');
  if (actions.length === 0 || actions.includes(wire.do)) return undefined;
  const fixes = actions.map((action) => change(wire.id, `Do "${action}"`, { do: action }));
  return { why: `"${wire.do}" does not work on ${nameOf(level, wire.target)}`, fixes };
}

function futilityOf(
  { level }: BakedDocument,
  { timers, destructibles }: Layout,
  wire: WireSpec,
  actions: ReadonlySet<string>,
): Flaw | undefined {
  const source = nameOf(level, wire.source);
  const target = nameOf(level, wire.target);
  const timer = timers.get(wire.source);
  if (timer && !actions.has(`start ${timer.id}`)) {
    if (!timer.running) {
      const fix = change(timer.id, `Run ${source} from the start`, { running: true });
      return { why: `nothing starts ${source}`, fixes: [fix] };
    }
    if (wire.by !== 'anyone' || wire.faction !== undefined) {
      const fix = change(wire.id, 'Let anyone set it off', { by: 'anyone', faction: '' });
      return { why: `only some may set it off, and nobody sets off ${source}`, fixes: [fix] };
    }
  }
  const needsFuel = wire.do === 'ignite' || wire.do === 'extinguish';
  if (needsFuel && destructibles.get(wire.target)?.spec.flammable === false) {
    const fix = change(wire.target, `Make ${target} flammable`, { flammable: true });
    return { why: `${target} is not flammable`, fixes: [fix] };
  }
  if (wire.do === 'damage' && wire.amount === 0) {
    const fix: Fix = {
      type: 'change',
      label: 'Do enough to destroy',
      objects: [wire.id],
      set: {},
      unset: ['amount'],
    };
    return { why: 'its damage is 0', fixes: [fix] };
  }
  if (wire.on === 'destroyed' && wire.source === wire.target && wire.do !== 'extinguish') {
    return { why: `${target} is gone by then`, fixes: [] };
  }
  return undefined;
}
