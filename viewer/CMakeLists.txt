find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS EGL GLX OpenGL)
find_package(PkgConfig REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics window system)
find_package(Threads REQUIRED)
find_package(X11 REQUIRED)
# Debian describes ImGui to pkg-config, and conda-forge does not.
pkg_check_modules(imgui QUIET imgui)
if(NOT imgui_FOUND)
    find_library(MOTE_IMGUI_LIBRARY imgui REQUIRED)
    set(imgui_LINK_LIBRARIES ${MOTE_IMGUI_LIBRARY})
endif()
find_path(MOTE_IMGUI_BACKENDS_DIR imgui_impl_opengl2.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)

# All of the command but its main, so that tests can link it.
add_library(mote_viewer STATIC
    camera/framing.cpp
    camera/spots.cpp
    camera/viewpoint.cpp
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
    platform/progress.cpp
    platform/system.cpp
    platform/thread_pool.cpp
    playback/hidden_gpu.cpp
    playback/labels.cpp
    playback/loading.cpp
    playback/playback.cpp
    rendering/animation.cpp
    rendering/costs.cpp
    rendering/grid.cpp
    rendering/scenery.cpp
    window/backdrop.cpp
    window/browser_panel.cpp
    window/drawing.cpp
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
    window/window.cpp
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
set(declarations "")
set(calls "")
foreach(name IN LISTS commands)
    target_sources(mote_viewer PRIVATE commands/${name}.cpp)
    string(APPEND declarations "Command ${name}_command();\n")
    string(APPEND calls "        ${name}_command(),\n")
endforeach()
configure_file(all_commands.cpp.in all_commands.cpp @ONLY)
target_sources(mote_viewer PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/all_commands.cpp)

# Xlib's and OpenGL's macros would reach the files after it in a batch.
set_source_files_properties(platform/system.cpp platform/offscreen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
mote_configure(mote_viewer)
target_include_directories(mote_viewer SYSTEM PRIVATE 
    ${MOTE_STB_INCLUDE_DIR} ${imgui_INCLUDE_DIRS} ${MOTE_IMGUI_BACKENDS_DIR})
target_link_libraries(mote_viewer
    PUBLIC mote::compiler mote::gl mote::sfml OpenGL::OpenGL
    PRIVATE fmt::fmt GIF::GIF nlohmann_json::nlohmann_json ${imgui_LINK_LIBRARIES} OpenGL::EGL OpenGL::GLX
        Threads::Threads X11::X11 sfml-window sfml-system)

add_executable(mote main.cpp)
add_executable(mote::mote ALIAS mote)
mote_configure(mote)
target_link_libraries(mote PRIVATE mote_viewer CLI11::CLI11)
set_target_properties(mote PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS mote)

include(shared_files.cmake)
