#include "app/Timings.h"

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

constexpr double kShortest = 1e-7; ///< s
constexpr double kGrowth = 1.02;   ///< From one bucket to the next.

} // namespace

void Timings::add(double seconds) {
    const double bucket = std::round(std::log(std::max(seconds / kShortest, 1.0)) / std::log(kGrowth));
    ++m_counts[std::min(static_cast<std::size_t>(bucket), m_counts.size() - 1)];
    ++m_total;
}

double Timings::percentile(double share) const {
    double counted = 0;
    for (std::size_t bucket = 0; bucket < m_counts.size(); ++bucket) {
        counted += m_counts[bucket];
        if (counted > 0 && counted >= share * static_cast<double>(m_total)) {
            return std::round(kShortest * std::pow(kGrowth, bucket) * 1e7) / 1e4;
        }
    }
    return 0;
}

Value Timings::summary() const {
    Value result = Value::object();
    result.set("median", percentile(0.5));
    result.set("p99", percentile(0.99));
    return result;
}

} // namespace kke
