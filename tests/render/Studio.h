#pragma once

#include "support/Support.h"

#include <kke/render/Renderer.h>

namespace kke::test {

/// A small stage, and pictures of it to measure. It draws under the validation layer and fails if that says anything.
class Studio : public testing::Test {
protected:
    static constexpr int kWidth = 192;
    static constexpr int kHeight = 128;

    void SetUp() override;
    void TearDown() override;

    /// A box of one material, with a face for each side.
    [[nodiscard]] static Model box(const Bounds& bounds, const Material& material = {});

    /// A square 2 m across that stands at the origin, faces -Z and shows its whole texture.
    [[nodiscard]] static Model card(const Material& material);

    [[nodiscard]] static ModelRef share(Model model) { return std::make_shared<const Model>(std::move(model)); }
    [[nodiscard]] static Mat4 at(Vec3 position) { return Transform{.position = position}.matrix(); }

    Image shoot(Quality quality = Quality::Medium);
    Image shoot(std::span<const View> views, Quality quality = Quality::Medium, const Overlay* overlay = nullptr);

    /// Each channel is 0..255.
    [[nodiscard]] static Vec3 pixel(const Image& image, int x, int y);
    [[nodiscard]] Vec3 colorAt(const Image& image, Vec3 point) const;
    [[nodiscard]] static float brightness(Vec3 color) { return (color.r + color.g + color.b) / 3; }
    [[nodiscard]] static float meanDifference(const Image& a, const Image& b);

    Log log{{.print = false}};
    std::optional<Renderer> renderer;
    DrawList draws;
    Mood mood;
    Camera camera{.position = {0, 0, -5}};
};

} // namespace kke::test
