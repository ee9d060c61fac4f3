find_package(Jolt CONFIG REQUIRED)

# conda-forge ships Jolt's Distribution build with a target that turns on the profiler and the debug renderer in Debug
# and Release. Code compiled that way disagrees with the library, and RegisterTypes() aborts without a word.
get_target_property(configurations Jolt::Jolt IMPORTED_CONFIGURATIONS)
if(configurations STREQUAL "DISTRIBUTION")
    get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
    list(FILTER definitions INCLUDE REGEX "^JPH_[A-Z0-9_]+$")
    set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions};JPH_NO_DEBUG")
endif()

# glibc needs no -pthread, and the definition that it adds would void the precompiled headers.
get_target_property(options Jolt::Jolt INTERFACE_COMPILE_OPTIONS)
list(REMOVE_ITEM options -pthread options-NOTFOUND)
set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_OPTIONS "${options}")

kke_add_part(physics USES core HIDES Jolt::Jolt)

if(CMAKE_CXX_FLAGS_RELWITHDEBINFO MATCHES -fsanitize=.*undefined)
    target_compile_options(kke_physics PRIVATE -fno-sanitize=vptr) # That check needs type information, and Jolt has none.
endif()
