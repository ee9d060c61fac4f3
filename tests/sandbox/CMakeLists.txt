kke_add_tests(sandbox sandbox_parts)
