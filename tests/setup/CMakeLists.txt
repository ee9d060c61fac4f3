foreach(script IN ITEMS setup includes docs site)
    add_test(NAME setup.${script} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script}-test.sh)
    set_tests_properties(setup.${script} PROPERTIES LABELS setup TIMEOUT 120 SKIP_RETURN_CODE 77)
endforeach()
