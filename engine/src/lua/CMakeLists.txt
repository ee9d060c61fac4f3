kke_import_library(Lua::Lua lua lua.hpp lua5.4)

kke_add_part(lua USES core HIDES Lua::Lua)
