find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(kke_test_support STATIC ${support})
target_include_directories(kke_test_support PUBLIC . ${PROJECT_SOURCE_DIR}/engine/src)
target_link_libraries(kke_test_support PUBLIC kke::core GTest::gmock)
target_compile_definitions(kke_test_support PUBLIC KKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(kke_test_support PRIVATE ${KKE_WARNINGS} PUBLIC -Og) # The time goes on compiling tests, not on them.
target_precompile_headers(kke_test_support PRIVATE ${KKE_PRECOMPILED_HEADERS} <gmock/gmock.h> <gtest/gtest.h>)

set(KKE_TEST_SECONDS 600 CACHE STRING "How long one test may take")

# kke_add_tests(NAME LIBRARY...): the program NAME_tests from every source under this folder, labelled NAME.
# A test with InRealTime in its name judges processes that must keep up with the clock, so it gets the machine to itself.
function(kke_add_tests name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE ${ARGN} kke_test_support GTest::gtest_main rapidcheck)
    kke_configure_target(${name}_tests PRECOMPILED kke_test_support)
    set(discover ${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_PREFIX ${name}. NO_PRETTY_VALUES)
    set(properties PROPERTIES LABELS ${name} TIMEOUT ${KKE_TEST_SECONDS})
    gtest_discover_tests(${discover} TEST_FILTER -*InRealTime* ${properties})
    gtest_discover_tests(${discover} TEST_FILTER *InRealTime* ${properties} RUN_SERIAL ON)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
