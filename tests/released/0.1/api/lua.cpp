// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/lua/ScriptFunction.h>
#include <kke/lua/ScriptVM.h>
#include <kke/lua/ScriptValue.h>

namespace kke::released {

// ScriptFunction.h
static_assert(kIs<std::string, decltype(ScriptParameter::name)>);
static_assert(kIs<std::string, decltype(ScriptParameter::type)>);
static_assert(kIs<std::string, decltype(ScriptParameter::about)>);
static_assert(kIs<std::vector<ScriptParameter>, decltype(ScriptParameter::fields)>);
static_assert(kIs<double, decltype(ScriptParameter::low)>);
static_assert(kIs<double, decltype(ScriptParameter::high)>);
static_assert(inOrder({offsetof(ScriptParameter, name), offsetof(ScriptParameter, type),
                       offsetof(ScriptParameter, about), offsetof(ScriptParameter, fields),
                       offsetof(ScriptParameter, low), offsetof(ScriptParameter, high)}));
static_assert(
    kTakes<ScriptParameter, std::string, std::string, std::string, std::vector<ScriptParameter>, double, double>);
static_assert(kExists<ScriptArguments>);

static_assert(kIs<std::string, decltype(ScriptFunction::name)>);
static_assert(kIs<std::string, decltype(ScriptFunction::about)>);
static_assert(kIs<std::vector<ScriptParameter>, decltype(ScriptFunction::parameters)>);
static_assert(kIs<std::string, decltype(ScriptFunction::returns)>);
static_assert(kIs<std::function<ScriptValue(ScriptArguments)>, decltype(ScriptFunction::run)>);
static_assert(kIs<std::vector<ScriptParameter>, decltype(ScriptFunction::resultFields)>);
static_assert(kIs<int, decltype(ScriptFunction::cost)>);
static_assert(inOrder({offsetof(ScriptFunction, name), offsetof(ScriptFunction, about),
                       offsetof(ScriptFunction, parameters), offsetof(ScriptFunction, returns),
                       offsetof(ScriptFunction, run), offsetof(ScriptFunction, resultFields),
                       offsetof(ScriptFunction, cost)}));
static_assert(kTakes<ScriptFunction, std::string, std::string, std::vector<ScriptParameter>, std::string,
                     std::function<ScriptValue(ScriptArguments)>, std::vector<ScriptParameter>, int>);

static_assert(kIs<std::string, decltype(ScriptEvent::name)>);
static_assert(kIs<std::string, decltype(ScriptEvent::about)>);
static_assert(kIs<std::vector<ScriptParameter>, decltype(ScriptEvent::parameters)>);
static_assert(inOrder({offsetof(ScriptEvent, name), offsetof(ScriptEvent, about), offsetof(ScriptEvent, parameters)}));
static_assert(kTakes<ScriptEvent, std::string, std::string, std::vector<ScriptParameter>>);
static_assert(kIs<std::string, decltype(languageServerDefinitions(a<std::span<const ScriptFunction>>()))>);
static_assert(kIs<std::string, decltype(languageServerDefinitions(a<std::span<const ScriptFunction>>(),
                                                                  a<std::span<const ScriptEvent>>()))>);
static_assert(kIs<std::string, decltype(referenceMarkdown(a<std::span<const ScriptFunction>>()))>);
static_assert(kIs<std::string, decltype(referenceMarkdown(a<std::span<const ScriptFunction>>(),
                                                          a<std::span<const ScriptEvent>>()))>);

// ScriptVM.h
static_assert(kIs<std::size_t, decltype(ScriptVMSettings::memoryBytes)>);
static_assert(kIs<std::int64_t, decltype(ScriptVMSettings::instructions)>);
static_assert(kIs<std::uint64_t, decltype(ScriptVMSettings::seed)>);
static_assert(kIs<std::vector<Path>, decltype(ScriptVMSettings::moduleFolders)>);
static_assert(kIs<bool, decltype(ScriptVMSettings::strictGlobals)>);
static_assert(kIs<double, decltype(ScriptVMSettings::seconds)>);
static_assert(inOrder({offsetof(ScriptVMSettings, memoryBytes), offsetof(ScriptVMSettings, instructions),
                       offsetof(ScriptVMSettings, seed), offsetof(ScriptVMSettings, moduleFolders),
                       offsetof(ScriptVMSettings, strictGlobals), offsetof(ScriptVMSettings, seconds)}));
static_assert(kTakes<ScriptVMSettings, std::size_t, std::int64_t, std::uint64_t, std::vector<Path>, bool, double>);
static_assert(countsUp({ScriptLimit::None, ScriptLimit::Instructions, ScriptLimit::Memory}));
static_assert(kExists<ScriptAccount>);

static_assert(kIs<Result<ScriptValue>, decltype(ScriptOutcome::result)>);
static_assert(kIs<ScriptLimit, decltype(ScriptOutcome::passed)>);
static_assert(kIs<std::int64_t, decltype(ScriptOutcome::work)>);
static_assert(inOrder({offsetof(ScriptOutcome, result), offsetof(ScriptOutcome, passed),
                       offsetof(ScriptOutcome, work)}));
static_assert(kTakes<ScriptOutcome, Result<ScriptValue>, ScriptLimit, std::int64_t>);

static_assert(kIs<ScriptVM, decltype(ScriptVM(a<const ScriptVMSettings&>(), a<Log&>()))>);
static_assert(kIs<void, decltype(a<ScriptVM&>().define(a<ScriptFunction>()))>);
static_assert(kIs<Result<ScriptValue>, decltype(a<ScriptVM&>().run(a<std::string_view>(), a<std::string_view>()))>);
static_assert(kIs<Result<ScriptValue>, decltype(a<ScriptVM&>().runFile(a<const Path&>()))>);
static_assert(kIs<Result<ScriptValue>, decltype(a<ScriptVM&>().call(a<const ScriptValue&>()))>);
static_assert(kIs<Result<ScriptValue>, decltype(a<ScriptVM&>().call(a<const ScriptValue&>(), a<ScriptArguments>()))>);
static_assert(kIs<ScriptOutcome, decltype(a<ScriptVM&>().callApart(a<const ScriptValue&>(), a<ScriptArguments>(),
                                                                   a<ScriptAccount>(), a<std::string_view>()))>);
static_assert(kIs<bool, decltype(a<ScriptVM&>().withinLimits())>);
static_assert(kIs<ScriptValue, decltype(a<ScriptVM&>().newTable())>);
static_assert(kIs<ScriptValue, decltype(a<ScriptVM&>().newGlobals())>);
static_assert(kIs<Result<ScriptValue>, decltype(a<ScriptVM&>().compile(a<std::string_view>(), a<std::string_view>(),
                                                                       a<const ScriptValue&>()))>);
static_assert(kIs<Result<ScriptValue>, decltype(a<ScriptVM&>().copy(a<const ScriptValue&>()))>);
static_assert(kIs<void, decltype(a<ScriptVM&>().setGlobal(a<const std::string&>(), a<const ScriptValue&>()))>);
static_assert(kIs<void, decltype(a<ScriptVM&>().removeMadeBy(a<const ScriptValue&>(), a<ScriptAccount>()))>);
static_assert(kIs<void, decltype(a<ScriptVM&>().collectGarbage())>);
static_assert(kIs<std::vector<ScriptAccount>, decltype(a<const ScriptVM&>().gluttons())>);
static_assert(kIs<void, decltype(a<ScriptVM&>().pardon(a<ScriptAccount>()))>);
static_assert(kIs<std::size_t, decltype(a<const ScriptVM&>().memoryUsed())>);
static_assert(kIs<std::size_t, decltype(a<const ScriptVM&>().memoryUsed(a<ScriptAccount>()))>);
static_assert(kIs<void, decltype(a<const ScriptVM&>().hashState(a<StateHash&>()))>);

// ScriptValue.h
static_assert(std::is_base_of_v<std::runtime_error, ScriptError>);

static_assert(kIs<std::string, decltype(ScriptObject::type)>);
static_assert(kIs<std::shared_ptr<void>, decltype(ScriptObject::data)>);
static_assert(kIs<std::size_t, decltype(ScriptObject::bytes)>);
static_assert(inOrder({offsetof(ScriptObject, type), offsetof(ScriptObject, data), offsetof(ScriptObject, bytes)}));
static_assert(kTakes<ScriptObject, std::string, std::shared_ptr<void>, std::size_t>);

static_assert(countsUp({ScriptValue::Kind::Nil, ScriptValue::Kind::Boolean, ScriptValue::Kind::Number,
                        ScriptValue::Kind::Text, ScriptValue::Kind::Vec, ScriptValue::Kind::Table,
                        ScriptValue::Kind::Function, ScriptValue::Kind::Object, ScriptValue::Kind::Reference,
                        ScriptValue::Kind::Several}));
static_assert(kExists<ScriptValue::Field>);
static_assert(kExists<ScriptValue::Function>);
static_assert(kIs<ScriptValue, decltype(ScriptValue())>);
static_assert(kIs<ScriptValue, decltype(ScriptValue(a<bool>()))>);
static_assert(kIs<ScriptValue, decltype(ScriptValue(a<double>()))>);
static_assert(kIs<ScriptValue, decltype(ScriptValue(a<std::string>()))>);
static_assert(kIs<ScriptValue, decltype(ScriptValue(a<const char*>()))>);
static_assert(kIs<ScriptValue, decltype(ScriptValue(a<Vec3>()))>);
static_assert(kIs<ScriptValue, decltype(ScriptValue(a<ScriptObject>()))>);
static_assert(kIs<ScriptValue, decltype(ScriptValue(a<std::shared_ptr<const ScriptReference>>()))>);
static_assert(kIs<ScriptValue, decltype(ScriptValue::table(a<std::vector<ScriptValue>>()))>);
static_assert(kIs<ScriptValue,
                  decltype(ScriptValue::table(a<std::vector<ScriptValue>>(), a<std::vector<ScriptValue::Field>>()))>);
static_assert(kIs<ScriptValue, decltype(ScriptValue::function(a<ScriptValue::Function>()))>);
static_assert(kIs<ScriptValue, decltype(ScriptValue::several(a<std::vector<ScriptValue>>()))>);
static_assert(kIs<ScriptValue::Kind, decltype(a<const ScriptValue&>().kind())>);
static_assert(kIs<bool, decltype(a<const ScriptValue&>().is(a<ScriptValue::Kind>()))>);
static_assert(kIs<bool, decltype(a<const ScriptValue&>().given())>);
static_assert(kIs<bool, decltype(a<const ScriptValue&>().isVec())>);
static_assert(kIs<std::string, decltype(a<const ScriptValue&>().describe())>);
static_assert(kIs<bool, decltype(a<const ScriptValue&>().flag())>);
static_assert(kIs<double, decltype(a<const ScriptValue&>().exactNumber())>);
static_assert(kIs<float, decltype(a<const ScriptValue&>().number())>);
static_assert(kIs<int, decltype(a<const ScriptValue&>().integer())>);
static_assert(kIs<const std::string&, decltype(a<const ScriptValue&>().text())>);
static_assert(kIs<Vec2, decltype(a<const ScriptValue&>().vec2())>);
static_assert(kIs<Vec3, decltype(a<const ScriptValue&>().exactVec())>);
static_assert(kIs<Vec3, decltype(a<const ScriptValue&>().vec())>);
static_assert(kIs<bool, decltype(a<const ScriptValue&>().flag(a<bool>()))>);
static_assert(kIs<float, decltype(a<const ScriptValue&>().number(a<float>()))>);
static_assert(kIs<int, decltype(a<const ScriptValue&>().integer(a<int>()))>);
static_assert(kIs<Vec2, decltype(a<const ScriptValue&>().vec2(a<Vec2>()))>);
static_assert(kIs<Vec3, decltype(a<const ScriptValue&>().vec(a<Vec3>()))>);
static_assert(kIs<std::span<const ScriptValue>, decltype(a<const ScriptValue&>().items())>);
static_assert(kIs<std::span<const ScriptValue::Field>, decltype(a<const ScriptValue&>().fields())>);
static_assert(kIs<const ScriptValue&, decltype(a<const ScriptValue&>().operator[](a<std::string_view>()))>);
static_assert(kIs<std::span<const ScriptValue>, decltype(a<const ScriptValue&>().values())>);
static_assert(kIs<const ScriptReference*, decltype(a<const ScriptValue&>().reference())>);
static_assert(kIs<const ScriptObject&, decltype(a<const ScriptValue&>().object())>);
static_assert(kIs<ScriptValue, decltype(a<const ScriptValue&>().operator()(a<std::span<const ScriptValue>>()))>);

} // namespace kke::released
