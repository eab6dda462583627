#include "runtime/web/native/objects.hpp"
#include "system/webgl.hpp"

namespace mote::web {

struct Drawing {
    CollectOptions seen{.form = DrawForm::Native};
    gl::DrawOptions options{};
};

glm::uvec2 read(Js size, As<glm::uvec2> /*type*/) {
    constexpr double longest = 65'536;
    return {size["width"].as_whole(1, longest), size["height"].as_whole(1, longest)};
}

Camera read(Js given, As<Camera> /*type*/) {
    Camera camera;
    given["position"].fill(camera.position);
    given["target"].fill(camera.target);
    given["up"].fill(camera.up);
    given["fieldOfView"].fill(camera.field_of_view);
    camera.matrices =
        given["projection"].type() == Js::Type::Nothing
            ? matrices_of(camera)
            : CameraMatrices{given["view"].as<glm::mat4>(), given["projection"].as<glm::mat4>()};
    given.refuse_other_fields();
    return camera;
}

Rectangle read(Js given, As<Rectangle> /*type*/) {
    const glm::vec2 corner(given["x"].as<float>(), given["y"].as<float>());
    return {corner, corner + glm::vec2(given["width"].as<float>(), given["height"].as<float>())};
}

Drawing read(Js given, As<Drawing> /*type*/) {
    Drawing drawing;
    if (const auto view = given["viewpoint"].as<std::optional<View*>>().value_or(nullptr))
        drawing.seen = view->viewpoint.collect_options();
    given["camera"].fill(drawing.seen.camera);
    given["view"].fill(drawing.seen.view);
    given["transform"].fill(drawing.options.transform_2d);
    given["linear"].fill(drawing.options.linear);
    given["depthTexture"].fill(drawing.options.depth_texture);
    given.refuse_other_fields();
    return drawing;
}

namespace {

Status draw(Drawer& drawer, const World& world, glm::vec2 viewport, Drawing drawing) {
    drawing.seen.camera.viewport = viewport;
    if (!drawing.seen.view && !drawing.options.transform_2d)
        drawing.seen.view = Rectangle{{0, 0}, viewport};
    world.collect(drawer.list, drawing.seen);
    return drawer.renderer.draw(drawer.list.batches(), drawing.options);
}

std::vector<Spot> watch(const Effect& effect, std::span<const std::string> triggers) {
    World world;
    const Handle instance = world.spawn(effect, {.seed = 1});
    world.update(0);
    for (const std::string& trigger : triggers) world.trigger(instance, trigger);
    double now = 0;
    const auto play_to = [&](double moment) { world.update(moment - std::exchange(now, moment)); };
    return find_spots({world, instance, effect.dimensions(), play_to}, 0, 0);
}

void resize(View& view, glm::uvec2 picture) {
    if (view.viewpoint.picture() == glm::vec2(picture)) return;
    if (view.is_moved) return view.viewpoint.resize(picture);
    view.viewpoint = choose_viewpoint(view.effect, picture, [&view] {
        if (view.spots) return *view.spots;
        view.spots = watch(view.effect, {});
        // An effect that waits for triggers is framed for when they come.
        if (view.spots->empty()) view.spots = watch(view.effect, view.effect.triggers());
        return *view.spots;
    });
}

std::uint32_t new_view(const Effect& effect, glm::uvec2 picture) {
    View view{effect};
    resize(view, picture);
    return keep(std::move(view));
}

Js levels_of(Color color) {
    return Js::list(std::array{color.r, color.g, color.b, color.a},
                    [](std::uint8_t level) { return level / 255.0; });
}

Status replace_texture(gl::Renderer& renderer, const std::string& name, glm::uvec2 size,
                       std::span<const std::byte> bytes) {
    if (bytes.size() != std::uint64_t{size.x} * size.y * sizeof(Color))
        return Error{ErrorCode::InvalidArgument, "an image must have four bytes for each pixel"};
    const std::span pixels(reinterpret_cast<const Color*>(bytes.data()), size.x * size.y);
    return renderer.replace_texture(name, make_texture(size.x, size.y, pixels));
}

}  // namespace

std::vector<Call> drawing_calls() {
    return {
        {"newRenderer", [] { return keep(Drawer{gl::Renderer(system::find_webgl_function)}); }},
        {"draw", [](Drawer* d, World* world, glm::vec2 viewport,
                    const Drawing& drawing) { return draw(*d, *world, viewport, drawing); }},
        {"prepare", [](Drawer* d, Effect* effect) { return d->renderer.prepare(*effect); }},
        {"replaceTexture",
         [](Drawer* d, const std::string& name, glm::uvec2 size,
            const std::vector<std::byte>& bytes) {
             return replace_texture(d->renderer, name, size, bytes);
         }},
        {"restoreTexture",
         [](Drawer* d, const std::string& name) { d->renderer.restore_texture(name); }},
        {"releaseTextures", [](Drawer* d) { d->renderer.release_textures(); }},
        {"premultiply",
         [](Js given) { return levels_of(premultiplied(given["background"].as<Color>())); }},
        {"forgetContext", [](Drawer* d) { d->renderer.forget_context(); }},
        {"simulate",
         [](World* world, std::optional<Drawer*> d, bool everywhere) {
             world->set_simulator(d ? (*d)->renderer.simulator() : nullptr,
                                  everywhere ? GpuUse::WhereverPossible : GpuUse::AsWritten);
         }},

        {"frame", [](Effect* effect, glm::uvec2 size) { return new_view(*effect, size); }},
        {"resize", [](View* v, glm::uvec2 size) { resize(*v, size); }},
        {"pan", [](View* v, glm::vec2 pixels) { v->to_move().pan(pixels); }},
        {"zoom", [](View* v, float factor, glm::vec2 pixel) { v->to_move().zoom(factor, pixel); }},
        {"orbit", [](View* v, glm::vec2 degrees) { v->to_move().orbit(degrees); }},
        {"toWorld", [](View* v, glm::vec2 pixel,
                       glm::vec3 beside) { return v->viewpoint.to_world(pixel, beside); }},
    };
}

}  // namespace mote::web
