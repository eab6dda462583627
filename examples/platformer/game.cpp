#include "game.hpp"

#include <SFML/Graphics/Sprite.hpp>
#include <fstream>
#include <glm/geometric.hpp>
#include <iostream>

namespace {

constexpr glm::vec2 slime_reach{0.64F, 0.48F};
constexpr std::uint32_t anything = Level::stone | Level::grating;

}  // namespace

Game::Game(const std::filesystem::path& folder)
    : gun_(folder / "gun.xml"),
      impact_(folder / "impact.xml"),
      damage_(folder / "damage.xml"),
      slime_death_(folder / "slime-death.xml"),
      torch_(folder / "torch.xml") {
    if (!slime_.loadFromFile((folder / "slime.png").string()) || !is_ready()) return;
    state_.gun = world_.spawn(*gun_.effect(), {.position = {muzzle(), 0}});
    state_.impacts = world_.spawn(*impact_.effect());
    world_.spawn(*torch_.effect(), {.position = {2, 6, 0}});
}

bool Game::is_ready() const {
    return slime_.getSize().x > 0 && gun_.effect() && impact_.effect() && damage_.effect() &&
           slime_death_.effect() && torch_.effect();
}

void Game::update(const Controls& controls, float seconds) {
    for (HotEffect* effect : {&gun_, &impact_, &damage_, &slime_death_, &torch_})
        effect->refresh(world_);
    state_.time += seconds;
    if (state_.health <= 0 && (state_.dead_for += seconds) > 3) {
        state_.health = 100;
        state_.dead_for = 0;
    }
    move_hero(controls, seconds);
    if (controls.fire) fire(controls.aim);

    world_.update(seconds);
    state_.shake *= std::exp(-7 * seconds);
    for (const mote::Event& event : world_.events())
        if (event.name == "shake") state_.shake = std::max(state_.shake, event.value);
}

void Game::move_hero(const Controls& controls, float seconds) {
    glm::vec2& hero = state_.hero;
    const glm::vec2 knee = hero + glm::vec2(0, 0.1F);
    const float stride = 5 * controls.walk * seconds;
    if (Level::first_hit(knee, knee + glm::vec2(stride + 0.7F * controls.walk, 0), Level::stone)
            .share == 1)
        hero.x += stride;

    state_.rise -= 25 * seconds;
    const float climb = state_.rise * seconds;
    const glm::vec2 end = hero + glm::vec2(0, climb > 0 ? 1.1F : 0);
    const float share =
        Level::first_hit(end, end + glm::vec2(0, climb), climb > 0 ? Level::stone : anything).share;
    hero.y += climb * share - (share < 1 ? std::copysign(0.001F, climb) : 0);
    if (share < 1) state_.rise = climb < 0 && controls.jump ? 12 : 0;

    if (const float facing = controls.aim.x < hero.x ? -1 : 1; facing != state_.facing) {
        state_.facing = facing;
        world_.set_scale(state_.gun, {facing, 1, 1});
        world_.teleport(state_.gun, {muzzle(), 0});
    }
    world_.move(state_.gun, {muzzle(), 0});
}

void Game::fire(glm::vec2 aim) {
    world_.trigger(state_.gun, "fire");
    const glm::vec2 from = muzzle();
    if (aim == from) return;
    const glm::vec2 way = 20.0F * glm::normalize(aim - from);
    const mote::SegmentHit wall = Level::first_hit(from, from + way, Level::stone);
    const mote::SegmentHit slime =
        hit_on({state_.slime - slime_reach, state_.slime + slime_reach}, from, from + way);
    if (state_.health > 0 && slime.share < wall.share)
        hurt_slime(from + way * slime.share);
    else if (wall.share < 1)
        world_.trigger(state_.impacts, "hit",
                       glm::vec3(from + way * wall.share, 0) + 0.02F * wall.normal, wall.normal);
}

void Game::hurt_slime(glm::vec2 place) {
    const int damage = 20 + static_cast<int>(state_.time * 1000) % 25;
    world_.spawn(*damage_.effect(), {.position = {place.x, state_.slime.y + 0.6F, 0},
                                     .parameters = {{"Damage", damage}},
                                     .layer = 1,
                                     .tint = damage > 35 ? mote::Color{255, 210, 60, 255}
                                                         : mote::Color{255, 255, 255, 255}});
    if ((state_.health -= damage) <= 0)
        world_.spawn(*slime_death_.effect(), {.position = {state_.slime, 0}});
}

void Game::draw(sf::RenderTarget& target) {
    const glm::vec2 centre =
        Level::size / 2.0F +
        state_.shake * glm::vec2(std::sin(71 * state_.time), std::cos(53 * state_.time));
    target.setView(sf::View({centre.x, centre.y}, {Level::size.x, -Level::size.y}));
    target.clear({18, 20, 32});
    Level::draw(target);

    const glm::vec2 hero = state_.hero;
    const glm::vec2 eyes = hero + glm::vec2(0.1F * state_.facing, 0.9F);
    draw_box(target, {hero - glm::vec2(0.25F, 0), hero + glm::vec2(0.25F, 1.1F)}, {70, 130, 220});
    draw_box(target, {eyes - glm::vec2(0.15F, 0.05F), eyes + glm::vec2(0.15F, 0.05F)},
             {20, 30, 60});
    draw_box(target, {hero + glm::vec2(0, 0.55F), muzzle() + glm::vec2(0, 0.07F)}, {170, 175, 190});
    if (state_.health > 0) {
        sf::Sprite slime(slime_);
        slime.setScale({0.08F, -0.08F});
        slime.setPosition({state_.slime.x - slime_reach.x, state_.slime.y + slime_reach.y});
        target.draw(slime);
    }
    renderer_.draw(target, world_);
}

void Game::save(const std::filesystem::path& file) const {
    std::vector<std::byte> bytes;
    world_.snapshot(bytes);
    const auto draft = std::filesystem::path(file) += ".new";
    std::ofstream out(draft, std::ios::binary);
    out.write(reinterpret_cast<const char*>(&state_), sizeof state_);
    out.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    out.close();
    std::error_code error;
    if (out) rename(draft, file, error);
    if (!out || error) std::cerr << "cannot write " << file << '\n';
}

void Game::load(const std::filesystem::path& file) {
    State saved;
    std::ifstream in(file, std::ios::binary);
    if (!in.read(reinterpret_cast<char*>(&saved), sizeof saved)) {
        std::cerr << "cannot read " << file << '\n';
        return;
    }
    const std::vector<char> bytes(std::istreambuf_iterator<char>(in), {});
    const std::array effects{*gun_.effect(), *impact_.effect(), *damage_.effect(),
                             *slime_death_.effect(), *torch_.effect()};
    if (const mote::Status restored = world_.restore(std::as_bytes(std::span(bytes)), effects);
        !restored)
        std::cerr << restored.error().message << '\n';
    else
        state_ = saved;
}
