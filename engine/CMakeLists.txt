# Lowest first. scripts/parts.txt says which part may use which.
foreach(part core lua anim assets scene nav ai physics water camera input net world script render audio ui app)
    add_subdirectory(src/${part})
endforeach()

# The whole engine: `app` uses every other part.
add_library(kke_kke INTERFACE)
add_library(kke::kke ALIAS kke_kke)
target_link_libraries(kke_kke INTERFACE kke::app)
