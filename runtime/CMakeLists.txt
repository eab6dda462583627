find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(FlatBuffers REQUIRED)

# The format's accessors, for the runtime's reader and the compiler's writer. Headers only.
set(format_dir ${CMAKE_CURRENT_BINARY_DIR}/format)
add_custom_command(
    OUTPUT ${format_dir}/effect_generated.h
    COMMAND flatbuffers::flatc --cpp -o ${format_dir} ${CMAKE_CURRENT_SOURCE_DIR}/graph/effect.fbs
    DEPENDS graph/effect.fbs)
add_library(mote_format INTERFACE ${format_dir}/effect_generated.h)
find_path(MOTE_FLATBUFFERS_INCLUDE_DIR flatbuffers/flatbuffers.h REQUIRED)
target_include_directories(mote_format SYSTEM INTERFACE
    ${format_dir} ${MOTE_FLATBUFFERS_INCLUDE_DIR})

mote_add_library(runtime
    draw_list.cpp
    effect.cpp
    material.cpp
    read_file.cpp
    triangles.cpp
    drawing/band.cpp
    drawing/collector.cpp
    drawing/ordering.cpp
    drawing/pen.cpp
    drawing/quads.cpp
    drawing/sprites.cpp
    drawing/strips.cpp
    drawing/view.cpp
    graph/envelope.cpp
    graph/graph.cpp
    graph/operations.cpp
    graph/program.cpp
    graph/read.cpp
    graph/verify.cpp
    machine/float_mode.cpp
    machine/kernels.cpp
    machine/machine.cpp
    machine/routine.cpp
    machine/scalar_kernels.cpp
    memory/pool.cpp
    simulation/bounds.cpp
    simulation/burst_schedule.cpp
    simulation/conversion.cpp
    simulation/edit.cpp
    simulation/emission.cpp
    simulation/emitter.cpp
    simulation/events.cpp
    simulation/flight.cpp
    simulation/inputs.cpp
    simulation/inspect.cpp
    simulation/instance.cpp
    simulation/layout.cpp
    simulation/motion.cpp
    simulation/nursery.cpp
    simulation/outline.cpp
    simulation/particles.cpp
    simulation/plan.cpp
    simulation/planning.cpp
    simulation/population.cpp
    simulation/rate_clock.cpp
    simulation/replay.cpp
    simulation/springs.cpp
    simulation/stepping.cpp
    simulation/surface.cpp
    simulation/take_over.cpp
    simulation/trails.cpp
    simulation/tray.cpp
    world/controls.cpp
    world/effect_finder.cpp
    world/event_queue.cpp
    world/ledger.cpp
    world/life_cycle.cpp
    world/parameters.cpp
    world/queries.cpp
    world/restore.cpp
    world/roster.cpp
    world/snapshot.cpp
    world/snapshot_format.cpp
    world/state.cpp
    world/time.cpp)
target_link_libraries(mote_runtime PUBLIC ${mote_glm} PRIVATE hwy::hwy $<BUILD_INTERFACE:mote_format>)
target_compile_options(mote_runtime PRIVATE -fno-exceptions -fno-rtti)
# Interleaves the unrolled iterations of a kernel, which GCC otherwise leaves to the processor.
set_source_files_properties(machine/kernels.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS
    "$<$<CXX_COMPILER_ID:GNU>:-fschedule-insns;-fsched-pressure>")
