#include "assets/kit/Palette.h"

#include <kke/core/DataReader.h>

#include <charconv>

namespace kke::kit {

Result<Palette> Palette::load(std::span<const Path> folders, Log& log) {
    Palette palette;
    for (const Path& folder : folders) {
        if (!DataFile::find(folder / "palette")) {
            continue;
        }
        const auto file = DataFile::load(folder / "palette", log);
        KKE_TRY(file);
        DataReader reader(*file, log);
        const DataNode root = reader.root();
        root.required("version").requireVersion(1);
        for (const DataNode& entry : root.required("colors").members()) {
            if (Vec3 color; entry.readColor(color)) {
                palette.m_colors.try_emplace(entry.key(), color);
            }
        }
        KKE_TRY(reader.finish());
    }
    return palette;
}

Vec3 Palette::color(const ScriptValue& value) const {
    if (!value.is(ScriptValue::Kind::Text)) {
        if (!value.isVec()) {
            throw ScriptError("a colour is a name, '#rrggbb' or a Vec, not {}", value.describe());
        }
        return value.vec();
    }
    const std::string& name = value.text();
    if (name.starts_with('#')) {
        unsigned rgb = 0;
        const char* end = name.data() + name.size();
        if (name.size() != 7 || std::from_chars(name.data() + 1, end, rgb, 16).ptr != end) {
            throw ScriptError("'{}' is not a colour of the form '#rrggbb'", name);
        }
        return colorFromHex(rgb);
    }
    if (const auto found = m_colors.find(name); found != m_colors.end()) {
        return found->second;
    }
    std::vector<std::string_view> names;
    names.reserve(m_colors.size());
    for (const auto& entry : m_colors) {
        names.emplace_back(entry.first);
    }
    throw ScriptError("the palette has no '{}'{}", name,
                      names.empty() ? "" : formatText("; did you mean '{}'?", nearestWord(name, names)));
}

} // namespace kke::kit
