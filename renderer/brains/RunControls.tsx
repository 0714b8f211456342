import { type ReactElement, useEffect } from 'react';
import { Scrubber } from '../play/Scrubber.tsx';
import { usePlay } from '../play/store.ts';
import { nameOf } from '../play/wording.ts';
import { Select } from '../ui/Select.tsx';
import { useThinker } from './live.ts';

/** Whose thoughts light the graph, and at what time. The timeline's tab is hidden while this one is open. */
export function RunControls({ brain }: { readonly brain: string }): ReactElement {
  const npcs = usePlay((play) => play.scenario?.npcs) ?? [];
  const watched = useThinker((thinker) => (thinker.brain === brain ? thinker.npc : undefined));
  const users = npcs.filter((npc) => npc.brain === brain).map(({ id }) => id);
  const ids = [...new Set([...users, ...(watched === undefined ? [] : [watched])])];
  const first = users.at(0);
  // With nobody watched, the graph would stay dark while its brain is at work.
  useEffect(() => {
    if (first !== undefined && usePlay.getState().selected === undefined)
      usePlay.setState({ selected: first });
  }, [first]);
  return (
    <>
      <Select
        label="NPC that lights the graph"
        value={watched}
        placeholder={ids.length > 0 ? 'Watch an NPC…' : 'No NPC uses it'}
        options={ids.map((id) => ({ value: id, label: nameOf(id) }))}
        onChange={(selected) => usePlay.setState({ selected })}
      />
      <Scrubber />
    </>
  );
}
