// Particles that live on the card are the processor's.
#include <fmt/format.h>

#include <random>

#include "tests/gl/screen.hpp"
#include "tests/support/scene.hpp"

namespace mote::test {
namespace {

Player on_gpu(Screen& screen, const Effect& effect,
              const WorldOptions& options = {.max_catch_up = 1e9}) {
    Player player(effect, {}, options);
    player.world.set_simulator(screen.renderer.simulator(), GpuUse::WhereverPossible);
    return player;
}

double extent_of(const Particles& particles) {
    double most = 1e-3;
    for (const Particle& p : particles) most = std::max<double>(most, glm::length(p.position));
    return most;
}

// Of the expected ones: the share that are there with the same age, and within a thousandth of the
// extent and two levels of colour. There must be no more than `1 - least_share` of others.
void check_same(const Particles& found, const Particles& expected, double least_share = 1) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, Particle> by_name;
    for (const Particle& p : found) by_name[{p.emitter, p.id}] = p;
    const double tolerance = extent_of(expected) / 1000;
    CHECK(static_cast<double>(found.size()) ==
          near(static_cast<double>(expected.size()),
               (1 - least_share) * static_cast<double>(expected.size())));
    if (expected.empty()) return;
    CHECK(share(expected, [&](const Particle& p) {
              const auto own = by_name.find({p.emitter, p.id});
              return own != by_name.end() && own->second.age == p.age &&
                     own->second.life == p.life &&
                     glm::distance(own->second.position, p.position) <= tolerance &&
                     is_close(own->second.color, p.color, 2);
          }) >= least_share);
}

// Of the pixels that either has lit: the share that differ by more than a few levels.
double share_that_differs(const Bitmap& a, const Bitmap& b) {
    double lit = 0, differ = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        lit += a.pixels[i] != a.pixels[0] || b.pixels[i] != a.pixels[0] ? 1 : 0;
        differ += is_close(a.pixels[i], b.pixels[i], 4) ? 0 : 1;
    }
    REQUIRE(lit > 100);
    return differ / lit;
}

const std::string swirl =
    "<CircleEmitter Radius='40' Rate='900' LifeSpan='0.5..1.5' Speed='20..60' Gravity='0,60' "
    "Drag='0.5' Size='4' "
    "Color='{Curve Red, Yellow, Blue}' Simulation='Gpu'><Turbulence "
    "Strength='90'/></CircleEmitter>";

std::string random_emitter(std::mt19937& random, bool is_deep) {
    const auto one_of = [&random](std::vector<std::string> choices) {
        return choices[random() % choices.size()];
    };
    return fmt::format(
        "<{} {} {} {} {} {} Color='{}'>{}{}</{}>", is_deep ? "SphereEmitter" : "CircleEmitter",
        one_of({"Rate='300'", "Burst='200' Loop='True' Duration='0.7'", "MaxParticles='150'",
                "Rate='500' MaxParticles='120'", "Rate='{Expr 200 + 150 * sin(time * 3)}'"}),
        one_of({"LifeSpan='1'", "LifeSpan='0.2..1.7'", "LifeSpan='1..20'", "LifeSpan='Forever'"}),
        is_deep ? "Radius='1' Speed='0.5..2' Gravity='0,-1,0'"
                : "Radius='50' Speed='20..90' Gravity='0,40'",
        one_of({"", "Drag='0.01..3'", "Drag='{Expr 2 * t}'", "Drag='{Expr 1 + sin(time)}'"}),
        one_of({"", "Space='Local'", "Attach='True'"}),
        one_of({"{Curve White, Red, #000000FF}", "{Choice Red, Lime}",
                "{Expr hsv(age * 90 + id, 1, 1)}"}),
        one_of({"", "<Turbulence/>", "<Vortex/>",
                "<Force Value='{Expr -position * noise(age + id)}'/>"}),
        one_of({"", is_deep ? "<SpeedLimit Max='1'/>" : "<SpeedLimit Max='50'/>"}),
        is_deep ? "SphereEmitter" : "CircleEmitter");
}

}  // namespace

TEST_CASE("Random effects have the same particles on the card", "[slow]") {
    const bool is_embedded = GENERATE(false, true);
    Screen screen(8, {Storage::Bytes, is_embedded});
    std::mt19937 random(is_embedded ? 1 : 2);
    for (int i = 0; i < 14; ++i) {
        const std::string source =
            in_system(random_emitter(random, i % 2 == 1), i % 2 == 1 ? "Dimensions='3'" : "");
        CAPTURE(source);
        const Effect effect = compile(source);
        Player gpu = on_gpu(screen, effect), cpu(effect);
        gpu.velocity = cpu.velocity = {i % 3, 0, 0};
        check_same(gpu.play_to(2.005, 47).particles(), cpu.play_to(2.005, 47).particles());
        CHECK(gpu.world.statistics().gpu_particles == cpu.world.particle_count());
        CHECK(gpu.world.statistics().dropped_births == cpu.world.statistics().dropped_births);
    }
}

TEST_CASE("The gallery has the same particles on the card", "[slow]") {
    Screen screen(8);
    std::size_t moved = 0;
    for (const auto& [name, effect] : gallery()) {
        CAPTURE(name);
        Player gpu = on_gpu(screen, effect), cpu(effect);
        for (const double time : {0.3, 2.0}) {
            gpu.play_to(time);
            cpu.play_to(time);
            if (gpu.world.statistics().gpu_particles == 0) continue;
            ++moved;
            // A bounce magnifies the last bits.
            check_same(gpu.particles(), cpu.particles(), 0.98);
        }
    }
    CHECK(moved > 30);
}

TEST_CASE("Colliders and Kill act on the card as they do on the processor", "[slow]") {
    const std::string obstacle =
        GENERATE("<PlaneCollider Position='0,60' Restitution='0.5' Friction='0.4'/>",
                 "<CircleCollider Position='10,50' Radius='30'/>",
                 "<CircleCollider Radius='70' Inside='True' Restitution='0'/>",
                 "<BoxCollider Position='0,50' Extent='90,1' Rotation='20' Restitution='0.2'/>",
                 "<BoxCollider Extent='120' Inside='True' Friction='0.5' Restitution='0.3'/>",
                 "<BoxCollider Position='{Expr vec(40 * sin(time * 3), 50)}' Extent='60,20' "
                 "Response='Stick'/>",
                 "<PlaneCollider Position='0,60' Response='Kill'/>",
                 "<Kill When='{Expr position.y gt 60}'/>",
                 "<PlaneCollider Position='0,60' Normal='1,-1'/><PlaneCollider Position='0,60' "
                 "Normal='-1,-1'/>");
    CAPTURE(obstacle);
    Screen screen(256, {Storage::Bytes, obstacle.size() % 2 == 0});
    const Effect effect = compile(in_system(
        "<PointEmitter Rate='400' LifeSpan='1.5' Speed='30..120' Gravity='0,300' Size='3'>" +
        obstacle + "</PointEmitter>"));
    Player gpu = on_gpu(screen, effect), cpu(effect);
    check_same(gpu.play_to(2, 144).particles(), cpu.play_to(2, 144).particles(), 0.98);
    // Within a step a bounce is drawn as one straight line.
    check_same(gpu.play_to(2.01).particles(), cpu.play_to(2.01).particles(), 0.9);
    CHECK(share_that_differs(screen.draw(gpu.world), screen.draw(cpu.world)) < 0.15);
    CHECK(gpu.world.statistics().gpu_particles == 600);

    gpu.world.set_simulator(nullptr);
    CHECK(gpu.world.statistics().gpu_particles == 0);
    check_same(gpu.play_to(2.2).particles(), cpu.play_to(2.2).particles(), 0.98);
}

TEST_CASE("Particles on the card are drawn as the processor's are", "[slow]") {
    const auto [look, is_deep] = GENERATE(table<std::string, bool>(
        {{"Size='{Curve 4, 30}' Color='{Curve Red, #400000FF}' Rotation='0..90' Sprite='Star'",
          false},
         {"Size='14' Stroke='Red' StrokeThickness='2' Pivot='0.5,0'", false},
         {"Size='30' Dissolve='{Curve 0, 1}' Intensity='3' Color='Orange'", false},
         {"Size='30' Merge='0.4' Lighting='1'", false},
         {"Size='20' Text='{Expr id}'", false},
         {"Size='20' Mesh='Cube' Spin='90'", false},
         {"Size='0.2' Stretch='0.3' Blend='Add' Color='#FF804020'", true},
         {"Size='0.5' Align='Ground' Blend='Add' Color='#FF804020'", true},
         {"Size='0.3' Mesh='Cube' Spin='90'", true}}));
    CAPTURE(look);
    Screen screen(256, {Storage::Bytes, look.size() % 2 == 0});
    const Effect effect = compile(in_system("<PointEmitter Rate='40' " + look +
                                                (is_deep ? " Speed='1..2'" : " Speed='50..120'") +
                                                "><Vortex/></PointEmitter>",
                                            is_deep ? "Dimensions='3'" : ""));
    Player gpu = on_gpu(screen, effect), cpu(effect);
    for (Player* player : {&gpu, &cpu}) {
        player->play_to(1.51).world.shift_origin({is_deep ? 0.5 : 20, 0, 0});
        player->world.set_tint(player->handle, {255, 200, 255, 255});
    }
    const Camera camera = with_matrices({});
    screen.renderer.take_traffic();
    CHECK(share_that_differs(screen.draw(gpu.world, camera), screen.draw(cpu.world, camera)) <
          0.01);
    CHECK(screen.renderer.take_traffic().bytes_read == 0);
    CHECK(gpu.world.statistics().gpu_particles == 40);
    CHECK(gpu.sprites().size() == cpu.sprites().size());
}

TEST_CASE("An emitter on the card is drawn as one item, at its centre's depth") {
    Screen screen(16);
    const Effect effect = deep(still_square("Color='Red' Z='0'") +
                               "<BoxEmitter Simulation='Gpu' Burst='50' Extent='0.1' "
                               "Sprite='Square' Size='1' Color='Lime' Z='1'/>");
    Player player(effect);
    player.world.set_simulator(screen.renderer.simulator());
    player.play_to(0.1);
    CHECK(player.world.statistics().gpu_particles == 50);
    CHECK(is_close(screen.draw(player.world, {.position = {0, 0, 3}}).at(8, 8), {0, 255, 0, 255}));
    CHECK(
        is_close(screen.draw(player.world, {.position = {0, 0, -0.5}}).at(8, 8), {255, 0, 0, 255}));
}

TEST_CASE("Only newborns are uploaded, and a frame reads nothing back") {
    Screen screen(8);
    const Effect effect = compile(in_system(swirl));
    Player player = on_gpu(screen, effect);
    player.play_to(2);
    screen.renderer.take_traffic();
    player.play_to(3);
    REQUIRE(player.world.bounds(player.handle));
    const gl::Traffic traffic = screen.renderer.take_traffic();
    CHECK(traffic.bytes == 900 * effect.gpu_emitter(0)->words * 4);
    CHECK(traffic.bytes_read == 0);
}

TEST_CASE("A game's calls work on particles that live on the card") {
    Screen screen(8);
    const std::string source = GENERATE(as<std::string>(), swirl,
                                        "<PointEmitter Rate='900' Speed='0..80' Gravity='0,90'/>");
    const Effect effect = compile(in_system(source));
    const WorldOptions options{.max_catch_up = 1e9, .max_particles = 1200};
    Player gpu = on_gpu(screen, effect, options), cpu(effect, {}, options);
    const auto with_both = [&](auto act) {
        act(gpu);
        act(cpu);
        check_same(gpu.particles(), cpu.particles());
        CHECK(gpu.world.particle_count() == cpu.world.particle_count());
    };
    with_both([](Player& p) { p.play_to(1.208); });

    SECTION("Bounds are estimated") {
        const Box box = *gpu.world.bounds(gpu.handle), exact = *cpu.world.bounds(cpu.handle);
        CHECK(glm::distance(box.min, box.max) ==
              near(glm::distance(exact.min, exact.max), 0.3 * glm::distance(exact.min, exact.max)));
        CHECK(share(cpu.particles(), [&](const Particle& p) {
                  return glm::clamp(p.position, box.min, box.max) == p.position;
              }) > 0.99);
    }
    SECTION("Pausing, seeking and scaling") {
        with_both([](Player& p) {
            p.world.set_paused(p.handle, true);
            p.play_to(2).world.set_paused(p.handle, false);
        });
        with_both([](Player& p) {
            p.world.set_scale(p.handle, glm::vec3(2));
            p.world.update(0.1);
        });
        with_both([](Player& p) { p.world.seek(p.handle, 500.3); });
        CHECK(gpu.world.statistics().gpu_particles > 800);
    }
    SECTION("The budget takes the oldest") {
        with_both([&](Player& p) {
            p.world.spawn(compile(in_system("<PointEmitter Burst='700'/>")), {.priority = 1});
        });
        CHECK(gpu.particles().size() == 500);
        with_both([](Player& p) { p.play_to(2.5); });
    }
    SECTION("A snapshot holds them, with or without a card") {
        const std::vector<std::byte> bytes = snapshot_of(gpu.world);
        World without;
        REQUIRE(without.restore(bytes, {&effect, 1}));
        REQUIRE(gpu.world.restore(bytes));
        without.update(0.3);
        with_both([](Player& p) { p.world.update(0.3); });
        check_same(without.particles(gpu.handle), cpu.particles());
        CHECK(gpu.world.statistics().gpu_particles == gpu.world.particle_count());
    }
    SECTION("An edit keeps them") {
        const Effect edited =
            compile(in_system("<PointEmitter Name='more' Burst='1' LifeSpan='9'/>" + source));
        with_both([&](Player& p) {
            REQUIRE(p.world.reload(effect, edited));
            p.play_to(1.5);
        });
    }
    SECTION("It finishes when the last has died") {
        with_both([](Player& p) { p.world.stop(p.handle); });
        while (cpu.world.alive(cpu.handle)) {
            REQUIRE(gpu.world.alive(gpu.handle));
            for (Player* p : {&gpu, &cpu}) p->world.update(0.01);
        }
        REQUIRE(gpu.world.events().size() == 1);
        CHECK(gpu.world.events().front().kind == EventKind::Finished);
    }
}

TEST_CASE("A few long lives do not keep the dead on the card") {
    Screen screen(8);
    Player player = on_gpu(
        screen, compile(in_system(
                    "<PointEmitter Rate='100000' LifeSpan='{Expr id eq 0 ? 1000 : 0.05}'/>")));
    CHECK(player.play_to(5).world.particle_count() == 5001);
    CHECK(player.world.statistics().particle_bytes < 100'000 * 64);
}

TEST_CASE("The killed do not take the room of the living") {
    Screen screen(8);
    const Effect effect = compile(in_system(
        "<PointEmitter Rate='1500' LifeSpan='30'><Kill When='{Expr age gt 0.3}'/></PointEmitter>"));
    Player player = on_gpu(screen, effect, {.max_particles = 2000});
    for (int frame = 1; frame <= 300; ++frame) player.play_to(frame / 60.0);
    CHECK(static_cast<double>(player.particles().size()) == near(1500 * 0.3, 30));
    CHECK(player.world.statistics().dropped_births == 0);
    CHECK(player.world.statistics().gpu_particles > 0);
}

TEST_CASE("Rings are freed once their world has gone") {
    Screen screen(8);
    const auto buffers = [] {
        int count = 0;
        for (GLuint name = 1; name < 50; ++name) count += glIsBuffer(name);
        return count;
    };
    std::optional player(on_gpu(screen, compile(in_system(swirl))));
    player->play_to(1);
    CHECK(buffers() > 0);
    player.reset();
    GENERATE(false, true) ? screen.renderer.release_textures() : void(screen.draw(World()));
    CHECK(buffers() == 0);
}

TEST_CASE("Particles are read back where buffers cannot be mapped") {
    Screen screen(8);
    screen.renderer = gl::Renderer([](const char* name) {
        return contains(name, "apBuffer") ? nullptr : viewer::Offscreen::find_function(name);
    });
    const Effect effect = compile(in_system(swirl));
    Player player = on_gpu(screen, effect);
    check_same(player.play_to(1).particles(), Player(effect).play_to(1).particles());
    CHECK(player.world.statistics().gpu_particles > 0);
}

TEST_CASE("What would take a driver long to compile stays on the processor") {
    const auto is_on_gpu = [](int noises, int emitters) {
        std::string sum = "1", all;
        for (int i = 0; i < noises; ++i) sum += fmt::format(" + noise(age + {})", i);
        for (int i = 0; i < emitters; ++i)
            all += "<PointEmitter Rate='1' Size='{Expr " + sum + "}'/>";
        return compile(in_system(all, "Simulation='Gpu'")).gpu_emitter(0) != nullptr;
    };
    CHECK(is_on_gpu(40, 8));
    CHECK_FALSE(is_on_gpu(70, 1));
    CHECK_FALSE(is_on_gpu(40, 16));
}

TEST_CASE("Without a card, or once it is lost, the effect plays on the processor") {
    const Effect effect = compile(in_system(swirl));
    std::optional<Screen> screen(std::in_place, 8);
    gl::Renderer without([](const char* /*name*/) { return gl::Function(); });
    Player player = on_gpu(*screen, effect);
    player.play_to(1);
    REQUIRE(player.world.simulator_status());
    std::string cause;
    SECTION("No OpenGL") {
        player.world.set_simulator(without.simulator());
        cause = "OpenGL has no";
    }
    SECTION("A lost context") {
        screen->target = *viewer::Offscreen::open({8, 8});
        cause = "lost";
    }
    SECTION("A new context, in which the same names are the game's") {
        screen->target = *viewer::Offscreen::open({8, 8});
        std::array<GLuint, 8> names{};
        glGenSamplers(names.size(), names.data());
        glGenTextures(names.size(), names.data());
        for (const GLuint name : names) glBindTexture(GL_TEXTURE_2D, name);
        cause = "lost";
    }
    SECTION("A driver that refuses the look") {
        using Source = void(GLuint, GLsizei, const char* const*, const GLint*);
        Source* const spoil = [](GLuint shader, GLsizei, const char* const* text, const GLint*) {
            const char* const given = contains(*text, "find_look") ? "refused" : *text;
            glShaderSource(shader, 1, &given, nullptr);
        };
        screen->renderer = gl::Renderer([spoil](std::string_view name) {
            return name == "glShaderSource" ? reinterpret_cast<gl::Function>(spoil)
                                            : viewer::Offscreen::find_function(name.data());
        });
        player.world.set_simulator(screen->renderer.simulator());
        REQUIRE(player.play_to(1.2).world.statistics().gpu_particles > 0);
        screen->draw(player.world);
        cause = "shader";
    }
    SECTION("A renderer that has gone") {
        screen.reset();
        cause = "destroyed";
    }
    check_same(player.play_to(1.5).particles(), Player(effect).play_to(1.5).particles());
    CHECK(player.world.statistics().gpu_particles == 0);
    CHECK(contains(player.world.simulator_status().error().message, cause));
}

TEST_CASE("After a lost context a world can be lent the new one") {
    Screen screen(256);
    const Effect effect = compile(in_system(swirl));
    Player player = on_gpu(screen, effect);
    DrawList stale;
    player.play_to(1).world.collect(stale, screen.options_for({}));
    screen.target = *viewer::Offscreen::open({256, 256});
    screen.renderer.forget_context();
    player.world.set_simulator(screen.renderer.simulator());
    CHECK_FALSE(screen.renderer.draw(stale.batches()));
    REQUIRE(screen.renderer.prepare(effect));
    CHECK(share_that_differs(screen.draw(player.play_to(1.5).world), screen.show(effect, 1.5)) <
          0.01);
    CHECK(player.world.statistics().gpu_particles == player.world.particle_count());
}

}  // namespace mote::test
