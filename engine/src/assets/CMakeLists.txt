find_package(assimp CONFIG REQUIRED)
find_package(meshoptimizer CONFIG REQUIRED)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
kke_import_library(stb::stb stb stb/stb_image.h)

kke_add_part(assets USES anim lua
    HIDES assimp::assimp meshoptimizer::meshoptimizer stb::stb LibArchive::LibArchive ZLIB::ZLIB)

# The import cache is stamped with a hash of the code that fills it, so that nobody has to remember to raise a number.
file(GLOB importer CONFIGURE_DEPENDS import/*)
foreach(file include/kke/assets/Model.h include/kke/anim/Clip.h include/kke/anim/Skeleton.h include/kke/core/Math.h
        src/assets/Model.cpp src/anim/Skeleton.cpp src/core/Math.cpp)
    list(APPEND importer ${PROJECT_SOURCE_DIR}/engine/${file})
endforeach()
set(hash "")
foreach(file IN LISTS importer)
    file(SHA256 ${file} next)
    string(SHA256 hash "${hash}${next}")
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${importer})
file(CONFIGURE OUTPUT generated/ImporterHash.inc CONTENT [[constexpr const char* kImporterHash = "${hash}";
]])
set_property(SOURCE import/ImportCache.cpp PROPERTY INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/generated)
