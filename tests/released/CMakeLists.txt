kke_add_tests(released kke::kke farm parkour sandbox_parts sea_battle)
add_dependencies(released_tests kke_tool starter_game)

file(GLOB sums CONFIGURE_DEPENDS */SHA256SUMS)
foreach(release IN LISTS sums)
    cmake_path(GET release PARENT_PATH release)
    cmake_path(GET release FILENAME version)
    foreach(check unchanged names game)
        add_test(NAME released.${version}.${check}
            COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/release-test.sh ${check} ${release} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
        set_tests_properties(released.${version}.${check} PROPERTIES LABELS released TIMEOUT ${KKE_TEST_SECONDS})
    endforeach()
endforeach()
