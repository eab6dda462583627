target_sources(mote_viewer_tests PRIVATE canvas.cpp instancing_test.cpp renderer_test.cpp)

add_test(NAME "Without OpenGL 3.3 the renderer falls back to vertex arrays"
    COMMAND mote_viewer_tests "[old-opengl]")
set_tests_properties("Without OpenGL 3.3 the renderer falls back to vertex arrays" PROPERTIES
    LABELS viewer ENVIRONMENT "DISPLAY=;MESA_GL_VERSION_OVERRIDE=2.1")
