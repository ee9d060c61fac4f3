#include <kke/core/Result.h>

#include <cstdio>
#include <cstdlib>

namespace kke {

void assertionFailed(const char* condition, std::source_location where) {
    std::fprintf(stderr, "%s:%u: assertion failed: %s\n", where.file_name(), where.line(), condition);
    std::abort();
}

} // namespace kke
