#include <kke/script/detail/PlayersModule.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kke::script {

PlayersModule::PlayersModule(ScriptHost& host, Avatar& first, Factory factory)
    : m_host(host), m_factory(std::move(factory)) {
    add(0, first);
}

void PlayersModule::add(int seat, Avatar& avatar) {
    Seat& added = m_seats[seat] = {m_factory(avatar, seat)};
    for (const auto& module : added.modules) {
        std::ranges::move(module->functions(), std::back_inserter(added.functions));
    }
}

void PlayersModule::seat(int seat, Avatar* avatar) {
    KKE_ASSERT(seat > 0);
    if (m_seats.erase(seat) > 0) {
        m_news.emplace_back("PlayerLeft", seat + 1);
    }
    if (avatar != nullptr) {
        add(seat, *avatar);
        m_news.emplace_back("PlayerJoined", seat + 1);
    }
}

std::vector<ScriptFunction> PlayersModule::functions() {
    std::vector<ScriptFunction> all = m_seats.at(0).functions;
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i].parameters.push_back({"player", "integer?", "From 1; the first.", {}, 1, 4});
        all[i].run = [this, i](ScriptArguments in) { return call(i, in); };
    }
    all.insert(all.begin(), {.name = "player.list",
                             .about = "The numbers of those who play on this screen, lowest first. Player 1 always "
                                      "does, and the others keep their numbers when one leaves.",
                             .returns = "integer[]",
                             .run = [this](ScriptArguments) { return list(); }});
    return all;
}

ScriptValue PlayersModule::call(std::size_t function, ScriptArguments in) const {
    const auto number = static_cast<int>(in.back().integer(1));
    const auto found = m_seats.find(number - 1);
    if (found == m_seats.end()) {
        throw ScriptError("there is no player {}; player.list() says who plays", number);
    }
    return found->second.functions[function].run(in.first(in.size() - 1));
}

ScriptValue PlayersModule::list() const {
    std::vector<ScriptValue> numbers;
    numbers.reserve(m_seats.size());
    for (const auto& entry : m_seats) {
        numbers.emplace_back(entry.first + 1);
    }
    return ScriptValue::table(std::move(numbers));
}

std::vector<ScriptEvent> PlayersModule::events() const {
    const ScriptParameter number{"player", "integer", "2 to 4."};
    std::vector<ScriptEvent> all{
        {"PlayerJoined",
         "Another player has joined on this screen. A script that starts later finds them in `player.list`.",
         {number}},
        {"PlayerLeft", "A player has left, and their body is gone.", {number}}};
    for (const auto& module : m_seats.at(0).modules) {
        std::ranges::move(module->events(), std::back_inserter(all));
    }
    return all;
}

void PlayersModule::forEach(const std::function<void(ScriptModule&)>& visit) const {
    for (const auto& entry : m_seats) {
        for (const auto& module : entry.second.modules) {
            visit(*module);
        }
    }
}

void PlayersModule::obey(std::string_view command) {
    forEach([&](ScriptModule& module) { module.obey(command); });
}

void PlayersModule::beginTick(std::span<const Actions> players) {
    for (const auto& [event, number] : std::exchange(m_news, {})) {
        m_host.emit(event, std::array{ScriptValue(number)});
    }
    forEach([&](ScriptModule& module) { module.beginTick(players); });
}

void PlayersModule::endTick() {
    forEach([](ScriptModule& module) { module.endTick(); });
}

void PlayersModule::halt(ScriptId script) {
    forEach([&](ScriptModule& module) { module.halt(script); });
}

void PlayersModule::forget(ScriptId script) {
    forEach([&](ScriptModule& module) { module.forget(script); });
}

void PlayersModule::hashState(StateHash& hash) const {
    forEach([&](const ScriptModule& module) { module.hashState(hash); });
}

} // namespace kke::script
