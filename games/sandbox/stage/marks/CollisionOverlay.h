#pragma once

// What bodies hit: a mesh in green, a box in orange, and a faint outline round what they pass through.

#include "stage/Chunks.h"

#include <kke/camera/Camera.h>
#include <kke/render/DrawList.h>

namespace sandbox {

class CollisionOverlay {
public:
    /// Outwards from `focus`, until it has drawn as many triangles as a frame can afford.
    void draw(kke::DrawList& draws, const Chunks& chunks, const kke::Camera& camera, kke::Vec3 focus);

private:
    std::map<kke::ModelRef, kke::TriangleMesh> m_meshes;
};

} // namespace sandbox
