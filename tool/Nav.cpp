#include "Arguments.h"
#include "Commands.h"
#include "FindModel.h"

#include <kke/scene/Placement.h>
#include <kke/world/Level.h>

#include <algorithm>
#include <array>
#include <ranges>

namespace kke::tool {
namespace {

constexpr float kReach = 4; // m along each axis within which a point finds the mesh.
constexpr int kMaxWork = 65'535;

struct Setting {
    std::string_view flag;
    std::string_view help;
    float NavMeshSettings::* field;
};

constexpr std::array kSettings{
    Setting{"--radius", "The walker's radius", &NavMeshSettings::agentRadius},
    Setting{"--height", "The headroom that it needs", &NavMeshSettings::agentHeight},
    Setting{"--climb", "The highest step that it takes", &NavMeshSettings::agentMaxClimb},
    Setting{"--cell", "The size of the bake's cells", &NavMeshSettings::cellSize},
};

struct Request {
    Vec3 from{0};
    Vec3 to{0};
    NavMeshSettings walker;
};

Result<Vec3> readPoint(const Arguments& arguments, const std::string& flag) {
    const std::string& text = arguments.options.at(flag);
    std::vector<std::optional<double>> numbers;
    for (const auto piece : std::views::split(text, ',')) {
        std::string number(piece.begin(), piece.end());
        numbers.push_back(parseNumber(number.erase(0, number.find_first_not_of(' '))));
    }
    if (numbers.size() != 3 || std::ranges::contains(numbers, std::optional<double>())) {
        return fail("{} must be three numbers, X,Y,Z, not \"{}\"", flag, text);
    }
    return Vec3(*numbers[0], *numbers[1], *numbers[2]);
}

Result<Request> readRequest(const Arguments& arguments) {
    const auto from = readPoint(arguments, "--from");
    KKE_TRY(from);
    const auto to = readPoint(arguments, "--to");
    KKE_TRY(to);
    Request request{*from, *to};
    for (const Setting& setting : kSettings) {
        if (const auto given = arguments.options.find(setting.flag); given != arguments.options.end()) {
            const auto metres = parseNumber(given->second);
            if (!metres || *metres < 0) {
                return fail("{} must be a length in metres, not \"{}\"", setting.flag, given->second);
            }
            request.walker.*setting.field = static_cast<float>(*metres);
        }
    }
    return request;
}

bool namesScene(const std::string& subject) {
    constexpr std::array<std::string_view, 3> kExtensions{".json", ".yml", ".yaml"};
    return std::ranges::contains(kExtensions, lowerCase(Path(subject).extension().string())) ||
           (!namesModelFile(subject) && DataFile::find(subject));
}

/// A scene is baked as a game bakes it. A model is its bare triangles, where its file has them.
/// The ends of `request` count Y from a scene's ground, and are raised onto its hills.
Result<NavMesh> bake(const Arguments& arguments, Request& request, Log& log) {
    const NavMeshSettings& walker = request.walker;
    const std::string& subject = arguments.subjects.front();
    auto catalog = AssetCatalog::open(arguments.catalog, log);
    KKE_TRY(catalog);
    Workers workers;
    if (!namesScene(subject)) {
        const auto asset = findAsset(subject, *catalog);
        KKE_TRY(asset);
        return NavMesh::build({rigidTriangles(*asset->model)}, walker, workers)
            .transform_error([&](const Error& error) { return fail("{}: {}", subject, error.message).error(); });
    }
    auto scene = SceneFile::load(subject, log);
    KKE_TRY(scene);
    request.from = scene->ground.surface().above(request.from);
    request.to = scene->ground.surface().above(request.to);
    const auto level = Level::load(std::move(*scene), *catalog, workers, log, {.navigation = walker});
    KKE_TRY(level);
    if (level->navMesh() == nullptr) {
        return fail("{}: the scene has no navmesh, so there is nowhere to walk", subject);
    }
    return level->navMesh()->copy();
}

Result<NavPoint> standAt(const NavQuery& query, Vec3 point, const std::string& subject, std::string_view flag) {
    if (const NavPoint found = query.nearestPoint(point, Vec3(kReach))) {
        return found;
    }
    return fail("{}: there is nowhere to stand within {} m of {} {},{},{}", subject, kReach, flag, point.x, point.y,
                point.z);
}

void printPath(const NavMesh& mesh, const NavPath& path, bool asJson) {
    float length = 0;
    Value points = Value::list();
    for (std::size_t i = 0; i < path.corners.size(); ++i) {
        length += i == 0 ? 0 : glm::distance(path.corners[i - 1], path.corners[i]);
        points.push(path.corners[i]);
    }
    if (asJson) {
        Value report = Value::object();
        report.set("polygons", mesh.polygonCount());
        report.set("points", std::move(points));
        report.set("partial", path.partial);
        report.set("length", length);
        printJson(report);
        return;
    }
    printLine(formatText("polygons: {}, points: {}, length: {:.2f} m{}", mesh.polygonCount(), path.corners.size(),
                         length, path.partial ? ", partial: it ends short of the goal" : ""));
    for (const Vec3 corner : path.corners) {
        printLine(formatText("{:9.2f} {:9.2f} {:9.2f}", corner.x, corner.y, corner.z));
    }
}

Result<> findPath(const Arguments& arguments, Request request, Log& log) {
    const auto mesh = bake(arguments, request, log);
    KKE_TRY(mesh);
    NavQuery query(*mesh, kMaxWork);
    const auto from = standAt(query, request.from, arguments.subjects.front(), "--from");
    KKE_TRY(from);
    const auto to = standAt(query, request.to, arguments.subjects.front(), "--to");
    KKE_TRY(to);
    printPath(*mesh, query.findPath(*from, *to), arguments.json);
    return {};
}

} // namespace

int runNav(int argc, const char* const* argv) {
    Usage usage{.description = "Bakes the navmesh of a scene or a model, and finds a path on it.",
                .subjectName = "LEVEL",
                .subjectHelp = "A scene file, a model's file or a model's name",
                .options = {{"--from", "Where the path starts", "X,Y,Z", true}, {"--to", "Its goal", "X,Y,Z", true}}};
    for (const Setting& setting : kSettings) {
        usage.options.push_back({std::string(setting.flag),
                                 formatText("{} ({})", setting.help, NavMeshSettings().*setting.field), "METRES"});
    }
    const auto arguments = parseArguments(argc, argv, usage);
    if (!arguments) {
        return arguments.error();
    }
    Log log;
    const auto request = readRequest(*arguments);
    const Result<> found = request.and_then([&](const Request& asked) { return findPath(*arguments, asked, log); });
    if (!found) {
        log.error("{}", found.error().message);
        return request ? 1 : 2;
    }
    return arguments->statusAfter(log);
}

} // namespace kke::tool
