# Lowest first. scripts/parts.txt says which part may use which.
foreach(part core lua anim assets scene nav ai physics water camera input net world script render audio ui app)
    add_subdirectory(src/${part})
endforeach()
