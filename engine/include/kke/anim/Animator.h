#pragma once

// Plays clips and fades between them.
//
//     Animator animator(model.skeleton, model.clips);
//     animator.play(trot, {.fadeSeconds = 0.2f, .keepPhase = true});
//     animator.update(seconds); // cheap: it only moves clocks and weights
//     animator.sample(pose);    // for those that are drawn

#include <kke/anim/Clip.h>

#include <array>
#include <span>

namespace kke {

struct PlaySettings {
    float fadeSeconds = 0.2f; ///< 0 cuts. The first clip of an Animator always cuts.
    float speed = 1;          ///< Clip seconds for each second; 0 or more.
    bool loop = true;         ///< Otherwise it plays once and holds its last frame.
    float startPhase = 0;     ///< 0..1: where in the clip to start.
    float endSeconds = 0;     ///< Ends or loops here, and phases count up to here; 0 is the clip's own end.
    bool keepPhase = false;   ///< Start at the playing clip's phase instead, and keep that clip in step as it fades.
};

class Animator {
public:
    /// Borrows both: they must outlive it.
    Animator(const Skeleton& skeleton, std::span<const Clip> clips);

    /// Fades to a clip from whatever shows now, a fade that is under way included. Asking for the clip that already
    /// loops only sets its speed, so this may be called every frame; a clip played once starts again.
    void play(int clip, const PlaySettings& settings = {});

    void setSpeed(float speed);
    void update(float seconds);

    /// Writes every bone: the rest pose where no clip moves it.
    void sample(std::span<Transform> pose) const;

    [[nodiscard]] int clip() const;      ///< The last one played; -1 before the first.
    [[nodiscard]] float phase() const;   ///< 0..1: how far through it is.
    [[nodiscard]] float speed() const;   ///< As last set.
    [[nodiscard]] bool finished() const; ///< A clip played once has reached its end.

    /// 0..1: a clip's share of the pose.
    [[nodiscard]] float weight(int clip) const;

private:
    struct Layer {
        int clip = -1;
        float seconds = 0;
        float phase = 0;
        float speed = 1;
        float weight = 0;
        bool loop = true;
        bool inStep = false; ///< It takes its phase from the newest layer.
    };

    [[nodiscard]] const Layer& newest() const { return m_layers[m_count == 0 ? 0 : m_count - 1]; }
    void remove(std::size_t index);
    void makeRoom();
    void advanceFade(float seconds);
    void sampleLayer(const Layer& layer, std::span<Transform> pose) const;

    const Skeleton* m_skeleton;
    std::span<const Clip> m_clips;
    std::array<Layer, 6> m_layers; ///< Oldest first. The weights of the first `m_count` add up to 1.
    std::size_t m_count = 0;
    float m_fadeSeconds = 0;
    float m_fade = 1;        ///< 0..1: how far the newest layer's fade has come.
    float m_startWeight = 0; ///< The newest layer's weight when its fade began.
};

} // namespace kke
