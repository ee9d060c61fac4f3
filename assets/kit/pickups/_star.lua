--- The outline of a five-pointed star round the origin, with a point at the top.
---@param radius number
---@return number[][]
return function(radius)
  local outline = {}
  for i = 1, 10 do
    local reach, angle = i % 2 == 0 and radius or radius * 0.48, i * math.pi / 5
    outline[i] = { reach * math.sin(angle), reach * math.cos(angle) }
  end
  return outline
end
