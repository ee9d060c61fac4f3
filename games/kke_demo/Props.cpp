#include "Props.h"

#include <algorithm>

namespace parkour {
namespace {

using kke::CollisionShape;
using kke::Vec3;

constexpr float kWaterWeight = 9800; ///< N/m3
constexpr float kWaterDrag = 2.5f;   ///< 1/s
constexpr float kBallDamping = 0.7f; ///< 1/s, or a ball would roll for ever.

} // namespace

kke::Result<std::vector<Prop>> addProps(const CoursePlan& plan, kke::AssetCatalog& catalog, kke::RigidWorld& world) {
    std::vector<Prop> props;
    for (const PropPlan& kind : plan.props) {
        const kke::ModelRef model = catalog.load({.name = kind.asset}).model;
        const Vec3 size = model->bounds.size();
        const bool round = kind.shape == PropPlan::Shape::Ball;
        const auto shape = round ? CollisionShape::sphere(size.y / 2) : CollisionShape::box(size);
        if (!shape) {
            return kke::fail("{} cannot be a loose prop: {}", kind.asset, shape.error().message);
        }
        kke::BodySettings settings{.shape = *shape, .density = kind.density, .bounce = kind.bounce, .opaque = false};
        settings.angularDamping = round ? kBallDamping : settings.angularDamping;
        for (const Vec3 place : kind.places) {
            settings.transform.position = place + kke::kUp * (size.y / 2);
            const auto body = world.add(settings);
            KKE_TRY(body);
            props.push_back({*body, model, shape->volume()});
        }
    }
    return props;
}

kke::Result<> floatProps(std::span<const Prop> props, const CoursePlan& plan, kke::RigidWorld& world) {
    for (const Prop& prop : props) {
        const kke::BodyState state = *world.body(prop.body);
        const float height = prop.model->bounds.size().y;
        const float under = std::min(plan.waterDepthOf(state.centerOfMass - kke::kUp * (height / 2)) / height, 1.0f);
        if (under > 0) {
            KKE_TRY(world.addForce(prop.body, kke::kUp * (kWaterWeight * prop.volume * under) -
                                                  state.velocity * (kWaterDrag * state.mass)));
            KKE_TRY(world.setSpin(prop.body, state.spin * (1 - kWaterDrag * kke::kTickSeconds)));
        }
    }
    return {};
}

} // namespace parkour
