kke_add_part(ai USES nav)

# The built-in species go into the library as text, so that it needs no files.
set(species_file ${PROJECT_SOURCE_DIR}/assets/species/builtin.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${species_file})
file(READ ${species_file} species_text)
file(CONFIGURE OUTPUT BuiltinSpeciesText.inc CONTENT "R\"yaml(@species_text@)yaml\"\n" @ONLY)
target_include_directories(kke_ai PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
