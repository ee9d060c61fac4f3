// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/script/ScriptHost.h>
#include <kke/script/ScriptModule.h>
#include <kke/script/ScriptQuota.h>

namespace kke::released {

// ScriptHost.h
static_assert(kExists<ScriptSources>);
static_assert(kIs<Result<ScriptSources>, decltype(readScripts(a<const Path&>()))>);
static_assert(kIs<std::string, decltype(reloadCommand(a<std::string_view>(), a<std::optional<std::string_view>>()))>);

static_assert(kIs<std::uint64_t, decltype(ScriptHostSettings::seed)>);
static_assert(kIs<bool, decltype(ScriptHostSettings::server)>);
static_assert(kIs<std::size_t, decltype(ScriptHostSettings::memoryBytes)>);
static_assert(kIs<std::int64_t, decltype(ScriptHostSettings::instructions)>);
static_assert(inOrder({offsetof(ScriptHostSettings, seed), offsetof(ScriptHostSettings, server),
                       offsetof(ScriptHostSettings, memoryBytes), offsetof(ScriptHostSettings, instructions)}));
static_assert(kTakes<ScriptHostSettings, std::uint64_t, bool, std::size_t, std::int64_t>);

static_assert(kIs<std::string, decltype(ScriptProblem::file)>);
static_assert(kIs<std::string, decltype(ScriptProblem::message)>);
static_assert(inOrder({offsetof(ScriptProblem, file), offsetof(ScriptProblem, message)}));
static_assert(kTakes<ScriptProblem, std::string, std::string>);

static_assert(kIs<ScriptHost, decltype(ScriptHost(a<const ScriptHostSettings&>(), a<Log&>()))>);
static_assert(kIs<void, decltype(a<ScriptHost&>().add(a<std::unique_ptr<ScriptModule>>()))>);
static_assert(kIs<void, decltype(a<ScriptHost&>().define(a<ScriptFunction>()))>);
static_assert(kIs<void, decltype(a<ScriptHost&>().start(a<const ScriptSources&>()))>);
static_assert(kIs<void, decltype(a<ScriptHost&>().stop())>);
static_assert(kIs<void, decltype(a<ScriptHost&>().reload(a<const ScriptSources&>()))>);
static_assert(
    kIs<void, decltype(a<ScriptHost&>().reload(a<const ScriptSources&>(), a<std::span<const std::string>>()))>);
static_assert(kIs<void, decltype(a<ScriptHost&>().setServer(a<bool>()))>);
static_assert(kIs<void, decltype(a<ScriptHost&>().beginTick(a<std::span<const Actions>>()))>);
static_assert(
    kIs<void, decltype(a<ScriptHost&>().beginTick(a<std::span<const Actions>>(), a<std::span<const std::string>>()))>);
static_assert(kIs<void, decltype(a<ScriptHost&>().endTick())>);
static_assert(kIs<ScriptId, decltype(a<const ScriptHost&>().current())>);
static_assert(kIs<void, decltype(a<ScriptHost&>().ifRunaway(a<std::function<void()>>()))>);
static_assert(kIs<bool, decltype(a<const ScriptHost&>().hears(a<std::string_view>()))>);
static_assert(kIs<void, decltype(a<ScriptHost&>().emit(a<std::string_view>()))>);
static_assert(kIs<void, decltype(a<ScriptHost&>().emit(a<std::string_view>(), a<ScriptArguments>()))>);
static_assert(kIs<void, decltype(a<ScriptHost&>().call(a<ScriptId>(), a<const ScriptValue&>()))>);
static_assert(kIs<void, decltype(a<ScriptHost&>().call(a<ScriptId>(), a<const ScriptValue&>(), a<ScriptArguments>()))>);
static_assert(kIs<Result<ScriptValue>, decltype(a<ScriptHost&>().evaluate(a<std::string_view>()))>);
static_assert(
    kIs<Result<ScriptValue>, decltype(a<ScriptHost&>().evaluate(a<std::string_view>(), a<const std::string&>()))>);
static_assert(kIs<std::vector<ScriptProblem>, decltype(a<const ScriptHost&>().problems())>);
static_assert(kIs<std::size_t, decltype(a<const ScriptHost&>().memoryUsed())>);
static_assert(kIs<std::span<const ScriptFunction>, decltype(a<const ScriptHost&>().functions())>);
static_assert(kIs<std::span<const ScriptEvent>, decltype(a<const ScriptHost&>().events())>);
static_assert(kIs<std::string, decltype(a<const ScriptHost&>().reference())>);
static_assert(kIs<std::string, decltype(a<const ScriptHost&>().definitions())>);
static_assert(kIs<void, decltype(a<const ScriptHost&>().hashState(a<StateHash&>()))>);

// ScriptModule.h
static_assert(kExists<ScriptId>);

struct MyScriptModule : ScriptModule {
    std::vector<ScriptFunction> functions() override;
    std::vector<ScriptEvent> events() const override;
    void obey(std::string_view) override;
    void beginTick(std::span<const Actions>) override;
    void endTick() override;
    void halt(ScriptId) override;
    void forget(ScriptId) override;
    void hashState(StateHash&) const override;
};
static_assert(!std::is_abstract_v<MyScriptModule>);
static_assert(kIs<std::vector<ScriptFunction>, decltype(a<ScriptModule&>().functions())>);
static_assert(kIs<std::vector<ScriptEvent>, decltype(a<const ScriptModule&>().events())>);
static_assert(kIs<void, decltype(a<ScriptModule&>().obey(a<std::string_view>()))>);
static_assert(kIs<void, decltype(a<ScriptModule&>().beginTick(a<std::span<const Actions>>()))>);
static_assert(kIs<void, decltype(a<ScriptModule&>().endTick())>);
static_assert(kIs<void, decltype(a<ScriptModule&>().halt(a<ScriptId>()))>);
static_assert(kIs<void, decltype(a<ScriptModule&>().forget(a<ScriptId>()))>);
static_assert(kIs<void, decltype(a<const ScriptModule&>().hashState(a<StateHash&>()))>);

// ScriptQuota.h
static_assert(std::is_base_of_v<ScriptError, ScriptQuotaError>);

static_assert(kIs<ScriptQuota, decltype(ScriptQuota(a<int>(), a<std::string>()))>);
static_assert(kIs<void, decltype(a<ScriptQuota&>().take(a<ScriptId>()))>);
static_assert(kIs<void, decltype(a<ScriptQuota&>().take(a<ScriptId>(), a<int>()))>);
static_assert(kIs<void, decltype(a<ScriptQuota&>().giveBack(a<ScriptId>()))>);
static_assert(kIs<void, decltype(a<ScriptQuota&>().giveBack(a<ScriptId>(), a<int>()))>);
static_assert(kIs<void, decltype(a<ScriptQuota&>().forget(a<ScriptId>()))>);
static_assert(kIs<int, decltype(a<const ScriptQuota&>().used(a<ScriptId>()))>);

} // namespace kke::released
