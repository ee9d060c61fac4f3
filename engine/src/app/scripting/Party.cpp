#include "app/scripting/Party.h"

#include <kke/app/Reports.h>

namespace kke {
namespace {

/// m to the right of the first player's respawn point.
constexpr std::array<float, kMaxSeats> kSpawnOffsets{0, 1.2f, -1.2f, 2.4f};

/// Beside the first player's, unless a wall is in the way or there is no floor.
RespawnPoint spawnOf(int seat, const Player& first) {
    const RespawnPoint start = first.respawnPoint();
    const Vec3 aside = glm::cross(directionFromYaw(start.yaw), kUp) * kSpawnOffsets[seat];
    const Vec3 waist = start.feet + kUp;
    const bool blocked = first.ground()({waist, glm::normalize(aside), glm::length(aside) + 0.4f}).has_value();
    const std::optional<RayHit> floor = first.ground()({waist + aside, -kUp, 2});
    return blocked || !floor ? start : RespawnPoint{floor->position, start.yaw};
}

/// A pin whose point is at `foot`.
void drawTag(Canvas& canvas, Vec2 foot, int seat) {
    constexpr float kRadius = 11;
    const Vec2 center = foot - Vec2(0, kRadius + 6);
    const TextStyle style{.weight = FontWeight::Bold, .color = theme::kInk, .align = TextAlign::Center};
    canvas.disc(center, kRadius + 1.5f, theme::kInk.faded(0.6f));
    canvas.polygon(std::array{center + Vec2(-7, 8), center + Vec2(7, 8), foot}, kSeatColors[seat]);
    canvas.disc(center, kRadius, kSeatColors[seat]);
    canvas.text(center - Vec2(0, style.lineHeight() / 2), std::to_string(seat + 1), style);
}

} // namespace

Party::Party(App& app, World& world, LuaGameSettings settings)
    : m_app(&app), m_world(&world), m_settings(std::move(settings)), m_controls(app.input, m_settings.controls) {}

Result<Party> Party::create(App& app, World& world, const LuaGameSettings& settings) {
    Party party(app, world, settings);
    KKE_TRY(party.add(0, settings.player));
    party.m_cameras.push_back(party.player(0)->camera());
    return party;
}

Result<> Party::add(int seat, const PlayerSettings& settings) {
    auto made = Player::create(m_world->physics(), m_controls, settings);
    KKE_TRY(made);
    auto body = std::make_unique<Player>(std::move(*made));
    auto view = PlayerView::create(*body, m_app->catalog, m_app->audio, m_app->log, m_settings.character);
    KKE_TRY(view);
    m_members[seat] = {std::move(body), std::make_unique<PlayerView>(std::move(*view))};
    return {};
}

/// A guest starts as the first player is now, so that scripts written for one player suit them too.
Result<> Party::addGuest(int seat) {
    const Player& first = *player(0);
    PlayerSettings settings = m_settings.player;
    settings.spawn = spawnOf(seat, first);
    if (const CameraMode view = first.rig().mode(); view != CameraMode::Cinematic) {
        settings.view = view;
        settings.camera = first.rig().settings();
    }
    KKE_TRY(add(seat, settings));
    KKE_TRY(player(seat)->setSpeeds(first.speeds()));
    return player(seat)->setModel(first.model());
}

Seated Party::seated() const {
    Seated seats;
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        seats[seat] = player(seat) != nullptr;
    }
    return seats;
}

void Party::tick(const TickInput& input, Scripting& scripting) {
    const Seated changed = std::exchange(m_asked, input.seated) ^ input.seated;
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        if (changed[seat] && input.seated[seat]) {
            if (const Result<> added = addGuest(seat); !added) {
                m_app->log.error("{} cannot join: {}", seatName(seat), added.error().message);
            }
            scripting.seat(seat, player(seat));
        } else if (changed[seat]) {
            scripting.seat(seat, nullptr);
            m_members[seat] = {};
        }
        if (Player* body = player(seat)) {
            body->tick(input.players[seat]);
            m_controls.clearToggles(input.players[seat], m_app->input, seat);
        }
    }
}

void Party::animate(const FrameTime& time) {
    std::vector<Listener> listeners;
    m_cameras.clear();
    for (const SeatView& part : splitScreen(seated(), m_app->split)) {
        PlayerView& view = *m_members[part.seat].view;
        view.animate(time, {.pendingMouse = m_app->input.pendingMotion(m_controls.look, part.seat),
                            .shake = m_app->cameraShake,
                            .placesListener = false});
        listeners.push_back(view.listener());
        // Scripts pick through the camera as the tick has it.
        m_cameras.push_back(part.seat == 0 && m_app->freeMouse ? view.camera() : part.fit(view.camera()));
    }
    m_app->audio.setListeners(listeners);
}

void Party::draw(DrawList& draws, std::vector<View>& views) const {
    const std::vector<SeatView> parts = splitScreen(seated(), m_app->split);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        views.push_back(parts[i].view(m_cameras[i]));
    }
    for (const SeatView& part : parts) {
        m_members[part.seat].view->draw(draws, views);
    }
}

void Party::drawTags(Canvas& canvas) const {
    const std::vector<SeatView> parts = splitScreen(seated(), m_app->split);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        canvas.pushView(parts[i].area(canvas.size()), parts[i].zoom);
        for (const SeatView& other : parts) {
            const Member& member = m_members[other.seat];
            const float height = m_settings.character.height - member.player->crouch() + 0.1f;
            const auto foot = m_cameras[i].project(member.view->character().position() + kUp * height, canvas.size());
            if (foot && other.seat != parts[i].seat) {
                drawTag(canvas, *foot, other.seat);
            }
        }
        canvas.popView();
    }
}

void Party::hashState(StateHash& hash) const {
    for (const Member& member : m_members) {
        if (member.player) {
            member.player->hashState(hash);
        }
    }
}

Value Party::report() const {
    Value all = Value::list();
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        if (player(seat) != nullptr) {
            const Value own = playerReport(*player(seat));
            Value entry = own["player"];
            entry.set("number", seat + 1);
            entry.set("view", own["view"]);
            all.push(entry);
        }
    }
    Value state = playerReport(*player(0));
    state.set("players", all);
    return state;
}

} // namespace kke
