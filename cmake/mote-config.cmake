# Defines mote::runtime. It also defines mote::sfml and mote::compiler where they were installed
# and the libraries that they need are found; name them as COMPONENTS to insist.
include(CMakeFindDependencyMacro)
find_dependency(glm)
find_dependency(hwy)
include(${CMAKE_CURRENT_LIST_DIR}/mote-runtime.cmake)

if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/mote-sfml.cmake)
    find_package(SFML 2.5 QUIET COMPONENTS graphics)
    if(SFML_FOUND)
        include(${CMAKE_CURRENT_LIST_DIR}/mote-sfml.cmake)
    endif()
endif()

if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/mote-compiler.cmake)
    find_package(fmt QUIET)
    find_package(pugixml QUIET)
    find_package(TIFF QUIET)
    find_package(tinyobjloader QUIET)
    find_package(ZLIB QUIET)
    if(fmt_FOUND AND pugixml_FOUND AND TIFF_FOUND AND tinyobjloader_FOUND AND ZLIB_FOUND)
        include(${CMAKE_CURRENT_LIST_DIR}/mote-lang.cmake)
        include(${CMAKE_CURRENT_LIST_DIR}/mote-compiler.cmake)
    endif()
endif()

foreach(component IN LISTS mote_FIND_COMPONENTS)
    if(NOT TARGET mote::${component} AND mote_FIND_REQUIRED_${component})
        set(mote_FOUND FALSE)
        set(mote_NOT_FOUND_MESSAGE
            "mote::${component} is not installed, or a library that it needs was not found")
    endif()
endforeach()
