kke_add_tests(tool kke::core)
add_dependencies(tool_tests kke_tool)
