#include "app/Replay.h"

#include "app/online/StoredEvents.h"

#include <ranges>

namespace kke {
namespace {

constexpr std::string_view kFormat = "kke.replay";
constexpr int kReplayVersion = 1;

/// Line breaks inside texts are escaped, so every real one is layout.
std::string oneLine(Value value) {
    std::string line;
    bool indenting = false;
    for (const char letter : DataFile{.root = std::move(value)}.text()) {
        indenting = letter == '\n' || (indenting && letter == ' ');
        if (!indenting) {
            line += letter;
        }
    }
    return line + '\n';
}

/// Reads one line as a document of its own, and puts the line's real number into any error.
Result<> readLine(std::string_view line, std::size_t number, const Path& path, Log& log,
                  const std::function<void(const DataNode&)>& read) {
    const auto result = DataFile::parse(line, path).and_then([&](const DataFile& file) {
        DataReader reader(file, log);
        read(reader.root());
        return reader.finish();
    });
    if (!result) {
        const std::size_t prefix = result.error().message.find(' ', path.string().size());
        return fail("{}:{}:{}", path.string(), number, result.error().message.substr(prefix));
    }
    return {};
}

void readHeader(const DataNode& root, ReplayHeader& header) {
    if (root["format"].value().text() != kFormat) {
        root.reject("is not a replay");
    }
    root.required("version").requireVersion(kReplayVersion);
    root.required("game").read(header.game);
    root["arguments"].read(header.arguments);
    for (const DataNode& file : root["files"].members()) {
        header.files.set(file.key(), file.value());
    }
    for (const DataNode& save : root["saves"].members()) {
        header.saves.set(save.key(), save.value());
    }
}

Value storeSeats(Seated seated) {
    Value numbers = Value::list();
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        if (seated[seat]) {
            numbers.push(seat + 1);
        }
    }
    return numbers;
}

Seated readSeats(const DataNode& numbers) {
    Seated seated{1};
    for (const DataNode& item : numbers.items()) {
        if (int number = 1; item.read(number, Range{1, kMaxSeats})) {
            seated.set(number - 1);
        }
    }
    return seated;
}

std::string headerLine(const ReplayHeader& header) {
    Value line = Value::object();
    line.set("format", kFormat);
    line.set("version", kReplayVersion);
    line.set("game", header.game);
    line.set("arguments", std::span<const std::string>(header.arguments));
    line.set("files", header.files);
    line.set("saves", header.saves);
    return oneLine(line);
}

} // namespace

void Recording::add(const TickInput& input, const StateHash& hash, const InputMap& actions) {
    Value line = Value::object();
    line.set("hash", hash.text());
    if (input.players != m_lastPlayers) {
        Value players = Value::list();
        for (const Actions& player : input.players) {
            players.push(actions.store(player));
        }
        line.set("players", players);
        m_lastPlayers = input.players;
    }
    if (std::exchange(m_lastSeated, input.seated) != input.seated) {
        line.set("seats", storeSeats(input.seated));
    }
    if (!input.commands.empty()) {
        line.set("commands", std::span<const std::string>(input.commands));
    }
    if (!input.typed.empty()) {
        line.set("typed", input.typed);
    }
    if (input.quitAsked) {
        line.set("quitAsked", true);
    }
    if (!input.network.empty()) {
        line.set("network", storeEvents(input.network));
    }
    if (input.networkSeconds != 0) {
        line.set("networkSeconds", input.networkSeconds);
    }
    m_text += oneLine(line);
    ++m_ticks;
}

Result<> Recording::save(const Path& path) const {
    return writeFile(path, formatText("{}{}{{\"ticks\": {}}}\n", headerLine(m_header), m_text, m_ticks));
}

Result<Replay> Replay::load(const Path& path, Log& log) {
    const auto text = readTextFile(path);
    KKE_TRY(text);
    Replay replay;
    replay.m_path = path;
    std::size_t number = 0;
    int closingCount = -1;
    Seated seated{1};
    for (const auto piece : std::views::split(*text, '\n')) {
        const std::string_view line(piece);
        if (++number > 1 && line.empty()) {
            continue;
        }
        KKE_TRY(readLine(line, number, path, log, [&](const DataNode& root) {
            if (number == 1) {
                readHeader(root, replay.m_header);
            } else if (!root["ticks"].read(closingCount, Range::atLeast(0))) {
                Tick& tick = replay.m_ticks.emplace_back();
                root.required("hash").read(tick.hash);
                root["commands"].read(tick.commands);
                root["typed"].read(tick.typed);
                root["quitAsked"].read(tick.quitAsked);
                tick.network = readEvents(root["network"]);
                if (float checked = 0; root["networkSeconds"].read(checked, Range{0, 1e10})) {
                    tick.networkSeconds = root["networkSeconds"].value().number();
                }
                if (const DataNode players = root["players"]; players && players.items().empty()) {
                    players.reject("must list at least one player");
                }
                tick.seated = seated = root["seats"] ? readSeats(root["seats"]) : seated;
                tick.players = root["players"].value();
            }
        }));
    }
    if (closingCount != replay.tickCount()) {
        return fail("{}: the replay is not whole: it holds {} ticks, and its closing line {}", path.string(),
                    replay.tickCount(), closingCount < 0 ? "is missing" : formatText("says {}", closingCount));
    }
    return replay;
}

Result<TickInput> Replay::next(const InputMap& actions) {
    KKE_ASSERT(m_played < m_ticks.size());
    const Tick& tick = m_ticks[m_played++];
    if (!tick.players.items().empty()) {
        m_players.clear();
    }
    for (const Value& stored : tick.players.items()) {
        const auto player = actions.restore(stored);
        if (!player) {
            return fail("{}:{}: {}", m_path.string(), m_played + 1, player.error().message);
        }
        m_players.push_back(*player);
    }
    if ((tick.seated >> std::min<std::size_t>(m_players.size(), actions.players())).any()) {
        return fail("{}:{}: a seat is taken that has no player", m_path.string(), m_played + 1);
    }
    return TickInput{.players = m_players,
                     .commands = tick.commands,
                     .seated = tick.seated,
                     .network = tick.network,
                     .networkSeconds = tick.networkSeconds,
                     .typed = tick.typed,
                     .quitAsked = tick.quitAsked};
}

Result<> Replay::verify(const StateHash& hash) const {
    const std::string& recorded = m_ticks[m_played - 1].hash;
    if (hash.text() != recorded) {
        return fail("{}: the replay diverges at tick {}: the state hash is {}, and was recorded as {}", m_path.string(),
                    m_played, hash.text(), recorded);
    }
    return {};
}

} // namespace kke
