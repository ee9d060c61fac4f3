find_package(OpenAL CONFIG REQUIRED)
find_package(Threads REQUIRED)

kke_add_part(audio USES core HIDES OpenAL::OpenAL stb::stb Threads::Threads ${CMAKE_DL_LIBS})
