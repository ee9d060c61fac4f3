# Everything but main(), so that tests run the code that the pages quote.
file(GLOB parts CONFIGURE_DEPENDS *.cpp)
list(FILTER parts EXCLUDE REGEX "/main\\.cpp$")
add_library(cookbook_parts STATIC ${parts})
target_include_directories(cookbook_parts PUBLIC .)
target_link_libraries(cookbook_parts PUBLIC kke::app)
kke_configure_target(cookbook_parts)

add_executable(cookbook main.cpp)
target_link_libraries(cookbook PRIVATE cookbook_parts)
kke_configure_target(cookbook)
