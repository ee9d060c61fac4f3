#pragma once

// What the player has chosen in the menus, as it is kept between runs.

#include "battle/BattleOptions.h"
#include "battle/ShipClass.h"

namespace sea {

struct Choices {
    static constexpr std::string_view kSaveName = "choices";

    std::size_t shipClass = 0;
    BattleOptions options;

    /// A brig, where there is one.
    [[nodiscard]] static Choices usual(std::span<const ShipClass> classes);

    /// Ships are kept by id. One that is no longer among `classes` is a warning, and the usual one.
    [[nodiscard]] static kke::Result<Choices> read(const kke::DataFile& file, std::span<const ShipClass> classes,
                                                   kke::Log& log);
    [[nodiscard]] kke::Value toValue(std::span<const ShipClass> classes) const;
};

} // namespace sea
