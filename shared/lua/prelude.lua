-- prelude
-- Builds what a script sees. It keeps Lua's own globals to itself.
local names, answers = ...
local registry = debug.getregistry()
local getinfo, getupvalue, upvalueid = debug.getinfo, debug.getupvalue, debug.upvalueid
local metatable_of, set_metatable = debug.getmetatable, debug.setmetatable

local function fail(message, ...)
  error(message:format(...), 0)
end

-- Points

local Point = {}
registry.point = Point

local function vec(x, y, z)
  if type(x) ~= "number" or type(y) ~= "number" or type(z) ~= "number" then
    fail("vec needs three numbers: x, y and z")
  end
  return setmetatable({ x = x, y = y, z = z }, Point)
end

local function combine(a, b, sign)
  if type(a) ~= "table" or type(b) ~= "table" then fail("only a point can be added to a point, or taken from one") end
  return vec(a.x + sign * b.x, a.y + sign * b.y, a.z + sign * b.z)
end

function Point.__add(a, b) return combine(a, b, 1) end
function Point.__sub(a, b) return combine(a, b, -1) end
function Point.__mul(a, b)
  if type(a) == "number" then a, b = b, a end
  if type(b) ~= "number" then fail("a point can only be multiplied by a number") end
  return vec(a.x * b, a.y * b, a.z * b)
end
function Point.__div(a, b) return a * (1 / b) end
function Point.__unm(a) return a * -1 end
function Point.__len(a) return math.sqrt(a.x * a.x + a.y * a.y + a.z * a.z) end
function Point.__eq(a, b) return a.x == b.x and a.y == b.y and a.z == b.z end
function Point.__concat(a, b) return tostring(a) .. tostring(b) end
function Point.__tostring(a) return ("(%.2f, %.2f, %.2f)"):format(a.x, a.y, a.z) end
Point.__metatable = "point"

-- Freezing. Memory is put back after each call whatever a script does: this only tells its author so.

local KEEP_IT = "scripts remember nothing between calls. Use a local inside the function, or keep it on a "
  .. "blackboard with level.set or npc.set"
local contents = {}

local function next_of(subject, key)
  return next(contents[subject] or subject, key)
end

local function refuse(_, key)
  fail("'%s' cannot be changed: %s", tostring(key), KEEP_IT)
end

local function is_metamethod(key)
  return type(key) == "string" and key:sub(1, 2) == "__"
end

-- Its fields move to a hidden table, so that every write reaches __newindex.
local function freeze(subject)
  local hidden, guard, old = {}, {}, metatable_of(subject)
  for key, value in next, subject do
    hidden[key] = value
    if not is_metamethod(key) then subject[key] = nil end
  end
  if old then
    for key, value in next_of, old do guard[key] = value end
  end
  local inherited = guard.__index
  if type(inherited) == "function" then
    setmetatable(hidden, { __index = function(_, key) return inherited(subject, key) end })
  elseif inherited then
    setmetatable(hidden, { __index = inherited })
  end
  guard.__index, guard.__newindex = hidden, refuse
  guard.__len = guard.__len or function() return #hidden end
  guard.__pairs = guard.__pairs or function() return next, hidden, nil end
  guard.__metatable = guard.__metatable or old or false
  contents[subject] = hidden
  set_metatable(subject, guard)
end

-- Freezes all that a script can get at, and lists the locals that its functions share.
local function freeze_all(root)
  local queue, met, shared = { root }, { [root] = true, [Point] = true }, {}
  local function visit(value)
    local kind = type(value)
    if (kind == "table" or kind == "function") and not met[value] and not contents[value] then
      met[value] = true
      queue[#queue + 1] = value
    end
  end
  for _, item in ipairs(queue) do
    if type(item) == "table" then
      for key, value in next, item do
        visit(key)
        visit(value)
      end
      visit(metatable_of(item))
      freeze(item)
    elseif getinfo(item, "S").source == "=script" then
      for index = 1, getinfo(item, "u").nups do
        local id, name, value = upvalueid(item, index), getupvalue(item, index)
        visit(value)
        if not met[id] and value == value then shared[#shared + 1] = { item, index, value, name } end
        met[id] = true
      end
    end
  end
  return shared
end

-- Printing

local function show(value, depth)
  if type(value) == "string" then return depth > 0 and '"' .. value .. '"' or value end
  if type(value) == "function" then return "function" end
  local meta = type(value) == "table" and metatable_of(value)
  if type(value) ~= "table" or (meta and meta.__tostring) then return tostring(value) end
  if depth > 3 then return "{…}" end
  local parts, fields, count = {}, {}, 0
  for index, item in ipairs(value) do
    parts[index], count = show(item, depth + 1), index
  end
  for key, item in next_of, value do
    if math.type(key) ~= "integer" or key < 1 or key > count then
      local name = type(key) == "string" and key:match("^[%a_][%w_]*$") or "[" .. show(key, depth + 1) .. "]"
      fields[#fields + 1] = name .. " = " .. show(item, depth + 1)
    end
  end
  table.sort(fields)
  return "{" .. table.concat(table.move(fields, 1, #fields, count + 1, parts), ", ") .. "}"
end

local function show_all(depth, ...)
  local texts = table.pack(...)
  for index = 1, texts.n do texts[index] = show(texts[index], depth) end
  return texts
end

-- The globals

local env = { vec = vec, next = next_of, _VERSION = _VERSION }
for name in ("assert error getmetatable ipairs pairs pcall rawequal select setmetatable tonumber tostring type "
  .. "xpcall math string table utf8"):gmatch("%S+") do
  env[name] = _G[name]
end
string.dump, math.randomseed = nil, nil
metatable_of("").__metatable = false

for _, name in ipairs(names) do
  local library, field = name:match("^(.+)%.(.+)$")
  if library then
    env[library] = env[library] or {}
    env[library][field] = answers[name]
  else
    env[name] = answers[name]
  end
end
function env.print(...)
  answers.print(table.concat(show_all(0, ...), "  "))
end

-- The prelude goes on using these, so scripts get copies.
for name, library in next, env do
  if type(library) == "table" then
    local copy = {}
    for key, value in next, library do copy[key] = value end
    freeze(copy)
    env[name] = copy
  end
end
env._G = env

local withheld = {}
for name in ("io os require package dofile loadfile load loadstring debug coroutine collectgarbage rawget rawset "
  .. "rawlen warn"):gmatch("%S+") do
  withheld[name] = true
end
setmetatable(env, {
  __index = function(_, name)
    if withheld[name] then fail("'%s' is not available: scripts can reach nothing but the level", name) end
  end,
})

-- What the host calls

local source, shared

local function line_that_assigns(name)
  local number, pattern = 0, "[^%w_.]" .. name .. "%s*[%w_,%s]-=[^=]"
  for line in source:gmatch("([^\n]*)\n?") do
    number = number + 1
    local code = " " .. line:gsub("%-%-.*", "") .. " "
    if code:find(pattern) and not code:find("local%s[%w_,%s]-" .. name) then return number end
  end
  return 0
end

local function unless_changed(result)
  for index = 1, #shared do
    local entry = shared[index]
    local _, value = getupvalue(entry[1], entry[2])
    if not rawequal(value, entry[3]) then
      fail("script:%d: '%s' cannot be changed: %s", line_that_assigns(entry[4]), entry[4], KEEP_IT)
    end
  end
  -- The host needs only its type, and reading it could run its metamethods.
  return type(result) == "table" and {} or result
end

local function compile(text)
  local chunk, problem = load(text, "=script", "t", env)
  return chunk or error(problem, 0)
end

-- Returns the name and the line of each global function.
function registry.start(text)
  source = text
  compile(text)()
  local defined = {}
  for name, value in next, env do
    local info = type(name) == "string" and type(value) == "function" and getinfo(value, "S")
    if info and info.source == "=script" then
      defined[#defined + 1] = name
      defined[#defined + 1] = info.linedefined
    end
  end
  shared = freeze_all(env)
  collectgarbage()
  return table.unpack(defined)
end

function registry.call(name, ...)
  return unless_changed(env[name](...))
end

function registry.evaluate(text)
  local chunk = load("return " .. text, "=script", "t", env) or compile(text)
  freeze(env)
  local texts = show_all(1, chunk())
  return table.unpack(texts, 1, texts.n)
end

collectgarbage()
