#pragma once

#include "stage/StageView.h"
#include "support/Support.h"

#include <kke/core/Random.h>

namespace sandbox::test {

/// A document on a stage, with the kit's models.
struct Staged {
    explicit Staged(kke::SceneFile scene) : document(std::move(scene)) { stage.follow(document); }

    static kke::AssetCatalog& kit() {
        static kke::Log unheard({.print = false});
        static kke::AssetCatalog catalog = kke::AssetCatalog::open({}, unheard).value();
        return catalog;
    }

    [[nodiscard]] std::optional<StageHit> under(kke::Vec2 place, const Selection& ignoring = {}) const {
        return stage.surface({kke::atHeight(place, 500), -kke::kUp, 1000}, ignoring);
    }

    template <class Change>
    void changeSettings(const Change& change) {
        kke::SceneFile settings = *document.settings();
        change(settings);
        ASSERT_OK(document.setSettings(settings));
        stage.follow(document);
    }

    /// One step, or an undo, within `reach` m of the origin.
    void editAtRandom(kke::Random& random, float reach) {
        const kke::Vec3 place{random.range(-reach, reach), 0, random.range(-reach, reach)};
        const ItemId id = document.ids()[random.below(static_cast<std::uint32_t>(document.ids().size()))];
        const std::array<const char*, 3> assets{"plank_fence", "trough", "crate"};
        kke::SceneObject object{.asset = assets.at(random.below(3)), .position = place};
        object.yaw = random.range(-180, 180);
        object.collision = static_cast<kke::Collision>(random.below(3));
        object.grid = {1 + static_cast<int>(random.below(8)), 1 + static_cast<int>(random.below(2)), {2.5f, 6}};
        Item moved = *document.find(id);
        setPosition(moved, place);
        switch (random.below(7)) {
        case 0:
            document.remove(id);
            break;
        case 1:
            ASSERT_OK(document.set(id, moved));
            break;
        case 2:
            changeSettings([&](kke::SceneFile& settings) {
                settings.ground.heights.sculpt({.center = kke::onGround(positionOf(*document.find(id))),
                                                .radius = 8,
                                                .amount = random.range(-2, 2)});
            });
            break;
        case 3:
            document.undo();
            break;
        default:
            ASSERT_OK(document.add(object));
        }
        document.commit("Edit");
        stage.follow(document);
    }

    kke::Log log{{.print = false}};
    kke::Workers workers{1};
    Document document;
    Stage stage{kit(), workers, log};
};

inline constexpr ItemId kFirstObject{2}; ///< In a scene with no lights, herds or places.

} // namespace sandbox::test
