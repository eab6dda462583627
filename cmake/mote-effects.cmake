#[[
mote_add_effects(<target> FILES <source>... [DESTINATION <folder> | EMBED] [ROOT <folder>])

Compiles each source when <target> is built, and again whenever it or any file that it reads changes.
fire.xml becomes <folder>/fire.mfx; the folder is `effects` in the current build folder unless given.

With EMBED the bytes are linked into the target instead. "fire.mfx.h" then declares fire_mfx() for
C++, and fire_mfx_data and fire_mfx_size for C.

An effect may name files in the game's source and build trees, besides those that it always may: in
the checkout that holds it, or else in its own folder. ROOT allows only the given folder instead.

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
    # In the game's own folder: Mote may have enabled C only for itself.
    if(CMAKE_C_COMPILER_LOADED)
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

# Further arguments are options of the command.
function(_mote_compile maker source output command)
    # A depfile cannot hold every name, so its target has a plain one, relative to the build tree.
    set(plain ${CMAKE_BINARY_DIR}/mote_effects/${maker})
    cmake_path(RELATIVE_PATH plain BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} OUTPUT_VARIABLE relative)

    set(prerequisites ${source} ${command})
    set(forget_old_inputs "")
    if(CMAKE_GENERATOR MATCHES "Makefiles")
        # CMake writes a colon into a makefile unescaped. The depfile lists the source too.
        if(source MATCHES "/.*:" AND EXISTS ${source})
            set(prerequisites ${command})
        endif()
        # CMake adds each depfile to a list that it keeps. A file that is gone would stay on it, and
        # have the effect compiled by every build.
        set(forget_old_inputs
            COMMAND ${CMAKE_COMMAND} -E rm -f CMakeFiles/${maker}.dir/compiler_depend.internal)
    endif()

    cmake_path(GET output PARENT_PATH folder)
    cmake_path(GET output FILENAME file)
    add_custom_command(OUTPUT ${plain}.mfx
        COMMAND ${CMAKE_COMMAND} -E make_directory ${CMAKE_BINARY_DIR}/mote_effects
        COMMAND ${command} compile ${source} -o ${relative}.mfx --depfile ${relative}.d ${ARGN}
        ${forget_old_inputs}
        DEPENDS ${prerequisites}
        DEPFILE ${plain}.d
        COMMENT "Compiling effect ${file}"
        VERBATIM)
    # The command copies a compiled effect whole or not at all, and never over another kind of file.
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
        COMMAND ${command} compile ${plain}.mfx -o ${output}
        DEPENDS ${plain}.mfx
        COMMENT "Copying ${file}"
        VERBATIM)
endfunction()

function(mote_add_effects target)
    cmake_parse_arguments(PARSE_ARGV 1 arg EMBED "DESTINATION;ROOT" FILES)
    if(NOT TARGET ${target} OR NOT arg_FILES OR arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES
       OR (arg_EMBED AND arg_DESTINATION))
        message(FATAL_ERROR
            "usage: mote_add_effects(<target> FILES <source>... [DESTINATION <folder> | EMBED] "
            "[ROOT <folder>])")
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

    if(DEFINED arg_ROOT)
        cmake_path(ABSOLUTE_PATH arg_ROOT NORMALIZE)
        set(reach --root ${arg_ROOT})
    else()
        set(reach --allow ${CMAKE_SOURCE_DIR} --allow ${PROJECT_SOURCE_DIR} --allow ${CMAKE_BINARY_DIR})
    endif()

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
            _mote_compile(${maker} ${source} ${output} ${command} ${reach})
            if(arg_EMBED)
                _mote_embed(${target} ${output} output)
            endif()
            add_custom_target(${maker} DEPENDS ${output})
        endif()
        add_dependencies(${target} ${maker})
    endforeach()
endfunction()

cmake_policy(POP)
