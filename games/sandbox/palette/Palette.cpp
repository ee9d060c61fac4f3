#include "palette/Palette.h"

#include <kke/ai/Species.h>
#include <kke/app/SpeciesLook.h>
#include <kke/core/DataReader.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace sandbox {
namespace {

constexpr std::string_view kLiving = "Herds and markers";

struct Offers {
    std::vector<std::string> first;
    std::vector<std::string> walkThrough;
    std::map<std::string, Item> companions;
};

kke::SceneLight lampAt(kke::Vec3 position) {
    return {.position = position, .color = {1, 0.72f, 0.4f}, .intensity = 1.5f};
}

/// Wide enough that cows and horses do not stand in each other.
kke::SceneHerd herdOf(const kke::Species& species) {
    kke::SceneHerd herd{species.id, species.flocks ? 6 : 1};
    herd.radius = std::max(herd.radius, std::round(species.radius * static_cast<float>(herd.count)));
    return herd;
}

kke::Result<Offers> readOffers(const kke::Path& file, kke::Log& log) {
    const auto document = kke::DataFile::load(file, log);
    KKE_TRY(document);
    kke::DataReader reader(*document, log);
    const kke::DataNode root = reader.root();
    root.required("version").requireVersion(1);
    Offers offers;
    root["first"].read(offers.first);
    root["walkThrough"].read(offers.walkThrough);
    for (const kke::DataNode& node : root["places"].members()) {
        kke::ScenePlace place;
        node.required("kind").read(place.kind);
        node["radius"].read(place.radius, kke::Range::above(0, 100));
        offers.companions[node.key()] = place;
    }
    for (const kke::DataNode& node : root["lights"].members()) {
        kke::Vec3 position{0};
        node.read(position);
        offers.companions[node.key()] = lampAt(position);
    }
    KKE_TRY(reader.finish());
    return offers;
}

std::vector<PaletteEntry> livingEntries(kke::Log& log) {
    std::vector<PaletteEntry> entries;
    const kke::SpeciesLookPlans looks = kke::builtinLooks(log);
    for (const kke::Species& species : kke::builtinSpecies()) {
        if (const auto look = looks.find(species.id); look != looks.end() && !look->second.models.empty()) {
            const kke::CreatureModelPlan& model = look->second.models.back();
            entries.push_back({species.id,
                               readableName(species.id),
                               std::string(kLiving),
                               {model.model, {model.pack}},
                               {herdOf(species)}});
        }
    }
    const std::array<std::pair<std::string, Item>, 4> markers{
        {{"light", lampAt({0, 2.5f, 0})},
         {"water", kke::ScenePlace{"water"}},
         {"food", kke::ScenePlace{"food"}},
         {"spawn", kke::SceneSpawn{.yaw = 180, .facing = {{0, -1}}}}}};
    for (const auto& [name, item] : markers) {
        entries.push_back({name, readableName(name), std::string(kLiving), {}, {item}});
    }
    return entries;
}

/// For each of the kit's models, the name of its folder.
std::map<std::string, std::string> kitThemes(const kke::Path& kit) {
    std::map<std::string, std::string> themes;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator file(kit, error); !error && file != end(file);
         file.increment(error)) {
        themes[file->path().stem().string()] = file->path().parent_path().filename().string();
    }
    return themes;
}

PaletteEntry kitEntry(const std::string& name, const std::string& theme, const Offers& offers) {
    const bool solid = !std::ranges::contains(offers.walkThrough, name);
    const kke::SceneObject object{.asset = name, .collision = solid ? kke::Collision::Mesh : kke::Collision::None};
    PaletteEntry entry{name, readableName(name), readableName(theme), {name, {std::string(kke::kKitPack)}}, {object}};
    if (const auto companion = offers.companions.find(name); companion != offers.companions.end()) {
        entry.items.push_back(companion->second);
    }
    if (theme == "animals" || theme == "people") {
        entry.label += " figure"; // It stands still: a herd is what lives.
    }
    return entry;
}

} // namespace

kke::Result<Palette> Palette::load(const kke::Path& file, const kke::AssetCatalog& catalog, kke::Log& log) {
    const auto offers = readOffers(file, log);
    KKE_TRY(offers);
    std::vector<PaletteEntry> kit;
    std::map<std::string, std::string> themes = kitThemes(catalog.settings().kitFolder);
    for (const std::string& name : catalog.models(kke::kKitPack)) {
        kit.push_back(kitEntry(name, themes[name], *offers));
        if (catalog.originOf({name}) == kke::AssetOrigin::Pack) {
            std::get<kke::SceneObject>(kit.back().items.front()).pack = kke::kKitPack;
        }
    }
    const std::array<std::string_view, 3> usual{"Farm", "Nature", "Town"};
    std::ranges::stable_sort(kit, {}, [&](const PaletteEntry& entry) {
        return std::tuple(std::ranges::find(offers->first, entry.name), std::ranges::find(usual, entry.group),
                          std::string_view(entry.group));
    });

    Palette palette;
    palette.m_entries = livingEntries(log);
    const auto favourites = kit.begin() + static_cast<std::ptrdiff_t>(std::min(offers->first.size(), kit.size()));
    palette.m_entries.insert(palette.m_entries.begin(), kit.begin(), favourites);
    palette.m_entries.insert(palette.m_entries.end(), favourites, kit.end());
    for (const std::string& pack : catalog.packs()) {
        for (const std::string& name : pack != kke::kKitPack ? catalog.models(pack) : std::vector<std::string>()) {
            palette.m_entries.push_back(
                {name, readableName(name), pack, {name, {pack}}, {kke::SceneObject{.asset = name, .pack = pack}}});
        }
    }
    for (const PaletteEntry& entry : palette.m_entries) {
        if (!std::ranges::contains(palette.m_groups, entry.group)) {
            palette.m_groups.push_back(entry.group);
        }
    }
    return palette;
}

std::vector<const PaletteEntry*> Palette::find(std::string_view group, std::string_view search) const {
    std::vector<const PaletteEntry*> found;
    for (const PaletteEntry& entry : m_entries) {
        if ((group.empty() || entry.group == group) &&
            matches(kke::formatText("{} {} {}", entry.label, entry.name, entry.group), search)) {
            found.push_back(&entry);
        }
    }
    std::ranges::stable_sort(found, {}, [&](const PaletteEntry* entry) {
        return kke::equalIgnoringCase(entry->label, search) ? 0 : matches(entry->label, search) ? 1 : 2;
    });
    return found;
}

bool matches(std::string_view text, std::string_view search) {
    const std::string lower = kke::lowerCase(text);
    return std::ranges::all_of(std::views::split(search, ' '),
                               [&](const auto word) { return lower.contains(kke::lowerCase(std::string_view(word))); });
}

} // namespace sandbox
