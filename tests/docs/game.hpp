// The imaginary game that the manual's C++ blocks are parts of.
#pragma once

#include <SFML/Graphics.hpp>
#include <functional>
#include <glm/geometric.hpp>
#include <mote/sfml/renderer.hpp>

extern mote::World world;
extern mote::Effect effect;
extern std::vector<mote::Effect> all_effects;
extern std::vector<std::byte> saved_game;
extern mote::Effect bonfire;
extern std::uint64_t old_id;
extern mote::Handle torch;
extern mote::DrawList list;
extern std::vector<mote::Vertex> vertices;
extern mote::sfml::Renderer renderer;

extern glm::mat4 view, projection;
extern double seconds;
extern glm::vec3 hero_position;
extern std::pmr::unsynchronized_pool_resource arena;

extern sf::RenderWindow window;
extern sf::Sprite hero;
extern std::vector<sf::Sprite> sprites_by_y;
extern sf::Image autumn_leaf;
extern sf::Texture atlas;

struct ThreadPool {
    std::size_t size() const;
    void run_and_wait(std::size_t jobs, const std::function<void(std::size_t)>& job);
};
extern ThreadPool pool;

void* SDL_GL_GetProcAddress(const char* name);  // NOLINT(*-identifier-naming): SDL's
void report(const std::string& message);
void load_effect(const std::string& key);
void forget(std::uint64_t entity);
void play_sound(glm::vec3 place, float loudness);
void show(std::size_t particles, std::uint64_t dropped, std::size_t bytes, std::size_t batches);
void bind(const mote::Texture& texture);
void set_blend(const mote::BlendState& blend);
void draw_triangles(std::span<const mote::Vertex> triangles);
