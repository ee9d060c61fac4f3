# Not through its CMake package, which would link SDL2, GLFW and Vulkan for back ends that are not used here.
kke_import_library(imgui::imgui imgui imgui.h)

kke_add_part(ui USES input HIDES imgui::imgui)
