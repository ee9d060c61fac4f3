#pragma once

#include <kke/ui/Canvas.h>

#include <imgui.h>

#include <array>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace kke {

/// The part of the picture that a canvas draws in.
struct CanvasView {
    Vec2 origin{0};  ///< Whole pixels.
    Vec2 size{1};    ///< Pixels.
    float scale = 1; ///< Pixels a point.
};

/// A Dear ImGui context of its own, used for its draw list and font atlas, and what turns its output into an Overlay.
class Canvas::Backend {
public:
    /// The bytes of a font file for each FontWeight.
    using FontFiles = std::array<std::string, 4>;

    [[nodiscard]] static Result<FontFiles> readFonts(const Path& directory);

    explicit Backend(FontFiles files);
    ~Backend();
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;

    void setZoom(float zoom) { m_zoom = zoom; }
    void begin(Vec2 pictureSize, double seconds);
    [[nodiscard]] Overlay end();

    [[nodiscard]] ImDrawList& list() const;
    [[nodiscard]] ImFont& font(FontWeight weight) const { return *m_fonts[static_cast<std::size_t>(weight)]; }
    [[nodiscard]] ImVec2 whitePixel() const { return m_fonts[0]->OwnerAtlas->TexUvWhitePixel; }

    /// It is good until the frame ends.
    [[nodiscard]] ImTextureID textureFor(const std::shared_ptr<const Image>& picture);

    void pushView(const CanvasView& inner) { m_views.push_back(inner); }
    void popView() {
        KKE_ASSERT(m_views.size() > 1);
        m_views.pop_back();
    }
    [[nodiscard]] const CanvasView& view() const { return m_views.back(); }
    [[nodiscard]] double seconds() const { return m_seconds; }

private:
    void updateTexture(ImTextureData& texture);

    FontFiles m_files; ///< The atlas reads them whenever it meets a new glyph.
    ImGuiContext* m_context = nullptr;
    ImDrawList* m_list = nullptr; ///< Null outside a frame.
    std::array<ImFont*, 4> m_fonts{};
    std::map<ImTextureID, std::shared_ptr<const Image>> m_images;
    std::vector<CanvasView> m_views{CanvasView()}; ///< The first is the whole picture.
    float m_zoom = 1;
    double m_seconds = 0;
};

} // namespace kke
