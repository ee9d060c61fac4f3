#include "view/BattleView.h"

#include "view/Liveries.h"
#include "view/Spectacle.h"

namespace sea {
namespace {

using kke::Result;
using kke::Vec3;

constexpr std::array<std::string_view, kWeatherNames.size()> kMoods{"clear_day", "sunset", "stormy"};
constexpr float kBallEnlargement = 1.7f;

void sustain(kke::Audio& audio, kke::VoiceId& voice, std::string_view name, Vec3 position, float volume) {
    if (volume <= 0) {
        audio.stop(std::exchange(voice, {}));
        return;
    }
    if (!audio.playing(voice)) {
        voice = audio.play(name, {.position = position, .volume = volume, .range = 260, .loop = true});
    }
    audio.move(voice, position);
    audio.setVolume(voice, volume);
}

} // namespace

Result<std::unique_ptr<BattleView>> BattleView::create(const Battle& battle, kke::App& app) {
    std::vector<kke::Mood> moods;
    for (const std::string_view name : kMoods) {
        auto mood = kke::Mood::load(name, app.log);
        KKE_TRY(mood);
        moods.push_back(std::move(*mood));
    }
    auto effects = kke::ParticleEffects::create({.seed = app.seed}, app.log);
    KKE_TRY(effects);
    return std::unique_ptr<BattleView>(new BattleView(battle, app, std::move(moods), std::move(*effects)));
}

BattleView::BattleView(const Battle& battle, kke::App& app, std::vector<kke::Mood> moods, kke::ParticleEffects effects)
    : m_battle(battle),
      m_app(app),
      m_moods(std::move(moods)),
      m_firstWeather(battle.sea().options.weather),
      m_effects(std::move(effects)),
      m_ballModel(app.catalog.load({.name = "cannonball"}).model),
      m_fort(battle.land().breakables()) {
    for (const ShipClass& kind : battle.classes()) {
        const ShipArt& art = m_art.emplace_back(kind, app.catalog, app.log);
        if (const std::vector<std::string_view> used(art.packAssets().begin(), art.packAssets().end()); !used.empty()) {
            app.log.info("pack assets used for the {}: {}", kind.name, kke::joinWords(used));
        }
    }
    for (const FlotsamType& type : kFlotsamTypes) {
        m_flotsamModels.push_back(app.catalog.load({.name = std::string(type.model)}).model);
    }
    if (battle.land().level()) {
        m_level.emplace(*battle.land().level(), mood());
    }
}

const ShipArt& BattleView::artOf(const ShipClass& kind) const {
    return m_art[&kind - m_battle.classes().data()];
}

ShipPose BattleView::coloursOf(CrewId id) const {
    const Crew* crew = m_battle.crew(id);
    if (crew != nullptr && crew->team() == Team::Players) {
        return {.flagTint = kke::colorFromHex(liveryOf(*crew).rgb)};
    }
    const auto index =
        crew != nullptr ? std::ranges::count(m_battle.crews().data(), crew, Team::Enemies, &Crew::team) : 0;
    return {.colours = index % 2 == 0 ? Colours::British : Colours::Spanish};
}

const kke::Mood& BattleView::mood() const {
    const Weather weather = m_battle.sea().options.weather;
    return m_app.mood && weather == m_firstWeather ? *m_app.mood : m_moods[std::to_underlying(weather)];
}

Vec3 BattleView::positionOf(const Ball& ball) const {
    return ball.shot.arc.at(std::max(ball.age - (1 - m_time.fraction) * kke::kTickSeconds, 0.0f));
}

float BattleView::distanceToEars(Vec3 position) const {
    float least = kke::kInfinity;
    for (const kke::Listener& listener : m_listeners) {
        least = std::min(least, glm::distance(position, listener.position));
    }
    return least;
}

ShipView& BattleView::viewOf(const Ship& ship) {
    return m_ships.try_emplace(ship.id, artOf(*ship.kind), m_effects, coloursOf(ship.crew)).first->second;
}

void BattleView::noteEvents() {
    m_events.insert(m_events.end(), m_battle.sea().events.begin(), m_battle.sea().events.end());
}

void BattleView::clear() {
    m_events.clear();
    m_ships.clear();
    m_trails.clear();
    m_effects.clear();
}

void BattleView::animate(const kke::FrameTime& time, std::span<const kke::Camera> cameras,
                         std::span<const Onlooker> onlookers) {
    const Sea& sea = m_battle.sea();
    m_time = time;
    m_listeners.clear();
    for (const kke::Camera& camera : cameras) {
        m_listeners.push_back({.position = camera.position, .forward = camera.forward()});
    }
    m_app.audio.setListeners(m_listeners);
    m_effects.setWind(sea.options.wind() * 0.45f);
    m_effects.update(time.seconds);

    for (const BattleEvent& event : std::exchange(m_events, {})) {
        showEvent(event, sea, distanceToEars(event.position), m_effects, m_app.audio);
        if (const Ship* ship = sea.find(event.ship); ship != nullptr && event.kind == BattleEvent::Kind::Fired) {
            viewOf(*ship).noteShot(event.side, event.gun);
        }
    }
    std::erase_if(m_ships, [&](const auto& entry) { return sea.find(entry.first) == nullptr; });
    for (const Ship& ship : sea.ships) {
        viewOf(ship).animate(sea, ship, time, m_app.audio);
        viewOf(ship).fadeSails(sea, ship, onlookers, time.seconds);
    }
    trailBalls();
    playSurroundings();
}

void BattleView::trailBalls() {
    constexpr float kWhistleRange = 35; ///< m
    std::erase_if(m_trails, [&](const auto& entry) {
        const bool landed = !std::ranges::contains(m_battle.balls(), entry.first, &Ball::id);
        if (landed) {
            m_effects.stop(entry.second.effect);
        }
        return landed;
    });
    for (const Ball& ball : m_battle.balls()) {
        const kke::EffectPlace place{.position = positionOf(ball),
                                     .scale = ballRadius(ball.shot.pounds) / ballRadius(12)};
        Trail& trail = m_trails[ball.id];
        trail.effect = trail.effect ? trail.effect : m_effects.start("ball_trail", place);
        m_effects.move(trail.effect, place);
        if (!trail.whistled && ball.age > 0.5f && distanceToEars(place.position) < kWhistleRange) {
            trail.whistled = true;
            m_app.audio.play("ball_whistle", {.position = place.position, .volume = 0.5f, .range = 120});
        }
    }
}

/// The wind, and the nearest ship's bow wave and fires.
void BattleView::playSurroundings() {
    const Sea& sea = m_battle.sea();
    m_app.audio.setAmbience(sea.options.windSpeed > 1.5f * BattleOptions::kUsualWind ? "sea_storm" : "sea_calm");
    const auto nearest = [&](auto&& counts) {
        const Ship* found = nullptr;
        for (const Ship& ship : sea.ships) {
            const bool nearer = found == nullptr || distanceToEars(ship.position()) < distanceToEars(found->position());
            found = nearer && counts(ship) ? &ship : found;
        }
        return found;
    };
    const Ship* sailing = nearest([](const Ship& ship) { return !ship.sinking; });
    const Ship* burning = nearest([](const Ship& ship) { return ship.firesBurning() > 0; });
    sustain(m_app.audio, m_rush, "water_rush", sailing != nullptr ? sailing->position() : Vec3(0),
            sailing != nullptr ? sailing->speed() / 10 : 0);
    sustain(m_app.audio, m_crackle, "fire_crackle", burning != nullptr ? burning->position() : Vec3(0),
            burning != nullptr ? 1 : 0);
}

void BattleView::draw(kke::DrawList& draws) {
    const Sea& sea = m_battle.sea();
    kke::Mood blown = mood();
    blown.wind = std::min(sea.options.windSpeed / 6, 4.0f);
    draws.setMood(blown);
    draws.addOcean(
        {.waves = sea.waves, .seconds = sea.seconds - (1 - m_time.fraction) * kke::kTickSeconds, .seabed = sea.seabed});
    if (m_level) {
        m_level->drawObjects(draws, m_time.clock);
    }
    m_fort.draw(draws, m_time.fraction);
    for (const Ship& ship : sea.ships) {
        viewOf(ship).draw(draws, ship);
    }
    drawFlotsam(draws);
    for (const Ball& ball : m_battle.balls()) {
        const Vec3 size(2 * kBallEnlargement * ballRadius(ball.shot.pounds));
        draws.add(m_ballModel, kke::Transform{.position = positionOf(ball), .scale = size}.matrix());
    }
    m_effects.draw(draws);
}

void BattleView::drawFlotsam(kke::DrawList& draws) const {
    for (const FlotsamPiece& piece : m_battle.flotsam()) {
        kke::Transform place = piece.state.blended(m_time.fraction);
        if (piece.kind == FlotsamKind::Mast) {
            ShipPose pose = coloursOf(piece.mast.crew);
            pose.matrix = place.matrix() * piece.mast.fromShip.matrix();
            artOf(*piece.mast.kind).drawMast(draws, pose, piece.mast.mast, std::min(piece.life, 1.0f));
        } else {
            place.scale = Vec3(piece.scale);
            draws.add(m_flotsamModels[std::to_underlying(piece.kind)], place.matrix());
        }
        if (piece.wet && piece.state.submerged < 1) {
            draws.addFoam({.position = kke::onGround(place.position),
                           .size = 1 + 0.9f * std::min(piece.state.size.z, 7.0f),
                           .strength = 0.4f});
        }
    }
}

} // namespace sea
