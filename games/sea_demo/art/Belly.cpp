#include "art/Belly.h"

#include <numeric>

namespace sea::art {

using kke::Vec2;
using kke::Vec3;

/// Least squares over each triangle's corners and the middles of its edges, weighted by its area.
Belly::Belly(std::span<const Vec3> corners) {
    constexpr std::size_t kCount = std::tuple_size_v<Terms>;
    std::array<Terms, kCount> rows{};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const std::span triangle = corners.subspan(index / 3 * 3, 3);
        const double area = std::abs(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]).z);
        for (const Vec3 point : {corners[index], (corners[index] + triangle[(index + 1) % 3]) / 2.0f}) {
            const Terms terms = termsAt(point);
            for (std::size_t row = 0; row < kCount; ++row) {
                m_factors[row] += area * terms[row] * point.z;
                for (std::size_t column = 0; column < kCount; ++column) {
                    rows[row][column] += area * terms[row] * terms[column];
                }
            }
        }
    }
    // The small diagonal keeps every pivot above 0, however few triangles there are.
    for (std::size_t pivot = 0; pivot < kCount; ++pivot) {
        rows[pivot][pivot] += 1e-3;
        for (std::size_t row = 0; row < kCount; ++row) {
            const double share = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            m_factors[row] -= share * m_factors[pivot];
            for (std::size_t column = 0; column < kCount; ++column) {
                rows[row][column] -= share * rows[pivot][column];
            }
        }
    }
    for (std::size_t row = 0; row < kCount; ++row) {
        m_factors[row] /= rows[row][row];
    }
}

float Belly::depthAt(Vec2 place) const {
    const Terms terms = termsAt(place);
    return static_cast<float>(std::inner_product(terms.begin(), terms.end(), m_factors.begin(), 0.0));
}

Belly::Terms Belly::termsAt(Vec2 place) {
    Terms terms{};
    std::size_t next = 0;
    double ofX = 1;
    for (int power = 0; power <= 4; ++power, ofX *= place.x) {
        double term = ofX;
        for (int degree = power; degree <= 4; ++degree, term *= place.y) {
            terms[next++] = term;
        }
    }
    return terms;
}

} // namespace sea::art
