find_package(SFML 2.5 REQUIRED COMPONENTS graphics)

mote_add_library(sfml renderer.cpp)
target_link_libraries(mote_sfml PUBLIC mote::runtime sfml-graphics)
