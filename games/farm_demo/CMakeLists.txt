# Everything but main(), so that tests and benchmarks can play the same farm.
add_library(farm STATIC Autopilot.cpp Dog.cpp Farm.cpp FarmGame.cpp FarmPanel.cpp FarmPlan.cpp FarmView.cpp Growth.cpp Looks.cpp)
target_sources(farm PRIVATE Inspector.cpp SenseMarks.cpp WhyCard.cpp)
target_sources(farm PRIVATE BestTime.cpp Gate.cpp Shepherd.cpp Trial.cpp TrialHud.cpp TrialPanel.cpp TrialPlan.cpp)
target_include_directories(farm PUBLIC .)
target_link_libraries(farm PUBLIC kke::app)
target_sources(farm PRIVATE LessonPanel.cpp Teacher.cpp)
target_sources(farm PRIVATE DogAvatar.cpp FarmScripts.cpp)
kke_configure_target(farm)

add_executable(farm_demo main.cpp)
target_link_libraries(farm_demo PRIVATE farm)
kke_configure_target(farm_demo)
