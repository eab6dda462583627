# A game's project, which knows Mote only as an installed package.
cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

find_package(mote REQUIRED COMPONENTS sfml compiler)

add_executable(game ../game.cpp)
target_link_libraries(game PRIVATE mote::runtime)
# So that the list of libraries shows all that the target asks for, used or not.
target_link_options(game PRIVATE -Wl,--no-as-needed)
mote_add_effects(game FILES ../../../effects/campfire.xml)

add_executable(editor editor.cpp)
target_link_libraries(editor PRIVATE mote::compiler mote::sfml)
# An SFML outside the system's folders does not find its own other libraries.
target_link_options(editor PRIVATE -Wl,--disable-new-dtags)
mote_add_effects(editor FILES ../../../effects/campfire.xml EMBED)
