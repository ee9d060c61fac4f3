# The tests build these in a project of their own. This target only gives lint their compile commands.
add_library(package_user OBJECT EXCLUDE_FROM_ALL user/dice.cpp user/flock.cpp user/meadow/main.cpp)
target_link_libraries(package_user PRIVATE kke::kke)
target_compile_options(package_user PRIVATE ${KKE_WARNINGS})

# A sanitizer's build is nothing to ship.
if(CMAKE_CXX_FLAGS_RELWITHDEBINFO MATCHES fsanitize)
    return()
endif()

foreach(script IN ITEMS archive fetch)
    add_test(NAME package.${script} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script}-test.sh
        ${PROJECT_BINARY_DIR} ${CMAKE_COMMAND} ${CMAKE_CXX_COMPILER} ${CMAKE_MAKE_PROGRAM})
    set_tests_properties(package.${script} PROPERTIES LABELS package TIMEOUT 1800 SKIP_RETURN_CODE 77)
endforeach()
