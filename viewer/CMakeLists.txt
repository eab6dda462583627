find_package(Threads REQUIRED)

# All of the command but its main, so that tests can link it.
add_library(mote_viewer STATIC
    camera/framing.cpp
    cli/arguments.cpp
    cli/completion.cpp
    cli/gallery.cpp
    cli/manual_page.cpp
    cli/options.cpp
    cli/shared_options.cpp
    formats/atlas.cpp
    formats/csv.cpp
    formats/depfile.cpp
    formats/file_kind.cpp
    formats/gif.cpp
    formats/houdini.cpp
    formats/numbered_path.cpp
    formats/output.cpp
    formats/overwrite.cpp
    formats/palette.cpp
    formats/particle_formats.cpp
    formats/ply.cpp
    formats/png.cpp
    formats/sheet.cpp
    formats/source_file.cpp
    formats/video.cpp
    lsp/documents.cpp
    lsp/places.cpp
    lsp/requests.cpp
    lsp/server.cpp
    lsp/transport.cpp
    platform/console.cpp
    platform/offscreen.cpp
    platform/opengl.cpp
    platform/progress.cpp
    platform/thread_pool.cpp
    playback/hidden_gpu.cpp
    playback/labels.cpp
    playback/loading.cpp
    playback/playback.cpp
    rendering/animation.cpp
    rendering/costs.cpp
    rendering/grid.cpp
    rendering/scenery.cpp
    workbench/browser.cpp
    workbench/color_curves.cpp
    workbench/command_line.cpp
    workbench/emitter_switches.cpp
    workbench/file_watch.cpp
    workbench/lanes.cpp
    workbench/layout.cpp
    workbench/overlays.cpp
    workbench/source_editor.cpp
    workbench/stage.cpp
    workbench/time_control.cpp
    workbench/timeline.cpp
    workbench/workbench.cpp)

# `mote NAME` is commands/NAME.cpp. The help lists them in this order.
set(commands
    new
    view
    check
    format
    compile
    render
    export
    import
    explain
    bench
    docs
    lsp
    schema
    completion
    manual)

if(MOTE_SFML)
    target_sources(mote_viewer PRIVATE
        window/backdrop.cpp
        window/browser_panel.cpp
        window/emitters_section.cpp
        window/field_editors.cpp
        window/gui.cpp
        window/inspector_panel.cpp
        window/keys.cpp
        window/parameters_section.cpp
        window/problems_panel.cpp
        window/source_section.cpp
        window/stage_panel.cpp
        window/theme.cpp
        window/timeline_panel.cpp
        window/widgets.cpp
        window/window.cpp)
    mote_add_desktop_calls(mote_viewer)
    target_link_libraries(mote_viewer PUBLIC mote::sfml PRIVATE mote::imgui)
else()
    list(REMOVE_ITEM commands view)
endif()

set(declarations "")
set(calls "")
foreach(name IN LISTS commands)
    target_sources(mote_viewer PRIVATE commands/${name}.cpp)
    string(APPEND declarations "Command ${name}_command();\n")
    string(APPEND calls "        ${name}_command(),\n")
endforeach()
configure_file(all_commands.cpp.in all_commands.cpp @ONLY)
target_sources(mote_viewer PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/all_commands.cpp)

mote_configure(mote_viewer)
mote_add_process_calls(mote_viewer)
target_link_libraries(mote_viewer
    PUBLIC mote::compiler mote::gl mote_framing
    PRIVATE fmt::fmt GIF::GIF mote::stb nlohmann_json::nlohmann_json Threads::Threads)

add_executable(mote main.cpp)
add_executable(mote::mote ALIAS mote)
mote_configure(mote)
mote_configure_command(mote)
target_link_libraries(mote PRIVATE mote_viewer CLI11::CLI11)
# The expression keeps a generator from adding a folder for each configuration.
set_target_properties(mote PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
mote_copy_dlls(mote)
# Once installed, it still finds an SFML that lies outside the system's folders.
set_target_properties(mote PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS mote)

include(shared_files.cmake)
