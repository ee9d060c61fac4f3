# How the project's libraries and programs are declared.

find_package(glm CONFIG REQUIRED)

# Settings are aggregates with defaults, so leaving a field out is the intended use.
set(KKE_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
    -Wold-style-cast -Wimplicit-fallthrough -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    list(APPEND KKE_WARNINGS -Wno-subobject-linkage) # It takes each source of a batch for a header.
endif()

# The headers that nearly every file includes, parsed once. GCC uses them only under the same warning flags.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(kke_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(kke_precompiled PRIVATE glm::glm-header-only)
target_compile_options(kke_precompiled PRIVATE ${KKE_WARNINGS})
set(KKE_PRECOMPILED_HEADERS
    <algorithm> <array> <cmath> <expected> <filesystem> <format> <functional> <map> <memory> <mutex> <numeric>
    <optional> <ranges> <set> <span> <string> <unordered_map> <variant> <vector> <glm/glm.hpp> <glm/gtc/quaternion.hpp>)
target_precompile_headers(kke_precompiled PRIVATE ${KKE_PRECOMPILED_HEADERS})
list(JOIN KKE_PRECOMPILED_HEADERS "\n#include " includes)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.h CONTENT "#include ${includes}\n" @ONLY) # For clang-tidy.

# kke_batch_sources(TARGET): compiles the sources of each folder together, a dozen at the most, so that headers and
# templates are worked through once for them all. The private names of a folder must therefore differ.
function(kke_batch_sources target)
    get_target_property(sources ${target} SOURCES)
    set(folders "")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE folder)
        cmake_path(GET folder PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "in_${folder}" folder)
        list(APPEND folders ${folder})
        list(APPEND ${folder} ${source})
    endforeach()
    list(REMOVE_DUPLICATES folders)
    foreach(folder IN LISTS folders)
        list(LENGTH ${folder} count)
        set(index 0)
        foreach(source IN LISTS ${folder})
            math(EXPR batch "${index} * ((${count} + 11) / 12) / ${count}")
            set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${folder}_${batch})
            math(EXPR index "${index} + 1")
        endforeach()
    endforeach()
    # Relative paths let ccache serve another checkout. They put the top project's folder on the include path.
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${KKE_BATCH_SOURCES} UNITY_BUILD_MODE GROUP UNITY_BUILD_RELOCATABLE ${PROJECT_IS_TOP_LEVEL})
endfunction()

# kke_configure_target(TARGET [PRECOMPILED OTHER]): the project's warnings, batches and precompiled headers.
function(kke_configure_target target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" PRECOMPILED "")
    if(NOT arg_PRECOMPILED)
        set(arg_PRECOMPILED kke_precompiled)
    endif()
    target_compile_options(${target} PRIVATE ${KKE_WARNINGS})
    kke_batch_sources(${target})
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${arg_PRECOMPILED})
    endif()
endfunction()

# kke_add_part(NAME [USES PART...] [HIDES LIBRARY...]): the library kke::NAME, from every source under this folder.
# Which parts it may use is ruled by scripts/parts.txt.
function(kke_add_part name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;HIDES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(TRANSFORM arg_USES PREPEND kke::)
    add_library(kke_${name} STATIC ${sources})
    add_library(kke::${name} ALIAS kke_${name})
    target_compile_features(kke_${name} PUBLIC cxx_std_23)
    target_include_directories(kke_${name}
        PUBLIC ${PROJECT_SOURCE_DIR}/engine/include
        PRIVATE ${PROJECT_SOURCE_DIR}/engine/src)
    target_link_libraries(kke_${name} PUBLIC glm::glm-header-only ${arg_USES} PRIVATE ${arg_HIDES})
    kke_configure_target(kke_${name})
    if(PROJECT_IS_TOP_LEVEL)
        kke_export_part(${name} "${arg_USES}" "${arg_HIDES}")
    endif()
endfunction()

# kke_add_own_game(PROGRAM LIBRARY): one of the engine's games, from every source under this folder. All but main() is
# in LIBRARY, so that tests and benchmarks run the same code.
function(kke_add_own_game program library)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    list(FILTER sources EXCLUDE REGEX "^(main\\.cpp$|build/)")
    add_library(${library} STATIC ${sources})
    target_include_directories(${library} PUBLIC .)
    target_link_libraries(${library} PUBLIC kke::app)
    kke_configure_target(${library})

    add_executable(${program} main.cpp)
    target_link_libraries(${program} PRIVATE ${library})
    kke_configure_target(${program})
endfunction()

# kke_import_library(TARGET LIBRARY HEADER [SUFFIX]): a target for a library that ships no usable CMake package.
function(kke_import_library target library header)
    if(TARGET ${target})
        return() # The project that adds this one has it already.
    endif()
    find_library(${library}_LIBRARY ${library} REQUIRED)
    find_path(${library}_INCLUDE_DIR ${header} PATH_SUFFIXES ${ARGN} REQUIRED)
    add_library(${target} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(${target} PROPERTIES
        IMPORTED_LOCATION ${${library}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${${library}_INCLUDE_DIR})
endfunction()
