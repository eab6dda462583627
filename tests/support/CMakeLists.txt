add_library(mote_scene STATIC scene.cpp)
mote_configure(mote_scene)
target_compile_definitions(mote_scene PUBLIC MOTE_FIXTURES_DIR="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_link_libraries(mote_scene PUBLIC mote::runtime)
