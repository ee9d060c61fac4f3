cmake_minimum_required(VERSION 3.24)
project(@NAME@ CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON) # For completion in an editor.

# The hint is the engine that made this project. `kke play` and -Dkke_ROOT=FOLDER both come before it.
find_package(kke REQUIRED HINTS [==[@ENGINE@]==])

file(GLOB sources CONFIGURE_DEPENDS @SOURCES@)
kke_add_game(@NAME@ SOURCES ${sources})
target_include_directories(@NAME@ PRIVATE .)
target_precompile_headers(@NAME@ PRIVATE <kke/app/Game.h>)
