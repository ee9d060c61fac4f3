#pragma once

// Draws the creatures of an AiWorld, from a handful to many thousands; see docs/crowds.md.
//
//     crowd.add(sheepId, sheepLook, {.size = 1.05f});
//
//     crowd.animate(ai, time.fraction, time.seconds, camera.position);   // every frame
//     crowd.draw(draws);

#include <kke/ai/AiWorld.h>
#include <kke/app/SlopeStance.h>
#include <kke/assets/detail/CreatureFlipbook.h>
#include <kke/render/DrawList.h>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace kke {

struct CrowdSettings {
    std::size_t closeCount = 64; ///< So many of those nearest the camera are animated in full.
    std::uint64_t seed = 0;
};

struct CrowdStyle {
    float size = 1; ///< A factor on the species' height.
    Vec4 tint{1};
};

class CrowdView {
public:
    /// One of those that are animated in full.
    struct Close {
        AgentId id;
        CreatureAnimator animator;
    };

    explicit CrowdView(const CrowdSettings& settings = {}) : m_settings(settings) {}

    /// `look` must outlive it, and be the same object for all of a species. A member whose agent is removed is no
    /// longer drawn. Adding a member again replaces it, and the calls below ignore an id that is no member's.
    void add(AgentId id, const CreatureLook& look, const CrowdStyle& style = {});

    /// The look of the last of a species need live no longer.
    void remove(AgentId id);

    void setTint(AgentId id, Vec4 tint);

    /// An anim or a clip for a close one to show while it only stands; empty for none.
    void setAct(AgentId id, std::string_view act);

    /// Where in the world a close one's nose is; nothing for one that is far off.
    [[nodiscard]] std::optional<Vec3> muzzle(AgentId id);

    /// For uneven ground, on which they are then stood. A frame asks it about the close ones, and a few of the rest.
    void setGround(RayCaster ground) { m_ground = std::move(ground); }

    /// `fraction` is how far to draw them between the last two ticks.
    void animate(const AiWorld& ai, float fraction, float seconds, Vec3 eye);
    void draw(DrawList& draws);

    /// As the last animate() left it. Its id names nothing once the agent has been removed.
    [[nodiscard]] AgentPose pose(AgentId id) const;

    /// For footsteps and dust.
    [[nodiscard]] std::span<const Close> close() const { return m_close; }

private:
    struct Member {
        AgentId id;
        AgentPose pose;
        CrowdStyle style;
        CreatureFlipbook::Playhead playhead;
        SlopeStance stance;
        std::uint32_t kind = 0;
        std::uint32_t poseIndex = 0; ///< Where it was last found among the world's poses.
        bool isClose = false;
    };

    struct Kind {
        const CreatureLook* look;
        std::unique_ptr<CreatureFlipbook> flipbook; ///< Made when one of them is first far off.
        std::vector<std::uint32_t> members;
        std::vector<SharedPose> pagesDrawn;
    };

    [[nodiscard]] Member& memberOf(const Close& close) { return m_members[m_indexOf.at(close.id.value)]; }
    [[nodiscard]] Mat4 matrixOf(const Member& member) const;
    void readPoses(const AiWorld& ai, float fraction);
    void chooseClose(Vec3 eye);
    void feelTheGround(float seconds);

    CrowdSettings m_settings;
    std::vector<Member> m_members;
    std::unordered_map<std::uint32_t, std::uint32_t> m_indexOf; ///< By the value of an id.
    std::vector<Kind> m_kinds;
    std::vector<Close> m_close;
    std::map<AgentId, std::string> m_acts;
    std::vector<AgentPose> m_poses;
    std::vector<std::pair<float, std::uint32_t>> m_nearest;
    RayCaster m_ground;
    std::size_t m_lastFelt = 0;        ///< The member.
    float m_sinceChoosing = kInfinity; ///< s
};

} // namespace kke
