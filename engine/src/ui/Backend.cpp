#include "ui/Backend.h"

#include <algorithm>

namespace kke {
namespace {

constexpr ImTextureID kFirstPicture = ImTextureID{1} << 32; ///< The font atlases lie below it.

/// Dear ImGui keeps its context in a global. Putting the old one back lets several canvases take turns.
class CurrentContext {
public:
    explicit CurrentContext(ImGuiContext* context) { ImGui::SetCurrentContext(context); }
    ~CurrentContext() { ImGui::SetCurrentContext(m_previous); }
    CurrentContext(const CurrentContext&) = delete;
    CurrentContext& operator=(const CurrentContext&) = delete;

private:
    ImGuiContext* m_previous = ImGui::GetCurrentContext();
};

std::size_t bigEndian(std::string_view bytes) {
    std::size_t number = 0;
    for (const char byte : bytes) {
        number = number << 8 | static_cast<unsigned char>(byte);
    }
    return number;
}

/// The font reader trusts a file's table of contents, so one that is cut short must not reach it.
bool isWholeFont(std::string_view bytes) {
    constexpr std::size_t kHeaderBytes = 12;
    constexpr std::size_t kEntryBytes = 16;
    if (bytes.size() < kHeaderBytes || !(bytes.starts_with("OTTO") || bigEndian(bytes.substr(0, 4)) == 0x10000)) {
        return false;
    }
    const std::size_t tables = bigEndian(bytes.substr(4, 2));
    if (tables == 0 || kHeaderBytes + tables * kEntryBytes > bytes.size()) {
        return false;
    }
    for (std::size_t i = 0; i < tables; ++i) {
        const std::string_view entry = bytes.substr(kHeaderBytes + i * kEntryBytes, kEntryBytes);
        if (bigEndian(entry.substr(8, 4)) + bigEndian(entry.substr(12, 4)) > bytes.size()) {
            return false;
        }
    }
    return true;
}

} // namespace

Result<Canvas::Backend::FontFiles> Canvas::Backend::readFonts(const Path& directory) {
    static constexpr std::array kWeights{"Regular", "Medium", "SemiBold", "Bold"};
    FontFiles files;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const Path path = directory / formatText("Inter-{}.otf", kWeights[i]);
        auto bytes = readFile(path);
        KKE_TRY(bytes);
        if (!isWholeFont(*bytes)) {
            return fail("{}: this is not a whole OpenType font", path.string());
        }
        files[i] = std::move(*bytes);
    }
    return files;
}

Canvas::Backend::Backend(FontFiles files) : m_files(std::move(files)) {
    const CurrentContext restoreAfterwards(nullptr);
    m_context = ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    ImGui::GetStyle().CircleTessellationMaxError = 0.12f;
    // Lines from the atlas have whole widths only.
    ImGui::GetStyle().AntiAliasedLinesUseTex = false;

    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    for (std::size_t i = 0; i < m_files.size(); ++i) {
        m_fonts[i] =
            io.Fonts->AddFontFromMemoryTTF(m_files[i].data(), static_cast<int>(m_files[i].size()), 16, &config);
    }
}

Canvas::Backend::~Backend() {
    ImGui::DestroyContext(m_context);
}

void Canvas::Backend::begin(Vec2 pictureSize, double seconds) {
    KKE_ASSERT(m_list == nullptr);
    const Vec2 size = glm::max(pictureSize, Vec2(1));
    m_views = {{.size = size, .scale = interfaceScale(size, m_zoom)}};
    m_seconds = seconds;

    const CurrentContext current(m_context);
    ImGui::GetIO().DisplaySize = {size.x, size.y};
    ImGui::GetIO().DeltaTime = kTickSeconds;
    ImGui::NewFrame();
    m_list = ImGui::GetBackgroundDrawList();
}

ImDrawList& Canvas::Backend::list() const {
    KKE_ASSERT(m_list != nullptr);
    return *m_list;
}

ImTextureID Canvas::Backend::textureFor(const std::shared_ptr<const Image>& picture) {
    const ImTextureID id = std::max(m_images.empty() ? 0 : m_images.rbegin()->first + 1, kFirstPicture);
    m_images[id] = picture;
    return id;
}

void Canvas::Backend::updateTexture(ImTextureData& texture) {
    const auto id = static_cast<ImTextureID>(texture.UniqueID) + 1;
    if (texture.Status == ImTextureStatus_WantCreate || texture.Status == ImTextureStatus_WantUpdates) {
        m_images[id] = std::make_shared<const Image>(
            Image{texture.Width, texture.Height, {texture.Pixels, texture.Pixels + texture.GetSizeInBytes()}});
        texture.SetTexID(id);
        texture.SetStatus(ImTextureStatus_OK);
    } else if (texture.Status == ImTextureStatus_WantDestroy && texture.UnusedFrames > 0) {
        m_images.erase(id);
        texture.SetTexID(ImTextureID_Invalid);
        texture.SetStatus(ImTextureStatus_Destroyed);
    }
}

Overlay Canvas::Backend::end() {
    const ImDrawList& drawn = list();
    m_list = nullptr;
    const CurrentContext current(m_context);
    ImGui::Render();
    for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
        updateTexture(*texture);
    }

    Overlay overlay;
    overlay.vertices.reserve(drawn.VtxBuffer.Size);
    for (const ImDrawVert& vertex : drawn.VtxBuffer) {
        overlay.vertices.push_back({{vertex.pos.x, vertex.pos.y}, {vertex.uv.x, vertex.uv.y}, vertex.col});
    }
    overlay.indices.reserve(drawn.IdxBuffer.Size);
    for (const ImDrawCmd& command : drawn.CmdBuffer) {
        const Vec4 clip{command.ClipRect.x, command.ClipRect.y, command.ClipRect.z, command.ClipRect.w};
        if (command.ElemCount == 0 || clip.z <= clip.x || clip.w <= clip.y) {
            continue;
        }
        overlay.batches.push_back({.texture = m_images.at(command.GetTexID()),
                                   .clip = clip,
                                   .firstIndex = static_cast<std::uint32_t>(overlay.indices.size()),
                                   .indexCount = command.ElemCount});
        for (const ImDrawIdx index : std::span(drawn.IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
            overlay.indices.push_back(command.VtxOffset + index);
        }
    }
    m_images.erase(m_images.lower_bound(kFirstPicture), m_images.end());
    return overlay;
}

} // namespace kke
