# A game's project that has no C++ compiler.
cmake_minimum_required(VERSION 3.21)
project(in_c C)

find_package(mote REQUIRED COMPONENTS shared)

add_executable(count count.c)
target_link_libraries(count PRIVATE mote::shared)
mote_add_effects(count FILES sparks.xml DESTINATION data)
mote_add_effects(count FILES sparks.xml EMBED)
