#include "render/Studio.h"

namespace kke::test {
namespace {

Model fromTriangles(const TriangleMesh& mesh, const Material& material) {
    Model model{.materials = {material}};
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const auto corner = [&](std::size_t which) { return mesh.positions[mesh.indices[i / 3 * 3 + which]]; };
        const Vec3 position = corner(i % 3);
        model.vertices.push_back({.position = position,
                                  .normal = glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0))),
                                  .uv = (1.0f - Vec2(position)) / 2.0f});
        model.indices.push_back(static_cast<std::uint32_t>(i));
    }
    model.parts = {{.indexCount = static_cast<std::uint32_t>(model.indices.size())}};
    model.bounds = mesh.bounds();
    return model;
}

} // namespace

void Studio::SetUp() {
    setenv("MESA_SHADER_CACHE_DIR", (std::filesystem::temp_directory_path() / "kke-test-shaders").c_str(), 0);
    testing::internal::CaptureStdout();
    auto created = Renderer::create({.validate = true}, log);
    ASSERT_OK(created);
    renderer = std::move(*created);
    mood.sky->clouds = 0;
    mood.sun = {.azimuth = 0, .elevation = 45};
}

void Studio::TearDown() {
    renderer.reset();
    std::fflush(stdout);
    EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
}

Model Studio::box(const Bounds& bounds, const Material& material) {
    TriangleMesh mesh;
    mesh.addBox(bounds);
    return fromTriangles(mesh, material);
}

Model Studio::card(const Material& material) {
    TriangleMesh mesh;
    mesh.addQuad({1, -1, 0}, {-1, -1, 0}, {-1, 1, 0}, {1, 1, 0});
    return fromTriangles(mesh, material);
}

Image Studio::shoot(Quality quality) {
    const View view{camera};
    return shoot({&view, 1}, quality);
}

Image Studio::shoot(std::span<const View> views, Quality quality, const Overlay* overlay) {
    draws.setMood(mood);
    const auto image = renderer->capture({draws, views, overlay}, kWidth, kHeight, quality);
    EXPECT_EQ(errorOf(image), "");
    return image.value();
}

Vec3 Studio::pixel(const Image& image, int x, int y) {
    const std::size_t first = (static_cast<std::size_t>(y) * image.width + x) * 4;
    return {image.pixels.at(first), image.pixels.at(first + 1), image.pixels.at(first + 2)};
}

Vec3 Studio::colorAt(const Image& image, Vec3 point) const {
    const glm::ivec2 place(camera.project(point, {image.width, image.height}).value());
    return pixel(image, place.x, place.y);
}

float Studio::meanDifference(const Image& a, const Image& b) {
    float sum = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        sum += static_cast<float>(std::abs(a.pixels[i] - b.pixels[i]));
    }
    return sum / static_cast<float>(a.pixels.size());
}

} // namespace kke::test
