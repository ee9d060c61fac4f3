#include <kke/app/CrowdView.h>
#include <kke/core/Random.h>

#include <algorithm>

namespace kke {
namespace {

constexpr float kChoosingSeconds = 0.25f;
constexpr float kIncumbentShare = 0.8f; ///< Of its distance, so that those on the border do not swap back and forth.
constexpr std::size_t kFarFeltAFrame = 256;
constexpr std::uint32_t kGone = ~0u;

} // namespace

void CrowdView::add(AgentId id, const CreatureLook& look, const CrowdStyle& style) {
    remove(id);
    auto kind = std::ranges::find(m_kinds, &look, &Kind::look);
    if (kind == m_kinds.end()) {
        kind = m_kinds.insert(kind, Kind{.look = &look});
    }
    kind->members.push_back(static_cast<std::uint32_t>(m_members.size()));
    m_indexOf[id.value] = kind->members.back();
    m_members.push_back({.id = id,
                         .style = style,
                         .playhead = {.phase = Random(mixSeeds(m_settings.seed, id.value)).unit()},
                         .kind = static_cast<std::uint32_t>(kind - m_kinds.begin())});
    m_sinceChoosing = kInfinity;
}

void CrowdView::remove(AgentId id) {
    if (!m_indexOf.contains(id.value)) {
        return;
    }
    const std::uint32_t member = m_indexOf[id.value];
    const auto last = static_cast<std::uint32_t>(m_members.size() - 1);
    const std::uint32_t kind = m_members[member].kind;
    m_indexOf[m_members[last].id.value] = member;
    m_indexOf.erase(id.value);
    m_acts.erase(id);
    std::erase(m_kinds[kind].members, member);
    std::erase_if(m_close, [&](const Close& close) { return close.id == id; });
    std::ranges::replace(m_kinds[m_members[last].kind].members, last, member);
    m_members[member] = m_members[last];
    m_members.pop_back();
    if (m_kinds[kind].members.empty()) {
        m_kinds.erase(m_kinds.begin() + kind);
        for (Member& other : m_members) {
            other.kind -= other.kind > kind ? 1 : 0;
        }
    }
    m_sinceChoosing = kInfinity;
}

void CrowdView::setTint(AgentId id, Vec4 tint) {
    if (const auto index = m_indexOf.find(id.value); index != m_indexOf.end()) {
        m_members[index->second].style.tint = tint;
    }
}

void CrowdView::setAct(AgentId id, std::string_view act) {
    if (act.empty()) {
        m_acts.erase(id);
    } else if (m_indexOf.contains(id.value)) {
        m_acts[id] = act;
    }
}

std::optional<Vec3> CrowdView::muzzle(AgentId id) {
    const auto close = std::ranges::find(m_close, id, &Close::id);
    if (close == m_close.end() || !memberOf(*close).pose.id) {
        return std::nullopt;
    }
    return transformPoint(matrixOf(memberOf(*close)), close->animator.muzzle());
}

AgentPose CrowdView::pose(AgentId id) const {
    const auto index = m_indexOf.find(id.value);
    return index != m_indexOf.end() ? m_members[index->second].pose : AgentPose();
}

Mat4 CrowdView::matrixOf(const Member& member) const {
    const CreatureLook& look = *m_kinds[member.kind].look;
    return member.stance.applied(look.matrixFacing(member.pose.position, member.pose.heading, member.style.size));
}

void CrowdView::animate(const AiWorld& ai, float fraction, float seconds, Vec3 eye) {
    readPoses(ai, fraction);
    m_sinceChoosing += seconds;
    if (m_sinceChoosing > kChoosingSeconds) {
        m_sinceChoosing = 0;
        chooseClose(eye);
    }
    if (m_ground) {
        feelTheGround(seconds);
    }
    for (Close& close : m_close) {
        const AgentPose& pose = memberOf(close).pose;
        const std::string_view anim = kAgentAnims[pose.anim];
        const auto act = m_acts.find(pose.id);
        const bool acts = act != m_acts.end() && (anim == "idle" || anim == "alert" || anim == "sniff");
        close.animator.update(acts ? act->second : anim, pose.speed, seconds);
    }

    std::array<std::size_t, kAgentAnims.size()> anims{};
    std::ranges::transform(kAgentAnims, anims.begin(), CreatureFlipbook::findAnim);
    for (Member& member : m_members) {
        if (!member.isClose && member.pose.id) {
            Kind& kind = m_kinds[member.kind];
            if (!kind.flipbook) {
                kind.flipbook = std::make_unique<CreatureFlipbook>(*kind.look);
            }
            kind.flipbook->update(member.playhead, anims[member.pose.anim], member.pose.speed, member.style.size,
                                  seconds);
        }
    }
}

void CrowdView::feelTheGround(float seconds) {
    for (const Close& close : m_close) {
        Member& member = memberOf(close);
        member.stance.feel(m_ground, member.pose.position, seconds);
    }
    const std::size_t count = std::min(kFarFeltAFrame, m_members.size());
    for (std::size_t done = 0; done < count; ++done) {
        m_lastFelt = (m_lastFelt + 1) % m_members.size();
        if (Member& member = m_members[m_lastFelt]; !member.isClose) {
            member.stance.feel(m_ground, member.pose.position,
                               seconds * static_cast<float>(m_members.size()) / static_cast<float>(count));
        }
    }
}

/// The world's order changes only when an agent is removed, so each member is nearly always where it was.
void CrowdView::readPoses(const AiWorld& ai, float fraction) {
    ai.poses(fraction, m_poses);
    std::vector<std::pair<AgentId, std::uint32_t>> index; // Made only when one has moved.
    for (Member& member : m_members) {
        if (member.poseIndex != kGone &&
            (member.poseIndex >= m_poses.size() || m_poses[member.poseIndex].id != member.id)) {
            if (index.empty()) {
                for (std::uint32_t i = 0; i < m_poses.size(); ++i) {
                    index.emplace_back(m_poses[i].id, i);
                }
                std::ranges::sort(index);
            }
            const auto found = std::ranges::lower_bound(index, std::pair(member.id, 0U));
            member.poseIndex = found != index.end() && found->first == member.id ? found->second : kGone;
        }
        member.pose = member.poseIndex != kGone ? m_poses[member.poseIndex] : AgentPose();
    }
}

void CrowdView::chooseClose(Vec3 eye) {
    m_nearest.clear();
    for (std::uint32_t i = 0; i < m_members.size(); ++i) {
        if (Member& member = m_members[i]; member.pose.id) {
            m_nearest.emplace_back(glm::distance(member.pose.position, eye) * (member.isClose ? kIncumbentShare : 1),
                                   i);
        }
    }
    const auto last =
        m_nearest.begin() + static_cast<std::ptrdiff_t>(std::min(m_settings.closeCount, m_nearest.size()));
    std::ranges::nth_element(m_nearest, last);
    m_nearest.erase(last, m_nearest.end());

    std::erase_if(m_close, [&](const Close& close) {
        const std::uint32_t index = m_indexOf.at(close.id.value);
        m_members[index].isClose = std::ranges::contains(m_nearest, index, &std::pair<float, std::uint32_t>::second);
        return !m_members[index].isClose;
    });
    for (const auto& [distance, index] : m_nearest) {
        if (Member& member = m_members[index]; !member.isClose) {
            member.isClose = true;
            CreatureAnimator animator(*m_kinds[member.kind].look, mixSeeds(m_settings.seed, member.id.value),
                                      member.style.size);
            animator.update(kAgentAnims[member.pose.anim], member.pose.speed, 1); // Past the fade from standing.
            m_close.push_back({member.id, std::move(animator)});
        }
    }
}

void CrowdView::draw(DrawList& draws) {
    const auto add = [&](const Member& member, SharedPose pose) {
        draws.add(m_kinds[member.kind].look->model(), matrixOf(member),
                  {.tint = member.style.tint, .sharedPose = pose});
    };
    for (Close& close : m_close) {
        if (memberOf(close).pose.id) {
            add(memberOf(close), draws.addPose(close.animator.skin()));
        }
    }
    for (Kind& kind : m_kinds) {
        if (!kind.flipbook) {
            continue;
        }
        kind.pagesDrawn.assign(kind.flipbook->pageCount(), {});
        for (const std::uint32_t index : kind.members) {
            if (const Member& member = m_members[index]; !member.isClose && member.pose.id) {
                SharedPose& page = kind.pagesDrawn[member.playhead.page];
                page = page.jointCount > 0 ? page : draws.addPose(kind.flipbook->skin(member.playhead.page));
                add(member, page);
            }
        }
    }
}

} // namespace kke
