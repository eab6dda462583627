find_package(SFML 2.5 REQUIRED COMPONENTS graphics window)

mote_add_library(sfml renderer.cpp texture_cache.cpp vertex_arrays.cpp)
target_link_libraries(mote_sfml PUBLIC mote::runtime sfml-graphics PRIVATE mote::gl sfml-window)
