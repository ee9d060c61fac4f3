#pragma once

// Shows the animals of a Creatures: their clips, voices, footsteps and dust, and the navmesh while that is shown.
//
//     CreaturesView view(creatures, app.catalog, &app.audio, app.log);
//     view.animate(time.fraction, time.seconds, camera.position);   // every frame
//     view.draw(draws);

#include <kke/assets/AssetCatalog.h>
#include <kke/render/DrawList.h>

#include <memory>

namespace kke {

class Audio;
class Creatures;

class CreaturesView {
public:
    /// All must outlive it. With no `audio` it is silent. A look is loaded when it is first needed.
    CreaturesView(const Creatures& creatures, AssetCatalog& catalog, Audio* audio, Log& log);
    ~CreaturesView();
    CreaturesView(const CreaturesView&) = delete;
    CreaturesView& operator=(const CreaturesView&) = delete;

    /// `fraction` is how far to draw them between the last two ticks, and `eye` is where the camera is.
    void animate(float fraction, float seconds, Vec3 eye);
    void draw(DrawList& draws);

    /// How many animals it draws.
    [[nodiscard]] std::size_t count() const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
