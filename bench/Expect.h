#pragma once

#include <kke/core/Result.h>

#include <cstdio>
#include <cstdlib>

namespace kke::bench {

/// A benchmark cannot go on without its data, so an error ends the program.
template <class T>
T expect(Result<T> result) {
    if (!result) {
        std::fputs((result.error().message + '\n').c_str(), stderr);
        std::exit(1);
    }
    return std::move(*result);
}

} // namespace kke::bench
