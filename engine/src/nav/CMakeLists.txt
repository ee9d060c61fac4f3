kke_import_library(Recast::Recast Recast Recast.h recastnavigation)
kke_import_library(Recast::Detour Detour DetourNavMesh.h recastnavigation)

kke_add_part(nav USES core HIDES Recast::Recast Recast::Detour)
