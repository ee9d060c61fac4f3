-- A pet's extra clips. Each function takes the table that was given to `creature.rig`, which needs a jaw, ears and a tail.
local tricks = {}

local function wave(turns)
  return math.sin(2 * math.pi * turns)
end

-- Holds the wrists or hocks where they stand, so that the paws keep still. `shift(side)` may move them.
local function plant(pose, bone, joints, bend, shift)
  for suffix, side in pairs { [".L"] = 1, [".R"] = -1 } do
    local place = Vec(side * joints[3][1], joints[3][2], joints[3][3]) + (shift and shift(side) or Vec(0, 0, 0))
    pose[bone .. suffix] = { reach = place, bend = { 0.15 * side, 0, bend }, facing = { 0, 0, 0 } }
  end
end

--- Haunches down, looking up. `options.rump` is the height of the hips in m, and `options.tilt` the back's slope in degrees.
function tricks.sit(rig, options)
  local hock, ball = rig.hindLeg[3], rig.hindLeg[4]
  local forward = (rig.frontLeg[1][3] - rig.hips[2]) * (1 - math.cos(math.rad(options.tilt)))
  creature.clip { name = "sit", seconds = 4, frames = 120, pose = function(phase)
    local pant, cock = wave(10 * phase), math.max(-1, math.min(1, 2 * wave(phase)))
    local pose = {
      hips = { move = { 0, options.rump - rig.hips[1], forward }, turn = { -options.tilt, 0, 0 } },
      neck = { turn = { 0.55 * options.tilt + 0.6 * pant, 0, 0 } },
      head = { facing = { -20, 4 * cock, 12 * cock } },
      jaw = { turn = { 13 + 3 * pant, 0, 0 } },
      tail1 = { turn = { 10, 0, 20 * wave(8 * phase) } },
    }
    plant(pose, "wrist", rig.frontLeg, -1)
    for suffix, side in pairs { [".L"] = 1, [".R"] = -1 } do
      local heel = Vec(1.4 * side * hock[1], ball[2], rig.hips[2] + forward + 0.01)
      pose["hock" .. suffix] = { reach = heel, bend = { 0.5 * side, 0.6, 1 }, facing = { -82, 18 * side, 0 } }
      pose["foot" .. suffix] = { facing = { 0, 18 * side, 0 } }
    end
    return pose
  end }
end

--- Being petted: it wriggles, wags, pats the ground and pushes its head up into the hand.
function tricks.happy(rig)
  local leg = rig.hindLeg[1][2]
  creature.clip { name = "happy", seconds = 2, frames = 120, pose = function(phase)
    local wriggle, nuzzle = wave(5 * phase), wave(phase)
    local pose = {
      hips = { move = Vec(-0.12 * wriggle, -0.07 + 0.015 * wave(10 * phase), 0) * leg, turn = { 0, 15 * wriggle, 4 * wriggle } },
      back = { turn = { 0, -16 * wriggle, -4 * wriggle } },
      neck = { turn = { -10, 8 * nuzzle, 0 } },
      head = { facing = { -26 + 4 * wave(2 * phase), 12 * nuzzle, -17 * nuzzle } },
      jaw = { turn = { 20 + 4 * wave(6 * phase), 0, 0 } },
      tail1 = { turn = { 0, 0, 36 * wave(10 * phase) } },
      ["ear.L"] = { turn = { 0, 8, 3 + 8 * wave(5 * phase - 0.2) } },
      ["ear.R"] = { turn = { 0, -8, -3 + 8 * wave(5 * phase - 0.2) } },
    }
    plant(pose, "hock", rig.hindLeg, 1)
    plant(pose, "wrist", rig.frontLeg, -1, function(side)
      return Vec(0, 0.13, 0.06) * (leg * math.max(0, side * wave(3 * phase)) ^ 2)
    end)
    return pose
  end }
end

return tricks
