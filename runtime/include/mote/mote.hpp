// Everything a game needs to play compiled effects.
#pragma once

#include <mote/draw_list.hpp>
#include <mote/effect.hpp>
#include <mote/triangles.hpp>
#include <mote/world.hpp>
