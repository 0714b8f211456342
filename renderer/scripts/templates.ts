// What a new script starts as. Each works as it is, in any level.

export interface Template {
  readonly label: string;
  readonly name: string;
  readonly source: string;
  /** The one that a brain or a wire is meant to call. */
  readonly function?: string;
}

const ACTION = `-- In a brain, add a "Script action" and choose this function.
-- It is called at each thought, until it returns "success" or "failure".
function follow_player(id, argument, seconds)
  local target = player.position()
  if not target then
    return "failure"
  end
  local distance = #(target - npc.info(id).position)
  return body.move_to(target, distance > 6 and "run" or "walk", 2)
end
`;

const CONDITION = `-- In a brain, add a "Script condition" and choose this function.
-- The node's argument follows the NPC's id: here, a radius in metres.
function is_alone(id, radius)
  local neighbours = sense.near(id, radius or 8)
  return #neighbours <= 1
end
`;

const TRIGGER = `-- On the Scripts page, choose what calls this function under "Call it from".
-- "who" set the wire off, and "source" is the id of its trigger, switch or timer.
function raise_alarm(who, source)
  local count = level.get("alarms", 0) + 1
  level.set("alarms", count)
  print(who or "something", "set off", source, count)
  for _, id in ipairs(npc.all()) do
    npc.alert(id, player.position())
  end
end
`;

const FLOW = `-- Functions named on_start, on_event and on_tick are called by themselves.
-- Keep what must be remembered on the level's blackboard, with level.set.
local TIME_LIMIT = 120

function on_start()
  print("Defeat everyone within " .. TIME_LIMIT .. " seconds")
  level.after(TIME_LIMIT, "time_is_up")
end

function on_event(event)
  if event.type ~= "died" then
    return
  end
  if event.object == "player" then
    level.lose("You died")
  elseif #npc.all() == 0 then
    level.win("Nobody is left standing")
  end
end

function time_is_up()
  level.lose("Out of time")
end
`;

export const TEMPLATES = {
  action: { label: 'New brain action', name: 'Follow the player', source: ACTION, function: 'follow_player' },
  condition: { label: 'New brain condition', name: 'Alone', source: CONDITION, function: 'is_alone' },
  trigger: { label: 'New trigger script', name: 'Alarm', source: TRIGGER, function: 'raise_alarm' },
  flow: { label: 'New level flow', name: 'Level flow', source: FLOW },
  empty: { label: 'New empty script', name: 'Script', source: '' },
} satisfies Record<string, Template>;
