find_package(assimp CONFIG REQUIRED)
find_package(meshoptimizer CONFIG REQUIRED)
kke_import_library(stb::stb stb stb/stb_image.h)

kke_add_part(assets USES anim lua HIDES assimp::assimp meshoptimizer::meshoptimizer stb::stb)
