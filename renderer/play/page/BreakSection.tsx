import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { sameValue } from '#shared/base/values.ts';
import { displayName } from '#shared/level/level.ts';
import type { Breakpoint } from '#shared/sim/recording/live-run.ts';
import type { Scenario } from '#shared/sim/scenario.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Section } from '../../ui/layout.tsx';
import { Select } from '../../ui/Select.tsx';
import { type Log, logStore, usePlay } from '../store.ts';
import { useSampled } from '../use-sampled.ts';
import { nameOf } from '../wording.ts';

const ANY = { value: 'any', label: 'Any NPC' };

/** A brain that is only a tree has no list of states, so those that have been entered are offered too. */
function statesOf({ brains }: Scenario, { lanes }: Log): string[] {
  const declared = brains.flatMap(({ graph }) => graph.states ?? []).map(displayName);
  return [...new Set([...declared, ...lanes.stateNames, 'dead'])].sort();
}

function setBreakpoint(point: Breakpoint, isSet: boolean): void {
  const others = usePlay.getState().breakpoints.filter((other) => !sameValue(other, point));
  usePlay.setState({ breakpoints: isSet ? [...others, point] : others });
}

export function BreakSection(): ReactElement {
  const scenario = usePlay((play) => play.scenario);
  const selected = usePlay((play) => play.selected);
  const breakpoints = usePlay((play) => play.breakpoints);
  const [who, setWho] = useState(ANY.value);
  const npc = who === ANY.value ? undefined : selected;
  const whos = selected === undefined ? [ANY] : [ANY, { value: 'selected', label: nameOf(selected) }];
  const log = useSampled(logStore);
  const states = scenario ? statesOf(scenario, log) : [];
  return (
    <Section title="Break on a state">
      {scenario && (
        <div className="pair">
          <Select
            label="Break for"
            value={npc === undefined ? ANY.value : who}
            options={whos}
            onChange={setWho}
          />
          <Select
            label="Break on entering"
            value={undefined}
            placeholder="Choose a state"
            options={states.map((state) => ({ value: state, label: state }))}
            onChange={(state) => setBreakpoint({ state, npc }, true)}
          />
        </div>
      )}
      {breakpoints.map((point) => {
        const words = `${point.npc === undefined ? ANY.label : nameOf(point.npc)} enters ${point.state}`;
        return (
          <div key={JSON.stringify(point)} className="list-row">
            <span className="grow">{words}</span>
            <IconButton icon={X} label={`Remove: ${words}`} onClick={() => setBreakpoint(point, false)} />
          </div>
        );
      })}
    </Section>
  );
}
