// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/net/NetEvent.h>
#include <kke/net/NetSession.h>
#include <kke/net/Network.h>
#include <kke/net/Packet.h>
#include <kke/net/PoseTrack.h>

namespace kke::released {

// NetEvent.h
static_assert(kExists<NetBytes>);
static_assert(kExists<NetByteSpan>);
static_assert(kExists<decltype(kMaxMachines)>);
static_assert(kExists<decltype(kHostMachine)>);
static_assert(kExists<decltype(kEveryone)>);
static_assert(kExists<decltype(kDefaultPort)>);
static_assert(kExists<decltype(kMaxNameBytes)>);
static_assert(kExists<decltype(kFirstEngineMessage)>);
static_assert(countsUp({Delivery::Reliable, Delivery::Unreliable}));
static_assert(kIs<std::size_t, decltype(maxMessageBytes(a<Delivery>()))>);

static_assert(kIs<NetEvent::Kind, decltype(NetEvent::kind)>);
static_assert(kIs<int, decltype(NetEvent::machine)>);
static_assert(kIs<std::string, decltype(NetEvent::name)>);
static_assert(kIs<std::string, decltype(NetEvent::reason)>);
static_assert(kIs<NetBytes, decltype(NetEvent::bytes)>);
static_assert(kIs<bool, decltype(NetEvent::dedicated)>);
static_assert(inOrder({offsetof(NetEvent, kind), offsetof(NetEvent, machine), offsetof(NetEvent, name),
                       offsetof(NetEvent, reason), offsetof(NetEvent, bytes), offsetof(NetEvent, dedicated)}));
static_assert(kTakes<NetEvent, NetEvent::Kind, int, std::string, std::string, NetBytes, bool>);
static_assert(countsUp({NetEvent::Kind::Hosting, NetEvent::Kind::Connected, NetEvent::Kind::Joined,
                        NetEvent::Kind::Left, NetEvent::Kind::Message, NetEvent::Kind::Closed}));
static_assert(kIs<std::string, decltype(sanitizedText(a<std::string_view>(), a<std::size_t>()))>);
static_assert(kIs<std::string, decltype(sanitizedName(a<std::string_view>()))>);

// NetSession.h
static_assert(kIs<std::string, decltype(NetSettings::game)>);
static_assert(kIs<std::string, decltype(NetSettings::version)>);
static_assert(kIs<std::uint64_t, decltype(NetSettings::contentHash)>);
static_assert(kIs<std::string, decltype(NetSettings::name)>);
static_assert(kIs<std::string, decltype(NetSettings::password)>);
static_assert(kIs<int, decltype(NetSettings::port)>);
static_assert(kIs<std::string, decltype(NetSettings::bind)>);
static_assert(kIs<int, decltype(NetSettings::machines)>);
static_assert(kIs<bool, decltype(NetSettings::dedicated)>);
static_assert(kIs<double, decltype(NetSettings::timeoutSeconds)>);
static_assert(kIs<double, decltype(NetSettings::messagesPerSecond)>);
static_assert(kIs<double, decltype(NetSettings::bytesPerSecond)>);
static_assert(inOrder({offsetof(NetSettings, game), offsetof(NetSettings, version), offsetof(NetSettings, contentHash),
                       offsetof(NetSettings, name), offsetof(NetSettings, password), offsetof(NetSettings, port),
                       offsetof(NetSettings, bind), offsetof(NetSettings, machines), offsetof(NetSettings, dedicated),
                       offsetof(NetSettings, timeoutSeconds), offsetof(NetSettings, messagesPerSecond),
                       offsetof(NetSettings, bytesPerSecond)}));
static_assert(kTakes<NetSettings, std::string, std::string, std::uint64_t, std::string, std::string, int, std::string,
                     int, bool, double, double, double>);

static_assert(kIs<std::uint64_t, decltype(NetTraffic::bytesSent)>);
static_assert(kIs<std::uint64_t, decltype(NetTraffic::bytesReceived)>);
static_assert(kIs<double, decltype(NetTraffic::roundTrip)>);
static_assert(inOrder({offsetof(NetTraffic, bytesSent), offsetof(NetTraffic, bytesReceived),
                       offsetof(NetTraffic, roundTrip)}));
static_assert(kTakes<NetTraffic, std::uint64_t, std::uint64_t, double>);

static_assert(kIs<Result<NetSession>, decltype(NetSession::host(a<const NetSettings&>()))>);
static_assert(kIs<Result<NetSession>, decltype(NetSession::join(a<std::string_view>(), a<const NetSettings&>()))>);
static_assert(kIs<NetSession, decltype(NetSession(a<NetSession&&>()))>);
static_assert(kIs<NetSession&, decltype(a<NetSession&>().operator=(a<NetSession&&>()))>);
static_assert(kIs<std::vector<NetEvent>, decltype(a<NetSession&>().poll())>);
static_assert(kIs<bool, decltype(a<NetSession&>().send(a<int>(), a<Delivery>(), a<NetByteSpan>()))>);
static_assert(kIs<void, decltype(a<NetSession&>().flush())>);
static_assert(kIs<double, decltype(NetSession::localSeconds())>);
static_assert(kIs<double, decltype(a<const NetSession&>().sharedSeconds(a<double>()))>);
static_assert(kIs<int, decltype(a<const NetSession&>().port())>);
static_assert(kIs<NetTraffic, decltype(a<const NetSession&>().traffic())>);

// Network.h
static_assert(countsUp({NetRole::Offline, NetRole::Host, NetRole::Client}));
static_assert(kIs<std::string_view, decltype(roleName(a<NetRole>()))>);

static_assert(kIs<int, decltype(NetMachine::number)>);
static_assert(kIs<std::string, decltype(NetMachine::name)>);
static_assert(kIs<bool, decltype(NetMachine::dedicated)>);
static_assert(inOrder({offsetof(NetMachine, number), offsetof(NetMachine, name), offsetof(NetMachine, dedicated)}));
static_assert(kTakes<NetMachine, int, std::string, bool>);

struct MyNetwork : Network {
    void host() override;
    void join(std::string_view) override;
    void leave() override;
    void send(int, Delivery, NetByteSpan) override;
    void setContentHash(std::uint64_t) override;
    std::string status() const override;
};
static_assert(!std::is_abstract_v<MyNetwork>);
static_assert(kIs<void, decltype(a<Network&>().host())>);
static_assert(kIs<void, decltype(a<Network&>().join(a<std::string_view>()))>);
static_assert(kIs<void, decltype(a<Network&>().leave())>);
static_assert(kIs<void, decltype(a<Network&>().send(a<int>(), a<Delivery>(), a<NetByteSpan>()))>);
static_assert(kIs<void, decltype(a<Network&>().setContentHash(a<std::uint64_t>()))>);
static_assert(kIs<std::string, decltype(a<const Network&>().status())>);
static_assert(kIs<NetRole, decltype(a<const Network&>().role())>);
static_assert(kIs<int, decltype(a<const Network&>().machine())>);
static_assert(kIs<std::span<const NetMachine>, decltype(a<const Network&>().machines())>);
static_assert(kIs<std::string, decltype(a<const Network&>().nameOf(a<int>()))>);

// Packet.h
static_assert(kIs<float, decltype(Quantized::low)>);
static_assert(kIs<float, decltype(Quantized::high)>);
static_assert(kIs<float, decltype(Quantized::step)>);
static_assert(inOrder({offsetof(Quantized, low), offsetof(Quantized, high), offsetof(Quantized, step)}));
static_assert(kTakes<Quantized, float, float, float>);

static_assert(kIs<PacketWriter&, decltype(a<PacketWriter&>().flag(a<bool>()))>);
static_assert(kIs<PacketWriter&, decltype(a<PacketWriter&>().integer(a<int>(), a<int>(), a<int>()))>);
static_assert(kIs<PacketWriter&, decltype(a<PacketWriter&>().bits(a<std::uint64_t>()))>);
static_assert(kIs<PacketWriter&, decltype(a<PacketWriter&>().number(a<float>()))>);
static_assert(kIs<PacketWriter&, decltype(a<PacketWriter&>().number(a<float>(), a<const Quantized&>()))>);
static_assert(kIs<PacketWriter&, decltype(a<PacketWriter&>().precise(a<double>()))>);
static_assert(kIs<PacketWriter&, decltype(a<PacketWriter&>().vec3(a<Vec3>()))>);
static_assert(kIs<PacketWriter&, decltype(a<PacketWriter&>().vec3(a<Vec3>(), a<const Quantized&>()))>);
static_assert(kIs<PacketWriter&, decltype(a<PacketWriter&>().quat(a<Quat>()))>);
static_assert(kIs<PacketWriter&, decltype(a<PacketWriter&>().text(a<std::string_view>(), a<std::size_t>()))>);
static_assert(kIs<PacketWriter&, decltype(a<PacketWriter&>().blob(a<NetByteSpan>(), a<std::size_t>()))>);
static_assert(kIs<PacketWriter&, decltype(a<PacketWriter&>().raw(a<NetByteSpan>()))>);
static_assert(kIs<const NetBytes&, decltype(a<const PacketWriter&>().bytes())>);

static_assert(kIs<PacketReader, decltype(PacketReader(a<NetByteSpan>()))>);
static_assert(kIs<bool, decltype(a<PacketReader&>().flag())>);
static_assert(kIs<int, decltype(a<PacketReader&>().integer(a<int>(), a<int>()))>);
static_assert(kIs<std::uint64_t, decltype(a<PacketReader&>().bits())>);
static_assert(kIs<float, decltype(a<PacketReader&>().number(a<float>(), a<float>()))>);
static_assert(kIs<float, decltype(a<PacketReader&>().number(a<const Quantized&>()))>);
static_assert(kIs<double, decltype(a<PacketReader&>().precise(a<double>(), a<double>()))>);
static_assert(kIs<Vec3, decltype(a<PacketReader&>().vec3(a<float>()))>);
static_assert(kIs<Vec3, decltype(a<PacketReader&>().vec3(a<const Quantized&>()))>);
static_assert(kIs<Quat, decltype(a<PacketReader&>().quat())>);
static_assert(kIs<std::string, decltype(a<PacketReader&>().text(a<std::size_t>()))>);
static_assert(kIs<NetByteSpan, decltype(a<PacketReader&>().blob(a<std::size_t>()))>);
static_assert(kIs<NetByteSpan, decltype(a<PacketReader&>().raw(a<std::size_t>()))>);
static_assert(kIs<NetByteSpan, decltype(a<PacketReader&>().rest())>);
static_assert(kIs<void, decltype(a<PacketReader&>().reject())>);
static_assert(kIs<bool, decltype(a<const PacketReader&>().good())>);
static_assert(kIs<bool, decltype(a<const PacketReader&>().finished())>);

// PoseTrack.h
static_assert(kIs<double, decltype(PoseSnapshot::seconds)>);
static_assert(kIs<Vec3, decltype(PoseSnapshot::position)>);
static_assert(kIs<Quat, decltype(PoseSnapshot::rotation)>);
static_assert(kIs<Vec3, decltype(PoseSnapshot::velocity)>);
static_assert(inOrder({offsetof(PoseSnapshot, seconds), offsetof(PoseSnapshot, position),
                       offsetof(PoseSnapshot, rotation), offsetof(PoseSnapshot, velocity)}));
static_assert(kTakes<PoseSnapshot, double, Vec3, Quat, Vec3>);

static_assert(kIs<float, decltype(PoseTrackSettings::minDelay)>);
static_assert(kIs<float, decltype(PoseTrackSettings::maxDelay)>);
static_assert(kIs<float, decltype(PoseTrackSettings::maxExtrapolation)>);
static_assert(kIs<float, decltype(PoseTrackSettings::teleportDistance)>);
static_assert(inOrder({offsetof(PoseTrackSettings, minDelay), offsetof(PoseTrackSettings, maxDelay),
                       offsetof(PoseTrackSettings, maxExtrapolation), offsetof(PoseTrackSettings, teleportDistance)}));
static_assert(kTakes<PoseTrackSettings, float, float, float, float>);

static_assert(kIs<PoseTrack, decltype(PoseTrack())>);
static_assert(kIs<PoseTrack, decltype(PoseTrack(a<const PoseTrackSettings&>()))>);
static_assert(kIs<bool, decltype(a<PoseTrack&>().add(a<const PoseSnapshot&>(), a<double>()))>);
static_assert(kIs<PoseSnapshot, decltype(a<PoseTrack&>().advance(a<double>()))>);
static_assert(kIs<bool, decltype(a<const PoseTrack&>().empty())>);
static_assert(kIs<double, decltype(a<const PoseTrack&>().delay())>);

} // namespace kke::released
