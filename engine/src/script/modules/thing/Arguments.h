#pragma once

// What the modules that make and change things share: their parameters, and the reading and checking of them.
// Whatever is wrong is thrown as a ScriptError.

#include <kke/script/ScriptHost.h>
#include <kke/script/ScriptQuota.h>
#include <kke/script/detail/Values.h>
#include <kke/world/World.h>

namespace kke::script::thing {

using Parameters = std::vector<ScriptParameter>;
using Functions = std::vector<ScriptFunction>;

inline constexpr std::size_t kMaxOfAKind = 2000; ///< For each script.
inline constexpr int kMakingCost = 1000;         ///< Instructions that making or removing one counts as.
inline constexpr int kChangeCost = 100;

[[nodiscard]] ScriptParameter idParameter(std::string about = "a body, a model or a scene's object");
[[nodiscard]] ScriptParameter rotationParameter(std::string name, bool optional = true);
[[nodiscard]] ScriptParameter colorParameter(std::string name, std::string_view otherwise = {});
[[nodiscard]] ScriptParameter parentField();
[[nodiscard]] Parameters labelFields(); ///< `name` and `tags`.
[[nodiscard]] Parameters bodyFields();  ///< All that readBody() reads.

/// The first of bodyFields() that is given; empty for none.
[[nodiscard]] std::string_view bodyFieldIn(const ScriptValue& options);

[[nodiscard]] ThingId idOf(const ScriptValue& value); ///< None for nil.
[[nodiscard]] ThingId existing(const Things& things, const ScriptValue& value);
[[nodiscard]] ThingId changeable(const Things& things, const ScriptValue& value);
[[nodiscard]] ScriptValue idValue(ThingId id); ///< Nil for none.
[[nodiscard]] ScriptValue idList(std::span<const ThingId> ids);

/// A Vec, or one number for every axis.
[[nodiscard]] Vec3 readSize(const ScriptValue& value, Vec3 fallback, std::string_view name = "size");

[[nodiscard]] Quat readRotation(const ScriptValue& value, Quat fallback = {1, 0, 0, 0});
[[nodiscard]] Vec3 anglesOf(Quat rotation);

/// Without a shape.
[[nodiscard]] BodySettings readBody(const ScriptValue& options);

/// For one more thing of the running script, if its quota allows: `pos`, `rotation`, `parent`, `name` and `tags`.
[[nodiscard]] ThingSettings readThing(const ScriptValue& options, ThingKind kind, const ScriptHost& host,
                                      const Things& things);

/// Gives back the id of a thing that the running script has just made, and which it loses if it runs away.
ThingId noteMade(ScriptHost& host, Things& things, ThingId id);

/// Words that C++ keeps, out of reach of the scripts' memory limit, must be short.
[[nodiscard]] const std::string& readLabel(const ScriptValue& value);

} // namespace kke::script::thing
