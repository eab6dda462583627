# A game's project, which builds Mote's runtime as a part of itself.
cmake_minimum_required(VERSION 3.21)
project(from_source CXX)

set(MOTE_SFML OFF)
set(MOTE_TOOLS OFF)
if(REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(mote GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
    FetchContent_MakeAvailable(mote)
else()
    add_subdirectory(${PROJECT_BINARY_DIR}/_deps/mote-src _deps/mote-build)
endif()
if(CMAKE_BUILD_TYPE)
    message(FATAL_ERROR "Mote has chosen the game's build type")
endif()

add_executable(game ../game.cpp)
target_link_libraries(game PRIVATE mote::runtime)
target_link_options(game PRIVATE -Wl,--no-as-needed)
mote_add_effects(game FILES ../../../effects/campfire.xml)

# As with Mote's tools, only a subfolder has C.
file(CONFIGURE OUTPUT with_c/CMakeLists.txt CONTENT "enable_language(C)\n")
add_subdirectory(${PROJECT_BINARY_DIR}/with_c with_c/build)
mote_add_effects(game FILES ../../../effects/candle.xml EMBED)
