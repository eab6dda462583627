add_executable(mote_bench
    compile_bench.cpp
    crowd_bench.cpp
    draw_bench.cpp
    export_bench.cpp
    frame_bench.cpp
    gpu_bench.cpp
    play_bench.cpp
    scene.cpp
    world_bench.cpp)
mote_configure(mote_bench)
target_link_libraries(mote_bench PRIVATE mote_viewer benchmark::benchmark_main fmt::fmt OpenGL::OpenGL)
target_compile_definitions(mote_bench PRIVATE MOTE_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
set_target_properties(mote_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(peers)
