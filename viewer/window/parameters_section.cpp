// The control panel that an effect's parameters and triggers make.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "viewer/platform/console.hpp"
#include "viewer/window/panels.hpp"
#include "viewer/window/widgets.hpp"
#include "viewer/workbench/command_line.hpp"

namespace mote::viewer {
namespace {

// The length of its range, or else something like its default's size.
double scale_of(const ParameterInfo& parameter) {
    if (parameter.min && parameter.max && *parameter.max > *parameter.min)
        return std::min(*parameter.max - *parameter.min, 1e9);
    const Value& usual = parameter.default_value;
    const glm::dvec3 size = glm::abs(usual.as<double>() ? glm::dvec3(*usual.as<double>())
                                                        : glm::dvec3(*usual.as<glm::vec3>()));
    const double largest = std::max({size.x, size.y, size.z});
    return largest > 0 ? std::min(2 * largest, 1e9) : 10;
}

// ImGui rounds to what it shows, so this sets the step too.
std::string number_format(double scale) { return fmt::format("%.{}f", decimals_for(scale)); }

std::optional<Value> edit_number(const ParameterInfo& parameter, double number) {
    const double scale = scale_of(parameter);
    const std::string format = number_format(scale);
    const bool has_range =
        parameter.min && parameter.max && *parameter.max - *parameter.min == scale;
    const bool is_changed =
        has_range
            ? ImGui::SliderScalar("##value", ImGuiDataType_Double, &number, &*parameter.min,
                                  &*parameter.max, format.c_str())
            : ImGui::DragScalar("##value", ImGuiDataType_Double, &number,
                                static_cast<float>(scale / 200), nullptr, nullptr, format.c_str());
    return is_changed ? std::optional<Value>(number) : std::nullopt;
}

std::optional<Value> edit_vector(const ParameterInfo& parameter, glm::vec3 vector, int axes) {
    const double scale = scale_of(parameter);
    const bool is_changed = ImGui::DragScalarN("##value", ImGuiDataType_Float, &vector.x, axes,
                                               static_cast<float>(scale / 200), nullptr, nullptr,
                                               number_format(scale).c_str());
    return is_changed ? std::optional<Value>(vector) : std::nullopt;
}

std::optional<Value> edit_value(const ParameterInfo& parameter, const Value& value, int axes) {
    if (const auto* number = value.as<double>()) return edit_number(parameter, *number);
    if (const auto* vector = value.as<glm::vec3>()) return edit_vector(parameter, *vector, axes);
    if (const auto* color = value.as<Color>()) return edit_color(*color, ImGui::CalcItemWidth());
    bool flag = *value.as<bool>();
    return ImGui::Checkbox("##value", &flag) ? std::optional<Value>(flag) : std::nullopt;
}

void parameter_row(const ParameterInfo& parameter, float label_width, OpenEffect& open_effect) {
    TimeControl& time_control = open_effect.time_control;
    const Value value = time_control.value_of(parameter);
    const bool is_changed = value != parameter.default_value;
    const bool is_vector = value.type() == ValueType::Vector;
    const float button = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
    const std::string name = printable(parameter.name);
    const Row row{label_width, is_changed ? ink::accent : ink::quiet, is_vector ? button : 0};
    if (begin_row(name, row, is_changed ? name + ": click for the default" : "") && is_changed)
        time_control.reset(parameter.name);
    if (const auto edited = edit_value(parameter, value, axes_of(time_control.scene().effect)))
        time_control.set(parameter, *edited);
    if (is_vector) {
        ImGui::SameLine();
        const bool has_grip = open_effect.stage.has_grip(parameter);
        if (icon_button(Icon::DragPoint, "A handle to drag in the scene",
                        has_grip ? ink::accent : ink::quiet))
            open_effect.stage.choose_grip(parameter, !has_grip);
    }
}

}  // namespace

void copy_arguments(const std::string& arguments, Preferences& preferences) {
    if (arguments.empty()) return preferences.announce("Nothing is changed");
    ImGui::SetClipboardText(arguments.c_str());
    say("copied " + arguments);
    preferences.announce("Copied " + arguments);
}

void parameters_section(OpenEffect& open_effect, Preferences& preferences) {
    TimeControl& time_control = open_effect.time_control;
    // A change replaces the scene, and this keeps what is being walked alive.
    const Effect effect = time_control.scene().effect;
    if (!section("Parameters")) return;
    if (effect.parameters().empty() && effect.triggers().empty()) {
        put_wrapped("Each <Parameter> and each Trigger gets a control here.", ink::quiet);
        return;
    }
    float label_width = Row().label_width;
    for (const ParameterInfo& parameter : effect.parameters())
        label_width = std::max(label_width, size_of_text(parameter.name).x);
    for (const ParameterInfo& parameter : effect.parameters()) {
        ImGui::PushID(parameter.name.c_str());
        parameter_row(parameter, label_width, open_effect);
        ImGui::PopID();
    }
    if (!effect.triggers().empty()) begin_row("Triggers", {label_width});
    for (const std::string& trigger : effect.triggers()) {
        if (&trigger != effect.triggers().data()) flow(chip_width(printable(trigger)));
        if (chip(trigger.c_str(), printable(trigger), true, ink::advice))
            time_control.trigger(trigger);
    }

    ImGui::BeginDisabled(play_arguments(time_control).empty());
    if (ImGui::Button("Copy as --set")) copy_arguments(play_arguments(time_control), preferences);
    ImGui::EndDisabled();
    flow(chip_width("Reset all"));
    ImGui::BeginDisabled(time_control.scene().parameters.empty());
    if (ImGui::Button("Reset all")) {
        for (const ParameterValue& given : std::vector(time_control.scene().parameters))
            time_control.reset(given.name);
    }
    ImGui::EndDisabled();
}

}  // namespace mote::viewer
