add_executable(starter_game main.cpp)
target_link_libraries(starter_game PRIVATE kke::app)
kke_configure_target(starter_game)
