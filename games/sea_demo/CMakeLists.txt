add_library(sea_ships STATIC battle/ShipClass.cpp)
target_include_directories(sea_ships PUBLIC .)
target_link_libraries(sea_ships PUBLIC kke::core)
kke_configure_target(sea_ships)

file(GLOB art CONFIGURE_DEPENDS art/*.cpp)
add_library(sea_art STATIC ${art})
target_link_libraries(sea_art PUBLIC sea_ships kke::render)
kke_configure_target(sea_art)

# The battle and its players need no window, so that tests can step them.
file(GLOB sources CONFIGURE_DEPENDS battle/*.cpp online/*.cpp play/*.cpp)
list(FILTER sources EXCLUDE REGEX ShipClass)
add_library(sea_battle STATIC ${sources} Choices.cpp)
target_link_libraries(sea_battle PUBLIC sea_ships kke::world kke::net)
kke_configure_target(sea_battle)

file(GLOB sources CONFIGURE_DEPENDS Sea*.cpp view/*.cpp)
add_executable(sea_demo main.cpp ${sources})
target_link_libraries(sea_demo PRIVATE sea_battle sea_art kke::app)
kke_configure_target(sea_demo)
