find_package(nlohmann_json CONFIG REQUIRED)
find_package(spdlog CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED COMPONENTS tbb)
find_package(yaml-cpp CONFIG REQUIRED)

kke_add_part(core HIDES nlohmann_json::nlohmann_json spdlog::spdlog TBB::tbb yaml-cpp::yaml-cpp)

# Nothing calls what Sanitizers.cpp defines, so the linker has to be asked for it.
if(CMAKE_CXX_FLAGS_RELWITHDEBINFO MATCHES -fsanitize=address)
    target_link_options(kke_core INTERFACE LINKER:--undefined=__lsan_default_suppressions)
elseif(CMAKE_CXX_FLAGS_RELWITHDEBINFO MATCHES -fsanitize=thread)
    target_link_options(kke_core INTERFACE LINKER:--undefined=__tsan_default_options)

    # oneTBB's library is not instrumented, so its inline half must not be either. Workers.cpp declares the order itself.
    set_source_files_properties(Workers.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
        COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS KKE_THREAD_SANITIZER)
endif()
