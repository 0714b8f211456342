// Tools that reach into a run. Each click is an input, so it is on the timeline and rewinds.
import { Crosshair, Flag, Flame, Hand, Skull, Volume2 } from 'lucide-react';
import { create } from 'zustand';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { SimInput } from '#shared/sim/inputs.ts';
import { ORDERS } from '#shared/sim/npcs/order-list.ts';
import { EMPTY_SCENARIO, type Scenario } from '#shared/sim/scenario.ts';
import { showFeedback } from '../state/feedback.ts';
import { notify } from '../state/notices.ts';
import { setHovered } from '../state/session.ts';
import { floorAlong } from '../tools/placing.ts';
import type { Pointer, Tool } from '../tools/tool.ts';
import { pickVisibleMarker } from '../viewport/picking/objects.ts';
import { pickNpc } from './picking.ts';
import { sendInput } from './run.ts';
import { shotAt } from './shot-at.ts';
import { hasRun, momentStore, usePlay } from './store.ts';
import { moveThreat } from './threat.ts';
import { watchNpc } from './watching.ts';
import { nameOf } from './wording.ts';

export interface ToolSettings {
  readonly damage: number;
  /** Metres. */
  readonly noise: number;
  readonly order: string;
  /** The id of the squad that takes orders. Omitted: the watched NPC's, or else that NPC alone. */
  readonly squad?: string;
  readonly group?: string;
}

export const useToolSettings = create<ToolSettings>(() => ({ damage: 25, noise: 15, order: ORDERS[0].id }));

function propUnder(pointer: Pointer, ...lists: (keyof Scenario)[]): string | undefined {
  const { scenario = EMPTY_SCENARIO } = usePlay.getState();
  const id = pickVisibleMarker(pointer)?.id;
  return lists.some((list) => scenario[list].some((entry) => entry.id === id)) ? id : undefined;
}

function damageAt(pointer: Pointer): SimInput | undefined {
  const amount = pointer.shift ? undefined : useToolSettings.getState().damage;
  const hit = pickNpc(pointer);
  if (!hit?.npc.alive) {
    const target = propUnder(pointer, 'destructibles');
    return target === undefined ? undefined : { do: 'damage', target, amount };
  }
  return { do: 'damage', target: hit.npc.id, amount, ...shotAt(hit, pointer.ray) };
}

function igniteAt(pointer: Pointer): SimInput | undefined {
  const target = propUnder(pointer, 'destructibles', 'fires');
  return target === undefined ? undefined : { do: 'ignite', target };
}

function usingAt(pointer: Pointer): SimInput | undefined {
  const target = propUnder(pointer, 'gates', 'switches', 'spawners');
  if (target === undefined) return undefined;
  if (propUnder(pointer, 'spawners') !== undefined) return { do: 'spawn', target };
  if (propUnder(pointer, 'switches') !== undefined) return { do: 'use', target };
  const isClosed = momentStore.getState().frame?.props.find(({ id }) => id === target)?.standing;
  return { do: isClosed ? 'open' : 'close', target };
}

function noiseAt({ ray }: Pointer): SimInput | undefined {
  const position = floorAlong(ray);
  return position && { do: 'noise', position, radius: useToolSettings.getState().noise };
}

type Look = Pick<Tool, 'id' | 'label' | 'icon' | 'shortcut' | 'hint'>;

/** `inputAt` says what a click would do, if anything. */
function clickTool(look: Look, inputAt: (pointer: Pointer) => SimInput | undefined): Tool {
  return {
    ...look,
    enabled: hasRun,
    hover(pointer) {
      const input = inputAt(pointer);
      setHovered(input && 'target' in input ? input.target : undefined);
      showFeedback({ cursor: input ? undefined : 'not-allowed' });
    },
    press(pointer) {
      const input = inputAt(pointer);
      if (input) sendInput(input);
      return undefined;
    },
  };
}

/** Who an order would go to. */
function takerOfOrders(): string | undefined {
  const detail = momentStore.getState().frame?.selected?.detail;
  return useToolSettings.getState().squad ?? detail?.squad ?? detail?.id;
}

export function giveOrder(position?: Vec3): void {
  const target = takerOfOrders();
  if (target === undefined) return notify('Click an NPC first, or choose a squad.');
  const { order, group } = useToolSettings.getState();
  const { takes, label } = ORDERS.find(({ id }) => id === order) ?? ORDERS[0];
  sendInput({
    do: 'order',
    target,
    order,
    position: takes === 'position' ? position : undefined,
    group: takes === 'group' ? group : undefined,
  });
  notify(`Ordered ${nameOf(target)}: ${label}`);
}

const orderTool: Tool = {
  id: 'play.order',
  label: 'Give an order',
  icon: Flag,
  shortcut: 'Shift+O',
  hint: 'Click an NPC to choose its squad, then click the ground to send it there.',
  enabled: hasRun,
  press(pointer) {
    const npc = pickNpc(pointer)?.npc;
    const position = floorAlong(pointer.ray);
    if (npc) {
      useToolSettings.setState({ squad: undefined });
      watchNpc(npc.id);
    } else if (position) giveOrder(position);
    return undefined;
  },
};

const threatTool: Tool = {
  id: 'play.threat',
  label: 'Place the threat',
  icon: Skull,
  shortcut: 'Shift+X',
  hint: 'Click or drag to move the threat, which every faction takes for an enemy.',
  enabled: hasRun,
  press(pointer) {
    const follow = ({ ray }: Pointer): void => {
      const position = floorAlong(ray);
      if (position) moveThreat(position);
    };
    follow(pointer);
    return { drag: follow };
  },
};

export const PLAY_TOOLS: readonly Tool[] = [
  threatTool,
  clickTool(
    {
      id: 'play.damage',
      label: 'Damage',
      icon: Crosshair,
      shortcut: 'Shift+K',
      hint: 'Click an NPC or a destructible to damage it. Shift-click destroys it.',
    },
    damageAt,
  ),
  clickTool(
    {
      id: 'play.ignite',
      label: 'Ignite',
      icon: Flame,
      shortcut: 'Shift+I',
      hint: 'Click something that can burn.',
    },
    igniteAt,
  ),
  clickTool(
    {
      id: 'play.use',
      label: 'Use',
      icon: Hand,
      shortcut: 'Shift+U',
      hint: 'Click a gate to open or close it, a switch to use it, or a spawner to set it off.',
    },
    usingAt,
  ),
  clickTool(
    {
      id: 'play.noise',
      label: 'Make a noise',
      icon: Volume2,
      shortcut: 'Shift+H',
      hint: 'Click where the noise is made.',
    },
    noiseAt,
  ),
  orderTool,
];
