find_package(nlohmann_json CONFIG REQUIRED)
find_package(spdlog CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED COMPONENTS tbb)
find_package(yaml-cpp CONFIG REQUIRED)

kke_add_part(core HIDES nlohmann_json::nlohmann_json spdlog::spdlog TBB::tbb yaml-cpp::yaml-cpp)
