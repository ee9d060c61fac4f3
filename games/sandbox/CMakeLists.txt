# Everything but main(), so that tests and benchmarks can make the same edits.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(sandbox_parts STATIC ${sources})
target_include_directories(sandbox_parts PUBLIC .)
target_link_libraries(sandbox_parts PUBLIC kke::app)
kke_configure_target(sandbox_parts)

add_executable(sandbox main.cpp)
target_link_libraries(sandbox PRIVATE sandbox_parts)
kke_configure_target(sandbox)
