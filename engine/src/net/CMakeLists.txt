find_package(Threads REQUIRED)
kke_import_library(ENet::ENet enet enet/enet.h)
kke_import_library(sodium::sodium sodium sodium.h)

kke_add_part(net USES core HIDES ENet::ENet sodium::sodium Threads::Threads)
