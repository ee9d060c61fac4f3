#pragma once

// Plays clips and fades between them.
//
//     Animator animator(model.skeleton, model.clips);
//     animator.play(trot, {.fadeSeconds = 0.2f, .keepPhase = true});
//     animator.update(seconds); // cheap: it only moves clocks and weights
//     animator.sample(pose);    // for those that are drawn
//
// Or plays named states, which any number of animators may share.
//
//     const std::vector<AnimatorState> states{
//         {.name = "move", .blend = moving, .marks = {{"step", 0}, {"step", 0.5f}}},
//         {.name = "land", .clip = land, .loop = false, .next = "move"}};
//     Animator animator(model.skeleton, model.clips, states);
//     animator.enter("move");
//     animator.setGroundSpeed(speed);
//     animator.update(seconds);
//     for (const AnimatorEvent& event : animator.events()) { ... }

#include <kke/anim/BlendSpace.h>
#include <kke/anim/Clip.h>

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kke {

struct PlaySettings {
    float fadeSeconds = 0.2f; ///< 0 cuts. The first clip of an Animator always cuts.
    float speed = 1;          ///< Clip seconds for each second; 0 or more.
    bool loop = true;         ///< Otherwise it plays once and holds its last frame.
    float startPhase = 0;     ///< 0..1: where in the clip to start.
    float endSeconds = 0;     ///< Ends or loops here, and phases count up to here; 0 is the clip's own end.
    bool keepPhase = false;   ///< Start at the playing clip's phase instead, and keep that clip in step as it fades.
};

/// A moment of a state that is reported as an event.
struct AnimatorMark {
    std::string name;
    float phase = 0; ///< 0..1. In a blend space the left foot comes down at 0.
};

struct AnimatorState {
    std::string name;
    int clip = -1;                   ///< What it plays, unless it has a `blend`.
    std::optional<BlendSpace> blend; ///< Follows `Animator::setGroundSpeed`, and always loops.
    bool loop = true;                ///< Otherwise it plays once, reports its end, and holds its last frame...
    std::string next;                ///< ...or enters this state.
    float fadeSeconds = 0.2f;        ///< Into this state.
    std::vector<AnimatorMark> marks;
};

struct EnterSettings {
    std::optional<float> fadeSeconds; ///< In place of the state's own.
    float seconds = 0;                ///< Stretches a clip to last this long; 0 leaves it.
    float startPhase = 0;             ///< 0..1
    bool restart = false;             ///< Start again if it is the current state, and plays once.
};

struct AnimatorEvent {
    std::string_view state;
    std::string_view mark; ///< Empty for the end of a state that plays once.
    float strength = 1;    ///< 0..1: less for the steps of a blend space that nearly stands still.

    [[nodiscard]] bool isEnd() const { return mark.empty(); }
};

class Animator {
public:
    /// Borrows all that it is given: they must outlive it.
    Animator(const Skeleton& skeleton, std::span<const Clip> clips, std::span<const AnimatorState> states = {});

    /// Fades to a clip from whatever shows now, a fade that is under way included. Asking for the clip that already
    /// loops only sets its speed, so this may be called every frame; a clip played once starts again.
    void play(int clip, const PlaySettings& settings = {});

    /// Fades to one of its states. Asking for the current one does nothing, so this may be called every frame. One
    /// blend space takes over from another in step.
    void enter(std::string_view state, const EnterSettings& settings = {});

    /// For blend spaces, from the next update: m/s in model space, and the way of travel as a BlendPoint's `yaw`.
    void setGroundSpeed(float speed, float yaw = 0);

    void setSpeed(float speed);

    /// Jumps to a phase of what is playing, and reports nothing on the way. With a speed of 0, the caller is the clock.
    void setPhase(float phase);

    void update(float seconds);

    /// What the last update passed, in order, each once. A state reports from when it is entered until it is left,
    /// not while it fades out.
    [[nodiscard]] std::span<const AnimatorEvent> events() const { return m_events; }

    /// Writes every bone: the rest pose where no clip moves it.
    void sample(std::span<Transform> pose) const;

    [[nodiscard]] std::string_view state() const; ///< The current one; empty before the first, and after `play`.
    [[nodiscard]] int clip() const;      ///< The last one played, or a blend space's strongest; -1 before the first.
    [[nodiscard]] float phase() const;   ///< 0..1: how far through it is.
    [[nodiscard]] float speed() const;   ///< As last set.
    [[nodiscard]] bool finished() const; ///< A clip played once has reached its end.

    /// 0..1: a clip's share of the pose.
    [[nodiscard]] float weight(int clip) const;

    /// 0..1: a state's share of the pose.
    [[nodiscard]] float weight(std::string_view state) const;

private:
    struct Layer {
        int clip = -1;  ///< -1 for a blend space.
        int state = -1; ///< -1 for a clip that was played by itself.
        float seconds = 0;
        float phase = 0;
        float speed = 1;
        float weight = 0;
        float groundSpeed = 0; ///< A blend space keeps these two while it fades out.
        float yaw = 0;
        float stillPhase = 0; ///< Of a blend space's clip that stands still.
        bool loop = true;
        bool inStep = false; ///< It takes its phase from the newest layer.
    };

    [[nodiscard]] const Layer& newest() const { return m_layers[m_count == 0 ? 0 : m_count - 1]; }
    [[nodiscard]] int stateNamed(std::string_view name) const;
    [[nodiscard]] bool blends(const Layer& layer) const { return layer.clip < 0 && layer.state >= 0; }
    [[nodiscard]] BlendSpace::Mix mixOf(const Layer& layer) const;
    void start(Layer next, float fadeSeconds, bool keepPhase);
    void remove(std::size_t index);
    void makeRoom();
    float advance(Layer& layer, float seconds) const;
    float advanceState(float seconds);
    void advanceFade(float seconds);

    const Skeleton* m_skeleton;
    std::span<const Clip> m_clips;
    std::span<const AnimatorState> m_states;
    std::array<Layer, 6> m_layers; ///< Oldest first. The weights of the first `m_count` add up to 1.
    std::size_t m_count = 0;
    float m_fadeSeconds = 0;
    float m_fade = 1;        ///< 0..1: how far the newest layer's fade has come.
    float m_startWeight = 0; ///< The newest layer's weight when its fade began.
    float m_groundSpeed = 0;
    float m_yaw = 0;
    bool m_atStart = false; ///< The newest layer has not moved since it was entered.
    bool m_endReported = false;
    std::vector<AnimatorEvent> m_events;
};

} // namespace kke
