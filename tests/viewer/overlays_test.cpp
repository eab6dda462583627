// The compiler's guides, as the window draws them.
#include <glm/geometric.hpp>

#include "tests/viewer/open_file.hpp"

namespace mote::test {
namespace {

using Strokes = std::vector<viewer::Stroke>;

Strokes overlay(OpenFile& open, viewer::OverlayChoice choice) {
    const viewer::OpenEffect& open_effect = open.open_effect();
    return open_effect.overlays.draw(choice, open_effect.time_control, open_effect.switches,
                                     open_effect.stage.viewpoint);
}

float distance_to(const Strokes& strokes, glm::vec3 point) {
    float least = HUGE_VALF;
    for (const viewer::Stroke& stroke : strokes) {
        const glm::vec3 along = stroke.to - stroke.from;
        const float share = glm::dot(point - stroke.from, along) / glm::dot(along, along);
        least = std::min(least,
                         glm::distance(point, stroke.from + along * std::clamp(share, 0.0F, 1.0F)));
    }
    return least;
}

}  // namespace

TEST_CASE("An overlay of a shape runs through the particles that are born on its outline") {
    const std::string shape =
        GENERATE("LineEmitter From='-9,2~' To='{Binding End}'",
                 "CircleEmitter Radius='10..30' Arc='200' ArcStart='{Expr 40 * time}'",
                 "BoxEmitter Extent='30,12~'", "PolygonEmitter Points='0,0 30,0 10,20'",
                 "PathEmitter Data='M0,0 C9,20 20,20 30,0 M40,0 L50,9'");
    const bool is_3d = GENERATE(false, true);
    CAPTURE(shape, is_3d);
    const auto in_space = [is_3d](std::string text) {
        for (std::size_t at = 0; (at = text.find('~')) != std::string::npos;)
            text.replace(at, 1, is_3d ? ",3" : "");
        return text;
    };
    const std::string space = is_3d ? "Dimensions='3'" : "";
    OpenFile open(
        in_space(
            "<Effect " + space +
            " Prewarm='1'><Parameter Name='Far' Default='5,5~'/>"
            "<Include Source='b.xml' Position='100,0~' Scale='2' End='{Binding Far}'/></Effect>"),
        {{"b.xml",
          in_space(in_system("<Parameter Name='End' Default='1,1~'/><" + shape +
                                 " X='-50..50' Burst='40' Along='Even' Attach='True' LifeSpan='9' "
                                 "ShapeRotation='30' ShapeScale='1,2~' " +
                                 (is_3d ? "Facing='1,1,0'/>" : "/>"),
                             space + " Position='0,7~'"))}});
    open.time_control().step(45);
    open.time_control().move_to({3, 4, 0});
    open.set("Far", glm::vec3(40, -8, 6));
    const Strokes strokes = overlay(open, {.shapes = true});
    REQUIRE(open.particles().size() == 40);
    for (const Particle& particle : open.particles())
        CHECK(distance_to(strokes, particle.position) < 0.15);
}

TEST_CASE("An overlay of a collider is where particles stop") {
    const auto [space, collider] = GENERATE(table<std::string, std::string>({
        {"", "CircleCollider Inside='True' Position='5,3' Radius='30'"},
        {"", "BoxCollider Inside='True' Position='5,3' Extent='50,30' Rotation='20'"},
        {"", "PlaneCollider Position='0,9' Normal='1,-2'"},
        {"Dimensions='3'", "SphereCollider Inside='True' Position='5,0,3' Radius='30'"},
        {"Dimensions='3'", "CircleCollider Inside='True' Position='5,0,3' Radius='30'"},
    }));
    CAPTURE(space, collider);
    OpenFile open(in_system("<PointEmitter Burst='9' Speed='90' Angle='70..150' LifeSpan='9'/><" +
                                collider + " Response='Stick'/>",
                            space));
    open.play(2);
    const Strokes strokes = overlay(open, {.colliders = true});
    for (const Particle& particle : open.particles())
        CHECK(distance_to(strokes, particle.position) < 0.1);
    CHECK(overlay(open, {.forces = true}).empty());
}

TEST_CASE("An overlay shows the forces on the emitters that are shown, and the bounds") {
    OpenFile open(
        in_system("<PointEmitter Burst='1' Size='10'><Attractor Position='70,0' Falloff='Linear' "
                  "Radius='20'/>"
                  "<Vortex Position='0,0..9,9'/></PointEmitter><PointEmitter Burst='1' Y='40' "
                  "Gravity='0,5'/>"));
    CHECK(distance_to(overlay(open, {.forces = true}), {70, 20, 0}) < 0.01);
    CHECK(distance_to(overlay(open, {.forces = true}), {0, 45, 0}) < 0.01);
    // The vortex is somewhere else for each particle.
    CHECK(distance_to(overlay(open, {.forces = true}), {4, 4, 0}) > 20);
    CHECK(distance_to(overlay(open, {.bounds = true}), {-5 * std::sqrt(2.0F), 20, 0}) < 0.01);
    open.open_effect().switches.channels[0].muted = true;
    CHECK(distance_to(overlay(open, {.forces = true}), {70, 20, 0}) > 40);
}

TEST_CASE("An overlay can be compiled for all of the gallery, and changes no effect") {
    for (const fs::path& file : files_in(project_folder() / "effects", ".xml")) {
        CAPTURE(file);
        const Compilation compilation = compile_file(file, {.guides = true});
        CHECK(compilation.diagnostics.empty());
        CHECK((compilation.bytes == compile_file(file).bytes));
        const Result<Effect> guides = Effect::from_bytes(compilation.guides.bytes);
        REQUIRE(guides);
        CHECK(guides->emitter_count() == compilation.guides.list.size());
    }
}

}  // namespace mote::test
