#include "anim/BoneNames.h"

#include <kke/core/Text.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

namespace kke::anim {
namespace {

using enum BoneRole;

constexpr auto kRoles = std::to_array<std::pair<std::string_view, BoneRole>>({
    {"spine", Spine},
    {"neck", Neck},
    {"head", Head},
    {"clavicle", Collar},
    {"collar", Collar},
    {"collarbone", Collar},
    {"shoulder", Shoulder},
    {"upperarm", UpperArm},
    {"uparm", UpperArm},
    {"armupper", UpperArm},
    {"arm", UpperArm},
    {"forearm", Forearm},
    {"lowerarm", Forearm},
    {"armlower", Forearm},
    {"elbow", Forearm},
    {"hand", Hand},
    {"wrist", Hand},
    {"thigh", Thigh},
    {"upperleg", Thigh},
    {"upleg", Thigh},
    {"legupper", Thigh},
    {"hip", Leg},
    {"leg", Leg},
    {"shin", Shin},
    {"calf", Shin},
    {"lowerleg", Shin},
    {"leglower", Shin},
    {"knee", Shin},
    {"foot", Foot},
    {"ankle", Foot},
    {"toe", Toes},
    {"toes", Toes},
    {"toebase", Toes},
    {"ball", Toes},
    {"thumb", Thumb},
    {"index", Index},
    {"indexfinger", Index},
    {"middle", Middle},
    {"middlefinger", Middle},
    {"ring", Ring},
    {"ringfinger", Ring},
    {"pinky", Little},
    {"pinkyfinger", Little},
    {"little", Little},
    {"littlefinger", Little},
    {"finger", Fingers},
    {"fingers", Fingers},
});

/// Bones that steer or help the body, and are no part of it.
constexpr auto kHelpers = std::to_array<std::string_view>(
    {"ik", "fk", "ctrl", "control", "pole", "target", "twist", "roll", "tweak", "mch", "org", "end", "leaf", "nub"});

/// Words that only say which bone of a chain it is, or that it is a bone.
constexpr auto kFillers =
    std::to_array<std::string_view>({"proximal", "intermediate", "distal", "jnt", "joint", "bone"});

bool isUpper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool isLower(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/// "rig:LeftFootIK_02" gives left, foot, ik.
std::vector<std::string> wordsOf(std::string_view name) {
    name.remove_prefix(name.find_last_of(":|") + 1);
    std::vector<std::string> words;
    bool inWord = false;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const bool letter = isUpper(name[i]) || isLower(name[i]);
        const bool capital =
            inWord && isUpper(name[i]) && (isLower(name[i - 1]) || (i + 1 < name.size() && isLower(name[i + 1])));
        if (letter && (!inWord || capital)) {
            words.emplace_back();
        }
        if (letter) {
            words.back() += lowerCase(name.substr(i, 1));
        }
        inWord = letter;
    }
    return words;
}

/// Takes "l", "left" or the start of "leftfoot" off a word.
bool takeSide(std::string& word, std::string_view side) {
    const bool found = word == side.substr(0, 1) || word.starts_with(side);
    word.erase(0, found ? side.size() : 0);
    return found;
}

} // namespace

BoneName readBoneName(std::string_view name) {
    BoneName read;
    std::vector<std::string> words = wordsOf(name);
    for (std::string& word : words) {
        if (std::ranges::contains(kHelpers, word)) {
            return {};
        }
        if (takeSide(word, "left")) {
            read.side = BodySide::Left;
        } else if (takeSide(word, "right")) {
            read.side = BodySide::Right;
        } else if (std::ranges::contains(kFillers, word)) {
            word.clear();
        }
    }
    // The longest known ending wins, so any prefix is passed over and "upper arm" is not read as "arm".
    std::string ending;
    for (std::size_t i = words.size(); i-- > 0;) {
        ending.insert(0, words[i]);
        for (const auto& [known, role] : kRoles) {
            read.role = known == ending ? role : read.role;
        }
    }
    return read;
}

} // namespace kke::anim
