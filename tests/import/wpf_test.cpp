// WPF documents, and the examples of the article that they come from.
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

std::string in_window(const std::string& emitter) {
    return R"(<Window x:Class='Demo' xmlns='a' xmlns:E='b' mc:Ignorable='d' Width='300' Height='200'>
      <Window.Resources><SolidColorBrush x:Key='Paint' Color='Red'/><Vector x:Key='Down' X='0' Y='8'/></Window.Resources>
      <Grid><Button Click='Go'>Go</Button>
        <E:ParticleSystem Grid.Column='1' Width='60' Background='{StaticResource Paint}' MouseEnter='Go' Gravity='{StaticResource Down}'>
          <E:ParticleSystem.RenderTransform><ScaleTransform/></E:ParticleSystem.RenderTransform>
          <E:ParticleSystem.Emitters>)" +
           emitter + R"(</E:ParticleSystem.Emitters>
          <Button Content='Fire'/><Path Data='M0,0'/>
        </E:ParticleSystem></Grid></Window>)";
}

}  // namespace

TEST_CASE("A WPF document's interface is skipped with one note") {
    const Compilation compilation = compile_source(in_window("<E:PointEmitter MaxParticles='3'/>"));
    REQUIRE(compilation.diagnostics.size() == 1);
    CHECK(compilation.diagnostics[0].severity == Severity::Note);
    const Effect effect = *Effect::from_bytes(compilation.bytes);
    CHECK(effect.preview().width == 300);
    CHECK(Player(effect).play_to(1000, 0.1).particles().size() ==
          3);  // with no life span, they never die
}

TEST_CASE("A WPF document gets the 2007 engine's defaults") {
    const Particles particles = play(
        in_window("<E:PointEmitter MaxParticles='5000' MinLifeSpan='2' MaxLifeSpan='2' Drag='4,0' "
                  "MinHorizontalVelocity='10' MaxHorizontalVelocity='10'/>"),
        1);
    CHECK(share(particles, [](auto& p) {
              return p.width == near(7, 3) && p.height == near(7, 3) &&
                     p.position.y == near(4, 0.0101);
          }) == 1);
    CHECK(share(particles, [](auto& p) { return p.width < 7 && p.height < 7; }) ==
          near(0.25, 0.03));
    CHECK(particles[0].velocity.x == about(10 * std::exp(-4.0 / 2)));  // a mass of 2
    CHECK(particles[0].color == Color{255, 255, 255, 38});             // half way from 0.3 to 0
}

TEST_CASE("A slip in a WPF document's particle markup is an error, not interface") {
    for (const char* emitter :
         {"<E:PointEmiter MaxParticles='3'/>", "<E:PointEmitter MaxParticle='3'/>"}) {
        CHECK(compile_source(in_window(emitter)).count(Severity::Error) == 1);
    }
    CHECK(!compile_source(
        "<E:ParticleSystem Gravty='0,1'><E:PointEmitter MaxParticles='3'/></E:ParticleSystem>"));
    CHECK(!compile_source(
        "<E:ParticleSystem><E:PointEmitter MaxParticles='3'/><E:LineEmiter/></E:ParticleSystem>"));
    CHECK(!compile_source("<Grid><E:ParticleSystem/><E:ParticleSytem/></Grid>"));
}

TEST_CASE("The article's fire examples run as printed", "[shared]") {
    const fs::path seeds = project_folder() / "../shared/seeds";
    if (!fs::exists(seeds)) {
        WARN("SKIPPED: the article is not beside the checkout");
        return;
    }
    const std::string article = read_text(files_in(seeds, ".txt").front());
    std::vector<std::string> examples;
    // Each begins a line, and ends at the first end tag of its name.
    for (const std::string name :
         {"Grid", "Engine:PointEmitter", "Emitter:PointEmitter", "Emitter:LineEmitter"}) {
        const std::size_t begin = article.find("\n<" + name);
        REQUIRE(begin != std::string::npos);
        const std::string end_tag = "</" + name + ">";
        const std::string example =
            article.substr(begin, article.find(end_tag, begin) + end_tag.size() - begin);
        examples.push_back(name == "Grid"
                               ? example
                               : "<Engine:ParticleSystem>" + example + "</Engine:ParticleSystem>");
    }
    for (std::size_t i = 0; i < examples.size(); ++i) {
        const Particles particles = play(examples[i], 5);
        CHECK(particles.size() == (i < 3 ? 140 : 300));
        CHECK(share(particles, [i](auto& p) {
                  return p.position.y == near((i < 3 ? 25 : 0) + p.velocity.y * p.age, 0.011) &&
                         p.velocity.y <= 0;
              }) == 1);
        CHECK(share(particles, [](auto& p) {
                  return p.color.a == near(255 * 0.3 * (1 - p.age / p.life), 1);
              }) == 1);
        CHECK(share(particles, [i](auto& p) {
                  return p.age > p.life / 2 ||
                         (p.color.r == 255 && p.color.b == 0 && (i > 0 || p.color.g == 0));
              }) == 1);
    }
}

}  // namespace mote::test
