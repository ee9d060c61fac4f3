#include "app/Screen.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

namespace kke {

Result<> Screen::open() {
    if (m_renderer) {
        return {};
    }
    if (m_window == nullptr) {
        // Mesa would keep its compiled shaders in the user's cache folder, which a headless run leaves alone.
        std::error_code ignored;
        const Path cache = std::filesystem::temp_directory_path(ignored) / formatText("kke-shaders-{}", getuid());
        mkdir(cache.c_str(), 0700);
        struct stat folder = {};
        const bool isOurs = lstat(cache.c_str(), &folder) == 0 && S_ISDIR(folder.st_mode) && folder.st_uid == getuid();
        setenv(isOurs ? "MESA_SHADER_CACHE_DIR" : "MESA_SHADER_CACHE_DISABLE", isOurs ? cache.c_str() : "true", 0);
    }
    auto renderer = Renderer::create(
        {.window = m_window != nullptr ? m_window->handle() : nullptr, .validate = m_options.validate}, m_log);
    KKE_TRY(renderer);
    m_renderer = std::move(*renderer);
    return {};
}

Result<> Screen::present(const RenderFrame& frame, Quality quality) {
    KKE_TRY(open());
    return m_renderer->present(frame, quality);
}

Result<> Screen::save(const RenderFrame& frame, const Path& file) {
    KKE_TRY(open());
    const auto picture = m_renderer->capture(frame, size().x, size().y, m_options.quality.value_or(Quality::High));
    KKE_TRY(picture);
    return lowerCase(file.extension().string()) == ".jpg" ? saveJpeg(*picture, file) : savePng(*picture, file);
}

Result<> Screen::setVsync(bool wait) {
    if (wait != m_vsync && canTurnOffVsync()) {
        KKE_TRY(m_renderer->setVsync(wait));
        m_vsync = wait;
    }
    return {};
}

Quality Screen::fittingQuality() const {
    return isSoftware() ? Quality::Low : Quality::High;
}

} // namespace kke
