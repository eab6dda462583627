# The means by which dependencies.cmake gets a library, and its notice.
include(FetchContent)
if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW)
endif()

set(github https://github.com)

# Sets `source` to the folder of the archive's files. FETCHCONTENT_SOURCE_DIR_MOTE_<NAME> gives one
# that is there already.
function(mote_fetch name url sha256)
    message(STATUS "Mote found no ${name}, and builds it from source")
    # There is no such subfolder, so the library's own project is not added to the game's.
    FetchContent_Declare(mote_${name} URL ${url} URL_HASH SHA256=${sha256} SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(mote_${name})
    set(source ${mote_${name}_SOURCE_DIR} PARENT_SCOPE)
    set_property(GLOBAL PROPERTY MOTE_SOURCE_OF_LIBRARY_${name} ${mote_${name}_SOURCE_DIR})
endfunction()

# Defines `alias` as the headers in that folder and, if any follow, those files of `source`.
function(mote_define alias headers)
    string(MAKE_C_IDENTIFIER mote_own_${alias} target)
    if(ARGN)
        list(TRANSFORM ARGN PREPEND ${source}/)
        add_library(${target} STATIC EXCLUDE_FROM_ALL ${ARGN})
        target_include_directories(${target} SYSTEM PUBLIC ${headers})
        target_compile_features(${target} PRIVATE cxx_std_20)
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF
            EXPORT_COMPILE_COMMANDS OFF CXX_SCAN_FOR_MODULES OFF)
    else()
        add_library(${target} INTERFACE)
        target_include_directories(${target} SYSTEM INTERFACE ${headers})
    endif()
    add_library(${alias} ALIAS ${target})
endfunction()

# Adds the project in `source`, with those options switched off or on. Nothing of it is installed,
# and only what is needed is built.
function(mote_add_project name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "WITHOUT;WITH")
    foreach(option IN LISTS arg_WITHOUT ITEMS BUILD_SHARED_LIBS CMAKE_UNITY_BUILD CMAKE_EXPORT_COMPILE_COMMANDS)
        set(${option} OFF)
    endforeach()
    foreach(option IN LISTS arg_WITH ITEMS CMAKE_POSITION_INDEPENDENT_CODE)
        set(${option} ON)
    endforeach()
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)  # so that these overrule its defaults
    add_subdirectory(${source} ${PROJECT_BINARY_DIR}/libraries/${name} EXCLUDE_FROM_ALL)
endfunction()

# Installs a library's own licence: that `file` of its source if it was fetched, or else the one
# that came with its package, of Debian's or vcpkg's. Several names of packages may follow.
function(mote_notice name file)
    if(NOT MOTE_INSTALL AND NOT EMSCRIPTEN)
        return()
    endif()
    get_property(source GLOBAL PROPERTY MOTE_SOURCE_OF_LIBRARY_${name})
    if(source)
        set(notice ${source}/${file})
    else()
        list(TRANSFORM ARGN PREPEND share/doc/ OUTPUT_VARIABLE debian)
        list(TRANSFORM ARGN PREPEND share/ OUTPUT_VARIABLE vcpkg)
        find_file(notice NAMES copyright ${file} PATH_SUFFIXES ${vcpkg} ${debian} NO_CACHE
            PATHS /usr CMAKE_FIND_ROOT_PATH_BOTH)
    endif()
    if(notice)
        file(REAL_PATH ${notice} notice)
        install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/third-party RENAME ${name}.txt
            COMPONENT notices)
    else()
        message(STATUS "Mote found no licence of ${name}; add it to any package that you hand on")
    endif()
endfunction()
