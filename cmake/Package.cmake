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

function(kke_write_package)
    include(CMakePackageConfigHelpers)
    set(folder ${PROJECT_BINARY_DIR}/package/cmake)
    get_property(imports GLOBAL PROPERTY KKE_IMPORTS)
    configure_file(cmake/kke-config.cmake.in ${folder}/kke-config.cmake @ONLY)
    configure_file(cmake/AddGame.cmake ${folder}/AddGame.cmake COPYONLY)
    write_basic_package_version_file(${folder}/kke-config-version.cmake COMPATIBILITY SameMinorVersion)
endfunction()
