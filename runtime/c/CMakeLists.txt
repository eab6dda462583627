target_sources(mote_runtime PRIVATE
    commands.cpp
    convert.cpp
    draw_lists.cpp
    effects.cpp
    questions.cpp
    snapshots.cpp
    worlds.cpp)

find_package(hwy REQUIRED)

# libmote.so: the same objects, with only the C API showing. Its users need neither GLM nor C++.
add_library(mote_shared SHARED $<TARGET_OBJECTS:mote_runtime> $<TARGET_OBJECTS:mote_gl>)
add_library(mote::shared ALIAS mote_shared)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(mote_shared PROPERTIES
    OUTPUT_NAME mote EXPORT_NAME shared VERSION ${PROJECT_VERSION} SOVERSION 0
    LINKER_LANGUAGE CXX LINK_DEPENDS ${exports})
target_link_options(mote_shared PRIVATE "LINKER:--version-script=${exports}")
target_link_libraries(mote_shared PRIVATE $<BUILD_INTERFACE:hwy::hwy>)
target_include_directories(mote_shared INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/runtime/include>
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/runtime/gl/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
mote_export(shared)
