#include "assets/creature/Anatomy.h"

#include <algorithm>
#include <span>

namespace kke::creature {
namespace {

constexpr float kShortestBone = 0.002f;
constexpr std::size_t kMaxTailPoints = 9;
constexpr std::array<std::string_view, 4> kHindBones{"thigh", "shin", "hock", "foot"};
constexpr std::array<std::string_view, 4> kFrontBones{"arm", "forearm", "wrist", "hand"};

Vec3 onSide(Vec3 left, std::size_t side) {
    return {side == 0 ? left.x : -left.x, left.y, left.z};
}

std::string sided(std::string_view name, std::size_t side) {
    return std::string(name) + (side == 0 ? ".L" : ".R");
}

Result<> checkChain(std::string_view key, std::span<const Vec3> points) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (glm::distance(points[i - 1], points[i]) < kShortestBone) {
            return fail("{}: points {} and {} are in the same place", key, i, i + 1);
        }
    }
    return {};
}

Result<> checkLeg(std::string_view key, const LegJoints& joints) {
    for (std::size_t i = 1; i < joints.size(); ++i) {
        if (joints[i].y > joints[i - 1].y - kShortestBone) {
            return fail("{}: point {} must be lower than point {}", key, i + 1, i);
        }
    }
    if (joints.back().y != 0) {
        return fail("{}: the last point is the toe, and must be on the ground at y = 0", key);
    }
    return {};
}

Result<> check(const Anatomy& anatomy) {
    if (anatomy.chest.z < anatomy.hips.z + kShortestBone) {
        return fail("chest must be in front of hips: creatures face +Z");
    }
    KKE_TRY(checkChain("neck, head, muzzle", std::array{anatomy.neck, anatomy.head, anatomy.muzzle}));
    if (!(anatomy.belly >= 0 && anatomy.belly < anatomy.hips.y)) {
        return fail("belly must be between the ground and the hips");
    }
    if (!anatomy.ear.empty() && anatomy.ear.size() != 2) {
        return fail("ear needs 2 points, its base and its tip, not {}", anatomy.ear.size());
    }
    if (anatomy.tail.size() == 1 || anatomy.tail.size() > kMaxTailPoints) {
        return fail("tail needs 2 to {} points, not {}", kMaxTailPoints, anatomy.tail.size());
    }
    KKE_TRY(checkChain("ear", anatomy.ear));
    KKE_TRY(checkChain("tail", anatomy.tail));
    KKE_TRY(checkLeg("hindLeg", anatomy.hindLeg));
    if (anatomy.frontLeg) {
        KKE_TRY(checkLeg("frontLeg", *anatomy.frontLeg));
    } else if (anatomy.trotSpeed > 0) {
        return fail("speeds: a creature with no frontLeg cannot trot");
    }
    const bool trotFits =
        anatomy.trotSpeed == 0 || (anatomy.walkSpeed < anatomy.trotSpeed && anatomy.trotSpeed < anatomy.runSpeed);
    if (!(anatomy.walkSpeed > 0 && anatomy.walkSpeed < anatomy.runSpeed && trotFits)) {
        return fail("speeds must rise from walk to trot to run");
    }
    return {};
}

/// Adds bones by where they stand in the model.
class BoneList {
public:
    int add(std::string name, int parent, Vec3 place) {
        const Vec3 origin = parent < 0 ? Vec3(0) : m_places[parent];
        m_skeleton.bones.push_back({.name = std::move(name), .parent = parent, .rest = {.position = place - origin}});
        m_places.push_back(place);
        return static_cast<int>(m_places.size()) - 1;
    }

    Leg addLeg(const LegJoints& left, std::size_t side, bool front) {
        Leg leg{.top = static_cast<int>(m_places.size()), .front = front};
        std::ranges::transform(left, leg.joints.begin(), [&](Vec3 joint) { return onSide(joint, side); });
        int parent = front ? Body::kChest : Body::kHips;
        for (std::size_t i = 0; i < kHindBones.size(); ++i) {
            parent = add(sided(front ? kFrontBones[i] : kHindBones[i], side), parent, leg.joints[i]);
        }
        return leg;
    }

    [[nodiscard]] const Skeleton& skeleton() const { return m_skeleton; }

private:
    Skeleton m_skeleton;
    std::vector<Vec3> m_places;
};

} // namespace

float Body::legLength() const {
    return std::min(anatomy.hindLeg[0].y, anatomy.frontLeg.value_or(anatomy.hindLeg)[0].y);
}

Result<Body> buildBody(const Anatomy& anatomy) {
    KKE_TRY(check(anatomy));
    Body body{.anatomy = anatomy};
    BoneList bones;
    const Vec3 middle = glm::mix(anatomy.hips, anatomy.chest, 0.5f);
    bones.add("hips", -1, anatomy.hips);
    bones.add("back", Body::kHips, middle);
    bones.add("belly", Body::kBack, middle);
    bones.add("chest", Body::kBack, anatomy.chest);
    bones.add("neck", Body::kChest, anatomy.neck);
    bones.add("nape", Body::kNeck, glm::mix(anatomy.neck, anatomy.head, 0.5f));
    bones.add("head", Body::kNape, anatomy.head);
    body.jaw = anatomy.jaw ? bones.add("jaw", Body::kHead, *anatomy.jaw) : -1;
    body.eyes = anatomy.eyes ? bones.add("eyes", Body::kHead, *anatomy.eyes) : -1;

    for (std::size_t i = 0; i + 1 < anatomy.tail.size(); ++i) {
        const int parent = i == 0 ? Body::kHips : body.tail.back();
        body.tail.push_back(bones.add(formatText("tail{}", i + 1), parent, anatomy.tail[i]));
    }
    for (std::size_t side = 0; side < 2; ++side) {
        if (!anatomy.ear.empty()) {
            body.ears[side] = bones.add(sided("ear", side), Body::kHead, onSide(anatomy.ear[0], side));
        }
        if (anatomy.wing) {
            body.wings[side] = bones.add(sided("wing", side), Body::kChest, onSide(*anatomy.wing, side));
        }
        body.legs.push_back(bones.addLeg(anatomy.hindLeg, side, false));
    }
    for (std::size_t side = 0; side < 2 && anatomy.frontLeg; ++side) {
        body.legs.push_back(bones.addLeg(*anatomy.frontLeg, side, true));
    }
    body.skeleton = bones.skeleton();
    return body;
}

} // namespace kke::creature
