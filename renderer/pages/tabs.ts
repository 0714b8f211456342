import {
  Bomb,
  Download,
  Hexagon,
  Layers,
  type LucideIcon,
  MapPin,
  PersonStanding,
  Route,
  Waypoints,
} from 'lucide-react';

export interface PageTab {
  /** What kinds and tools name as their `page`. */
  readonly id: string;
  readonly label: string;
  readonly icon: LucideIcon;
}

export const PAGE_TABS: readonly PageTab[] = [
  { id: 'level', label: 'Level', icon: Layers },
  { id: 'nav', label: 'Nav', icon: Hexagon },
  { id: 'waypoints', label: 'Waypoints', icon: MapPin },
  { id: 'groups', label: 'Groups', icon: Route },
  { id: 'npcs', label: 'NPCs', icon: PersonStanding },
  { id: 'destructibles', label: 'Destructibles', icon: Bomb },
  { id: 'pathfinding', label: 'Pathfinding', icon: Waypoints },
  { id: 'export', label: 'Export', icon: Download },
];
