find_package(LibArchive REQUIRED)

kke_add_tests(tool kke::core LibArchive::LibArchive)
add_dependencies(tool_tests kke_tool)
