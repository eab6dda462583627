#include "runtime/gl/painter.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace mote::gl {
namespace {

// Each copies the whole view, so beyond this, neighbours share one.
constexpr std::size_t most_distortions = 4;

Enum to_gl(BlendFactor factor) {
    constexpr std::array<Enum, 10> factors{0,      1,      0x0300, 0x0301, 0x0306,
                                           0x0307, 0x0302, 0x0303, 0x0304, 0x0305};
    return factors[static_cast<std::size_t>(factor)];
}

// Whether depth falls with distance.
bool is_reversed(const glm::mat4& projection) {
    return projection[2][2] * projection[3][3] - projection[3][2] * projection[2][3] > 0;
}

// Neither would keep to a grid.
bool glows(const Call& call) {
    return call.state.pixels != nullptr && call.state.pixels->glows && call.state.grid == nullptr;
}
bool distorts(const Call& call) {
    return call.state.pixels != nullptr && call.state.pixels->distorts &&
           call.state.grid == nullptr;
}

bool merges(const Call& call) { return call.state.pixels != nullptr && call.state.pixels->merges; }

// The first ones, which can be drawn to the same cells.
std::span<const Call> on_one_grid(std::span<const Call> calls) {
    const CallState& first = calls.front().state;
    return {calls.begin(), std::ranges::find_if(calls, [&first](const Call& call) {
                return call.state.grid == nullptr || *call.state.grid != *first.grid ||
                       call.state.blend != first.blend || call.state.space != first.space;
            })};
}

bool is_in_3d(const Call& call) {
    return call.state.space != nullptr && call.state.space->dimensions == 3;
}

}  // namespace

Status Painter::paint(std::span<const Call> calls) {
    const auto looks_around = [this](const Call& call) {
        return (glows(call) && !keeps_glow()) || distorts(call) || merges(call) ||
               call.state.grid != nullptr ||
               (call.state.pixels != nullptr && call.state.pixels->needs_gap);
    };
    if (std::ranges::none_of(calls, looks_around)) {
        for (const Call& call : calls) draw(call, Pass::Picture);
        return status_;
    }
    const Result<Program> filters = programs_.for_filters();
    if (!filters) return filters.error();
    ScreenPasses passes(gl_, screens_, *filters, target_, is_linear());
    draw_solids(calls, passes);
    weigh(calls, passes);
    passes.back_to_target();
    const auto distorting = static_cast<std::size_t>(std::ranges::count_if(calls, distorts));
    const std::size_t sharing = (distorting + most_distortions - 1) / most_distortions;
    for (std::size_t i = 0, met = 0; i < calls.size(); ++i) {
        if (distorts(calls[i]) && met++ % sharing == 0) distort(calls.subspan(i), sharing, passes);
        if (calls[i].state.grid == nullptr) {
            draw(calls[i], Pass::Picture);
            continue;
        }
        const std::span<const Call> together = on_one_grid(calls.subspan(i));
        draw_on_grid(together, passes);
        i += together.size() - 1;
    }
    if (const auto first = std::ranges::find_if(calls, glows);
        first != calls.end() && !keeps_glow())
        bloom({first, calls.end()}, passes);
    return status_;
}

std::size_t Painter::weights_of(const PixelStage* pixels) const {
    return static_cast<std::size_t>(
        std::find_if(weighed_.begin(), weighed_.end() - 1,
                     [pixels](const PixelStage* own) { return own == pixels || own == nullptr; }) -
        weighed_.begin());
}

void Painter::weigh(std::span<const Call> calls, ScreenPasses& passes) {
    for (const Call& call : calls) {
        if (merges(call)) weighed_[weights_of(call.state.pixels)] = call.state.pixels;
    }
    for (std::size_t i = 0; i < weighed_.size() && weighed_[i] != nullptr; ++i) {
        for (bool has_begun = false; const Call& call : calls) {
            if (!merges(call) || weights_of(call.state.pixels) != i) continue;
            const bool is_on_grid = call.state.grid != nullptr && call.state.space != nullptr;
            cells_ =
                is_on_grid ? find_cells(*call.state.space, call.state.grid->size) : std::nullopt;
            if (!std::exchange(has_begun, true))
                passes.begin_weights(screens_.weights[i],
                                     cells_ ? cells_->count : glm::ivec2(target_.viewport));
            draw(call, Pass::Weights);
        }
    }
    cells_.reset();
}

void Painter::draw_solids(std::span<const Call> calls, ScreenPasses& passes) {
    bool has_begun = false;
    for (const Call& call : calls) {
        if (!call.has_solids || !is_in_3d(call)) continue;
        if (!std::exchange(has_begun, true))
            passes.begin_depth(is_reversed(call.state.space->projection) ? 0 : 1);
        draw(call, Pass::Solids);
    }
    has_solids_ = has_begun;
}

// By the first `count` of the calls that distort.
void Painter::distort(std::span<const Call> calls, std::size_t count, ScreenPasses& passes) {
    passes.begin_shifts();
    for (auto call = calls.begin(); call != calls.end() && count > 0; ++call) {
        if (!distorts(*call)) continue;
        draw(*call, Pass::Shift);
        --count;
    }
    passes.apply_shifts();
    ++traffic_.calls;
}

// What is drawn over a glow dims it.
void Painter::bloom(std::span<const Call> calls, ScreenPasses& passes) {
    glow_size_ = passes.begin_glow();
    for (const Call& call : calls) {
        if (glows(call) || call.state.blend == blend_state(Blend())) draw(call, Pass::Glow);
    }
    passes.apply_glow();
    ++traffic_.calls;
}

// Where cells would be far smaller than the viewport's pixels, it takes several for one.
std::optional<Cells> Painter::find_cells(const BatchSpace& space, double side) const {
    const glm::dmat4 to_clip = flat_to_clip(&space);
    const glm::dmat2 from_clip = glm::inverse(glm::dmat2(to_clip));
    const glm::dvec2 centre = glm::dvec2(space.origin) - from_clip * glm::dvec2(to_clip[3]);
    const glm::dvec2 reach = glm::abs(from_clip[0]) + glm::abs(from_clip[1]);
    if (!std::isfinite(centre.x + centre.y + reach.x + reach.y)) return std::nullopt;
    while (std::max(reach.x, reach.y) / side >
           std::clamp(std::max(target_.viewport.x, target_.viewport.y), 1.0F, 2040.0F))
        side *= 2;
    const glm::dvec2 first = glm::floor((centre - reach) / side);
    const glm::dvec2 count = glm::ceil(2.0 * reach / side) + 1.0;
    const glm::dmat4 to_cells = glm::translate(
        glm::scale(glm::translate(glm::dmat4(1), {-1, -1, 0}), {2.0 / (count * side), 0}),
        {glm::dvec2(space.origin) - first * side, 0});
    return Cells{count, to_cells, from_clip * (2 / side),
                 (centre - from_clip * glm::dvec2(1)) / side - first, glm::mod(first, 4.0)};
}

void Painter::draw_on_grid(std::span<const Call> calls, ScreenPasses& passes) {
    const CallState& state = calls.front().state;
    cells_ = state.space != nullptr ? find_cells(*state.space, state.grid->size) : std::nullopt;
    if (!cells_) return;
    passes.begin_cells(*cells_);
    for (const Call& call : calls) draw(call, Pass::Picture);
    const bool has_palette = !state.grid->palette.empty();
    if (has_palette) passes.apply_palette(*cells_, state.grid->palette);
    set_blend(has_palette ? blend_state(Blend()) : state.blend);
    passes.apply_cells(*cells_, has_palette);
    ++traffic_.calls;
    cells_.reset();
}

void Painter::draw(const Call& call, Pass pass) {
    if (!status_) return;
    const PixelStage* const pixels = call.state.pixels;
    const unsigned for_target = is_linear() && !cells_ ? Features::linear_target : 0;
    unsigned features = call.features | for_target;
    // Rather than stall for a variant, it uses the one that draws everything, if that is ready.
    if (pixels == nullptr && call.gpu == nullptr && !programs_.has(features) &&
        programs_.has(Features::all_drawing | for_target))
        features |= Features::all_drawing;
    const Result<Program> program =
        programs_.for_drawing(pixels != nullptr ? features | Features::many_textures : features,
                              pixels, call.gpu != nullptr ? call.gpu->program : nullptr);
    if (!program && call.gpu != nullptr && rings_ != nullptr) {
        rings_->fail(program.error());  // so they go on on the processor
        return;
    }
    if (!program) {
        status_ = program.error();
        return;
    }
    gl_.use_program(program->name);
    bind(call, pass);
    CallSettings settings =
        settings_for(call.state.space, pass == Pass::Glow && !glows(call) ? Pass::Picture : pass);
    settings.merges = merges(call) ? 1 : 0;
    gl_.set_vectors(program->settings, sizeof settings / sizeof(glm::vec4),
                    glm::value_ptr(settings.to_eye));
    gl_.set_int_vectors(program->call, 2, &call.numbers.first_pick);
    if (pixels != nullptr) {
        gl_.set_vectors(program->numbers, static_cast<int>(pixels->numbers.size() / 4),
                        pixels->numbers.data());
        gl_.set_vectors(program->images, sizeof call.images / sizeof(glm::vec4),
                        &call.images.front().region.x);
    }
    if (call.gpu != nullptr) return draw_from_ring(call, *program);
    gl_.draw_arrays(code::triangles, 0, static_cast<int>(call.items) * call.numbers.vertices_each);
    ++traffic_.calls;
}

void Painter::draw_from_ring(const Call& call, const Program& program) {
    const Ring* const ring = rings_ != nullptr ? rings_->find(call.gpu->ring) : nullptr;
    if (ring == nullptr) {
        status_ = failure(
            "these particles live in another renderer's simulator, or in a context that has been "
            "lost");
        return;
    }
    gl_.set_word_vectors(program.given, static_cast<int>(call.gpu->given.size() / 4),
                         call.gpu->given.data());
    const int each = call.numbers.vertices_each;
    ring->draw(each == 4 ? code::triangle_strip : code::triangles,
               static_cast<int>(call.items) * each);
}

void Painter::bind(const Call& call, Pass pass) const {
    const auto bind_to = [this](unsigned unit, Enum kind, Name texture) {
        gl_.active_texture(code::texture0 + unit);
        gl_.bind_texture(kind, texture);
    };
    for (unsigned i = 0; i < Unit::pages; ++i)
        bind_to(Unit::first_page + i, code::texture_2d_array,
                static_cast<Name>(call.numbers.pages[i]));
    bind_to(Unit::atlas, code::texture_2d, call.atlas);
    if (call.state.pixels != nullptr) {
        bind_to(Unit::first_screen, code::texture_2d, has_solids_ ? screens_.depth.name : 0);
        bind_to(Unit::weights, code::texture_2d,
                merges(call) && pass != Pass::Weights
                    ? screens_.weights[weights_of(call.state.pixels)].name
                    : 0);
        bind_to(Unit::second_screen, code::texture_2d, options_.depth_texture);
    }

    BlendState blend = pass == Pass::Picture && !cells_ ? call.state.blend : blend_state(Blend());
    if (pass == Pass::Shift || pass == Pass::Weights)
        blend.color_destination = blend.alpha_destination = BlendFactor::One;
    if (pass == Pass::Glow && !glows(call)) blend.color_source = BlendFactor::Zero;
    set_blend(blend);
    const DepthUse depth = pass == Pass::Picture  ? call.state.depth
                           : pass == Pass::Solids ? DepthUse::Write
                                                  : DepthUse::None;
    gl_.set_enabled(code::depth_test, depth != DepthUse::None);
    if (depth == DepthUse::None) return;
    gl_.depth_mask(depth == DepthUse::Write ? 1 : 0);
    gl_.depth_func(is_reversed(call.state.space->projection) ? code::greater_or_equal
                                                             : code::less_or_equal);
}

void Painter::set_blend(const BlendState& blend) const {
    gl_.blend_func(to_gl(blend.color_source), to_gl(blend.color_destination),
                   to_gl(blend.alpha_source), to_gl(blend.alpha_destination));
    gl_.blend_equation(blend.subtract ? code::func_reverse_subtract : code::func_add,
                       code::func_add);
}

glm::dmat4 Painter::flat_to_clip(const BatchSpace* space) const {
    if (space != nullptr && space->visible && !options_.transform_2d) return space->projection;
    const glm::dmat4 pixels = glm::scale(glm::translate(glm::dmat4(1), {-1, 1, 0}),
                                         {2.0 / target_.viewport.x, -2.0 / target_.viewport.y, 1});
    const glm::dmat4 from_world =
        options_.transform_2d ? glm::dmat4(*options_.transform_2d) : pixels;
    return space == nullptr
               ? from_world
               : glm::translate(glm::scale(from_world, {space->to_world, 1}), space->origin);
}

CallSettings Painter::settings_for(const BatchSpace* space, Pass pass) const {
    const auto flag = [](bool holds) { return holds ? 1.0F : 0.0F; };
    const SeenLight light = space != nullptr ? space->light : SeenLight();
    CallSettings settings{
        glm::mat4(1),
        glm::mat4(1),
        0,
        0,
        flag(target_.is_coarse && !cells_),
        static_cast<float>(pass),
        {light.towards.x, -light.towards.y, light.towards.z, 0},
        {light.color, 0},
        {light.ambient, flag(keeps_glow() && !cells_)},
        pass == Pass::Glow
            ? glm::vec4(target_.corner, target_.viewport.y / glow_size_.y, 0)
            : glm::vec4(pass == Pass::Weights ? target_.corner : glm::ivec2(0), 1, 0),
        flag(has_solids_),
        flag(options_.depth_texture != 0),
        ScreenPasses::longest_shift,
        0};
    if (space != nullptr && space->dimensions == 3) {
        const glm::mat4 flip = glm::scale(glm::mat4(1), {1, -1, 1});
        settings.to_eye = flip * space->view;
        settings.to_clip = options_.after_camera * space->projection * flip;
        settings.is_3d = 1;
    } else {
        settings.to_clip = cells_ ? cells_->to_clip : glm::mat4(flat_to_clip(space));
        settings.to_clip[2] = glm::vec4(0);
    }
    // The longest way that a step of one pixel can be.
    const glm::vec2 viewport = cells_               ? glm::vec2(cells_->count)
                               : pass == Pass::Glow ? glow_size_
                                                    : target_.viewport;
    const glm::vec2 x = glm::vec2(settings.to_clip[0]) * viewport / 2.0F;
    const glm::vec2 y = glm::vec2(settings.to_clip[1]) * viewport / 2.0F;
    settings.pixel = std::max(glm::length(x), glm::length(y)) /
                     std::max(std::fabs(x.x * y.y - x.y * y.x), 1e-30F);
    return settings;
}

}  // namespace mote::gl
