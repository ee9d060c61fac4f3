# kke_add_game(NAME [FOLDER dir] SOURCES file...): the program bin/NAME of the build folder; see docs/cmake.md.
#
# A program looks for its data in ../share/kke, so that folder is laid out as links: no path is compiled in, and an
# edited script or scene needs no build.
function(kke_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" FOLDER SOURCES)
    if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "The call is kke_add_game(NAME [FOLDER dir] SOURCES file...)")
    endif()
    set(folder "${CMAKE_CURRENT_SOURCE_DIR}")
    if(arg_FOLDER)
        get_filename_component(folder "${arg_FOLDER}" ABSOLUTE)
    endif()
    if(NOT IS_DIRECTORY "${folder}")
        message(FATAL_ERROR "kke_add_game(${name}): there is no folder ${folder}")
    endif()

    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE kke::kke)
    set_target_properties(${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}/bin>" # As an expression, it gets no folder for each configuration.
        CXX_SCAN_FOR_MODULES OFF)
    target_compile_options(${name} PRIVATE -ffp-contract=off) # A replay must not depend on what the optimiser fuses.

    get_property(engine GLOBAL PROPERTY KKE_DATA_DIR)
    set(data "${CMAKE_BINARY_DIR}/share/kke")
    if(engine STREQUAL data)
        return() # One of the engine's own games.
    endif()
    file(MAKE_DIRECTORY "${data}/games")
    file(CREATE_LINK "${folder}" "${data}/games/${name}" SYMBOLIC)
    foreach(entry assets fonts licences vulkan LICENSE)
        if(EXISTS "${engine}/${entry}")
            file(CREATE_LINK "${engine}/${entry}" "${data}/${entry}" SYMBOLIC)
        endif()
    endforeach()
endfunction()
