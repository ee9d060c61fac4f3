find_package(LibArchive REQUIRED)

kke_add_tests(assets kke::assets LibArchive::LibArchive)
