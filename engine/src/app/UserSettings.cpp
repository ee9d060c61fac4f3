#include "app/UserSettings.h"

#include "app/Options.h"

namespace kke {
namespace {

constexpr int kSettingsVersion = 1;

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
    root.required("version").requireVersion(kSettingsVersion);
    if (Quality chosen{}; root["quality"].readWord(chosen, kQualityNames)) {
        read.quality = chosen;
    }
    for (const UserSetting& setting : kUserSettings) {
        if (setting.flag != nullptr) {
            root[setting.key].read(read.*setting.flag);
        } else {
            // By way of the file's own text, so that 0.8 is within a range that starts at 0.8f.
            root[setting.key].read(read.*setting.number, {Value(setting.low).number(), Value(setting.high).number()});
        }
    }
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
    file.root.set("version", kSettingsVersion);
    if (quality) {
        file.root.set("quality", kQualityNames[static_cast<std::size_t>(*quality)]);
    }
    for (const UserSetting& setting : kUserSettings) {
        file.root.set(setting.key, setting.flag != nullptr ? Value(this->*setting.flag) : Value(this->*setting.number));
    }
    return file.save();
}

} // namespace kke
