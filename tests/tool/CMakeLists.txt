find_package(LibArchive REQUIRED)

kke_add_tests(tool kke::assets LibArchive::LibArchive)
add_dependencies(tool_tests kke_tool)

# The README's smallest game in C++. It is short of room for the casts that the engine's warnings would ask for.
kke_add_game(stars SOURCES ${PROJECT_SOURCE_DIR}/games/smallest/stars.cpp)
add_dependencies(tool_tests stars)
