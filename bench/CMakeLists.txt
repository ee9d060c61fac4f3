find_package(benchmark CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(kke_bench ${sources})
target_link_libraries(kke_bench PRIVATE farm benchmark::benchmark_main)
kke_configure_target(kke_bench)
