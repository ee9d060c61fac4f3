#include "physics/breakables/Insides.h"

#include "physics/Shapes.h"
#include "physics/WorldState.h"

#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>

namespace kke::breaking {

void reshape(RigidWorld& world, BodyId body, std::span<const CollisionShape> parts) {
    JPH::StaticCompoundShapeSettings settings;
    for (const CollisionShape& part : parts) {
        settings.AddShape(JPH::Vec3::sZero(), JPH::Quat::sIdentity(), &ShapeAccess::of(part));
    }
    const JPH::ShapeSettings::ShapeResult shape = settings.Create();
    KKE_ASSERT(shape.IsValid());
    WorldAccess::of(world).bodies.reshape(body, ShapeAccess::wrap(shape.Get()));
}

float innerRadius(RigidWorld& world, BodyId body) {
    const JPH::Body* found = WorldAccess::of(world).bodies.find(body);
    return found != nullptr ? found->GetShape()->GetInnerRadius() : 0;
}

Vec3 gravityOf(RigidWorld& world) {
    return fromJolt(WorldAccess::of(world).system.GetGravity());
}

} // namespace kke::breaking
