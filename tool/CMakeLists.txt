find_package(CLI11 CONFIG REQUIRED)

add_executable(kke_player player/main.cpp)
target_link_libraries(kke_player PRIVATE kke::app)
kke_configure_target(kke_player)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/player/main\\.cpp$")
add_executable(kke_tool ${sources})
set_target_properties(kke_tool PROPERTIES OUTPUT_NAME kke)
target_include_directories(kke_tool PRIVATE .)
target_link_libraries(kke_tool PRIVATE kke::app kke::ai CLI11::CLI11)
kke_configure_target(kke_tool)
add_dependencies(kke_tool kke_player)
