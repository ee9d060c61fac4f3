#include "ai/orders/Attitudes.h"

namespace kke::ai {
namespace {

constexpr float kMaxVisible = 1.4f * 1.25f; // The largest body, at a run.

Attitude byTeamOrKind(const Breed& breed, const Brief& brief, std::int32_t team, int kind) {
    if (brief.team != 0 && team != 0) {
        return brief.team == team ? Attitude::Friendly : Attitude::Hostile;
    }
    return brief.temperament ? tempered(breed.leanings[kind >> 1], *brief.temperament) : breed.attitudes[kind >> 1];
}

} // namespace

Attitude biasedAttitude(Commons& world, const Breed& breed, const Brief& brief, Body other) {
    const auto opinion = std::ranges::find(brief.opinions, other.id(), &Brief::Opinion::about);
    return opinion != brief.opinions.end()
               ? opinion->attitude
               : byTeamOrKind(breed, brief, brief.team != 0 ? world.briefs.teamOf(other) : 0, other.kind());
}

void setOpinion(Commons& world, Body body, AgentId about, std::optional<Attitude> attitude) {
    std::vector<Brief::Opinion>& opinions = world.briefs.open(body).opinions;
    std::erase_if(opinions, [&](const auto& old) { return old.about == about || !world.population.find(old.about); });
    if (attitude) {
        opinions.push_back({about, *attitude});
    }
    world.population.mind(body.slot()).startled = true;
}

void survey(const Thought& thought, bool thorough, float leastSalience, Sightings& seen) {
    const Census& census = thought.world.census;
    const Senses& senses = thought.species.senses;
    const Brief none;
    const Brief& brief = thought.brief != nullptr ? *thought.brief : none;
    const Vec2 heading = thought.body.heading();
    const float cone = thought.breed.coneCosine * std::abs(thought.breed.coneCosine);
    const float herdRange = thought.species.flocks ? 4 * thought.species.flockRadius : 0;
    const float leastPriority = thorough ? 0 : priorityOf(Attitude::Curious, false);
    Float8 herdX{};
    Float8 herdZ{};
    Float8 herdCount{};

    const auto consider = [&](std::uint32_t entry, std::int32_t team, float nearness) {
        const Body other = thought.world.population.body(census.grid.items()[entry]);
        const Attitude attitude = brief.opinions.empty() ? byTeamOrKind(thought.breed, brief, team, census.kind[entry])
                                                         : biasedAttitude(thought.world, thought.breed, brief, other);
        const float priority = priorityOf(attitude, isActorKind(census.kind[entry]));
        if (priority > leastPriority && priority * nearness > leastSalience) {
            seen.noticed.offer(entry, priority * nearness);
        }
    };
    const auto surveyEight = [&](std::uint32_t first, Int8 inRun) {
        const Float8 dx = loadLanes<Float8>(&census.x[first]) - thought.position.x;
        const Float8 dz = loadLanes<Float8>(&census.z[first]) - thought.position.y;
        const Float8 squared = dx * dx + dz * dz;
        const Int8 team = brief.team != 0 ? loadLanes<Int8>(thought.world.briefs.teams() + first) : Int8{};
        const Int8 rival = (team != 0) & (team != brief.team);
        const Int8 kin = ~rival & (loadLanes<Int8>(&census.kind[first]) == thought.body.kind());

        const Int8 inHerd = inRun & kin & (squared < herdRange * herdRange);
        herdX += inHerd ? dx : Float8{};
        herdZ += inHerd ? dz : Float8{};
        herdCount += inHerd ? splat(1) : Float8{};

        const Float8 ahead = dx * heading.x + dz * heading.y;
        const Float8 sight = loadLanes<Float8>(&census.visibility[first]) * senses.sightRange;
        const Float8 sound = loadLanes<Float8>(&census.footsteps[first]) * senses.hearing;
        const Float8 reach =
            most(ahead * magnitude(ahead) >= cone * squared ? sight : Float8{}, most(sound, splat(senses.touchRange)));
        const Int8 friendly = brief.opinions.empty() ? kin | (~rival & (team != 0)) : Int8{};
        forEachLane(laneBits(inRun & ~friendly & (squared < reach * reach)), [&](std::uint32_t lane) {
            consider(first + lane, team[lane], 2 - squared[lane] / (reach[lane] * reach[lane]));
        });
    };

    seen.noticed.count = 0;
    const float range = std::max({senses.sightRange * kMaxVisible, senses.touchRange, herdRange,
                                  senses.hearing * thought.world.breeds.loudestFootsteps()});
    census.grid.forEachRun(thought.position, range, [&](std::uint32_t begin, std::uint32_t end) {
        for (std::uint32_t first = begin; first < end; first += kLanes) {
            surveyEight(first, kLaneNumbers < static_cast<std::int32_t>(end - first));
        }
    });
    seen.herdOffset = {total(herdX), total(herdZ)};
    seen.herdCount = total(herdCount);
}

} // namespace kke::ai
