cmake_minimum_required(VERSION 3.29)
project(kke VERSION 0.1.0 DESCRIPTION "An engine for living 3D worlds" LANGUAGES CXX)

option(KKE_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(KKE_BUILD_PROGRAMS "Build the games and the kke program" ${PROJECT_IS_TOP_LEVEL})
option(KKE_BATCH_SOURCES "Compile the sources of a folder together: faster from nothing, slower for one edit" ON)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT PROJECT_IS_TOP_LEVEL)
    # What the presets give the engine's own build. They hold in this folder only.
    add_compile_options(-march=x86-64-v3 -mtune=generic -ffp-contract=off -fno-math-errno)
endif()

include(cmake/AddGame.cmake)
include(cmake/Package.cmake)
include(cmake/Targets.cmake)
include(cmake/DataDirectory.cmake)

if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(engine)
    kke_write_package()
else()
    add_subdirectory(engine EXCLUDE_FROM_ALL) # Only the parts that are linked get built.
endif()

if(KKE_BUILD_PROGRAMS OR KKE_BUILD_TESTS)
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
endif()

if(KKE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
