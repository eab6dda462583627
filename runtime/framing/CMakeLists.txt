# For the command and the web's player. It is not installed.
add_library(mote_framing STATIC EXCLUDE_FROM_ALL choice.cpp spots.cpp viewpoint.cpp)
mote_configure(mote_framing)
target_compile_options(mote_framing PRIVATE ${mote_plain_flags})
target_include_directories(mote_framing PUBLIC include)
target_link_libraries(mote_framing PUBLIC mote::runtime)
