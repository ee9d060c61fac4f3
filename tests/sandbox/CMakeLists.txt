kke_add_tests(sandbox sandbox_parts)
add_dependencies(sandbox_tests sandbox farm_demo)
