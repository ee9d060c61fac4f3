#include <kke/script/detail/CameraModule.h>

namespace kke::script {
namespace {

class CameraModule final : public ScriptModule {
public:
    explicit CameraModule(const Avatar& avatar) : m_avatar(&avatar) {}

    std::vector<ScriptFunction> functions() override {
        return {
            {"camera.position",
             "Where the camera is. A change of view shows here from the next tick; shake never does.",
             {},
             "Vec",
             [this](ScriptArguments) { return m_avatar->camera().position; }},
            {"camera.target",
             "A point in the middle of the picture.",
             {},
             "Vec",
             [this](ScriptArguments) { return m_avatar->camera().target; }},
            {"camera.forward",
             "The way that the camera looks, of length 1: the way to throw or shoot.",
             {},
             "Vec",
             [this](ScriptArguments) { return m_avatar->camera().forward(); }},
        };
    }

private:
    const Avatar* m_avatar;
};

} // namespace

std::unique_ptr<ScriptModule> cameraModule(const Avatar& avatar) {
    return std::make_unique<CameraModule>(avatar);
}

} // namespace kke::script
