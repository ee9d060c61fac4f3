#include "lua/VecType.h"

#include "lua/Marshal.h"

#include <array>

namespace kke {
namespace {

constexpr const char* kTypeName = "Vec";

struct VecUserdata {
    UserdataHeader header;
    glm::dvec3 value;
};

glm::dvec3& checkVec(lua_State* lua, int index) {
    glm::dvec3* vector = toVec(lua, index);
    luaL_argexpected(lua, vector != nullptr, index, kTypeName);
    return *vector;
}

/// A number stands for a Vec with three of it.
glm::dvec3 checkFactor(lua_State* lua, int index) {
    return lua_type(lua, index) == LUA_TNUMBER ? glm::dvec3(lua_tonumber(lua, index)) : checkVec(lua, index);
}

int give(lua_State* lua, glm::dvec3 vector) {
    pushVec(lua, vector);
    return 1;
}

int give(lua_State* lua, double number) {
    lua_pushnumber(lua, number);
    return 1;
}

/// 0, 1 or 2 for the key at index 2; -1 for any other key.
int axisOfKey(lua_State* lua) {
    const char* key = lua_type(lua, 2) == LUA_TSTRING && lua_rawlen(lua, 2) == 1 ? lua_tostring(lua, 2) : "";
    return key[0] >= 'x' && key[0] <= 'z' ? key[0] - 'x' : -1;
}

int getField(lua_State* lua) {
    if (const int axis = axisOfKey(lua); axis >= 0) {
        return give(lua, checkVec(lua, 1)[axis]);
    }
    lua_pushvalue(lua, 2);
    return lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL ? 1 : raiseUnknownKey(lua, lua_upvalueindex(1), kTypeName);
}

int setField(lua_State* lua) {
    const int axis = axisOfKey(lua);
    if (axis < 0) {
        return luaL_error(lua, "only x, y and z of a Vec can be set");
    }
    checkVec(lua, 1)[axis] = luaL_checknumber(lua, 3);
    return 0;
}

int construct(lua_State* lua) {
    return give(lua, {luaL_optnumber(lua, 1, 0), luaL_optnumber(lua, 2, 0), luaL_optnumber(lua, 3, 0)});
}

int normalized(lua_State* lua) {
    const glm::dvec3 vector = checkVec(lua, 1);
    const double length = glm::length(vector);
    return give(lua, length > 0 ? vector / length : vector);
}

int equal(lua_State* lua) {
    const glm::dvec3* a = toVec(lua, 1);
    const glm::dvec3* b = toVec(lua, 2);
    lua_pushboolean(lua, a != nullptr && b != nullptr && *a == *b ? 1 : 0);
    return 1;
}

int toText(lua_State* lua) {
    const glm::dvec3 vector = checkVec(lua, 1);
    lua_pushfstring(lua, "Vec(%f, %f, %f)", vector.x, vector.y, vector.z);
    return 1;
}

constexpr auto kOperators = std::to_array<luaL_Reg>({
    {"__add", [](lua_State* lua) { return give(lua, checkVec(lua, 1) + checkVec(lua, 2)); }},
    {"__sub", [](lua_State* lua) { return give(lua, checkVec(lua, 1) - checkVec(lua, 2)); }},
    {"__mul", [](lua_State* lua) { return give(lua, checkFactor(lua, 1) * checkFactor(lua, 2)); }},
    {"__div", [](lua_State* lua) { return give(lua, checkFactor(lua, 1) / checkFactor(lua, 2)); }},
    {"__unm", [](lua_State* lua) { return give(lua, -checkVec(lua, 1)); }},
    {"__eq", equal},
    {"__tostring", toText},
    {"__newindex", setField},
    {nullptr, nullptr},
});

constexpr auto kMethods = std::to_array<luaL_Reg>({
    {"length", [](lua_State* lua) { return give(lua, glm::length(checkVec(lua, 1))); }},
    {"normalized", normalized},
    {"dot", [](lua_State* lua) { return give(lua, glm::dot(checkVec(lua, 1), checkVec(lua, 2))); }},
    {"cross", [](lua_State* lua) { return give(lua, glm::cross(checkVec(lua, 1), checkVec(lua, 2))); }},
    {nullptr, nullptr},
});

} // namespace

void openVec(lua_State* lua) {
    luaL_newmetatable(lua, kTypeName);
    luaL_setfuncs(lua, kOperators.data(), 0);
    lua_pushstring(lua, kTypeName);
    lua_setfield(lua, -2, "__metatable");
    lua_newtable(lua);
    luaL_setfuncs(lua, kMethods.data(), 0);
    lua_pushcclosure(lua, getField, 1);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 1);
    lua_pushcfunction(lua, construct);
    lua_setfield(lua, -2, kTypeName);
}

void pushVec(lua_State* lua, glm::dvec3 vector) {
    void* memory = lua_newuserdatauv(lua, sizeof(VecUserdata), 0);
    new (memory) VecUserdata{{++ScriptState::of(lua).lastSerial, UserdataHeader::Kind::Vec}, vector};
    luaL_setmetatable(lua, kTypeName);
}

glm::dvec3* toVec(lua_State* lua, int index) {
    void* memory = lua_type(lua, index) == LUA_TUSERDATA ? lua_touserdata(lua, index) : nullptr;
    const bool isVec = memory != nullptr && static_cast<UserdataHeader*>(memory)->kind == UserdataHeader::Kind::Vec;
    return isVec ? &static_cast<VecUserdata*>(memory)->value : nullptr;
}

} // namespace kke
