#include "battle/Land.h"

#include "battle/Ballistics.h"

#include <kke/core/DataReader.h>
#include <kke/world/Buoyancy.h>

#include <chrono>

namespace sea {

using kke::Result;
using kke::Vec3;

Result<Palisade> Palisade::read(const kke::DataFile& file, kke::Log& log) {
    kke::DataReader reader(file, log);
    reader.root().required("version").requireVersion(1);
    const kke::DataNode node = reader.root().required("palisade");
    Palisade palisade;
    node.required("from").read(palisade.from, {-1e4, 1e4});
    node.required("to").read(palisade.to, {-1e4, 1e4});
    node.required("panels").read(palisade.panels, {0, 32});
    node["height"].read(palisade.height, {0.5, 20});
    const float width = glm::length(kke::onGround(palisade.to - palisade.from));
    if (const auto panels = static_cast<float>(palisade.panels);
        panels > 0 && (width < panels || width > 20 * panels)) {
        node["panels"].reject("must each come to between 1 and 20 m of the way from one end to the other");
    }
    KKE_TRY(reader.finish());
    return palisade;
}

Result<std::unique_ptr<Land>> Land::create(std::optional<kke::Level> level, const Palisade& palisade) {
    std::unique_ptr<Land> land(new Land);
    const kke::TriangleMesh triangles = level ? level->solidTriangles() : kke::TriangleMesh();
    auto seabed = kke::Seabed::fromTriangles(triangles, {.floor = -60});
    KKE_TRY(seabed);
    land->m_seabed = std::make_shared<const kke::Seabed>(std::move(*seabed));
    const auto shape = kke::CollisionShape::mesh(triangles);
    KKE_TRY(shape);
    if (!shape->empty()) {
        KKE_TRY(land->m_physics.add({.shape = *shape, .motion = kke::Motion::Static}));
    }
    land->m_level = std::move(level);
    land->m_palisade = palisade;
    KKE_TRY(land->rebuildFort());
    return land;
}

Result<> Land::rebuildFort() {
    constexpr float kThickness = 0.3f;
    m_strikes.clear();
    ++m_timesBuilt;
    for (const kke::BreakableId panel : std::exchange(m_panels, {})) {
        m_breakables.remove(panel);
    }
    for (int i = 0; i < m_palisade.panels; ++i) {
        const Vec3 step = (m_palisade.to - m_palisade.from) / static_cast<float>(m_palisade.panels);
        const Vec3 foot = m_palisade.from + step * (static_cast<float>(i) + 0.5f);
        const auto panel = m_breakables.add({.size = {glm::length(kke::onGround(step)), m_palisade.height, kThickness},
                                             .transform = {foot + kke::kUp * (m_palisade.height / 2),
                                                           kke::rotationFromYaw(kke::yawFromDirection(step) - 90)},
                                             .anchored = true,
                                             .pointed = true,
                                             .seed = static_cast<std::uint32_t>(i)});
        KKE_TRY(panel);
        m_panels.push_back(*panel);
    }
    return {};
}

float Land::strike(const FortStrike& blow) {
    const float radius = ballRadius(blow.pounds);
    const kke::Ray path{blow.from, kke::normalizeOr(blow.velocity, -kke::kUp),
                        2 * kke::kTickSeconds * glm::length(blow.velocity)};
    const auto hit = m_physics.castSphere(path, radius, {.dynamic = false});
    if (!hit) {
        return 1;
    }
    const float before = fortIntact();
    const float left = m_breakables.strike(hit->body, {hit->position, blow.velocity, ballMass(blow.pounds), radius});
    if (fortIntact() < before) {
        m_strikes.push_back(blow);
    }
    return left;
}

void Land::tick(const kke::OceanWaves& waves, double seconds) {
    const auto start = std::chrono::steady_clock::now();
    kke::floatBodies(m_physics, m_breakables.debris(), waves, seconds);
    std::ignore = m_physics.step(); // Only a script's thousands of bodies can overfill it, and it steps all the same.
    m_breakables.step();
    const std::chrono::duration<float, std::milli> taken = std::chrono::steady_clock::now() - start;
    m_stepMilliseconds = glm::mix(m_stepMilliseconds, taken.count(), 0.05f);
}

float Land::fortIntact() const {
    float sum = 0;
    for (const kke::BreakableId panel : m_panels) {
        sum += m_breakables.intact(panel);
    }
    return m_panels.empty() ? 0 : sum / static_cast<float>(m_panels.size());
}

void Land::hashState(kke::StateHash& hash) const {
    m_physics.hashState(hash);
    m_breakables.hashState(hash);
}

} // namespace sea
