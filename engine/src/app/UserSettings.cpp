#include "app/UserSettings.h"

#include "app/Options.h"

namespace kke {
namespace {

constexpr int kVersion = 1;

} // namespace

Result<> UserSettings::load(const Path& path, Log& log) {
    m_file.reset();
    if (!DataFile::find(path)) {
        m_file = DataFile{.path = path, .root = Value::object()};
        return {};
    }
    const auto file = DataFile::load(path, log);
    KKE_TRY(file);
    DataReader reader(*file, log);
    const DataNode root = reader.root();
    UserSettings read;
    root.required("version").requireVersion(kVersion);
    if (Quality chosen{}; root["quality"].readWord(chosen, kQualityNames)) {
        read.quality = chosen;
    }
    root["volume"].read(read.volume, {0, 1});
    root["fullScreen"].read(read.fullScreen);
    root["frameTimes"].read(read.frameTimes);
    KKE_TRY(reader.finish());
    *this = read;
    m_file = *file;
    return {};
}

Result<> UserSettings::save() const {
    if (!m_file) {
        return {};
    }
    DataFile file = *m_file;
    file.root.set("version", kVersion);
    if (quality) {
        file.root.set("quality", kQualityNames[static_cast<std::size_t>(*quality)]);
    }
    file.root.set("volume", volume);
    file.root.set("fullScreen", fullScreen);
    file.root.set("frameTimes", frameTimes);
    return file.save();
}

} // namespace kke
