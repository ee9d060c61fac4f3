#pragma once

// A species' clips as ready-made poses, for the animals of a crowd that are too far off for fades to show.
// Moving one on costs a few additions, and all on one page share a pose.
//
//     const CreatureFlipbook book(look);                        // one for the species
//     CreatureFlipbook::Playhead sheep{.phase = random.unit()}; // one for each animal
//
//     book.update(sheep, book.findAnim("walk"), groundSpeed, size, seconds);
//     draws.add(look.model(), matrix, {.skin = book.skin(sheep.page)});

#include <kke/assets/CreatureLook.h>

namespace kke {

class CreatureFlipbook {
public:
    struct Playhead {
        float phase = 0;        ///< 0..1 through the clip.
        std::uint32_t page = 0; ///< Below pageCount().
    };

    explicit CreatureFlipbook(const CreatureLook& look);

    /// The number of an anim that CreatureAnimator::update names. Look each up once.
    [[nodiscard]] static std::size_t findAnim(std::string_view name);

    /// Chooses clips and paces gaits as a CreatureAnimator does, but cuts between them and loops them all.
    void update(Playhead& playhead, std::size_t anim, float groundSpeed, float size, float seconds) const;

    [[nodiscard]] std::size_t pageCount() const { return m_pageCount; }

    /// One matrix for each joint; empty for a model with no skeleton.
    [[nodiscard]] std::span<const Mat4> skin(std::size_t page) const;

private:
    struct Chapter {
        std::uint32_t firstPage = 0;
        float pages = 1;
        float perSecond = 0; ///< Times through it, at its own pace.
    };

    Chapter bake(int clip, float seconds);

    CreatureLook m_look;
    std::vector<Chapter> m_anims;
    std::vector<Chapter> m_gaits;
    std::vector<Mat4> m_skins;
    std::size_t m_pageCount = 0;
};

} // namespace kke
