find_package(benchmark REQUIRED)
find_package(Catch2 REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
include(Catch)

add_executable(mote_tests support/effects.cpp support/files.cpp support/main.cpp)
foreach(part IN ITEMS c compiler consumer docs examples import lang runtime sfml viewer)
    add_subdirectory(${part})
endforeach()
mote_configure(mote_tests)
# The tests spend their time in the libraries, so optimising them would only slow the build.
target_compile_options(mote_tests PRIVATE -O0)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS
    "MOTE_PROJECT_DIR=\"${PROJECT_SOURCE_DIR}\";MOTE_COMMAND_DIR=\"${PROJECT_BINARY_DIR}\"")
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(mote_tests PRIVATE
    mote_viewer Catch2::Catch2 fmt::fmt hwy::hwy nlohmann_json::nlohmann_json rapidcheck)
add_dependencies(mote_tests mote)
catch_discover_tests(mote_tests PROPERTIES TIMEOUT 300 SKIP_REGULAR_EXPRESSION "SKIPPED:")

add_subdirectory(bench)
