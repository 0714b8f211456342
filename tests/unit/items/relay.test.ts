import { expect, test } from 'vitest';
import { LiveRun } from '#shared/sim/recording/live-run.ts';
import { abridged, completed } from '../../../renderer/play/relay.ts';
import { slab, stageOf } from '../sim/stages.ts';

test('what lies about is posted only when it has changed, and every frame has it all the same', async () => {
  const keys = [0, 3].map((x) => ({ kind: 'pickup', prefab: 'key', position: [x, 0, 0] }));
  const live = new LiveRun(await stageOf([slab(10, 10), keys]), 1);
  const postedAt = (until: number, seek?: number) => {
    const report = live.report({ until, seek, breakpoints: [], allCones: false, withHash: false });
    const posted = structuredClone(abridged(report));
    expect(completed(posted).frame.items).toEqual(report.frame.items);
    return posted.frame.items.lying.length + posted.lyingChanges.entries.size;
  };
  expect([postedAt(1), postedAt(2)]).toEqual([2, 0]);
  live.give({ do: 'enter', position: [0, 0, 0] });
  expect([postedAt(3), postedAt(4), postedAt(1, 1)]).toEqual([1, 0, 2]);
});

test('of the props, only those that have changed are posted', async () => {
  const gates = [0, 4].map((x) => ({ id: `gate-${x}`, kind: 'gate', position: [x, 0, 0] }));
  const live = new LiveRun(await stageOf([slab(20, 20), gates]), 1);
  const postedAt = (until: number, seek?: number) => {
    const report = live.report({ until, seek, breakpoints: [], allCones: false, withHash: false });
    const posted = structuredClone(abridged(report));
    expect(completed(posted).frame.props).toEqual(report.frame.props);
    return posted.frame.props.length + posted.propChanges.entries.size;
  };
  expect([postedAt(1), postedAt(2)]).toEqual([2, 0]);
  live.give({ do: 'open', target: 'gate-4' });
  expect([postedAt(3), postedAt(4), postedAt(1, 1)]).toEqual([1, 0, 1]);
});
