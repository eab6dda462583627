# examples/ is written as a game's own project would be. Here it gets Mote's warnings.
add_subdirectory(examples)
foreach(example IN ITEMS arena buttons minimal table)
    mote_configure(${example})
endforeach()
mote_configure_c(sdl)
