#include <kke/anim/ClipNames.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <string>
#include <vector>

namespace kke {
namespace {

using Words = std::vector<std::string>;

struct AnimNames {
    std::string_view anim;
    std::string_view names;    ///< What artists call it, the best first.
    std::string_view standIns; ///< Other anims that will do, the best first.
};

constexpr std::array kAnimNames = std::to_array<AnimNames>({
    {"idle", "idle standing stand breathing", ""},
    {"walk", "walk walking", "trot run jump"},
    {"trot", "trot trotting jog jogging", "run walk jump"},
    {"run", "run running gallop galloping sprint sprinting canter", "trot walk jump"},
    {"eat", "eat eating graze grazing peck pecking feeding", "drink sniff"},
    {"drink", "drink drinking", "eat sniff"},
    {"sniff", "sniff sniffing smell headlow", "eat"},
    {"alert", "alert tailwag wag watch look idle2", ""},
    {"rest", "rest resting sleep sleeping lie lying lay sit sitting", "sniff"},
    {"bark", "bark barking howl call", "attack"},
    {"attack", "attack bite headbutt kick punch", "jump"},
    {"jump", "jump hop jumping leap", ""},
});

/// A clip with one of these in its name is some other action, or a part of one.
constexpr std::string_view kOtherActions = "death die dead hit react to jump swim crouch fly fall back backward "
                                           "backwards left right turn start stop enter exit "
                                           "land";

/// These say nothing about what a clip shows.
constexpr std::string_view kFiller = "loop fwd forward anim cycle";

Words splitAtSpaces(std::string_view text) {
    Words words;
    for (const auto word : std::views::split(text, ' ')) {
        words.emplace_back(word.begin(), word.end());
    }
    return words;
}

/// "Armature|Idle_2_HeadLow" gives idle, 2, head, low.
Words splitWords(std::string_view name) {
    const auto lower = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto upper = [](char c) { return c >= 'A' && c <= 'Z'; };
    const auto digit = [](char c) { return c >= '0' && c <= '9'; };
    name.remove_prefix(name.find_last_of("|:@") + 1);

    Words words;
    char previous = ' ';
    for (const char c : name) {
        const bool inWord = lower(c) || upper(c) || digit(c);
        const bool continues = digit(c) ? digit(previous) : upper(previous) || (lower(c) && lower(previous));
        if (inWord && !continues) {
            words.emplace_back();
        }
        if (inWord) {
            words.back() += upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
        }
        previous = c;
    }
    return words;
}

/// How many words `words` has besides the run of them that spells `wanted`. Nothing when no run does.
std::optional<int> extraWords(const Words& words, std::string_view wanted, bool strict) {
    static const Words kOthers = splitAtSpaces(kOtherActions);
    static const Words kFillers = splitAtSpaces(kFiller);
    for (std::size_t first = 0; first < words.size(); ++first) {
        std::string run;
        std::size_t end = first;
        while (end < words.size() && run.size() < wanted.size()) {
            run += words[end++];
        }
        if (run.empty() || run != wanted) {
            continue;
        }
        int extra = 0;
        for (std::size_t i = 0; i < words.size(); ++i) {
            if ((i >= first && i < end) || std::ranges::contains(kFillers, words[i])) {
                continue;
            }
            if (strict && std::ranges::contains(kOthers, words[i])) {
                return std::nullopt;
            }
            ++extra;
        }
        return extra;
    }
    return std::nullopt;
}

const AnimNames* namesOf(std::string_view anim) {
    const auto found = std::ranges::find(kAnimNames, anim, &AnimNames::anim);
    return found == kAnimNames.end() ? nullptr : &*found;
}

/// The plainest name wins, then the best of the anim's names, then the first clip.
std::optional<int> findOwnClip(std::span<const Words> clips, const std::string& anim) {
    const AnimNames* known = namesOf(anim);
    std::optional<int> best;
    int fewest = 0;
    for (const std::string& name : known != nullptr ? splitAtSpaces(known->names) : Words{anim}) {
        for (std::size_t i = 0; i < clips.size(); ++i) {
            const auto extra = extraWords(clips[i], name, known != nullptr);
            if (extra && (!best || *extra < fewest)) {
                best = static_cast<int>(i);
                fewest = *extra;
            }
        }
    }
    return best;
}

} // namespace

std::optional<ClipChoice> clipForAnim(std::span<const Clip> clips, std::string_view anim) {
    std::vector<Words> names;
    names.reserve(clips.size());
    for (const Clip& clip : clips) {
        names.push_back(splitWords(clip.name));
    }
    std::string wanted;
    for (const std::string& word : splitWords(anim)) {
        wanted += word;
    }

    if (const auto own = findOwnClip(names, wanted)) {
        return ClipChoice{.clip = *own};
    }
    const AnimNames* known = namesOf(wanted);
    Words standIns = known != nullptr ? splitAtSpaces(known->standIns) : Words{};
    standIns.emplace_back("idle");
    const bool gait = wanted == "walk" || wanted == "trot" || wanted == "run";
    for (const std::string& other : standIns) {
        if (const auto clip = findOwnClip(names, other)) {
            return ClipChoice{.clip = *clip, .standIn = true, .hops = gait && other == "jump"};
        }
    }
    return std::nullopt;
}

} // namespace kke
