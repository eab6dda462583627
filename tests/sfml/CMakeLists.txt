target_sources(mote_viewer_tests PRIVATE canvas.cpp paths_test.cpp renderer_test.cpp)

# Each from a display number of its own, since they look for free ones at the same time.
add_test(NAME "The SFML adapter draws what a game asks"
    COMMAND xvfb-run --server-num=300 --auto-servernum $<TARGET_FILE:mote_viewer_tests> "[display]")
add_test(NAME "Without OpenGL 3.3 the renderer falls back to vertex arrays"
    COMMAND xvfb-run --server-num=310 --auto-servernum $<TARGET_FILE:mote_viewer_tests> "[old-opengl]")
set_tests_properties("The SFML adapter draws what a game asks" PROPERTIES LABELS viewer)
set_tests_properties("Without OpenGL 3.3 the renderer falls back to vertex arrays" PROPERTIES
    LABELS viewer ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=2.1")
