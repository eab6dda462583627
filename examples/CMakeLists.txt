# Builds as a part of Mote, or by itself against an installed one.
cmake_minimum_required(VERSION 3.21)
project(mote_examples C CXX)

if(PROJECT_IS_TOP_LEVEL)
    find_package(mote REQUIRED COMPONENTS compiler gl sfml)
endif()
set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)
find_package(SDL2 2.0.18 REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_executable(minimal minimal/main.cpp)
target_link_libraries(minimal PRIVATE mote::sfml)
mote_add_effects(minimal FILES minimal/torch.xml EMBED)

add_executable(buttons buttons/main.cpp buttons/button.cpp)
target_link_libraries(buttons PRIVATE mote::sfml)
mote_add_effects(buttons FILES buttons/fire.xml buttons/goo.xml EMBED)

add_executable(table hot_effect.cpp table/main.cpp table/match.cpp table/pitch.cpp)
target_link_libraries(table PRIVATE mote::compiler mote::sfml)
target_compile_definitions(table PRIVATE EFFECTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/table")

add_executable(platformer
    hot_effect.cpp platformer/game.cpp platformer/level.cpp platformer/main.cpp)
target_link_libraries(platformer PRIVATE mote::compiler mote::sfml)
target_compile_definitions(platformer PRIVATE EFFECTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/platformer")

add_executable(sdl sdl/main.c)
target_link_libraries(sdl PRIVATE mote::shared SDL2::SDL2)
mote_add_effects(sdl FILES sdl/sparkler.xml EMBED)

add_executable(arena arena/main.cpp arena/walls.cpp)
target_link_libraries(arena PRIVATE mote::gl SDL2::SDL2 OpenGL::GL)
mote_add_effects(arena FILES arena/brazier.xml arena/comet.xml EMBED)
