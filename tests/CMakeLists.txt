# These need only the runtime.
add_subdirectory(support)
if(mote_system STREQUAL "web")
    add_subdirectory(web)
    return()
endif()
add_executable(mote_take_snapshot EXCLUDE_FROM_ALL fixtures/take_snapshot.cpp)
mote_configure(mote_take_snapshot)
target_link_libraries(mote_take_snapshot PRIVATE mote_scene)
find_package(Threads REQUIRED)
add_executable(mote_threads_test runtime/threads_test.cpp)
mote_configure(mote_threads_test)
target_link_libraries(mote_threads_test PRIVATE mote_scene Threads::Threads)
add_test(NAME "Any number of threads gives the same bits" COMMAND mote_threads_test)
if(MOTE_TOOLS OR MOTE_COMMAND)
    add_subdirectory(c)
    add_subdirectory(portable)
endif()

# The rest need a POSIX shell, Xvfb and Mesa.
if(NOT MOTE_TOOLS OR NOT mote_system STREQUAL "linux" OR CMAKE_CROSSCOMPILING)
    return()
endif()

add_subdirectory(fuzz)
if(NOT MOTE_SFML)
    return()
endif()

find_package(benchmark REQUIRED)
find_package(Catch2 REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS OpenGL)
find_package(rapidcheck REQUIRED)
include(Catch)

add_library(mote_test_support OBJECT
    support/effects.cpp support/files.cpp support/main.cpp support/random_expressions.cpp)
mote_configure(mote_test_support)
# The tests spend their time in the libraries, so optimising them would only slow the build.
target_compile_options(mote_test_support PRIVATE -O0)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS
    "MOTE_PROJECT_DIR=\"${PROJECT_SOURCE_DIR}\";MOTE_COMMAND_DIR=\"${PROJECT_BINARY_DIR}\"")
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(mote_test_support PUBLIC
    mote_fuzz_targets Catch2::Catch2 fmt::fmt hwy::hwy nlohmann_json::nlohmann_json rapidcheck
    mote::sfml)
# So that an SFML outside the system's folders finds its own other libraries.
target_link_options(mote_test_support INTERFACE LINKER:--disable-new-dtags)

set(MOTE_TEST_SPEC "~[.]" CACHE STRING "Which of Catch2's tests CTest runs")
function(mote_add_test_program target label)
    add_executable(${target})
    mote_configure(${target})
    target_compile_options(${target} PRIVATE -O0)
    target_link_libraries(${target} PRIVATE mote_test_support)
    add_dependencies(${target} mote)
    catch_discover_tests(${target} TEST_SPEC ${MOTE_TEST_SPEC}
        PROPERTIES LABELS ${label} TIMEOUT 300 SKIP_REGULAR_EXPRESSION "SKIPPED:")
endfunction()

mote_add_test_program(mote_tests core)
mote_add_test_program(mote_viewer_tests viewer)
target_link_libraries(mote_viewer_tests PRIVATE mote_viewer OpenGL::OpenGL)
foreach(part IN ITEMS compiler consumer docs examples gl import lang pinned runtime sfml viewer)
    add_subdirectory(${part})
endforeach()

add_subdirectory(bench)
add_test(NAME "No include points up the layers"
    COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.py ${PROJECT_SOURCE_DIR})
