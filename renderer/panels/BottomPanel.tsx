import { Tabs } from 'radix-ui';
import type { ComponentType, ReactElement } from 'react';
import { formatCount } from '#shared/base/text.ts';
import { BrainPanel } from '../brains/BrainPanel.tsx';
import { TimelinePanel } from '../play/timeline/TimelinePanel.tsx';
import { ConsolePanel } from '../scripts/console/ConsolePanel.tsx';
import { useLiveScripts } from '../scripts/live.ts';
import { ScriptPanel } from '../scripts/ScriptPanel.tsx';
import { useProblemCount } from '../state/problems.ts';
import { type BottomTab, useSession } from '../state/session.ts';
import { Guard } from '../ui/Guard.tsx';
import { HistoryPanel } from './HistoryPanel.tsx';
import { ProblemsPanel } from './ProblemsPanel.tsx';
import { ReplayPanel } from './ReplayPanel.tsx';

const TABS: readonly { id: BottomTab; label: string; Panel: ComponentType }[] = [
  { id: 'replay', label: 'Search replay', Panel: ReplayPanel },
  { id: 'timeline', label: 'Timeline', Panel: TimelinePanel },
  { id: 'brain', label: 'Brain', Panel: BrainPanel },
  { id: 'script', label: 'Script', Panel: ScriptPanel },
  { id: 'console', label: 'Console', Panel: ConsolePanel },
  { id: 'problems', label: 'Problems', Panel: ProblemsPanel },
  { id: 'history', label: 'History', Panel: HistoryPanel },
];

export function BottomPanel(): ReactElement {
  const tab = useSession((session) => session.bottomTab);
  const problemCount = useProblemCount();
  const stoppedCount = useLiveScripts(({ stops }) => stops.size);
  return (
    <Tabs.Root
      className="bottom-panel"
      value={tab}
      activationMode="manual"
      onValueChange={(id) => useSession.setState({ bottomTab: id as BottomTab })}
    >
      <Tabs.List className="tab-strip" aria-label="Panels">
        {TABS.map(({ id, label }) => (
          <Tabs.Trigger key={id} value={id}>
            {label}
            {id === 'problems' && problemCount > 0 && (
              <span className="count">{formatCount(problemCount)}</span>
            )}
            {id === 'console' && stoppedCount > 0 && (
              <span className="count">{formatCount(stoppedCount)} stopped</span>
            )}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {TABS.map(({ id, label, Panel }) => (
        <Tabs.Content key={id} value={id} className="bottom-content">
          <Guard name={`${label} panel`}>
            <Panel />
          </Guard>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
