-- Foliage, trunks and whole trees.
local parts = require "_parts"
local between = parts.between
local plants = {}

-- Clumps of leaves, each {x, y, z, radius} and perhaps a `detail`, dark beneath and light on top.
-- Faces inside another clump are left out.
-- options: dark, light (colours), detail, and stretch (height over width).
function plants.crown(clumps, options)
  local stretch, leaves = options.stretch or 0.82, {}
  for i, clump in ipairs(clumps) do
    local radius, shade = clump[4], between(-0.14, 0.14)
    leaves[i] = blob { radius = { radius, radius * stretch, radius }, detail = clump.detail or options.detail or 2,
      roughness = 0.28,
      turn = { 0, between(0, 360), 0 }, at = { clump[1], clump[2], clump[3] } }
      :jitter(radius * 0.07)
      :without(function(centre)
        for j, other in ipairs(clumps) do
          local offset = centre - Vec(other[1], other[2], other[3])
          offset.y = offset.y / stretch
          if j ~= i and offset:length() < other[4] * 0.8 - radius * 0.15 then return true end
        end
      end)
      :paint(function(_, normal) return mix(options.dark, options.light, 0.45 + 0.45 * normal.y + shade) end)
  end
  return join(leaves):vary(0.09)
end

-- A leaning trunk with a flared foot, which forks at `fork` into a limb for each of `tips`.
function plants.trunk(radius, fork, tips, paint, sides)
  local knee = Vec(-fork.x * 0.3, fork.y * 0.5, fork.z * 0.7)
  local wood = { tube { path = { Vec(), Vec(0, radius * 1.3), knee, fork }, sides = sides or 6, caps = false,
    radius = { radius * 1.6, radius * 1.08, radius * 0.92, radius * 0.8 } } }
  for i, tip in ipairs(tips) do
    local start, stop = mix(fork, knee, 0.35), Vec(tip[1], tip[2], tip[3])
    local bend = i == 1 and mix(fork, stop, 0.15) or mix(start, stop, 0.5) - Vec(0, radius)
    wood[i + 1] = tube { path = { start, bend, stop }, sides = 5, caps = false,
      radius = i == 1 and { radius * 0.7, radius * 0.8, radius * 0.3 }
        or { radius * 0.66, radius * 0.48, radius * 0.25 } }
  end
  return join(wood):paint(paint or "bark"):vary(0.14)
end

-- Lets the wind move a tree more, the higher and farther out a point is.
function plants.inWind(tree, metres)
  local height = tree:bounds().max.y
  return tree:sway(function(p) return metres * math.min(1, Vec(p.x * 1.3, p.y, p.z * 1.3):length() / height) ^ 2.5 end)
end

-- A tree whose first `limbs` clumps each sit on a limb.
-- options: those of crown, and clumps, limbs, radius, fork, bark.
function plants.tree(options)
  local tips = table.move(options.clumps, 1, options.limbs, 1, {})
  return join(plants.trunk(options.radius, options.fork, tips, options.bark), plants.crown(options.clumps, options))
end

-- `count` copies of `fruit` on the outside of a crown, each as far as can be from those before it.
function plants.fruit(crown, fruit, count)
  local middle, spots, fruits = crown:bounds().center, {}, {}
  crown:paint(function(centre, normal)
    if centre.y > 0.25 and normal.y < 0.85 and normal.y > -0.4 and normal:dot((centre - middle):normalized()) > 0.5 then
      spots[#spots + 1] = { at = centre + normal * 0.02, room = math.huge }
    end
  end)
  local chosen = spots[1]
  for i = 1, count do
    local at = chosen.at
    fruits[i] = fruit:move(at)
    for _, spot in ipairs(spots) do spot.room = math.min(spot.room, (spot.at - at):length()) end
    for _, spot in ipairs(spots) do
      if spot.room > chosen.room then chosen = spot end
    end
  end
  return join(fruits)
end

-- A conifer of drooping, jagged tiers.
function plants.pine(height, tiers, sides)
  local pieces = { lathe { profile = { { height * 0.04, 0 }, { height * 0.024, height * 0.3 } }, sides = 5,
    caps = false,
    color = "bark" } }
  local green = mix("pine", "leafDark", math.random())
  for tier = 0, tiers - 1 do
    local along = tier / tiers
    local radius, low = height * 0.26 * (1 - along * 0.85), height * (0.2 + 0.7 * along)
    local top, skirt = tier == tiers - 1 and height or low + height * 1.55 / tiers, {}
    for i = 1, sides do
      local angle, out = (i + tier * 0.7) * 2 * math.pi / sides, i % 2 == 0
      local reach = radius * (out and between(0.95, 1.1) or 0.78)
      skirt[i] = Vec(math.sin(angle) * reach, low - (out and radius * 0.14 or 0), math.cos(angle) * reach)
    end
    pieces[#pieces + 1] = loft { rings = { { Vec(0, low + radius * 0.2) }, skirt, { Vec(0, math.min(top, height)) } },
      color = mix(green, "leaf", along * 0.45) }:vary(0.1)
  end
  return join(pieces)
end

-- A plain broadleaf of about 130 triangles, for woods seen from afar.
function plants.farTree(height, dark, light)
  local r, turn = height * 0.3, between(0, 360)
  return join(
    lathe { profile = { { height * 0.05, 0 }, { height * 0.028, height * 0.5 } }, sides = 5, caps = false,
      color = "bark" },
    plants.crown({ { 0, height - r * 1.05, 0, r * 1.1 } }, { dark = dark, light = light, stretch = 0.95 }),
    plants.crown({ { r * 0.75, height * 0.48, 0, r * 0.85 }, { -r * 0.65, height * 0.45, r * 0.3, r * 0.8 } },
      { dark = dark, light = light, detail = 1 })
  ):turn(0, turn)
end

-- A leaf that arches out along +Z from the origin.
function plants.leaf(length, width, rise, paint)
  local left, right = Vec(-width / 2, rise, length / 2), Vec(width / 2, rise, length / 2)
  return join(polygon { points = { Vec(), left, right }, twoSided = true },
    polygon { points = { left, Vec(0, rise * 0.6, length), right }, twoSided = true }):paint(paint)
end

-- An eight-faced bead, for a berry or a bloom.
function plants.bead(radius, paint)
  return lathe { profile = { { 0, -radius }, { radius * 1.15, 0 }, { 0, radius * 0.8 } }, sides = 4, color = paint }
end

return plants
