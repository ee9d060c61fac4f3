#pragma once

#include <string_view>

namespace kke {

/// The parts of the sandbox that must be able to yield, or are shorter in Lua.
/// It returns the function behind pushNamespace(), and the table that explainMissingFunction() reads.
inline constexpr std::string_view kPrelude = R"(
local native = ...
local G, checked, sortedKeys = _G, native.checked, native.sortedKeys
local pcall, xpcall, setmetatable, rawget, type, error = pcall, xpcall, setmetatable, rawget, type, error
local create, resume, close, status = coroutine.create, coroutine.resume, coroutine.close, coroutine.status
local move, rawset = table.move, rawset

dofile, loadfile, load, collectgarbage, warn, string.dump = nil
next, tostring, print = native.next, native.tostring, native.print
math.random, math.randomseed = native.random, native.randomseed
getmetatable("").__metatable = "string"

-- Whatever catches errors passes a limit's error on. Lua counts no instructions in a finalizer, in the handler of
-- that error, or in a coroutine that it killed, so no script code may run in those.
function G.pcall(...) return checked(pcall(...)) end
function G.xpcall(body, handler, ...)
  return checked(xpcall(body, function(problem) return handler(checked(problem)) end, ...))
end
function coroutine.resume(...) return checked(resume(...)) end
function coroutine.close(thread)
  if status(thread) == "dead" then return true end
  return checked(close(thread))
end
local function unwrap(finished, ...)
  if not finished then error((...), 0) end
  return ...
end
function coroutine.wrap(body)
  local thread = create(body)
  return function(...) return unwrap(checked(resume(thread, ...))) end
end
function G.setmetatable(object, metatable)
  if type(object) ~= "table" then error("setmetatable needs a table, not " .. type(object), 2) end
  if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then error("__gc is not available", 2) end
  return setmetatable(object, metatable)
end

local function orderedPairs(object)
  if type(object) ~= "table" then error("pairs needs a table, not " .. type(object), 2) end
  local custom = native.metafield(object, "__pairs")
  if custom then return custom(object) end
  local keys, position = sortedKeys(object), 0
  return function()
    while true do
      position = position + 1
      local key = keys[position]
      if key == nil then return nil end
      local value = rawget(object, key)
      if value ~= nil then return key, value end
    end
  end, object, nil
end
pairs = orderedPairs

-- A stable merge sort: Lua's own takes pivots from the clock.
local function less(a, b)
  local kind = type(a)
  if kind ~= type(b) or (kind ~= "number" and kind ~= "string" and not native.metafield(a, "__lt")) then
    error("table.sort cannot compare " .. kind .. " with " .. type(b), 3)
  end
  return a < b
end
function table.sort(list, before)
  if type(list) ~= "table" then error("table.sort needs a table, not " .. type(list), 2) end
  local count, width, from, to = #list, 1, list, {}
  before = before or less
  while width < count do
    for start = 1, count, 2 * width do
      local middle, stop = start + width, start + 2 * width
      if middle > count then middle = count + 1 end
      if stop > count then stop = count + 1 end
      local left, right = start, middle
      for position = start, stop - 1 do
        if left < middle and (right == stop or not before(from[right], from[left])) then
          to[position], left = from[left], left + 1
        else
          to[position], right = from[right], right + 1
        end
      end
    end
    from, to, width = to, from == list and {} or from, 2 * width
  end
  move(from, 1, count, 1, list)
end

local modules, loading = {}, {}
local marker = setmetatable({}, { __close = function() loading[#loading] = nil end })
function require(name)
  if type(name) ~= "string" then error("require needs a name, not " .. type(name), 2) end
  if modules[name] == nil then
    for position = 1, #loading do
      if loading[position] == name then error("'" .. name .. "' requires itself", 2) end
    end
    local chunk = native.loadModule(name)
    loading[#loading + 1] = name
    local _ <close> = marker
    local value = chunk(name)
    modules[name] = value == nil or value
  end
  return modules[name]
end

local namespaces, readOnly = {}, {}
function G.rawset(object, key, value)
  if type(object) ~= "table" then error("rawset needs a table, not " .. type(object), 2) end
  if readOnly[object] then error(readOnly[object] .. " is read-only", 2) end
  return rawset(object, key, value)
end
local missed = { false, false, false } -- The namespace, its name and the key of the last look-up that gave nil.
local function namespace(name)
  if namespaces[name] then return namespaces[name] end
  local content = rawget(G, name) or {}
  namespaces[name] = setmetatable(content, { __index = function(_, key)
    if type(key) == "string" and #key <= 100 then missed[1], missed[2], missed[3] = content, name, key end
  end })
  G[name] = setmetatable({}, {
    __index = content,
    __newindex = function() error(name .. " is read-only", 2) end,
    __pairs = function() return (orderedPairs(content)) end,
    __metatable = name,
  })
  readOnly[G[name]] = name
  return content
end
for _, name in ipairs { "string", "table", "math", "utf8", "coroutine" } do namespace(name) end
_G = nil
return namespace, missed
)";

} // namespace kke
