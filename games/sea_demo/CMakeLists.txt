add_library(sea_ships STATIC battle/ShipClass.cpp)
target_include_directories(sea_ships PUBLIC .)
target_link_libraries(sea_ships PUBLIC kke::core)
kke_configure_target(sea_ships)
