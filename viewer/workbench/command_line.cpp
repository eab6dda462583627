#include "viewer/workbench/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace mote::viewer {
namespace {

std::string for_shell(std::string_view word) {
    const auto is_plain = [](unsigned char c) {
        return (c < 128 && std::isalnum(c) != 0) ||
               std::string_view("=,.-+_@").find(static_cast<char>(c)) != std::string_view::npos;
    };
    if (std::ranges::all_of(word, is_plain)) return std::string(word);
    std::string quoted = "'";
    for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
    return quoted + '\'';
}

std::string spell_vector(glm::vec3 v, int dimensions) {
    return dimensions == 3 ? fmt::format("{},{},{}", v.x, v.y, v.z)
                           : fmt::format("{},{}", v.x, v.y);
}

std::string spell_value(const Value& value, int dimensions) {
    if (const auto* number = value.as<double>()) return fmt::format("{}", *number);
    if (const auto* vector = value.as<glm::vec3>()) return spell_vector(*vector, dimensions);
    if (const auto* flag = value.as<bool>()) return *flag ? "True" : "False";
    const Color color = *value.as<Color>();
    return fmt::format("#{}{:02X}{:02X}{:02X}", color.a < 255 ? fmt::format("{:02X}", color.a) : "",
                       color.r, color.g, color.b);
}

}  // namespace

std::string play_arguments(const TimeControl& time_control) {
    const Scene& scene = time_control.scene();
    std::vector<std::string> arguments;
    for (const ParameterInfo& parameter : scene.effect.parameters()) {
        const Value value = time_control.value_of(parameter);
        if (value == parameter.default_value) continue;
        arguments.push_back(
            "--set " + for_shell(parameter.name + '=' + spell_value(value, axes_of(scene.effect))));
    }
    const PlayOptions& options = scene.options;
    if (options.seed != PlayOptions().seed)
        arguments.push_back(fmt::format("--seed {}", options.seed));
    if (options.tint != PlayOptions().tint)
        arguments.push_back("--tint " + for_shell(spell_value(options.tint, 0)));
    if (options.flips) arguments.emplace_back("--flip");
    if (options.quality != 1) arguments.push_back(fmt::format("--quality {}", options.quality));
    const std::span<const std::string> triggers = scene.effect.triggers();
    for (const Cue& cue : options.cues) {
        if (std::ranges::find(triggers, cue.trigger) == triggers.end()) continue;
        arguments.push_back("--trigger " + for_shell(fmt::format("{}@{}", cue.trigger, cue.time)));
    }
    return fmt::format("{}", fmt::join(arguments, " "));
}

std::string view_arguments(const Viewpoint& viewpoint, glm::vec3 origin) {
    const std::string size =
        fmt::format("--size {}x{}", viewpoint.picture().x, viewpoint.picture().y);
    if (const Camera* camera = viewpoint.camera()) {
        return fmt::format("{} --camera {} --target {} --fov {}", size,
                           spell_vector(camera->position - origin, 3),
                           spell_vector(camera->target - origin, 3), camera->field_of_view);
    }
    const Region& region = *viewpoint.region();
    return fmt::format("{} --view {},{},{},{}", size, region.corner.x - origin.x,
                       region.corner.y - origin.y, region.size.x, region.size.y);
}

}  // namespace mote::viewer
