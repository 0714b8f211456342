import { Eye, EyeOff } from 'lucide-react';
import { floorAlong } from '../tools/placing.ts';
import { select } from '../state/selection.ts';
import type { Pointer, Tool } from '../tools/tool.ts';
import { selectedSpawner, useGeneratorSettings } from './proposals.ts';
import { useSight } from './sight.ts';

function lookFrom({ ray }: Pointer): void {
  const spot = floorAlong(ray);
  if (spot) useSight.setState({ isShown: true, spot });
}

export const AI_TOOLS: readonly Tool[] = [
  {
    id: 'ai.sight',
    label: 'See from a spot',
    icon: Eye,
    page: 'cover',
    hint: 'Click or drag on the ground to see what someone there can see.',
    press(pointer) {
      select([]);
      lookFrom(pointer);
      return { drag: lookFrom };
    },
  },
  {
    id: 'ai.hide-from',
    label: 'Hide spawn points from a place',
    icon: EyeOff,
    page: 'npcs',
    hint: 'Click each place from which no spawn point may be seen.',
    enabled: () => selectedSpawner() !== undefined,
    press({ ray }) {
      const place = floorAlong(ray);
      if (place) useGeneratorSettings.setState(({ hiddenFrom }) => ({ hiddenFrom: [...hiddenFrom, place] }));
      return undefined;
    },
  },
];
