#include "assets/creature/Pacing.h"

#include <kke/assets/detail/CreatureFlipbook.h>
#include <kke/core/Result.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

constexpr float kPagesASecond = 10;
constexpr float kFewestPages = 12;
constexpr float kMaxPages = 24;

} // namespace

CreatureFlipbook::CreatureFlipbook(const CreatureLook& look) : m_look(look) {
    const CreatureRepertoire& repertoire = *look.m_repertoire;
    for (const int clip : repertoire.clips) {
        const auto first =
            static_cast<std::size_t>(std::ranges::find(repertoire.clips, clip) - repertoire.clips.begin());
        const bool isNew = first == m_anims.size();
        m_anims.push_back(isNew ? bake(clip, clip < 0 ? 0 : look.model()->clips[clip].seconds)
                                : Chapter(m_anims[first]));
    }
    for (const CreatureRepertoire::Pace& pace : repertoire.gaits) {
        m_gaits.push_back(bake(pace.clip, pace.seconds));
    }
}

CreatureFlipbook::Chapter CreatureFlipbook::bake(int clip, float seconds) {
    const Model& model = *m_look.model();
    const Chapter chapter{
        .firstPage = static_cast<std::uint32_t>(m_pageCount),
        .pages = seconds > 0 ? std::clamp(std::round(seconds * kPagesASecond), kFewestPages, kMaxPages) : 1,
        .perSecond = seconds > 0 ? 1 / seconds : 0};
    for (int page = 0; page < static_cast<int>(chapter.pages); ++page, ++m_pageCount) {
        Pose pose = model.skeleton.restPose();
        if (clip >= 0) {
            sampleClip(model.clips[clip], seconds * static_cast<float>(page) / chapter.pages, pose);
        }
        std::ranges::copy(skinMatrices(model, pose), std::back_inserter(m_skins));
    }
    return chapter;
}

std::size_t CreatureFlipbook::findAnim(std::string_view name) {
    return animNamed(name);
}

void CreatureFlipbook::update(Playhead& playhead, std::size_t anim, float groundSpeed, float size,
                              float seconds) const {
    KKE_ASSERT(anim < m_anims.size());
    const Chapter* chapter = &m_anims[anim];
    float speed = 1;
    if ((anim == CreatureRepertoire::Walk || anim == CreatureRepertoire::Run) && !m_gaits.empty()) {
        const auto& gaits = m_look.m_repertoire->gaits;
        const auto after = std::ranges::upper_bound(m_gaits, playhead.page, {}, &Chapter::firstPage);
        const float modelSpeed = groundSpeed / (m_look.scale() * size);
        const std::size_t gait = chooseGait(gaits, static_cast<int>(after - m_gaits.begin()) - 1, modelSpeed);
        chapter = &m_gaits[gait];
        speed = playSpeed(gaits[gait], modelSpeed, m_look.height() * size);
    }
    const float phase = glm::fract(playhead.phase + seconds * speed * chapter->perSecond);
    playhead.phase = phase >= 0 && phase < 1 ? phase : 0; // Also when it is not a number.
    playhead.page =
        chapter->firstPage + static_cast<std::uint32_t>(std::min(playhead.phase * chapter->pages, chapter->pages - 1));
}

std::span<const Mat4> CreatureFlipbook::skin(std::size_t page) const {
    KKE_ASSERT(page < m_pageCount);
    const std::size_t joints = m_look.model()->joints.size();
    return std::span(m_skins).subspan(page * joints, joints);
}

} // namespace kke
