#pragma once

// Teaching by example: show one animal what to do, and its whole species learns. See docs/teaching.md.
//
//     KKE_TRY(ai.teach(sheep, "investigate", dog));   // a few times
//     const Result<Learning> learnt = ai.learn("sheep");
//     const Value kept = writeLessons(ai.lessons());
//
// Each `unknownKeys` below is an object of what the file held and the engine does not know, kept for the next save.

#include <kke/core/DataFile.h>

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kke {

inline constexpr std::size_t kMaxExamples = 256; ///< For each species.

/// One moment, and what to do in it. All is by name, so that it outlives changes to the species.
struct LessonExample {
    std::string action;
    std::string about;  ///< The species of whoever the moment is about; empty for nobody.
    float distance = 0; ///< m to that one
    float menace = 0;   ///< m/s: mostly how fast that one comes nearer.
    float noise = 0;    ///< 1 just after it has heard a noise, and 0 six seconds later.
    float danger = 0;   ///< 0..1, from threats of other kinds than `about`

    std::map<std::string, float> inputs; ///< 0..1, as its considerations read them.
    Value unknownKeys;

    bool operator==(const LessonExample&) const = default;
};

/// All that one species has been shown.
struct Lessons {
    std::string species;
    std::vector<LessonExample> examples; ///< The oldest first.
    std::uint32_t learnt = 0;            ///< It acts on this many of the first. The rest wait for AiWorld::learn().
    Value unknownKeys;

    bool operator==(const Lessons&) const = default;
};

/// What a `kke.lessons` document holds.
struct LessonsFile {
    std::vector<Lessons> lessons;
    Value unknownKeys;
};

/// How well a species knows its lessons.
struct Learning {
    int examples = 0; ///< That it acts on.
    int waiting = 0;  ///< Shown since it last learnt.
    int unusable = 0; ///< Kept, but of an action that it no longer has, or about a species that this world lacks.

    float accuracy = 0; ///< 0..1: the share of `examples` in which it favours the action that was shown.

    /// The same, with each example put to a network that was trained without it. Nothing with under two examples.
    std::optional<float> heldOutAccuracy;

    bool operator==(const Learning&) const = default;
};

/// The first thing that is missing, repeated or out of its range, if any.
[[nodiscard]] Result<> checkLessons(std::span<const Lessons> lessons);

/// A `kke.lessons` document. `unknownKeys` are those of the LessonsFile that it replaces.
[[nodiscard]] Value writeLessons(std::span<const Lessons> lessons, const Value& unknownKeys = {});
[[nodiscard]] Result<LessonsFile> readLessons(const DataFile& file, Log& log);

} // namespace kke
