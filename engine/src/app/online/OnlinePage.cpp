#include "app/online/OnlinePage.h"

namespace kke {
namespace {

constexpr int kVersion = 1;
constexpr int kLongestAddress = 100;
constexpr int kLongestPassword = 64;

} // namespace

OnlinePage::OnlinePage(Online& online, const OnlineOptions& flags, const Path& configFolder, Log& log)
    : m_online(online), m_log(log) {
    if (const Result<> loaded = configFolder.empty() ? Result<>() : load(configFolder / "online.json"); !loaded) {
        log.error("{}", loaded.error().message);
    }
    m_address = flags.join.value_or(m_address);
    online.settings().name = flags.name.value_or(online.settings().name);
}

/// A bad file changes nothing, and is then left alone.
Result<> OnlinePage::load(const Path& path) {
    if (!DataFile::find(path)) {
        m_file = DataFile{.path = path, .root = Value::object()};
        m_file->root.set("version", kVersion);
        return {};
    }
    const auto file = DataFile::load(path, m_log);
    KKE_TRY(file);
    DataReader reader(*file, m_log);
    const DataNode root = reader.root();
    std::string address;
    std::string name;
    root.required("version").requireVersion(kVersion);
    root["address"].read(address);
    root["name"].read(name);
    KKE_TRY(reader.finish());
    m_address = sanitizedText(address, kLongestAddress);
    m_online.settings().name = sanitizedText(name, kMaxNameBytes);
    m_file = *file;
    return {};
}

Property<std::string> OnlinePage::remembered(const char* key, std::string& value) {
    return {[&value] { return value; },
            [this, key, &value](std::string typed) {
                value = std::move(typed);
                if (m_file) {
                    m_file->root.set(key, value);
                    if (const Result<> saved = m_file->save(); !saved) {
                        m_log.error("{}", saved.error().message);
                    }
                }
            }};
}

std::string OnlinePage::company() const {
    std::string names;
    for (const NetMachine& machine : m_online.machines()) {
        names += (names.empty() ? "" : ", ") + machine.name + (machine.number == m_online.machine() ? " (you)" : "");
    }
    return names;
}

/// A stray press must not end the game that is on, least of all for a host's guests.
bool OnlinePage::mayBegin() {
    const bool offline = m_online.role() == NetRole::Offline;
    if (!offline) {
        m_online.postNotice("Leave this game first.");
    }
    return offline;
}

void OnlinePage::addTo(Page& menu) {
    NetSettings& settings = m_online.settings();
    const auto status = [this] {
        const std::string line = m_online.status();
        return line.empty() ? "Host a game, or join one by its address." : line;
    };
    const auto host = [this] {
        if (mayBegin()) {
            m_online.host();
        }
    };
    const auto join = [this] {
        if (mayBegin()) {
            m_online.join(m_address);
        }
    };
    const auto setPort = [&settings](const std::string& typed) {
        settings.port = static_cast<int>(parseNumber(typed).value_or(kDefaultPort));
    };
    menu.subPage("Online")
        .text(status)
        .text([this] { return company(); })
        .button("Host", host)
        .button("Join", join)
        .field("Address", remembered("address", m_address), {.maxBytes = kLongestAddress, .blank = "The host's"})
        .field("Port", {[&settings] { return std::to_string(settings.port); }, setPort},
               {.maxBytes = 5, .digits = true})
        .field("Name", remembered("name", settings.name), {.maxBytes = kMaxNameBytes, .blank = sanitizedName("")})
        .field("Password", settings.password, {.maxBytes = kLongestPassword, .secret = true, .blank = "None"})
        .button("Leave", [this] { m_online.leave(); });
}

} // namespace kke
