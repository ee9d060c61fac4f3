cmake_minimum_required(VERSION 3.29)
project(kke VERSION 0.1.0 DESCRIPTION "An engine for living 3D worlds" LANGUAGES CXX)

option(KKE_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(KKE_BATCH_SOURCES "Compile the sources of a folder together: faster from nothing, slower for one edit" ON)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Targets.cmake)
include(cmake/DataDirectory.cmake)

add_subdirectory(engine)
add_subdirectory(tool)

file(GLOB manifests CONFIGURE_DEPENDS games/*/game.json)
foreach(manifest IN LISTS manifests)
    cmake_path(GET manifest PARENT_PATH game)
    if(EXISTS ${game}/CMakeLists.txt)
        add_subdirectory(${game})
    else() # A game wholly in Lua is kke_player under the game's name.
        cmake_path(GET game FILENAME name)
        file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
        file(CREATE_LINK kke_player ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name} SYMBOLIC)
        add_custom_target(${name})
        add_dependencies(${name} kke_player)
    endif()
endforeach()

if(KKE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
