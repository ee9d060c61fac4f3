find_package(SDL3 CONFIG REQUIRED GLOBAL)
include(${PROJECT_SOURCE_DIR}/cmake/Shaders.cmake)

kke_add_part(render USES scene water camera HIDES SDL3::SDL3)

# FILE+DEFINE... : samplers, storage buffers, uniform buffers
kke_embed_shaders(kke_render ${CMAKE_CURRENT_SOURCE_DIR}/shaders
    mesh.vert:0,0,1                       mesh.vert+SKINNED:0,1,1
    mesh.frag:1,0,1                       mesh.frag+FINE:1,0,1
    mesh.frag+TEXTURED:2,0,2              mesh.frag+TEXTURED+FINE:2,0,2
    mesh.frag+TEXTURED+CUTOUT:2,0,2       mesh.frag+TEXTURED+CUTOUT+FINE:2,0,2
    quick_mesh.vert:0,0,1                 quick_mesh.vert+SKINNED:0,1,1
    cover.vert+QUICK:0,0,1                quick.frag:1,0,0
    shadow.vert:0,0,1                     shadow.vert+SKINNED:0,1,1
    shadow.frag:0,0,0                     shadow.frag+CUTOUT:1,0,2
    ground.vert:0,0,1                     ground.frag:3,0,1          ground.frag+FINE:3,0,1
    relief.vert:0,0,1                     ground.frag+RELIEF:3,0,1   ground.frag+RELIEF+FINE:3,0,1
    relief_shadow.vert:0,0,2
    ocean.vert:0,0,2                      ocean.frag:7,0,2           ocean.frag+DRY:7,0,2
    ocean.frag+QUICK:4,0,2                ocean.frag+QUICK+DRY:4,0,2
    ocean.frag+FINE:7,0,2                 ocean.frag+FINE+DRY:7,0,2
    ocean_mark.vert:0,0,0                 ocean_mark.frag:0,0,0
    ocean_glimpse.vert:0,0,2              ocean_glimpse.vert+SKINNED:0,1,2
    ocean_glimpse.vert+MIRROR:0,0,2       ocean_glimpse.vert+MIRROR+SKINNED:0,1,2
    ocean_glimpse.frag:1,0,2              ocean_glimpse.frag+MIRROR:1,0,2
    cover.vert:0,0,1                      cover.frag:1,0,1           cover.frag+FINE:1,0,1
    shape.vert:0,0,1                      shape.frag:0,0,0
    sprite.vert:0,1,1                     sprite.frag:1,0,0
    screen.vert:0,0,0                     sky.frag:1,0,1             sky.frag+PANORAMA:1,0,1
    smooth.frag:1,0,0
    overlay.vert:0,0,1                    overlay.frag:1,0,0)
