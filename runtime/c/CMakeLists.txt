target_sources(mote_runtime PRIVATE
    commands.cpp
    convert.cpp
    draw_lists.cpp
    effects.cpp
    questions.cpp
    snapshots.cpp
    worlds.cpp)

if(mote_system STREQUAL "web")
    return()
endif()

# The shared library: the same objects, with only the C API showing. Its users need neither GLM nor C++.
add_library(mote_shared SHARED $<TARGET_OBJECTS:mote_runtime> $<TARGET_OBJECTS:mote_gl>)
add_library(mote::shared ALIAS mote_shared)
set_target_properties(mote_shared PROPERTIES
    OUTPUT_NAME mote EXPORT_NAME shared VERSION ${PROJECT_VERSION} SOVERSION 0 LINKER_LANGUAGE CXX
    PDB_NAME mote-library)  # the command's is mote.pdb

file(GLOB headers ../include/mote/c/*.h ../gl/include/mote/gl.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(functions "")
foreach(header IN LISTS headers)
    file(READ ${header} text)
    string(REGEX REPLACE "(//|typedef)[^\n]*" "" text "${text}")
    string(REGEX MATCHALL "mote_[a-z0-9_]+\\(" declared "${text}")
    list(TRANSFORM declared REPLACE "\\(" "")
    list(APPEND functions ${declared})
endforeach()
mote_export_only(mote_shared ${functions})
target_link_libraries(mote_shared PRIVATE $<BUILD_INTERFACE:hwy::hwy>)
target_include_directories(mote_shared INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/runtime/include>
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/runtime/gl/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
mote_export(shared)
