#include <kke/core/Log.h>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <algorithm>
#include <mutex>

namespace kke {
namespace {

constexpr std::size_t kMaxRemembered = 1000;

void remember(std::vector<std::string>& texts, const std::string& text) {
    if (texts.size() < kMaxRemembered && !std::ranges::contains(texts, text)) {
        texts.push_back(text);
    }
}

} // namespace

struct Log::State {
    spdlog::logger output{"kke"};
    std::mutex mutex;
    std::vector<std::string> warnings;
    std::vector<std::string> errors;
};

Log::Log(const LogSettings& settings) : m_state(std::make_unique<State>()) {
    if (settings.print) {
        m_state->output.sinks().push_back(std::make_shared<spdlog::sinks::stderr_color_sink_mt>());
        m_state->output.set_pattern("%^%l%$: %v");
    }
}

Log::~Log() = default;

std::vector<std::string> Log::warnings() const {
    const std::scoped_lock lock(m_state->mutex);
    return m_state->warnings;
}

std::vector<std::string> Log::errors() const {
    const std::scoped_lock lock(m_state->mutex);
    return m_state->errors;
}

void Log::write(Level level, const std::string& text) {
    const std::scoped_lock lock(m_state->mutex);
    auto shown = spdlog::level::info;
    if (level != Level::Info) {
        shown = level == Level::Warning ? spdlog::level::warn : spdlog::level::err;
        remember(level == Level::Warning ? m_state->warnings : m_state->errors, text);
    }
    m_state->output.log(shown, spdlog::string_view_t(text));
}

} // namespace kke
