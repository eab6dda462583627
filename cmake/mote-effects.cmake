#[[
mote_add_effects(<target> FILES <source>... [DESTINATION <folder> | EMBED])

Compiles each source when <target> is built, and again whenever it or any file that it reads changes.
fire.xml becomes <folder>/fire.mfx; the folder is `effects` in the current build folder unless given.

With EMBED the bytes are linked into the target instead. "fire.mfx.h" then declares fire_mfx() for
C++, and fire_mfx_data and fire_mfx_size for C.

The compiler is the program that MOTE_COMMAND names; else the one that this build makes; else the one
that is installed.
#]]
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

function(_mote_find_command result)
    if(MOTE_COMMAND)
        set(${result} ${MOTE_COMMAND} PARENT_SCOPE)
    elseif(TARGET mote::mote AND NOT CMAKE_CROSSCOMPILING)
        set(${result} $<TARGET_FILE:mote::mote> PARENT_SCOPE)
    else()
        get_property(beside_package GLOBAL PROPERTY MOTE_INSTALLED_COMMAND_DIR)
        find_program(_mote_found mote PATHS ${beside_package} NO_DEFAULT_PATH NO_CACHE)
        find_program(_mote_found mote NO_CACHE)
        if(NOT _mote_found)
            message(FATAL_ERROR "mote_add_effects needs the mote command, which is neither part of "
                "this build nor installed. Set MOTE_COMMAND to its path.")
        endif()
        set(${result} ${_mote_found} PARENT_SCOPE)
    endif()
endfunction()

# The header does not hold the bytes, so editing an effect recompiles none of the game.
function(_mote_embed target compiled result)
    cmake_path(GET compiled FILENAME file)
    string(MAKE_C_IDENTIFIER ${file} name)
    string(MAKE_C_IDENTIFIER embedded_${target}_${file} symbol)
    get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
    if(C IN_LIST languages)
        set(source ${compiled}.c)
    else()
        set(source ${compiled}.cpp)
    endif()
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/mote-embed.cmake)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/mote-embed.h.in ${compiled}.h @ONLY)
    add_custom_command(OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DINPUT=${compiled} -DOUTPUT=${source} -DSYMBOL=${symbol} -P ${script}
        DEPENDS ${compiled} ${script}
        COMMENT "Embedding ${file}"
        VERBATIM)
    target_sources(${target} PRIVATE ${source})
    # In a batch of the game's own files, it would have them recompiled with every edit.
    set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES
        SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
    set(${result} ${source} PARENT_SCOPE)
endfunction()

function(mote_add_effects target)
    cmake_parse_arguments(PARSE_ARGV 1 arg EMBED DESTINATION FILES)
    if(NOT TARGET ${target} OR NOT arg_FILES OR arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES
       OR (arg_EMBED AND arg_DESTINATION))
        message(FATAL_ERROR
            "usage: mote_add_effects(<target> FILES <source>... [DESTINATION <folder> | EMBED])")
    endif()
    _mote_find_command(command)

    set(work ${CMAKE_CURRENT_BINARY_DIR}/${target}_effects)
    if(arg_EMBED)
        set(arg_DESTINATION ${work})
        target_include_directories(${target} PRIVATE ${work})
    elseif(NOT arg_DESTINATION)
        set(arg_DESTINATION effects)
    endif()
    cmake_path(ABSOLUTE_PATH arg_DESTINATION BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

    foreach(source IN LISTS arg_FILES)
        cmake_path(ABSOLUTE_PATH source NORMALIZE)
        cmake_path(GET source STEM LAST_ONLY stem)
        set(output ${arg_DESTINATION}/${stem}.mfx)
        get_property(earlier GLOBAL PROPERTY "MOTE_SOURCE_OF_${output}")
        if(earlier AND NOT earlier STREQUAL source)
            message(FATAL_ERROR "Both ${earlier} and ${source} would be compiled to ${output}. "
                "Rename one, or give it another DESTINATION.")
        endif()

        # A target of its own makes each file, so that several may ask for the same one.
        string(SHA1 hash ${output})
        string(SUBSTRING ${hash} 0 8 hash)
        string(MAKE_C_IDENTIFIER mfx_${stem}_${hash} maker)
        if(NOT earlier)
            set_property(GLOBAL PROPERTY "MOTE_SOURCE_OF_${output}" ${source})
            add_custom_command(OUTPUT ${output}
                COMMAND ${CMAKE_COMMAND} -E make_directory ${arg_DESTINATION} ${work}
                COMMAND ${command} compile ${source} -o ${output} --depfile ${work}/${maker}.d
                DEPENDS ${source} ${command}
                DEPFILE ${work}/${maker}.d
                COMMENT "Compiling effect ${stem}.mfx"
                VERBATIM)
            if(arg_EMBED)
                _mote_embed(${target} ${output} output)
            endif()
            add_custom_target(${maker} DEPENDS ${output})
        endif()
        add_dependencies(${target} ${maker})
    endforeach()
endfunction()

cmake_policy(POP)
