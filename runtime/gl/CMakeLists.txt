mote_add_library(gl
    device.cpp
    frame.cpp
    host.cpp
    painter.cpp
    programs.cpp
    renderer.cpp
    ring.cpp
    ring_set.cpp
    screens.cpp
    shaders.cpp
    textures.cpp
    words.cpp
    ../c/gl_renderers.cpp)
target_link_libraries(mote_gl PUBLIC mote::runtime)
target_compile_options(mote_gl PRIVATE ${mote_plain_flags})
mote_export_library(gl glm::glm hwy::hwy)
