// Mote's runtime for C99, and for every language that can call C. Link mote::shared (libmote.so)
// or mote::runtime.
//
//     mote_effect* fire = mote_effect_load("fire.mfx", NULL);
//     mote_world* world = mote_world_create(NULL, NULL);
//     mote_draw_list* list = mote_draw_list_create(NULL);
//     mote_world_spawn(world, fire, NULL);
//     ...
//     mote_world_update(world, seconds);  // each frame
//     mote_world_collect(world, list, NULL);
//
// Null.     Any pointer may be null. Null options are the defaults, and a null object gives
//           MOTE_INVALID_ARGUMENT, 0, false, "" or a stale handle.
// Errors.   A call that is refused changes nothing, and mote_world_error says why.
// Strings.  They are UTF-8 and null-terminated. None that you pass is kept.
// Threads.  An effect may be shared. A world or a list is for one thread at a time.
// Versions. Structs only grow at their ends, so a program keeps working with a later library. Set
//           options up with their _init function, which notes their size; and where a function
//           fills a struct in, pass its sizeof.
#ifndef MOTE_MOTE_H
#define MOTE_MOTE_H

// In the order in which to read them.
// clang-format off
#include <mote/c/value.h>
#include <mote/c/effect.h>
#include <mote/c/host.h>
#include <mote/c/world.h>
#include <mote/c/draw_list.h>
// clang-format on

#endif
