// What the sanitizers are told of other people's libraries. It is compiled in, so that it holds in every process.

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizers choose these names.

#ifdef __SANITIZE_ADDRESS__
/// The software driver never frees one listener for each shader that it compiles.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:llvm::JITEventListener::createIntelJITEventListener\n";
}

/// Libraries stay loaded: what the globals of an unloaded driver pointed to would look lost.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}

extern "C" const char* __lsan_default_options() {
    return "print_suppressions=0";
}
#endif

#ifdef __SANITIZE_THREAD__
/// The libraries are not instrumented, so it would see what their threads copy and not how they wait for one another.
extern "C" const char* __tsan_default_options() {
    return "ignore_noninstrumented_modules=1";
}

/// Jolt's scratch memory is in a header, and so is instrumented. The order of its jobs guards it, and that is not.
extern "C" const char* __tsan_default_suppressions() {
    return "race:JPH::TempAllocatorImpl\n";
}
#endif

// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
