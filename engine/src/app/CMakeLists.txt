find_package(CLI11 CONFIG REQUIRED)

kke_add_part(app USES script net world ai render audio ui HIDES SDL3::SDL3 CLI11::CLI11)
set_source_files_properties(online/Online.cpp PROPERTIES COMPILE_DEFINITIONS KKE_VERSION="${PROJECT_VERSION}")

# SDL3 must be loaded ahead of the SDL2 shim that Dear ImGui's package brings, whose functions have the same names.
set_target_properties(kke_app PROPERTIES INTERFACE_LINK_LIBRARIES_DIRECT SDL3::SDL3)
