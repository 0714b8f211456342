import { expect, test, vi } from 'vitest';
import { startSight, useSight } from '../../../renderer/ai/sight.ts';
import { askTactics } from '../../../renderer/ai/tactics-client.ts';
import { useNav } from '../../../renderer/state/nav.ts';
import { WorkerStopped } from '../../../renderer/workers/worker-client.ts';

vi.mock('../../../renderer/ai/tactics-client.ts', () => ({ askTactics: vi.fn() }));
// The real store of preferences needs a window.
vi.mock('../../../renderer/state/preferences.ts', () => ({ usePreferences: { getState: () => ({}) } }));

test('what a spot can see is asked again when cancelling a generator has stopped the worker', async () => {
  const seen = { cellSize: 1 };
  vi.mocked(askTactics).mockRejectedValueOnce(new WorkerStopped()).mockResolvedValue(seen);
  useNav.setState({ status: 'current' });
  startSight();
  useSight.setState({ isShown: true, spot: [0, 0, 0] });
  await vi.waitFor(() => expect(useSight.getState().seen).toBe(seen));
});
