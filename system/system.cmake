# Which of this folder's files serve the system that is built for, and how that links.

if(WIN32)
    set(mote_system windows)
    set(mote_family windows)
    set(mote_package_kinds ZIP)
elseif(EMSCRIPTEN)
    set(mote_system web)
    set(mote_family posix)
    set(mote_package_kinds TGZ)
elseif(APPLE)
    if(CMAKE_OSX_DEPLOYMENT_TARGET AND CMAKE_SYSTEM_NAME STREQUAL "Darwin" AND
            CMAKE_OSX_DEPLOYMENT_TARGET VERSION_LESS 14)
        message(FATAL_ERROR "Mote needs macOS 14 as the deployment target, for std::pmr")
    endif()
    set(mote_system macos)
    set(mote_family posix)
    set(mote_package_kinds TGZ)
else()
    set(mote_system linux)
    set(mote_family posix)
    set(mote_package_kinds DEB TGZ)
endif()

# Adds NAME.cpp for each name: that of the system, of its family, or of all.
function(mote_add_system_sources target)
    foreach(name IN LISTS ARGN)
        foreach(folder IN ITEMS ${mote_system} ${mote_family} .)
            cmake_path(SET file NORMALIZE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${folder}/${name}.cpp)
            if(EXISTS ${file})
                target_sources(${target} PRIVATE ${file})
                # The systems' headers define everyday words as macros.
                set_source_files_properties(${file} TARGET_DIRECTORY ${target} PROPERTIES
                    SKIP_UNITY_BUILD_INCLUSION ON)
                break()
            endif()
        endforeach()
    endforeach()
endfunction()

# What process.hpp and hidden_context.hpp declare.
function(mote_add_process_calls target)
    mote_add_system_sources(${target} hidden_context names process subprocess)
    target_link_libraries(${target} PRIVATE ${CMAKE_DL_LIBS})
endfunction()

# What desktop.hpp declares.
function(mote_add_desktop_calls target)
    mote_add_system_sources(${target} desktop)
    if(mote_system STREQUAL "linux")
        find_package(OpenGL REQUIRED COMPONENTS GLX OpenGL)
        find_package(X11 REQUIRED)
        target_link_libraries(${target} PRIVATE OpenGL::GLX X11::X11)
    endif()
endfunction()

# Windows finds a DLL beside the program. The program is named too, since there may be none.
function(mote_copy_dlls target)
    if(WIN32)
        add_custom_command(TARGET ${target} POST_BUILD COMMAND_EXPAND_LISTS
            COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:${target}>
                $<TARGET_RUNTIME_DLLS:${target}> $<TARGET_FILE_DIR:${target}>)
    endif()
endfunction()

# On Windows: UTF-8 for arguments and paths, and the stack that other systems give.
function(mote_configure_command target)
    if(MSVC)
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/windows/command.manifest)
        target_link_options(${target} PRIVATE /STACK:8388608)
    elseif(WIN32)
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/windows/command.rc)
        target_link_options(${target} PRIVATE LINKER:--stack,8388608)
    endif()
endfunction()
if(MINGW AND MOTE_TOOLS)
    enable_language(RC)
endif()

# The shared library shows these functions, and nothing else.
function(mote_export_only target)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/exports.def)
    if(WIN32)
        list(JOIN ARGN "\n" names)
        set(text "EXPORTS\n${names}\n")
        target_sources(${target} PRIVATE ${file})
    elseif(APPLE)
        list(JOIN ARGN "\n_" names)
        set(text "_${names}\n")
        target_link_options(${target} PRIVATE "LINKER:-exported_symbols_list,${file}")
    else()
        set(text "{ global: ${ARGN}; local: *; };\n")
        target_link_options(${target} PRIVATE "LINKER:--version-script=${file}")
    endif()
    file(CONFIGURE OUTPUT ${file} CONTENT "${text}" @ONLY)
    set_target_properties(${target} PROPERTIES LINK_DEPENDS ${file})
endfunction()

# NAME.wasm, with no JavaScript of Emscripten's: what it leaves undefined, runtime/web supplies.
# Anywhere else its files are only there for the linter.
function(mote_add_web_module name)
    set(target mote_web_${name})
    if(EMSCRIPTEN)
        add_executable(${target} ${ARGN})
        set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm
            RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
        target_link_options(${target} PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
            -sERROR_ON_UNDEFINED_SYMBOLS=0 -sAUTO_JS_LIBRARIES=0)
    else()
        add_library(${target} OBJECT EXCLUDE_FROM_ALL ${ARGN})
    endif()
    mote_configure(${target})
endfunction()

# What webgl.hpp declares, for the functions that follow.
function(mote_add_webgl_calls target)
    if(EMSCRIPTEN)
        list(TRANSFORM ARGN REPLACE "^(.+)$" "MOTE_ENTRY(\\1)" OUTPUT_VARIABLE entries)
        list(JOIN entries "," entries)
        file(CONFIGURE OUTPUT webgl_entries.inc CONTENT "${entries}\n")
        target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
        mote_add_system_sources(${target} webgl)
    endif()
endfunction()
