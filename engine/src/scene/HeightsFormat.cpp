#include "scene/HeightsFormat.h"

#include <charconv>
#include <optional>
#include <span>

namespace kke {
namespace {

constexpr std::size_t kRowLength = GroundHeights::kTileSide;
constexpr int kMaxMillimetres = static_cast<int>(GroundHeights::kHighest) * 1000;

std::optional<int> wholeNumber(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::string keyOf(GroundHeights::TilePlace place) {
    return formatText("{},{}", place.first, place.second);
}

/// A place has one spelling, so no two keys name the same tile.
std::optional<GroundHeights::TilePlace> placeOf(std::string_view key) {
    const std::size_t comma = key.find(',');
    const auto x = wholeNumber(key.substr(0, comma));
    const auto z = wholeNumber(key.substr(comma + 1));
    return x && z && keyOf({*x, *z}) == key ? std::optional(std::pair(*x, *z)) : std::nullopt;
}

void readRow(const DataNode& node, std::span<std::int32_t> row) {
    std::string text;
    node.read(text);
    std::size_t count = 0;
    for (std::size_t start = text.find_first_not_of(' '); start != std::string::npos; ++count) {
        const std::size_t end = text.find(' ', start);
        const std::string_view word = std::string_view(text).substr(start, end - start);
        const auto height = wholeNumber(word);
        if (!height || *height < -kMaxMillimetres || *height > kMaxMillimetres) {
            node.reject(formatText(R"(must hold whole millimetres from -{0} to {0}, not "{1}")", kMaxMillimetres,
                                   word.substr(0, 20)));
            return;
        }
        if (count < row.size()) {
            row[count] = *height;
        }
        start = text.find_first_not_of(' ', end);
    }
    if (count != row.size()) {
        node.reject(formatText("must hold {} heights with spaces between them, not {}", row.size(), count));
    }
}

GroundHeights::Tile readTile(const DataNode& node) {
    GroundHeights::Tile tile{};
    const std::vector<DataNode> rows = node.items();
    if (rows.size() != kRowLength) {
        node.reject(formatText("must have {} rows, not {}", kRowLength, rows.size()));
        return tile;
    }
    for (std::size_t row = 0; row < kRowLength; ++row) {
        readRow(rows[row], std::span(tile).subspan(row * kRowLength, kRowLength));
    }
    return tile;
}

} // namespace

GroundHeights readHeights(const DataNode& node) {
    float spacing = GroundHeights().spacing();
    node["spacing"].read(spacing, {GroundHeights::kMinSpacing, GroundHeights::kMaxSpacing});
    GroundHeights heights(spacing);
    const DataNode tiles = node["tiles"];
    if (const std::size_t count = tiles.value().keys().size(); count > GroundHeights::kMaxTiles) {
        tiles.reject(formatText("are {}, and the limit is {}; a wider spacing covers more ground", count,
                                GroundHeights::kMaxTiles));
        return heights;
    }
    for (const DataNode& tile : tiles.members()) {
        const auto place = placeOf(tile.key());
        if (!place) {
            tile.reject(R"(is not a tile's place, which is two whole numbers such as "0,-1")");
        } else if (!heights.reaches(*place)) {
            tile.reject(formatText("lies over {:.0f} m from the origin", GroundHeights::kFarthest));
        } else {
            heights.setTile(*place, readTile(tile));
        }
    }
    return heights;
}

Value writeHeightTiles(const GroundHeights& heights) {
    Value tiles = Value::object();
    for (const auto& [place, tile] : heights.tiles()) {
        Value rows = Value::list();
        for (std::size_t first = 0; first < tile->size(); first += kRowLength) {
            std::string row = std::to_string((*tile)[first]);
            for (std::size_t column = 1; column < kRowLength; ++column) {
                row.append(" ").append(std::to_string((*tile)[first + column]));
            }
            rows.push(row);
        }
        tiles.set(keyOf(place), std::move(rows));
    }
    return tiles;
}

} // namespace kke
