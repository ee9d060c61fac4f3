#pragma once

#include "app/Options.h"

#include <kke/net/NetSession.h>

namespace kke {

/// App::network. It holds the session, and lets what happens there into the game only by way of TickInput.
class Online final : public Network {
public:
    /// All must outlive it.
    Online(const GameDefinition& game, const Options& options, Panel& panel, Log& log);

    void host() override;
    void join(std::string_view address) override;
    void leave() override;
    void send(int to, Delivery delivery, NetByteSpan bytes) override;
    void setContentHash(std::uint64_t hash) override { m_settings.contentHash = hash; }
    [[nodiscard]] std::string status() const override;

    /// For the next host() or join().
    [[nodiscard]] NetSettings& settings() { return m_settings; }

    /// Does what the flags ask. `unattended`, it waits until that has worked, and fails if it has not.
    [[nodiscard]] Result<> start(bool unattended);

    /// While it is, time is real and the world cannot pause.
    [[nodiscard]] bool isActive() const { return m_session || !m_events.empty(); }

    /// Fills in the network's part of a tick that was due at that NetSession::localSeconds().
    void fill(TickInput& input, double due);

    /// Round every tick, a replay's too.
    void beginTick(const TickInput& input);
    void endTick();

    /// What the player must be told, once.
    void postNotice(std::string notice) { m_notice = std::move(notice); }
    [[nodiscard]] std::optional<std::string> takeNotice() { return std::exchange(m_notice, std::nullopt); }

    [[nodiscard]] Value report() const;

private:
    void open(Result<NetSession> session);
    void collect();
    void close();
    void announce(const NetEvent& event, bool arriving);

    const Options& m_options;
    Panel& m_panel;
    Log& m_log;
    NetSettings m_settings;
    bool m_enabled;

    std::optional<NetSession> m_session;
    bool m_entered = false;         ///< The game has heard of this session.
    std::vector<NetEvent> m_events; ///< For the next tick.
    std::string m_address;          ///< Empty when hosting.
    std::string m_lastReason;
    std::optional<std::string> m_notice;
    NetTraffic m_pastTraffic;
    double m_seconds = 0; ///< The shared clock of the last tick, and when that was due.
    double m_due = 0;
};

} // namespace kke
