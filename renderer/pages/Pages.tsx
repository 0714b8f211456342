import { Tabs } from 'radix-ui';
import type { ComponentType, ReactElement } from 'react';
import { CharactersPage } from '../characters/page/CharactersPage.tsx';
import { DestructiblesPage } from '../destruction/DestructiblesPage.tsx';
import { WiringPage } from '../destruction/wiring/WiringPage.tsx';
import { GraphsPage } from '../graphs/page/GraphsPage.tsx';
import { CoverPage } from '../ai/CoverPage.tsx';
import { FactionsPage } from '../ai/FactionsPage.tsx';
import { NpcsPage } from '../ai/NpcsPage.tsx';
import { BrainsPage } from '../brains/page/BrainsPage.tsx';
import { PlayPage } from '../play/page/PlayPage.tsx';
import { ScriptsPage } from '../scripts/ScriptsPage.tsx';
import { useSearch } from '../state/search.ts';
import { chooseTool, SELECT_TOOL, useSession } from '../state/session.ts';
import { activeTool } from '../tools/index.ts';
import { pathTool } from '../tools/path-tool.ts';
import { probeTool } from '../tools/probe-tool.ts';
import { Guard } from '../ui/Guard.tsx';
import { ExportPage } from './ExportPage.tsx';
import { KindPage } from './KindPage.tsx';
import { LevelPage } from './LevelPage.tsx';
import { LinksPage } from './LinksPage.tsx';
import { MeshPage } from './MeshPage.tsx';
import { NavPage } from './NavPage.tsx';
import { PageRail } from './PageRail.tsx';
import { PathfindingPage } from './PathfindingPage.tsx';
import { ProbePage } from './ProbePage.tsx';
import { PAGE_TABS } from './tabs.ts';

/** Any other tab is a `KindPage`. */
const SPECIAL_PAGES: Readonly<Record<string, ComponentType | undefined>> = {
  level: LevelPage,
  nav: NavPage,
  probe: ProbePage,
  links: LinksPage,
  graphs: GraphsPage,
  mesh: MeshPage,
  destructibles: DestructiblesPage,
  wiring: WiringPage,
  npcs: NpcsPage,
  characters: CharactersPage,
  brains: BrainsPage,
  factions: FactionsPage,
  cover: CoverPage,
  scripts: ScriptsPage,
  pathfinding: PathfindingPage,
  play: PlayPage,
  export: ExportPage,
};

function turnTo(page: string): void {
  // A tool that belongs to the page being left would go on placing things out of sight of their fields.
  if (activeTool().page) chooseTool(SELECT_TOOL);
  if (page === pathTool.page && !useSearch.getState().goal) chooseTool(pathTool.id);
  if (page === probeTool.page) chooseTool(probeTool.id);
  useSession.setState({ page });
}

export function Pages(): ReactElement {
  const page = useSession((session) => session.page);
  return (
    <Tabs.Root
      className="pages"
      value={page}
      orientation="vertical"
      activationMode="manual"
      onValueChange={turnTo}
    >
      <PageRail />
      {PAGE_TABS.map(({ id, label }) => {
        const Special = SPECIAL_PAGES[id];
        return (
          <Tabs.Content key={id} value={id} className="page" data-title={label}>
            <Guard name={`${label} page`}>{Special ? <Special /> : <KindPage page={id} />}</Guard>
          </Tabs.Content>
        );
      })}
    </Tabs.Root>
  );
}
