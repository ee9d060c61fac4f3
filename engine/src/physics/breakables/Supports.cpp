#include "physics/breakables/Supports.h"

#include "physics/breakables/Convex.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace kke::breaking {

Supports::Supports(const Fracture& fracture, float span) : m_neighbours(fracture.pieces.size()) {
    constexpr float kMinBond = 0.02f; // Of a side of the smaller piece, were it a cube. A corner holds nothing.
    const std::vector<FracturePiece>& pieces = fracture.pieces;
    Bounds whole;
    std::ranges::for_each(fracture.boards, [&](const FracturePiece& board) { whole.include(board.bounds); });
    const float thickness = whole.size()[fracture.through];
    for (int a = 0; a < std::ssize(pieces); ++a) {
        m_centers.push_back(pieces[a].center);
        if (pieces[a].bounds.min.y < whole.min.y + 1e-3f * whole.size().y) {
            m_feet.push_back(a);
        }
        for (int b = 0; b < a; ++b) {
            const float volume = std::min(pieces[a].volume, pieces[b].volume);
            const float side = std::min(std::cbrt(volume * volume), std::sqrt(volume * thickness));
            if (sharedArea(pieces[a], pieces[b]) > kMinBond * side) {
                m_neighbours[a].push_back(b);
                m_neighbours[b].push_back(a);
            }
        }
    }
    m_limits = overhangs(std::vector<bool>(pieces.size()));
    for (float& limit : m_limits) {
        limit = limit == kInfinity ? 0 : limit + span;
    }
}

std::vector<float> Supports::overhangs(const std::vector<bool>& lost) const {
    constexpr float kArch = 0.5f; // m that a load can move sideways for each that it goes down.
    std::vector<float> overhang(m_centers.size(), kInfinity);
    std::set<std::pair<float, int>> open;
    const auto reach = [&](int piece, float by) {
        if (!lost[piece] && by < overhang[piece]) {
            open.erase({overhang[piece], piece});
            open.emplace(overhang[piece] = by, piece);
        }
    };
    std::ranges::for_each(m_feet, [&](int foot) { reach(foot, 0); });
    while (!open.empty()) {
        const auto [by, piece] = open.extract(open.begin()).value();
        for (const int next : m_neighbours[piece]) {
            const Vec3 step = m_centers[next] - m_centers[piece];
            reach(next, by + std::max(glm::length(onGround(step)) - kArch * step.y, 0.0f));
        }
    }
    return overhang;
}

std::vector<int> Supports::hanging(std::span<const PieceState> states) const {
    std::vector<bool> lost;
    std::ranges::for_each(states, [&](PieceState state) { lost.push_back(state == PieceState::Lost); });
    std::vector<int> falling;
    std::size_t before = 0;
    do { // What falls may have held others.
        before = falling.size();
        const std::vector<float> overhang = overhangs(lost);
        for (int piece = 0; piece < std::ssize(states); ++piece) {
            if (!lost[piece] && overhang[piece] > m_limits[piece]) {
                lost[piece] = true;
                falling.push_back(piece);
            }
        }
    } while (falling.size() > before);
    return falling;
}

} // namespace kke::breaking
