# Every C++ and C block of the manual is compiled with the tests.
enable_language(C)
find_package(Python3 3.10 REQUIRED)
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)

foreach(source IN ITEMS blocks.cpp blocks.c)
    add_custom_command(OUTPUT ${source}
        COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/gather_blocks.py ${source} ${pages}
        DEPENDS gather_blocks.py ${pages}
        VERBATIM)
endforeach()

add_library(mote_manual_blocks OBJECT blocks.cpp blocks.c)
target_include_directories(mote_manual_blocks PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(mote_manual_blocks PRIVATE mote::compiler mote::gl mote::sfml)
target_compile_options(mote_manual_blocks PRIVATE -O0 -Wall -Wextra -Wpedantic -Werror
    -Wno-unused-variable -Wno-unused-but-set-variable)
# They are fragments, which are not for the linter.
set_target_properties(mote_manual_blocks PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)
mote_add_effects(mote_manual_blocks FILES ${PROJECT_SOURCE_DIR}/effects/campfire.xml EMBED)

add_test(NAME "The manual's links lead somewhere"
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/links_test.py ${PROJECT_SOURCE_DIR})
