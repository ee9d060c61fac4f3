#pragma once

#include <kke/assets/Model.h>

#include <span>
#include <vector>

namespace kke {

/// Makes welded `triangles` cast the same shadow with their back faces culled, which halves the work. A closed piece
/// does so as it is, and any other gets a second side. False, with nothing changed, when that would add too many.
[[nodiscard]] bool makeSolid(std::span<const Vertex> vertices, std::vector<std::uint32_t>& triangles);

} // namespace kke
