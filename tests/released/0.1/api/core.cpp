// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/core/DataFile.h>
#include <kke/core/DataReader.h>
#include <kke/core/Files.h>
#include <kke/core/Geometry.h>
#include <kke/core/Handle.h>
#include <kke/core/Log.h>
#include <kke/core/Math.h>
#include <kke/core/Noise.h>
#include <kke/core/Random.h>
#include <kke/core/RayCast.h>
#include <kke/core/Result.h>
#include <kke/core/Spring.h>
#include <kke/core/StateHash.h>
#include <kke/core/System.h>
#include <kke/core/Text.h>
#include <kke/core/TriangleMesh.h>
#include <kke/core/Value.h>
#include <kke/core/Workers.h>

namespace kke::released {

// DataFile.h
static_assert(countsUp({Syntax::Json, Syntax::Yaml}));

static_assert(kIs<Path, decltype(DataFile::path)>);
static_assert(kIs<Syntax, decltype(DataFile::syntax)>);
static_assert(kIs<Value, decltype(DataFile::root)>);
static_assert(inOrder({offsetof(DataFile, path), offsetof(DataFile, syntax), offsetof(DataFile, root)}));
static_assert(kTakes<DataFile, Path, Syntax, Value>);
static_assert(kIs<std::optional<Path>, decltype(DataFile::find(a<const Path&>()))>);
static_assert(kIs<Result<DataFile>, decltype(DataFile::load(a<const Path&>(), a<Log&>()))>);
static_assert(kIs<Result<DataFile>, decltype(DataFile::parse(a<std::string_view>(), a<const Path&>()))>);
static_assert(kIs<std::string, decltype(a<const DataFile&>().text())>);
static_assert(kIs<Result<>, decltype(a<const DataFile&>().save())>);

// DataReader.h
static_assert(kIs<double, decltype(Range::low)>);
static_assert(kIs<double, decltype(Range::high)>);
static_assert(kIs<bool, decltype(Range::lowExcluded)>);
static_assert(inOrder({offsetof(Range, low), offsetof(Range, high), offsetof(Range, lowExcluded)}));
static_assert(kTakes<Range, double, double, bool>);
static_assert(kIs<Range, decltype(Range::atLeast(a<double>()))>);
static_assert(kIs<Range, decltype(Range::above(a<double>()))>);
static_assert(kIs<Range, decltype(Range::above(a<double>(), a<double>()))>);

static_assert(kIs<DataNode, decltype(a<const DataNode&>().operator[](a<std::string_view>()))>);
static_assert(kIs<DataNode, decltype(a<const DataNode&>().required(a<std::string_view>()))>);
static_assert(kIs<void, decltype(a<const DataNode&>().ignore(a<std::string_view>()))>);
static_assert(kIs<std::vector<DataNode>, decltype(a<const DataNode&>().items())>);
static_assert(kIs<std::vector<DataNode>, decltype(a<const DataNode&>().members())>);
static_assert(kIs<bool, decltype(a<const DataNode&>().read(a<bool&>()))>);
static_assert(kIs<bool, decltype(a<const DataNode&>().read(a<float&>()))>);
static_assert(kIs<bool, decltype(a<const DataNode&>().read(a<float&>(), a<Range>()))>);
static_assert(kIs<bool, decltype(a<const DataNode&>().read(a<int&>()))>);
static_assert(kIs<bool, decltype(a<const DataNode&>().read(a<int&>(), a<Range>()))>);
static_assert(kIs<bool, decltype(a<const DataNode&>().read(a<std::uint32_t&>()))>);
static_assert(kIs<bool, decltype(a<const DataNode&>().read(a<std::uint32_t&>(), a<Range>()))>);
static_assert(kIs<bool, decltype(a<const DataNode&>().read(a<std::string&>()))>);
static_assert(kIs<bool, decltype(a<const DataNode&>().read(a<std::vector<std::string>&>()))>);
static_assert(kIs<bool, decltype(a<const DataNode&>().read(a<Vec2&>()))>);
static_assert(kIs<bool, decltype(a<const DataNode&>().read(a<Vec2&>(), a<Range>()))>);
static_assert(kIs<bool, decltype(a<const DataNode&>().read(a<Vec3&>()))>);
static_assert(kIs<bool, decltype(a<const DataNode&>().read(a<Vec3&>(), a<Range>()))>);
static_assert(kIs<bool, decltype(a<const DataNode&>().readColor(a<Vec3&>()))>);
static_assert(
    kIs<std::optional<std::size_t>, decltype(a<const DataNode&>().wordIndex(a<std::span<const std::string_view>>()))>);
static_assert(kIs<void, decltype(a<const DataNode&>().requireVersion(a<int>()))>);
static_assert(kIs<void, decltype(a<const DataNode&>().reject(a<std::string_view>()))>);
static_assert(kIs<void, decltype(a<const DataNode&>().warn(a<std::string_view>()))>);
static_assert(kIs<Value, decltype(a<const DataNode&>().unknownKeys())>);
static_assert(kIs<const Value&, decltype(a<const DataNode&>().value())>);
static_assert(kIs<bool, decltype(a<const DataNode&>().is(a<Value::Kind>()))>);
static_assert(kIs<const std::string&, decltype(a<const DataNode&>().key())>);

static_assert(kIs<DataReader, decltype(DataReader(a<const DataFile&>(), a<Log&>()))>);
static_assert(kIs<DataNode, decltype(a<DataReader&>().root())>);
static_assert(kIs<Result<>, decltype(a<DataReader&>().finish())>);

// Files.h
static_assert(kExists<Path>);
static_assert(kIs<Result<std::string>, decltype(readFile(a<const Path&>()))>);
static_assert(kIs<Result<std::string>, decltype(readTextFile(a<const Path&>()))>);
static_assert(kIs<Result<>, decltype(writeFile(a<const Path&>(), a<std::string_view>()))>);

// Geometry.h
static_assert(kIs<float, decltype(cross(a<Vec2>(), a<Vec2>()))>);
static_assert(kIs<Vec2, decltype(nearestOnSegment(a<Vec2>(), a<Vec2>(), a<Vec2>()))>);
static_assert(kIs<float, decltype(distanceToSegment(a<Vec2>(), a<Vec2>(), a<Vec2>()))>);
static_assert(kIs<std::vector<Vec2>, decltype(convexHull(a<std::vector<Vec2>>()))>);

// Log.h
static_assert(kIs<bool, decltype(LogSettings::print)>);

static_assert(kIs<Log, decltype(Log())>);
static_assert(kIs<Log, decltype(Log(a<const LogSettings&>()))>);
static_assert(kIs<std::vector<std::string>, decltype(a<const Log&>().warnings())>);
static_assert(kIs<std::vector<std::string>, decltype(a<const Log&>().errors())>);

// Math.h
static_assert(kExists<Vec2>);
static_assert(kExists<Vec3>);
static_assert(kExists<Vec4>);
static_assert(kExists<Quat>);
static_assert(kExists<Mat3>);
static_assert(kExists<Mat4>);
static_assert(kExists<decltype(kTicksPerSecond)>);
static_assert(kExists<decltype(kTickSeconds)>);
static_assert(kExists<decltype(kInfinity)>);
static_assert(kExists<decltype(kUp)>);

static_assert(kIs<Vec3, decltype(Transform::position)>);
static_assert(kIs<Quat, decltype(Transform::rotation)>);
static_assert(kIs<Vec3, decltype(Transform::scale)>);
static_assert(inOrder({offsetof(Transform, position), offsetof(Transform, rotation), offsetof(Transform, scale)}));
static_assert(kTakes<Transform, Vec3, Quat, Vec3>);
static_assert(kIs<Mat4, decltype(a<const Transform&>().matrix())>);
static_assert(kIs<Transform, decltype(Transform::fromMatrix(a<const Mat4&>()))>);

static_assert(kIs<Vec3, decltype(Bounds::min)>);
static_assert(kIs<Vec3, decltype(Bounds::max)>);
static_assert(inOrder({offsetof(Bounds, min), offsetof(Bounds, max)}));
static_assert(kTakes<Bounds, Vec3, Vec3>);
static_assert(kIs<void, decltype(a<Bounds&>().include(a<Vec3>()))>);
static_assert(kIs<void, decltype(a<Bounds&>().include(a<const Bounds&>()))>);
static_assert(kIs<bool, decltype(a<const Bounds&>().empty())>);
static_assert(kIs<Vec3, decltype(a<const Bounds&>().center())>);
static_assert(kIs<Vec3, decltype(a<const Bounds&>().size())>);
static_assert(kIs<Bounds, decltype(a<const Bounds&>().transformed(a<const Mat4&>()))>);
static_assert(kIs<Vec3, decltype(transformPoint(a<const Mat4&>(), a<Vec3>()))>);
static_assert(kIs<Vec2, decltype(onGround(a<Vec3>()))>);
static_assert(kIs<Vec3, decltype(atHeight(a<Vec2>()))>);
static_assert(kIs<Vec3, decltype(atHeight(a<Vec2>(), a<float>()))>);
static_assert(kIs<Vec3, decltype(normalizeOr(a<Vec3>(), a<Vec3>()))>);
static_assert(kIs<Vec3, decltype(directionFromYaw(a<float>()))>);
static_assert(kIs<Quat, decltype(rotationFromYaw(a<float>()))>);
static_assert(kIs<float, decltype(yawFromDirection(a<Vec3>()))>);
static_assert(kIs<float, decltype(wrapDegrees(a<float>()))>);
static_assert(kIs<float, decltype(mixDegrees(a<float>(), a<float>(), a<float>()))>);
static_assert(kIs<float, decltype(turnTowards(a<float>(), a<float>(), a<float>()))>);
static_assert(kIs<float, decltype(easeFraction(a<float>(), a<float>()))>);
static_assert(kIs<Vec3, decltype(linearFromSrgb(a<Vec3>()))>);
static_assert(kIs<Vec3, decltype(srgbFromLinear(a<Vec3>()))>);
static_assert(kIs<Vec3, decltype(colorFromHex(a<unsigned int>()))>);

// Noise.h
static_assert(kIs<float, decltype(valueNoise(a<Vec2>()))>);
static_assert(kIs<float, decltype(valueNoise(a<Vec2>(), a<std::uint32_t>()))>);
static_assert(kIs<float, decltype(valueNoise(a<Vec3>()))>);
static_assert(kIs<float, decltype(valueNoise(a<Vec3>(), a<std::uint32_t>()))>);
static_assert(kIs<float, decltype(fractalNoise(a<Vec2>(), a<int>()))>);
static_assert(kIs<float, decltype(fractalNoise(a<Vec2>(), a<int>(), a<std::uint32_t>()))>);

// Random.h
static_assert(kIs<std::uint64_t, decltype(mixSeeds(a<std::uint64_t>(), a<std::uint64_t>()))>);

static_assert(kIs<Random, decltype(Random())>);
static_assert(kIs<Random, decltype(Random(a<std::uint64_t>()))>);
static_assert(kIs<std::uint32_t, decltype(a<Random&>().next())>);
static_assert(kIs<float, decltype(a<Random&>().unit())>);
static_assert(kIs<float, decltype(a<Random&>().range(a<float>(), a<float>()))>);
static_assert(kIs<bool, decltype(a<Random&>().chance(a<float>()))>);
static_assert(kIs<std::uint32_t, decltype(a<Random&>().below(a<std::uint32_t>()))>);
static_assert(kIs<std::uint64_t, decltype(a<const Random&>().state())>);

// RayCast.h
static_assert(countsUp({RayStops::AtAnything, RayStops::AtOpaque}));

static_assert(kIs<Vec3, decltype(Ray::origin)>);
static_assert(kIs<Vec3, decltype(Ray::direction)>);
static_assert(kIs<float, decltype(Ray::length)>);
static_assert(kIs<RayStops, decltype(Ray::stops)>);
static_assert(inOrder({offsetof(Ray, origin), offsetof(Ray, direction), offsetof(Ray, length), offsetof(Ray, stops)}));
static_assert(kTakes<Ray, Vec3, Vec3, float, RayStops>);

static_assert(kIs<Vec3, decltype(RayHit::position)>);
static_assert(kIs<Vec3, decltype(RayHit::normal)>);
static_assert(kIs<float, decltype(RayHit::distance)>);
static_assert(kIs<bool, decltype(RayHit::opaque)>);
static_assert(inOrder({offsetof(RayHit, position), offsetof(RayHit, normal), offsetof(RayHit, distance),
                       offsetof(RayHit, opaque)}));
static_assert(kTakes<RayHit, Vec3, Vec3, float, bool>);
static_assert(kExists<RayCaster>);
static_assert(kExists<SphereCaster>);

// Result.h
static_assert(kIs<std::string, decltype(Error::message)>);
static_assert(kIs<void, decltype(assertionFailed(a<const char*>()))>);
static_assert(kIs<void, decltype(assertionFailed(a<const char*>(), a<std::source_location>()))>);

// Spring.h
static_assert(kIs<void, decltype(springTowards(a<float&>(), a<float&>(), a<float>(), a<float>(), a<float>()))>);
static_assert(kIs<void, decltype(springTowards(a<Vec3&>(), a<Vec3&>(), a<Vec3>(), a<float>(), a<float>()))>);

// StateHash.h
static_assert(kIs<void, decltype(a<StateHash&>().addBytes(a<std::span<const std::byte>>()))>);
static_assert(kIs<void, decltype(a<StateHash&>().addText(a<std::string_view>()))>);
static_assert(kIs<std::uint64_t, decltype(a<const StateHash&>().value())>);
static_assert(kIs<std::string, decltype(a<const StateHash&>().text())>);

// System.h
static_assert(kIs<std::optional<std::string>, decltype(environmentValue(a<const char*>()))>);
static_assert(kIs<bool, decltype(environmentSwitch(a<const char*>()))>);
static_assert(kIs<Path, decltype(dataDirectory())>);
static_assert(kIs<Path, decltype(userConfigDirectory())>);
static_assert(kIs<Path, decltype(userDataDirectory())>);
static_assert(kIs<Path, decltype(userCacheDirectory())>);
static_assert(kIs<bool, decltype(isPackedGame())>);

// Text.h
static_assert(kIs<std::string, decltype(lowerCase(a<std::string_view>()))>);
static_assert(kIs<bool, decltype(equalIgnoringCase(a<std::string_view>(), a<std::string_view>()))>);
static_assert(kIs<std::optional<double>, decltype(parseNumber(a<std::string_view>()))>);
static_assert(kIs<std::string, decltype(joinWords(a<std::span<const std::string_view>>()))>);
static_assert(
    kIs<std::string_view, decltype(nearestWord(a<std::string_view>(), a<std::span<const std::string_view>>()))>);
static_assert(kIs<std::string, decltype(suggestionFor(a<std::string_view>(), a<std::span<const std::string_view>>()))>);

// TriangleMesh.h
static_assert(kIs<std::vector<Vec3>, decltype(TriangleMesh::positions)>);
static_assert(kIs<std::vector<std::uint32_t>, decltype(TriangleMesh::indices)>);
static_assert(inOrder({offsetof(TriangleMesh, positions), offsetof(TriangleMesh, indices)}));
static_assert(kTakes<TriangleMesh, std::vector<Vec3>, std::vector<std::uint32_t>>);
static_assert(kIs<void, decltype(a<TriangleMesh&>().addTriangle(a<Vec3>(), a<Vec3>(), a<Vec3>()))>);
static_assert(kIs<void, decltype(a<TriangleMesh&>().addQuad(a<Vec3>(), a<Vec3>(), a<Vec3>(), a<Vec3>()))>);
static_assert(kIs<void, decltype(a<TriangleMesh&>().addBox(a<const Bounds&>()))>);
static_assert(kIs<void, decltype(a<TriangleMesh&>().addBox(a<const Bounds&>(), a<const Mat4&>()))>);
static_assert(kIs<void, decltype(a<TriangleMesh&>().append(a<const TriangleMesh&>()))>);
static_assert(kIs<void, decltype(a<TriangleMesh&>().append(a<const TriangleMesh&>(), a<const Mat4&>()))>);
static_assert(kIs<std::size_t, decltype(a<const TriangleMesh&>().triangleCount())>);
static_assert(kIs<Bounds, decltype(a<const TriangleMesh&>().bounds())>);

// Value.h
static_assert(countsUp({Value::Kind::Null, Value::Kind::Bool, Value::Kind::Number, Value::Kind::Text, Value::Kind::List,
                        Value::Kind::Object}));
static_assert(kIs<Value, decltype(Value())>);
static_assert(kIs<Value, decltype(Value(a<bool>()))>);
static_assert(kIs<Value, decltype(Value(a<double>()))>);
static_assert(kIs<Value, decltype(Value(a<float>()))>);
static_assert(kIs<Value, decltype(Value(a<std::string>()))>);
static_assert(kIs<Value, decltype(Value(a<std::string_view>()))>);
static_assert(kIs<Value, decltype(Value(a<const char*>()))>);
static_assert(kIs<Value, decltype(Value(a<Vec2>()))>);
static_assert(kIs<Value, decltype(Value(a<Vec3>()))>);
static_assert(kIs<Value, decltype(Value(a<std::span<const std::string>>()))>);
static_assert(kIs<Value, decltype(Value::list())>);
static_assert(kIs<Value, decltype(Value::object())>);
static_assert(kIs<Value::Kind, decltype(a<const Value&>().kind())>);
static_assert(kIs<bool, decltype(a<const Value&>().flag())>);
static_assert(kIs<double, decltype(a<const Value&>().number())>);
static_assert(kIs<const std::string&, decltype(a<const Value&>().text())>);
static_assert(kIs<std::span<const Value>, decltype(a<const Value&>().items())>);
static_assert(kIs<std::span<const std::string>, decltype(a<const Value&>().keys())>);
static_assert(kIs<const Value*, decltype(a<const Value&>().find(a<std::string_view>()))>);
static_assert(kIs<const Value&, decltype(a<const Value&>().operator[](a<std::string_view>()))>);
static_assert(kIs<void, decltype(a<Value&>().push(a<Value>()))>);
static_assert(kIs<void, decltype(a<Value&>().set(a<std::string_view>(), a<Value>()))>);
static_assert(kIs<int, decltype(a<const Value&>().line())>);
static_assert(kIs<bool, decltype(a<const Value&>().operator==(a<const Value&>()))>);

// Workers.h
static_assert(kIs<Workers, decltype(Workers())>);
static_assert(kIs<Workers, decltype(Workers(a<int>()))>);
static_assert(kIs<int, decltype(a<const Workers&>().threadCount())>);

static_assert(kIs<std::size_t, decltype(Workers::Slice::begin)>);
static_assert(kIs<std::size_t, decltype(Workers::Slice::end)>);
static_assert(kIs<int, decltype(Workers::Slice::thread)>);
static_assert(inOrder({offsetof(Workers::Slice, begin), offsetof(Workers::Slice, end),
                       offsetof(Workers::Slice, thread)}));
static_assert(kTakes<Workers::Slice, std::size_t, std::size_t, int>);
static_assert(kIs<void, decltype(a<Workers&>().parallelFor(a<std::size_t>(), a<std::size_t>(),
                                                           a<const std::function<void(Workers::Slice)>&>()))>);

} // namespace kke::released
