#include "ships/Shipyard.h"

#include <kke/assets/Dent.h>
#include <kke/render/Renderer.h>

namespace sea::test {
namespace {

class ShipPicture : public Shipyard {
protected:
    static constexpr int kWidth = 640;
    static constexpr int kHeight = 360;

    void SetUp() override {
        Shipyard::SetUp();
        auto created = kke::Renderer::create({}, log);
        ASSERT_OK(created);
        renderer = std::move(*created);
    }

    kke::Image shoot(const kke::DrawList& draws) {
        const kke::View view{camera};
        return renderer->capture({draws, {&view, 1}}, kWidth, kHeight, kke::Quality::Low).value();
    }

    kke::Image shoot(const ShipArt& art, const ShipPose& pose, const kke::ModelRef& hull) {
        kke::DrawList draws;
        art.draw(draws, pose, hull);
        return shoot(draws);
    }

    /// The mean of the 3 by 3 pixels there, 0..255.
    [[nodiscard]] Vec3 colorAt(const kke::Image& image, Vec3 point) const {
        const glm::ivec2 place(camera.project(point, {kWidth, kHeight}).value());
        Vec3 sum(0);
        for (int near = 0; near < 9; ++near) {
            const std::size_t first = 4 * std::size_t((place.y + near / 3 - 1) * kWidth + place.x + near % 3 - 1);
            sum += Vec3(image.pixels.at(first), image.pixels.at(first + 1), image.pixels.at(first + 2));
        }
        return sum / 9.0f;
    }

    std::optional<kke::Renderer> renderer;
    kke::Camera camera{.position = {35, 5, 0}, .target = {0, 5, 0}};
};

TEST_F(ShipPicture, AHitShowsAsADarkHoleFrom35Metres) {
    const ShipArt art = artOf(kind("schooner"));
    const kke::Dent dent{.position = {2.9f, 1, 0.3f}, .direction = {-1, 0, 0}, .radius = 0.75f};
    const auto holed = std::make_shared<const kke::Model>(dented(*art.hull(), {&dent, 1}));
    const kke::Image before = shoot(art, {}, art.hull());
    const kke::Image after = shoot(art, {}, holed);
    EXPECT_LT(colorAt(after, dent.position).g, 0.5f * colorAt(before, dent.position).g);
    const Vec3 beside = dent.position + Vec3(0, 0, 2);
    EXPECT_LT(glm::distance(colorAt(after, beside), colorAt(before, beside)), 6);
}

TEST_F(ShipPicture, EachNationsSailsHaveTheirOwnColour) {
    const ShipArt art = artOf(kind("brig"));
    camera = {.position = {0, 18, -40}, .target = {0, 15, 0}};
    std::vector<Vec3> colors;
    for (const Colours colours : {Colours::Pirate, Colours::British, Colours::Spanish}) {
        const kke::Image picture = shoot(art, {.wind = {0, 0, 8}, .colours = colours}, art.hull());
        colors.push_back(colorAt(picture, {3.6f, 16.5f, -2}));
    }
    EXPECT_GT(glm::distance(colors[0], colors[1]), 100);
    EXPECT_GT(glm::distance(colors[0], colors[2]), 100);
    EXPECT_GT(glm::distance(colors[1], colors[2]), 15);
}

TEST_F(ShipPicture, AFleetOfOneClassCostsTheDrawCallsOfOneShip) {
    const ShipArt art = artOf(kind("man_o_war"));
    camera.position = {70, 20, 0};
    const auto callsFor = [&](int ships) {
        kke::DrawList draws;
        for (int ship = 0; ship < ships; ++ship) {
            const kke::Transform place{.position = {-3 * ship, 0, 0}};
            art.draw(draws, {.matrix = place.matrix(), .seconds = 0.1 * ship, .wind = {4, 0, 4}}, art.hull());
        }
        shoot(draws);
        return renderer->stats().drawCalls;
    };
    EXPECT_LE(callsFor(1) - callsFor(0), 6);
    EXPECT_LE(callsFor(10), callsFor(1) + 2);
}

} // namespace
} // namespace sea::test
