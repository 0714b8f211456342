import {
  Bomb,
  Brain,
  Cable,
  Download,
  Drama,
  FileCode,
  Flag,
  Grid3x3,
  Hexagon,
  KeyRound,
  Layers,
  type LucideIcon,
  MapPin,
  PersonStanding,
  PencilRuler,
  Play,
  Route,
  Shield,
  Spline,
  SquareDashed,
  Stethoscope,
  Waypoints,
} from 'lucide-react';
import { KINDS } from '#shared/kinds/index.ts';
import { iconOf } from '../ui/kind-icons.ts';

export interface PageTab {
  /** What kinds and tools name as their `page`. */
  readonly id: string;
  readonly label: string;
  readonly icon: LucideIcon;
  /** The name of the group that it and the tabs after it make. */
  readonly startsGroup?: string;
}

const LISTED: readonly PageTab[] = [
  { id: 'level', label: 'Level', icon: Layers },
  { id: 'nav', label: 'Nav', icon: Hexagon, startsGroup: 'Ground' },
  { id: 'mesh', label: 'Mesh edits', icon: PencilRuler },
  { id: 'probe', label: 'Probe', icon: Stethoscope },
  { id: 'areas', label: 'Areas', icon: SquareDashed },
  { id: 'links', label: 'Links', icon: Spline },
  { id: 'graphs', label: 'Graphs', icon: Grid3x3 },
  { id: 'waypoints', label: 'Waypoints', icon: MapPin, startsGroup: 'AI' },
  { id: 'groups', label: 'Groups', icon: Route },
  { id: 'npcs', label: 'NPCs', icon: PersonStanding },
  { id: 'characters', label: 'Characters', icon: Drama },
  { id: 'brains', label: 'Brains', icon: Brain },
  { id: 'factions', label: 'Factions', icon: Flag },
  { id: 'cover', label: 'Cover', icon: Shield },
  { id: 'destructibles', label: 'Destructibles', icon: Bomb, startsGroup: 'Game' },
  { id: 'pickups', label: 'Pickups', icon: KeyRound },
  { id: 'wiring', label: 'Wiring', icon: Cable },
  { id: 'scripts', label: 'Scripts', icon: FileCode },
  { id: 'pathfinding', label: 'Pathfinding', icon: Waypoints, startsGroup: 'Results' },
  { id: 'play', label: 'Play', icon: Play },
  { id: 'export', label: 'Export', icon: Download },
];

/** A page that only a kind names is called after that kind, and stands before the last group. */
function withPagesOfKinds(listed: readonly PageTab[]): PageTab[] {
  const tabs = [...listed];
  for (const kind of KINDS.values()) {
    if (tabs.some(({ id }) => id === kind.page)) continue;
    const lastGroup = tabs.findLastIndex((tab) => tab.startsGroup);
    tabs.splice(lastGroup, 0, { id: kind.page, label: kind.plural, icon: iconOf(kind) });
  }
  return tabs;
}

export const PAGE_TABS: readonly PageTab[] = withPagesOfKinds(LISTED);
