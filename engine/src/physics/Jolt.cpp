#include "physics/Jolt.h"

#include <kke/core/Result.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

#include <mutex>

namespace kke {

void startJolt() {
    static std::once_flag once;
    std::call_once(once, [] {
        KKE_ASSERT(JPH::VerifyJoltVersionID());   // The library was built with other JPH_ definitions than this file.
        if (JPH::Factory::sInstance == nullptr) { // The program may use Jolt itself.
            JPH::RegisterDefaultAllocator();
            JPH::Factory::sInstance = new JPH::Factory();
            JPH::RegisterTypes();
        }
    });
}

} // namespace kke
