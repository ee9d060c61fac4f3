#include "app/online/Online.h"

#include "app/Interrupt.h"

#include <algorithm>
#include <thread>

namespace kke {
namespace {

using Kind = NetEvent::Kind;

bool opens(const NetEvent& event) {
    return event.kind == Kind::Hosting || event.kind == Kind::Connected;
}

} // namespace

Online::Online(const GameDefinition& game, const Options& options, Panel& panel, Log& log)
    : m_options(options),
      m_panel(panel),
      m_log(log),
      m_settings{.game = game.name,
                 .version = formatText("{} on KKE {}", game.version, KKE_VERSION),
                 .name = options.online.name.value_or(options.online.dedicated ? "Server" : ""),
                 .password = options.online.password,
                 .port = options.online.port,
                 .bind = options.online.bind,
                 .dedicated = options.online.dedicated},
      m_enabled(game.online && !options.replay && !options.randomInput) {}

void Online::host() {
    if (m_enabled) {
        leave();
        m_address.clear();
        open(NetSession::host(m_settings));
    }
}

void Online::join(std::string_view address) {
    if (m_enabled) {
        leave();
        m_address = address;
        open(NetSession::join(address, m_settings));
    }
}

void Online::open(Result<NetSession> session) {
    m_lastReason.clear();
    if (session) {
        m_session = std::move(*session);
    } else {
        m_events.push_back({.kind = Kind::Closed, .reason = session.error().message});
    }
}

void Online::leave() {
    if (m_session) {
        close();
        m_events.push_back({Kind::Closed});
    }
}

void Online::close() {
    m_pastTraffic.bytesSent += m_session->traffic().bytesSent;
    m_pastTraffic.bytesReceived += m_session->traffic().bytesReceived;
    m_session.reset();
    m_entered = false;
}

void Online::send(int to, Delivery delivery, NetByteSpan bytes) {
    if (bytes.size() > maxMessageBytes(delivery)) {
        m_log.warn("a message was not sent: {} ones hold at most {} bytes",
                   delivery == Delivery::Reliable ? "reliable" : "unreliable", maxMessageBytes(delivery));
    } else if (m_entered) {
        m_session->send(to, delivery, bytes);
    }
}

Result<> Online::start(bool unattended) {
    if (!m_enabled || !m_options.online.startsOnline()) {
        return {};
    }
    m_options.online.host ? host() : join(*m_options.online.join);
    for (collect(); unattended && m_events.empty(); collect()) {
        if (wasInterrupted()) {
            return fail("interrupted while joining {}", m_address);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    if (unattended && !std::ranges::any_of(m_events, opens)) {
        return fail("{}", m_events.back().reason);
    }
    return {};
}

void Online::collect() {
    for (NetEvent& event : m_session ? m_session->poll() : std::vector<NetEvent>()) {
        if (event.kind == Kind::Closed) {
            close();
        }
        m_events.push_back(std::move(event));
    }
}

/// The clock is read for when the tick was due, not for when it runs, so that it advances by even steps.
void Online::fill(TickInput& input, double due) {
    collect();
    input.network = std::exchange(m_events, {});
    for (const NetEvent& event : input.network) {
        if (opens(event) || event.kind == Kind::Closed) {
            m_entered = opens(event) && m_session;
            m_seconds = 0;
        }
    }
    input.networkSeconds = m_entered ? std::max(m_seconds, m_session->sharedSeconds(due)) : 0;
    m_due = due;
}

void Online::beginTick(const TickInput& input) {
    m_seconds = input.networkSeconds;
    const bool arriving = std::ranges::contains(input.network, Kind::Connected, &NetEvent::kind);
    for (const NetEvent& event : input.network) {
        follow(event);
        announce(event, arriving);
    }
}

void Online::endTick() {
    if (m_session) {
        m_session->flush();
    }
}

void Online::announce(const NetEvent& event, bool arriving) {
    if (opens(event) && m_session) {
        m_log.info("{} as {}",
                   event.kind == Kind::Hosting ? formatText("hosting on port {}", m_session->port())
                                               : "joined " + m_address,
                   event.name);
    } else if ((event.kind == Kind::Joined && !arriving) || event.kind == Kind::Left) {
        const std::string deed = event.kind == Kind::Joined ? "joined" : event.reason.empty() ? "left" : event.reason;
        m_log.info("{} {}", event.name, deed);
        m_panel.post(event.name + ' ' + deed, theme::kCool);
    } else if (event.kind == Kind::Closed && !event.reason.empty()) {
        m_log.info("offline: {}", event.reason);
        m_notice = m_lastReason = event.reason;
    }
}

std::string Online::status() const {
    if (role() == NetRole::Offline || (m_session && !m_entered)) {
        return !m_session ? m_lastReason : m_address.empty() ? "Starting to host…" : "Joining " + m_address + "…";
    }
    const std::string company = formatText("{} of {} machines", machines().size(), kMaxMachines);
    if (!m_session) {
        return "Online, " + company;
    }
    return role() == NetRole::Host
               ? formatText("Hosting on port {}, {}", m_session->port(), company)
               : formatText("Online at {}, {}, {:.0f} ms", m_address, company, m_session->traffic().roundTrip * 1000);
}

Value Online::report() const {
    const NetTraffic traffic = m_session ? m_session->traffic() : NetTraffic();
    Value names = Value::list();
    for (const NetMachine& other : machines()) {
        Value entry = Value::object();
        entry.set("number", other.number);
        entry.set("name", other.name);
        names.push(entry);
    }
    Value report = Value::object();
    report.set("role", roleName(role()));
    report.set("machine", machine());
    report.set("machines", names);
    report.set("status", status());
    report.set("bytesSent", m_pastTraffic.bytesSent + traffic.bytesSent);
    report.set("bytesReceived", m_pastTraffic.bytesReceived + traffic.bytesReceived);
    report.set("roundTripMs", traffic.roundTrip * 1000);
    report.set("seconds", m_seconds);
    report.set("localSeconds", m_due);
    return report;
}

} // namespace kke
