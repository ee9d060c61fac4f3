# Lays out build/share/kke, where programs in build/bin find their data with no environment active.
# It holds links, so that an edited recipe or scene needs no build.

set(KKE_DATA_DIR ${PROJECT_BINARY_DIR}/share/kke)
set_property(GLOBAL PROPERTY KKE_DATA_DIR ${KKE_DATA_DIR})

function(kke_link_data source name)
    cmake_path(GET name PARENT_PATH folder)
    file(MAKE_DIRECTORY ${KKE_DATA_DIR}/${folder})
    file(CREATE_LINK ${source} ${KKE_DATA_DIR}/${name} SYMBOLIC)
endfunction()

kke_link_data(${PROJECT_SOURCE_DIR}/assets assets)
kke_link_data(${PROJECT_SOURCE_DIR}/games games)
kke_link_data(${PROJECT_SOURCE_DIR}/LICENSE LICENSE)

# Set-up keeps the licences of the libraries that it installs, for whatever bundles them.
find_path(KKE_LICENCES libraries.txt PATH_SUFFIXES share/kke/licences)
if(KKE_LICENCES)
    kke_link_data(${KKE_LICENCES} licences)
endif()

foreach(weight Regular Medium SemiBold Bold)
    find_file(KKE_FONT_${weight} Inter-${weight}.otf PATH_SUFFIXES share/fonts share/fonts/opentype/inter REQUIRED)
    kke_link_data(${KKE_FONT_${weight}} fonts/Inter-${weight}.otf)
endforeach()

# The Vulkan loader reads these manifests: a driver for machines with no GPU, and the layer behind KKE_VALIDATE.
find_library(KKE_LAVAPIPE vulkan_lvp)
if(KKE_LAVAPIPE)
    file(CONFIGURE OUTPUT ${KKE_DATA_DIR}/vulkan/lavapipe.json CONTENT [[
{ "file_format_version": "1.0.1", "ICD": { "library_path": "${KKE_LAVAPIPE}", "api_version": "1.4.0" } }
]])
endif()
find_file(KKE_VALIDATION_LAYER VkLayer_khronos_validation.json PATH_SUFFIXES share/vulkan/explicit_layer.d)
if(KKE_VALIDATION_LAYER)
    kke_link_data(${KKE_VALIDATION_LAYER} vulkan/layers/validation.json)
endif()
