#include "app/Loading.h"

#include "app/Interrupt.h"
#include "app/Rehearsal.h"
#include "app/Timings.h"

#include <kke/ui/detail/Notices.h>
#include <kke/ui/detail/Splash.h>

#include <algorithm>
#include <future>
#include <mutex>

namespace kke {
namespace {

/// Drawing in software takes cores from the loading itself.
constexpr std::chrono::milliseconds kFramePause{80};
constexpr std::chrono::milliseconds kGpuFramePause{5};
constexpr double kFailureSeconds = 12;

Result<> presentInterface(Screen& screen, Canvas& canvas) {
    const Overlay overlay = canvas.end();
    return screen.present({.draws = DrawList(), .overlay = &overlay}, Quality::Low);
}

/// Has the driver compile the usual shaders, unseen behind the interface.
Result<> presentRehearsal(Screen& screen, Canvas& canvas) {
    const Overlay overlay = canvas.end();
    const Rehearsal rehearsal;
    return screen.present({rehearsal.draws, {&rehearsal.view, 1}, &overlay}, screen.startingQuality());
}

} // namespace

Result<std::unique_ptr<Game>> loadGame(const GameDefinition& definition, App& app, Window* window, Screen& screen,
                                       Canvas& canvas, std::vector<DeviceEvent>& missed,
                                       std::chrono::milliseconds quiet) {
    if (window == nullptr) {
        return definition.create(app);
    }
    const Stopwatch stopwatch;
    KKE_TRY(screen.open());

    struct Progress {
        std::mutex mutex;
        std::string words = "Loading";
        std::optional<float> share;
    };
    const auto progress = std::make_shared<Progress>();
    app.showProgress = [progress](std::string words, float share) {
        const std::scoped_lock lock(progress->mutex);
        progress->words = std::move(words);
        progress->share = share;
    };

    auto loading = std::async(std::launch::async, [&] { return definition.create(app); });
    const auto framePause = screen.isSoftware() ? kFramePause : kGpuFramePause;
    const bool isStart = quiet.count() == 0;
    for (int frame = 0; loading.wait_for(frame == 0 ? quiet : framePause) != std::future_status::ready; ++frame) {
        std::ranges::copy(window->poll(), std::back_inserter(missed));
        canvas.begin(screen.size(), stopwatch.seconds());
        {
            const std::scoped_lock lock(progress->mutex);
            drawLoadingScreen(canvas, progress->words, progress->share, static_cast<float>(stopwatch.seconds()));
        }
        // In the second frame, so that the window is not blank meanwhile.
        KKE_TRY(isStart && frame == 1 ? presentRehearsal(screen, canvas) : presentInterface(screen, canvas));
    }
    return loading.get();
}

void showFailure(const Error& error, Window& window, Screen& screen, Canvas& canvas) {
    Notices notices;
    notices.post(NoticeKind::Error, error.message, kInfinity);
    const auto isKeyPress = [](const DeviceEvent& event) {
        return event.type == DeviceEvent::Type::Control && event.kind == ControlKind::Key && event.value.x > 0;
    };
    for (const Stopwatch stopwatch; stopwatch.seconds() < kFailureSeconds && !wasInterrupted();) {
        canvas.begin(screen.size(), stopwatch.seconds());
        drawLoadingScreen(canvas, "The game could not start", 0);
        notices.draw(canvas);
        if (!presentInterface(screen, canvas) || std::ranges::any_of(window.poll(), isKeyPress) ||
            window.closeRequested()) {
            return;
        }
        std::this_thread::sleep_for(kFramePause);
    }
}

} // namespace kke
