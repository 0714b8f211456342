import { Crosshair, Eye, Flag, Users, WandSparkles } from 'lucide-react';
import { inCategory } from '../commands/command.ts';
import { useSession } from '../state/session.ts';
import { addFaction } from './factions.ts';
import { proposeCover, proposeSpawnPoints, selectedSpawner } from './proposals.ts';
import { toggleSight, useSight } from './sight.ts';
import { addSquad, addWeapon } from './squads-and-weapons.ts';

function addAndShowFaction(): void {
  addFaction();
  useSession.setState({ page: 'factions', selection: new Set() });
}

export const AI_COMMANDS = inCategory('NPCs', [
  { id: 'ai.add.faction', label: 'Add faction', icon: Flag, run: addAndShowFaction },
  { id: 'ai.add.squad', label: 'Make a squad of the selected NPCs', icon: Users, run: addSquad },
  { id: 'ai.add.weapon', label: 'Add weapon', icon: Crosshair, run: addWeapon },
  { id: 'ai.generate.cover', label: 'Generate cover', icon: WandSparkles, run: proposeCover },
  {
    id: 'ai.generate.spawn-points',
    label: 'Generate spawn points',
    icon: WandSparkles,
    enabled: () => selectedSpawner() !== undefined,
    run: proposeSpawnPoints,
  },
  {
    id: 'view.show.sight',
    label: 'What a spot can see',
    icon: Eye,
    checked: () => useSight.getState().isShown,
    run: toggleSight,
  },
]);
