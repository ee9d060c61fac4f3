find_program(KKE_GLSLC glslc REQUIRED)

# kke_embed_shaders(TARGET FOLDER FILE+DEFINE...:COUNTS ...): compiles each variant to SPIR-V, and writes Shaders.inc,
# which defines kShaders as an array of ShaderCode{name, COUNTS, words}.
function(kke_embed_shaders target folder)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/generated)
    foreach(variant IN LISTS ARGN)
        string(REGEX MATCH "^(([^+]+).*):(.*)$" matched ${variant})
        set(name ${CMAKE_MATCH_1})
        set(source ${folder}/${CMAKE_MATCH_2})
        set(counts ${CMAKE_MATCH_3})
        string(REGEX MATCHALL "\\+[A-Z]+" defines ${name})
        list(TRANSFORM defines REPLACE "\\+" "-D")
        cmake_path(GET source EXTENSION stage)
        string(MAKE_C_IDENTIFIER ${name} identifier)
        add_custom_command(OUTPUT ${output}/${identifier}.inc
            COMMAND ${KKE_GLSLC} -O -Werror -mfmt=c ${defines} -DSTAGE_SET=$<IF:$<STREQUAL:${stage},.vert>,1,3>
                -MD -MF ${output}/${identifier}.d -o ${output}/${identifier}.inc ${source}
            DEPENDS ${source}
            DEPFILE ${output}/${identifier}.d
            COMMENT "Compiling shader ${name}")
        list(APPEND compiled ${output}/${identifier}.inc)
        string(APPEND arrays "constexpr std::uint32_t k_${identifier}[] =\n#include \"${identifier}.inc\"\n;\n")
        string(APPEND entries "{\"${name}\", ${counts}, k_${identifier}},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${output}/Shaders.inc CONTENT "${arrays}constexpr ShaderCode kShaders[] = {\n${entries}};\n")
    add_custom_target(kke_shaders DEPENDS ${compiled})
    add_dependencies(${target} kke_shaders)
    target_include_directories(${target} SYSTEM PRIVATE ${output})
endfunction()
