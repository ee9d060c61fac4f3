find_package(benchmark CONFIG REQUIRED)
kke_import_library(Recast::DetourCrowd DetourCrowd DetourCrowd.h recastnavigation)

# The herd's scenario, which its tests run too.
add_library(kke_herd STATIC herd/Herd.cpp herd/Ranch.cpp)
target_include_directories(kke_herd PUBLIC herd)
target_link_libraries(kke_herd PUBLIC kke::ai kke::physics)
kke_configure_target(kke_herd)

# A very large level, which the tests of `world` load too.
add_library(kke_sprawl STATIC level/Sprawl.cpp)
target_include_directories(kke_sprawl PUBLIC level)
target_link_libraries(kke_sprawl PUBLIC kke::scene)
kke_configure_target(kke_sprawl)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(kke_bench ${sources})
target_include_directories(kke_bench PRIVATE ${PROJECT_SOURCE_DIR}/engine/src) # DetourCrowd needs the navmesh's insides.
target_link_libraries(kke_bench PRIVATE farm sandbox_parts kke_herd kke_sprawl Recast::DetourCrowd Recast::Detour
    benchmark::benchmark_main)
kke_configure_target(kke_bench)
