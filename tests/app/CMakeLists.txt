find_package(SDL3 CONFIG REQUIRED)

kke_add_tests(app kke::app SDL3::SDL3)
add_dependencies(app_tests kke_tool)
set_source_files_properties(OnlineTest.cpp PROPERTIES COMPILE_DEFINITIONS KKE_VERSION="${PROJECT_VERSION}")
