target_sources(mote_viewer_tests PRIVATE
    animation_test.cpp
    bench_test.cpp
    camera_test.cpp
    command_test.cpp
    depfile_test.cpp
    editors_test.cpp
    export_test.cpp
    format_test.cpp
    lsp_test.cpp
    overlays_test.cpp
    overwrite_test.cpp
    render_test.cpp
    safety_test.cpp
    source_editor_test.cpp
    usage_test.cpp
    view_test.cpp
    workbench_test.cpp)

add_test(NAME "The .deb and the tarball work away from the checkout"
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/try_packages.sh ${PROJECT_BINARY_DIR})
set_tests_properties("The .deb and the tarball work away from the checkout" PROPERTIES LABELS packaging)
