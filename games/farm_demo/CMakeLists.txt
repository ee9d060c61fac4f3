# Everything but main(), so that tests and benchmarks can play the same farm.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(farm STATIC ${sources})
target_include_directories(farm PUBLIC .)
target_link_libraries(farm PUBLIC kke::app)
kke_configure_target(farm)

add_executable(farm_demo main.cpp)
target_link_libraries(farm_demo PRIVATE farm)
kke_configure_target(farm_demo)
