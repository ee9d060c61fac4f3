# Writes the CMake package into build/package/cmake, from where scripts/package.sh takes it.
#
# install(EXPORT) would have the user find each library that a part hides. The package holds those libraries, so its
# targets name their files instead.

# kke_library_files(OUT TARGET...): the names by which the targets' shared libraries, and those behind them, are loaded.
function(kke_library_files out)
    set(names "")
    foreach(target IN LISTS ARGN)
        if(NOT TARGET ${target})
            continue()
        endif()
        get_target_property(type ${target} TYPE)
        if(type MATCHES "SHARED|UNKNOWN")
            get_target_property(file ${target} LOCATION)
            execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${file} OUTPUT_VARIABLE headers ERROR_QUIET)
            if(headers MATCHES "SONAME +([^\n]+)")
                list(APPEND names ${CMAKE_MATCH_1})
            endif()
        endif()
        get_target_property(behind ${target} INTERFACE_LINK_LIBRARIES)
        kke_library_files(more ${behind})
        list(APPEND names ${more})
    endforeach()
    list(REMOVE_DUPLICATES names)
    set(${out} ${names} PARENT_SCOPE)
endfunction()

# kke_export_part(NAME USES HIDES): call it where the hidden libraries' targets can be seen.
function(kke_export_part name uses hides)
    kke_library_files(files ${hides})
    string(JOIN " " words ${name} USES ${uses} HIDES ${files})
    set_property(GLOBAL APPEND_STRING PROPERTY KKE_IMPORTS "kke_import_part(${words})\n")
endfunction()

# kke_write_config(FOLDER ARCHIVES LIBRARIES INCLUDES): the last three say where the parts' files are.
function(kke_write_config folder archives libraries includes)
    include(CMakePackageConfigHelpers)
    get_property(imports GLOBAL PROPERTY KKE_IMPORTS)
    configure_file(cmake/kke-config.cmake.in ${folder}/kke-config.cmake @ONLY)
    configure_file(cmake/AddGame.cmake ${folder}/AddGame.cmake COPYONLY)
    write_basic_package_version_file(${folder}/kke-config-version.cmake COMPATIBILITY SameMinorVersion)
endfunction()

function(kke_write_package)
    kke_write_config(${PROJECT_BINARY_DIR}/package/cmake [[${root}/lib]] [[${root}/lib]] [[${root}/include]])

    # The build folder serves as a package too, so that a game made from a checkout need not build the engine again.
    find_library(KKE_SDL_LIBRARY SDL3 REQUIRED)
    cmake_path(GET KKE_SDL_LIBRARY PARENT_PATH libraries)
    get_target_property(glm glm::glm-header-only INTERFACE_INCLUDE_DIRECTORIES)
    kke_write_config(${PROJECT_BINARY_DIR}/lib/cmake/kke [[${root}/engine/src/${name}]] ${libraries}
        "${PROJECT_SOURCE_DIR}/engine/include;${glm}")
    file(CREATE_LINK ${glm}/glm ${PROJECT_BINARY_DIR}/package/glm SYMBOLIC)
endfunction()
