#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/world/Avatar.h>

#include <map>

namespace kke::script {

/// Gives each player a set of the modules that are about one avatar, and gives all their functions a last argument that
/// says whose is meant. It also has `player.list` and the events of joining and leaving.
class PlayersModule final : public ScriptModule {
public:
    using Modules = std::vector<std::unique_ptr<ScriptModule>>;

    /// Gives the same modules in the same order for every seat.
    using Factory = std::function<Modules(Avatar& avatar, int seat)>;

    /// `host` and `first` must outlive it.
    PlayersModule(ScriptHost& host, Avatar& first, Factory factory);

    /// For a seat from 1: who has taken it, or null when they have left. Scripts are told in the next beginTick().
    void seat(int seat, Avatar* avatar);

    [[nodiscard]] std::vector<ScriptFunction> functions() override;
    [[nodiscard]] std::vector<ScriptEvent> events() const override;
    void obey(std::string_view command) override;
    void beginTick(std::span<const Actions> players) override;
    void endTick() override;
    void halt(ScriptId script) override;
    void forget(ScriptId script) override;
    void hashState(StateHash& hash) const override;

private:
    struct Seat {
        Modules modules;
        std::vector<ScriptFunction> functions;
    };

    void add(int seat, Avatar& avatar);
    void forEach(const std::function<void(ScriptModule&)>& visit) const;
    [[nodiscard]] ScriptValue call(std::size_t function, ScriptArguments in) const;
    [[nodiscard]] ScriptValue list() const;

    ScriptHost& m_host;
    Factory m_factory;
    std::map<int, Seat> m_seats;
    std::vector<std::pair<const char*, int>> m_news; ///< An event, and a player's number.
};

} // namespace kke::script
