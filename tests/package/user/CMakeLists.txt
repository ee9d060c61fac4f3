# Somebody else's project. It takes the engine from the git URL in ENGINE_URL, or else as a package.
cmake_minimum_required(VERSION 3.24)
project(user CXX)

if(ENGINE_URL)
    include(FetchContent)
    FetchContent_Declare(kke GIT_REPOSITORY ${ENGINE_URL} GIT_TAG main)
    FetchContent_MakeAvailable(kke)
else()
    find_package(kke 0.1 REQUIRED COMPONENTS ai)
endif()

add_executable(dice dice.cpp)
target_link_libraries(dice PRIVATE kke::core)

add_executable(flock flock.cpp)
target_link_libraries(flock PRIVATE kke::ai)

kke_add_game(meadow FOLDER meadow SOURCES meadow/main.cpp)
