# The format's accessors, for the runtime's reader and the compiler's writer. Headers only.
set(format_dir ${CMAKE_CURRENT_BINARY_DIR}/format)
add_custom_command(
    OUTPUT ${format_dir}/effect_generated.h
    COMMAND ${mote_flatc} --cpp -o ${format_dir} ${CMAKE_CURRENT_SOURCE_DIR}/graph/effect.fbs
    DEPENDS graph/effect.fbs ${mote_flatc_needs}
    VERBATIM)
add_library(mote_format INTERFACE ${format_dir}/effect_generated.h)
target_include_directories(mote_format SYSTEM INTERFACE ${format_dir})
target_link_libraries(mote_format INTERFACE mote::flatbuffers)

mote_add_library(runtime
    draw_list.cpp
    effect.cpp
    material.cpp
    read_file.cpp
    triangles.cpp
    drawing/collector.cpp
    drawing/flat/band.cpp
    drawing/flat/flattener.cpp
    drawing/flat/quads.cpp
    drawing/lines.cpp
    drawing/ordering.cpp
    drawing/sorter.cpp
    drawing/sprite_writer.cpp
    drawing/sprites.cpp
    drawing/strips.cpp
    drawing/view.cpp
    graph/bounds.cpp
    graph/envelope.cpp
    graph/graph.cpp
    graph/operations.cpp
    graph/program.cpp
    graph/read.cpp
    graph/verify.cpp
    graph/verify_programs.cpp
    machine/kernels.cpp
    machine/machine.cpp
    machine/routine.cpp
    machine/scalar_kernels.cpp
    machine/split.cpp
    memory/pool.cpp
    shading/particles.cpp
    shading/pixels.cpp
    shading/statements.cpp
    simulation/collision/collision_path.cpp
    simulation/collision/collisions.cpp
    simulation/collision/path_finder.cpp
    simulation/collision/surface.cpp
    simulation/crowds/bonds.cpp
    simulation/crowds/gathering.cpp
    simulation/crowds/grid.cpp
    simulation/crowds/liquid.cpp
    simulation/crowds/pairs.cpp
    simulation/crowds/walls.cpp
    simulation/edits/conversion.cpp
    simulation/edits/edit.cpp
    simulation/emission/burst_schedule.cpp
    simulation/emission/emission.cpp
    simulation/emission/newborns.cpp
    simulation/emission/population.cpp
    simulation/emission/rate_clock.cpp
    simulation/emission/spawner.cpp
    simulation/emission/waiting_children.cpp
    simulation/gpu/gpu_particles.cpp
    simulation/gpu/ledger.cpp
    simulation/gpu/records.cpp
    simulation/instance/bounds.cpp
    simulation/instance/controls.cpp
    simulation/instance/emitter.cpp
    simulation/instance/extent.cpp
    simulation/instance/inspect.cpp
    simulation/instance/instance.cpp
    simulation/instance/nesting.cpp
    simulation/instance/replay.cpp
    simulation/instance/take_over.cpp
    simulation/instance/together.cpp
    simulation/links/events.cpp
    simulation/links/following.cpp
    simulation/links/springs.cpp
    simulation/links/tracer.cpp
    simulation/links/trails.cpp
    simulation/motion/rescale.cpp
    simulation/motion/shared_steps.cpp
    simulation/motion/step_results.cpp
    simulation/motion/stepping.cpp
    simulation/plan/extent_plan.cpp
    simulation/plan/gpu_plan.cpp
    simulation/plan/kinship.cpp
    simulation/plan/layout.cpp
    simulation/plan/outline.cpp
    simulation/plan/plan.cpp
    simulation/programs/execution.cpp
    simulation/programs/game_terms.cpp
    simulation/programs/placement.cpp
    simulation/programs/shared_block.cpp
    simulation/storage/gather_block.cpp
    simulation/storage/particles.cpp
    world/controls.cpp
    world/effect_finder.cpp
    world/event_queue.cpp
    world/gpu.cpp
    world/instance_table.cpp
    world/life_cycle.cpp
    world/parameters.cpp
    world/priority_index.cpp
    world/queries.cpp
    world/restore.cpp
    world/sight.cpp
    world/snapshot.cpp
    world/snapshot_format.cpp
    world/state.cpp
    world/time.cpp
    world/update.cpp)
target_link_libraries(mote_runtime PUBLIC ${mote_glm} PRIVATE hwy::hwy $<BUILD_INTERFACE:mote_format>)
mote_add_system_sources(mote_runtime float_mode paths)
target_compile_options(mote_runtime PRIVATE ${mote_plain_flags})
set_source_files_properties(machine/kernels.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "${mote_kernel_flags}")
mote_export_library(runtime glm::glm hwy::hwy)
