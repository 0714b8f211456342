/** It leans on all that could differ between two runs: addresses, hash order, the collector, pivots and libm. */
export const RESTLESS = `
local SIDES = { north = 1, east = 2, south = 3, west = 4 }

local function oddities()
  local byAddress, weak, list, words = {}, setmetatable({}, { __mode = "k" }), {}, {}
  for i = 1, 300 do
    byAddress[{}], weak[{}], list[i] = i, i, { rank = i % 3, i }
  end
  table.sort(list, function(a, b) return a.rank < b.rank end)
  for side in pairs(SIDES) do words[#words + 1] = side end
  return ("%s %p %s %s %d %.17g"):format(table.concat(words), {}, select(2, next(byAddress)),
    select(2, next(weak)) or "", list[150][1], math.sin(math.random() * 100) ^ 3)
end

function on_start() level.after(0.3, "again", 1) end

function again(count)
  level.set("oddities " .. count, oddities())
  if count == 5 then world.open("gate") end
  level.emit("again")
  level.after(math.random() / 2, "again", count + 1)
end

function on_event(event) level.set(event.type, level.get(event.type, 0) + 1) end

function think(me, _, seconds)
  if seconds == 0 then npc.set(me, "goal", path.random_point(me, 4)) end
  return body.move_to(npc.get(me, "goal"), "run")
end`;

/** It counts until a limit stops it, so the count is where that happened. */
export const GREEDY = `function on_tick(seconds)
  for i = 1, seconds == 2.5 and 1e9 or 0 do level.set("count", #tostring({}) + i) end
end`;
