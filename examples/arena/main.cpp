// Effects in a 3D game: they pass behind and through its walls. SDL2, and OpenGL 3.3 core.
// The camera circles by itself, and the mouse steers it. Usage: arena [--frames N]
#include <SDL.h>

#include <glm/gtc/matrix_transform.hpp>
#include <iostream>
#include <mote/gl/renderer.hpp>
#include <utility>

#include "../command_line.hpp"
#include "brazier.mfx.h"
#include "comet.mfx.h"
#include "walls.hpp"

namespace {

constexpr int width = 800, height = 480;

int play(SDL_Window* window, std::optional<unsigned long> frames) {
    const auto brazier = mote::Effect::from_bytes(brazier_mfx());
    const auto comet = mote::Effect::from_bytes(comet_mfx());
    if (!brazier || !comet) return 1;
    const Walls walls;
    mote::gl::Renderer renderer(SDL_GL_GetProcAddress);
    mote::World world;
    world.spawn(*brazier);
    const mote::Handle flying = world.spawn(*comet, {.position = {3, 1.2, 0}});

    float time = 0;
    float steering = 0;
    for (Uint64 before = SDL_GetTicks64(); !frames || (*frames)-- > 0;) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) return 0;
            if (event.type == SDL_MOUSEMOTION)
                steering = static_cast<float>(event.motion.x) / width * 6;
        }
        const Uint64 now = SDL_GetTicks64();
        const float seconds = static_cast<float>(now - std::exchange(before, now)) / 1000;
        time += seconds;
        world.move(flying,
                   {3 * std::cos(time), 1.2F + 0.4F * std::sin(3 * time), 3 * std::sin(time)});
        world.update(seconds);

        const float angle = steering + time / 8;
        const glm::mat4 view = glm::lookAt(glm::vec3(8 * std::sin(angle), 3, 8 * std::cos(angle)),
                                           {0, 1, 0}, {0, 1, 0});
        const glm::mat4 projection =
            glm::perspective(glm::radians(45.0F), 1.0F * width / height, 0.1F, 100.0F);
        walls.draw(projection * view);
        if (const mote::Status drawn = renderer.draw(world, {.matrices = {{view, projection}}});
            !drawn) {
            std::cerr << drawn.error().message << '\n';
            return 1;
        }
        SDL_GL_SwapWindow(window);
    }
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    const std::optional<CommandLine> line = CommandLine::read(argc, argv);
    if (!line) {
        std::cerr << "usage: arena [--frames N]\n";
        return 2;
    }
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_Window* window = SDL_CreateWindow("Arena", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          width, height, SDL_WINDOW_OPENGL);
    if (window == nullptr || SDL_GL_CreateContext(window) == nullptr) {
        std::cerr << SDL_GetError() << '\n';
        return 1;
    }
    SDL_GL_SetSwapInterval(1);
    const int status = play(window, line->frames);
    SDL_Quit();
    return status;
}
