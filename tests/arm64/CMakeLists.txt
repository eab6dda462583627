# A project of its own, which scripts/test-arm64.sh builds for this machine and for ARM64.
cmake_minimum_required(VERSION 3.21)
project(fingerprint CXX)

set(MOTE_TOOLS OFF CACHE BOOL "")
set(MOTE_SFML OFF CACHE BOOL "")
add_subdirectory(../.. mote)

add_executable(fingerprint fingerprint.cpp)
target_link_libraries(fingerprint PRIVATE mote::runtime)
target_include_directories(fingerprint PRIVATE ../..)
