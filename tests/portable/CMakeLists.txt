# What is tested on every system, in a cross-build too. MOTE_REFERENCE may name a native build
# folder, whose results these must then equal.
find_package(Python3 3.10 REQUIRED)

add_executable(mote_fingerprint fingerprint.cpp)
mote_configure(mote_fingerprint)
target_link_libraries(mote_fingerprint PRIVATE mote_scene)

add_executable(mote_c_game game.c)
mote_configure_c(mote_c_game)
target_link_libraries(mote_c_game PRIVATE mote::shared)
mote_copy_dlls(mote_c_game)

list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
set(programs
    "MOTE_EMULATOR=${emulator}"
    MOTE_FINGERPRINT=$<TARGET_FILE:mote_fingerprint>
    MOTE_GAME=$<TARGET_FILE:mote_c_game>
    MOTE_REFERENCE=${MOTE_REFERENCE})
set(cases Runtime)
if(TARGET mote)
    list(APPEND programs MOTE_OWN_COMMAND=$<TARGET_FILE:mote> MOTE_VERSION=${PROJECT_VERSION})
    list(APPEND cases Command)
endif()
if(MOTE_REFERENCE)
    list(APPEND cases AgainstReference)
endif()
foreach(case IN LISTS cases)
    add_test(NAME "On any system: ${case}"
        COMMAND ${CMAKE_COMMAND} -E env ${programs}
            ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/portable_test.py ${case})
    set_tests_properties("On any system: ${case}" PROPERTIES LABELS portable)
endforeach()
