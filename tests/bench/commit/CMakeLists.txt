# The benchmarks of whole frames, built against the Mote in MOTE_SOURCE. See compare_commit.py.
cmake_minimum_required(VERSION 3.21)
project(mote_frames CXX)
find_package(benchmark REQUIRED)
add_subdirectory(${MOTE_SOURCE} mote EXCLUDE_FROM_ALL)

add_executable(frames ../frame_bench.cpp)
target_link_libraries(frames PRIVATE mote::compiler mote::sfml benchmark::benchmark_main)
target_compile_definitions(frames PRIVATE MOTE_TESTS_DIR="${PROJECT_SOURCE_DIR}/../..")
