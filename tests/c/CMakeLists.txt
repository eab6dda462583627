add_executable(mote_c_tests
    control_test.c drawing_test.c guards_test.c main.c playing_test.c solid_test.c)
mote_configure_c(mote_c_tests)
target_link_libraries(mote_c_tests PRIVATE mote::shared $<$<BOOL:${UNIX}>:m>)
mote_copy_dlls(mote_c_tests)
mote_add_effects(mote_c_tests FILES dots.xml rock.xml shots.xml EMBED)

add_test(NAME "The C API plays, draws and guards itself" COMMAND mote_c_tests)
if(mote_system STREQUAL "linux" AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME "The shared library exports the C API and nothing else"
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/exports.sh
            $<TARGET_FILE:mote_shared> ${PROJECT_SOURCE_DIR}/runtime/include/mote/c
            ${PROJECT_SOURCE_DIR}/runtime/gl/include/mote/gl.h)
    set_tests_properties("The shared library exports the C API and nothing else" PROPERTIES LABELS packaging)
endif()
