# Everything but main(), so that tests can run the same levels.
add_library(parkour STATIC Autopilot.cpp CoursePlan.cpp DemoGame.cpp DemoPanel.cpp Levels.cpp Props.cpp Stage.cpp StageView.cpp)
target_include_directories(parkour PUBLIC .)
target_link_libraries(parkour PUBLIC kke::app)
kke_configure_target(parkour)

add_executable(kke_demo main.cpp)
target_link_libraries(kke_demo PRIVATE parkour)
kke_configure_target(kke_demo)
