#include "viewer/window/field_editors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

#include "viewer/window/widgets.hpp"

namespace mote::viewer {
namespace {

using assist::CurveKey;
using assist::Field;
using NewText = std::optional<std::string>;

constexpr std::string_view how_to_change_keys =
    "Drag a key. A double click adds one, and a right click removes one";

Color to_color(const assist::Rgba& color) {
    const auto level = [&color](std::size_t i) {
        return static_cast<std::uint8_t>(std::lround(color[i] * 255));
    };
    return {level(0), level(1), level(2), level(3)};
}

assist::Rgba to_rgba(Color color) {
    return {color.r / 255.0, color.g / 255.0, color.b / 255.0, color.a / 255.0};
}

double number_of(const Field& field, std::size_t literal) {
    return std::get<double>(field.literals[literal].value);
}

double within_limits(const assist::Literal& literal, double number) {
    return std::clamp(literal.is_whole ? std::round(number) : number, literal.least, literal.most);
}

// So that it reads well in source.
double rounded_for(double scale, double number) {
    const double steps = std::pow(10.0, std::min(decimals_for(scale), 6));
    return std::round(number * steps) / steps;
}

// While something is held it stays as it was, so that a scale does not run away under the pointer.
float steady(const char* name, double value) {
    float& kept = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID(name), 0);
    if (!ImGui::IsAnyItemActive()) kept = static_cast<float>(std::clamp(value, -1e30, 1e30));
    return kept;
}

// Its own size; for a zero, its neighbours'.
double scale_for(const Field& field, std::size_t literal) {
    double scale = std::abs(number_of(field, literal));
    for (const assist::Literal& other : field.literals) {
        if (const double* number = std::get_if<double>(&other.value);
            number != nullptr && number_of(field, literal) == 0)
            scale = std::max(scale, std::abs(*number));
    }
    return std::max(scale > 0 ? scale : 1, field.literals[literal].is_whole ? 100 : 1e-4);
}

NewText drag_number(const Field& field, std::size_t literal, float width) {
    double number = number_of(field, literal);
    const float scale = std::max(steady("scale", scale_for(field, literal)), 1e-4F);
    ImGui::SetNextItemWidth(width);
    if (!ImGui::DragScalar("##number", ImGuiDataType_Double, &number, scale / 100, nullptr, nullptr,
                           field.literals[literal].is_milliseconds ? "%.9g ms" : "%.9g",
                           ImGuiSliderFlags_NoRoundToFormat))
        return std::nullopt;
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) number = rounded_for(scale, number);
    return assist::with_literal(field, literal, within_limits(field.literals[literal], number));
}

// The ground on which a curve's keys are dragged.
class KeyBox {
public:
    static constexpr float margin = 6;

    explicit KeyBox(float height)
        : outer_{from_gui(ImGui::GetCursorScreenPos()),
                 {std::max(ImGui::CalcItemWidth(), 4 * margin), height}},
          inner_{outer_.corner + margin, outer_.size - 2 * margin} {
        ImGui::InvisibleButton("##keys", to_gui(outer_.size));
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  packed(ink::well), 3);
    }

    // From 0 to 1 across and upwards.
    glm::vec2 pixel_at(double across, double up) const {
        return inner_.corner + inner_.size * glm::vec2(across, 1 - up);
    }
    glm::dvec2 pointer() const {
        const glm::dvec2 share = (from_gui(ImGui::GetIO().MousePos) - inner_.corner) / inner_.size;
        return {std::round(share.x * 100) / 100, 1 - share.y};
    }

    // Paints the handles, and notes which of them the pointer means.
    void place(std::span<const glm::vec2> handles) {
        int& held = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("held"), -1);
        const auto away = [](glm::vec2 handle) {
            return glm::distance(handle, from_gui(ImGui::GetIO().MousePos));
        };
        const auto nearest = std::ranges::min_element(handles, {}, away);
        const bool is_held = ImGui::IsItemActive() || ImGui::IsItemDeactivated();
        if (!is_held || ImGui::IsItemActivated())
            held = ImGui::IsItemHovered() && away(*nearest) < 1.5F * margin
                       ? static_cast<int>(nearest - handles.begin())
                       : -1;
        if (held >= 0 && held < std::ssize(handles)) chosen = static_cast<std::size_t>(held);
        for (std::size_t i = 0; i < handles.size(); ++i) {
            ImDrawList& list = *ImGui::GetWindowDrawList();
            list.AddCircleFilled(to_gui(handles[i]), margin - 0.5F, packed(ink::well));
            list.AddCircleFilled(to_gui(handles[i]), margin - 2,
                                 packed(i == chosen ? ink::accent : ink::key));
        }
    }

    bool drags() const {
        return chosen && ImGui::IsItemActive() && ImGui::IsMousePosValid() && has_moved();
    }
    bool clicks() const { return chosen && ImGui::IsItemDeactivated() && !has_moved(); }
    bool removes() const { return chosen && ImGui::IsItemClicked(ImGuiMouseButton_Right); }
    bool adds() const {
        return !chosen && ImGui::IsItemHovered() &&
               ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    }

    std::optional<std::size_t> chosen;

private:
    static bool has_moved() { return ImGui::GetIO().MouseDragMaxDistanceSqr[0] >= 4; }

    Area outer_, inner_;
};

std::size_t count_in_keys(const Field& field) {
    return field.keys.empty() ? 0 : field.keys.back().first + field.keys.back().count;
}

std::size_t key_with(const Field& field, std::size_t literal) {
    return static_cast<std::size_t>(
        std::ranges::upper_bound(field.keys, literal, {}, &CurveKey::first) - field.keys.begin() -
        1);
}

// Calls `paint(from_share, from_literal, to_share, to_literal)` for each piece, along the keys'
// first literals or along their last.
template <class Paint>
void for_each_stretch(const Field& field, bool along_last, Paint paint) {
    const auto literal_of = [along_last](const CurveKey& key) {
        return key.first + (along_last ? key.count - 1 : 0);
    };
    double share = 0;
    std::size_t literal = literal_of(field.keys.front());
    for (const CurveKey& key : field.keys)
        paint(std::exchange(share, key.share), std::exchange(literal, literal_of(key)), key.share,
              literal_of(key));
    paint(share, literal, 1.0, literal);
}

}  // namespace

NewText edit_literals(const Field& field) {
    constexpr float gap = 3;
    const std::size_t first = count_in_keys(field);
    if (first == field.literals.size()) return std::nullopt;
    const std::size_t count = field.literals.size() - first;
    const std::size_t in_a_row = count <= 4 ? count : 3;
    const float width = (ImGui::CalcItemWidth() + gap) / static_cast<float>(in_a_row) - gap;
    const float left = ImGui::GetCursorPosX();
    NewText text;
    for (std::size_t i = first; i < field.literals.size(); ++i) {
        (i - first) % in_a_row > 0 ? ImGui::SameLine(0, gap) : ImGui::SetCursorPosX(left);
        ImGui::PushID(static_cast<int>(i));
        if (const auto* color = std::get_if<assist::Rgba>(&field.literals[i].value)) {
            if (const std::optional<Color> picked = edit_color(to_color(*color), width))
                text = assist::with_literal(field, i, to_rgba(*picked));
        } else if (NewText dragged = drag_number(field, i, width)) {
            text = std::move(dragged);
        }
        if (field.literals.size() > 1 || field.is_formula) hint(field.text);
        ImGui::PopID();
    }
    return text;
}

NewText edit_curve(const Field& field) {
    const std::size_t count = count_in_keys(field);
    double least = 0, most = 0;
    for (std::size_t i = 0; i < count; ++i) {
        least = std::min(least, number_of(field, i));
        most = std::max(most, number_of(field, i));
    }
    const double bottom = steady("bottom", least * 1.25);
    const double span = std::max(
        steady("top", std::min(most > least ? most * 1.25 : 1, field.literals[0].most)) - bottom,
        1e-4);

    KeyBox box(4.5F * em());
    const auto pixel_of = [&](double share, std::size_t literal) {
        return box.pixel_at(share,
                            std::clamp((number_of(field, literal) - bottom) / span, 0.0, 1.0));
    };
    for (const bool along_last : {false, true}) {
        for_each_stretch(field, along_last,
                         [&](double from, std::size_t left, double to, std::size_t right) {
                             ImGui::GetWindowDrawList()->AddLine(to_gui(pixel_of(from, left)),
                                                                 to_gui(pixel_of(to, right)),
                                                                 packed(ink::quiet), 1.5F);
                         });
    }
    std::vector<glm::vec2> handles(count);
    for (std::size_t i = 0; i < count; ++i)
        handles[i] = pixel_of(field.keys[key_with(field, i)].share, i);
    box.place(handles);

    const glm::dvec2 pointer = box.pointer();
    const double number = within_limits(field.literals[box.chosen.value_or(0)],
                                        rounded_for(span, bottom + span * pointer.y));
    if (box.adds()) return assist::with_key_added(field, pointer.x, number);
    if (!box.chosen) {
        hint(how_to_change_keys);
        return std::nullopt;
    }
    const std::size_t key = key_with(field, *box.chosen);
    ImGui::SetTooltip("%g at %.4g%%", number_of(field, *box.chosen), field.keys[key].share * 100);
    if (box.removes()) return assist::with_key_removed(field, key);
    if (!box.drags()) return std::nullopt;
    // A drag along one axis leaves the other as it is written.
    const ImVec2 reach = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0);
    return assist::with_key_moved(
        field, key, std::abs(reach.x) < 3 ? field.keys[key].share : pointer.x,
        std::abs(reach.y) < 3 ? std::nullopt : std::optional(std::pair(*box.chosen, number)));
}

NewText edit_gradient(const Field& field) {
    const auto color_of = [&field](std::size_t literal) {
        return to_color(std::get<assist::Rgba>(field.literals[literal].value));
    };
    // The upper band has the keys' first colours, and the lower their last.
    KeyBox box(2.4F * em());
    for (const bool along_last : {false, true}) {
        constexpr int slices = 64;
        for (int i = 0; i < slices; ++i) {
            const double from = static_cast<double>(i) / slices, to = from + 1.0 / slices;
            const ImU32 first = packed(to_color(color_at(field, from, along_last))),
                        last = packed(to_color(color_at(field, to, along_last)));
            ImGui::GetWindowDrawList()->AddRectFilledMultiColor(
                to_gui(box.pixel_at(from, along_last ? 0.5 : 1)),
                to_gui(box.pixel_at(to, along_last ? 0 : 0.5)), first, last, last, first);
        }
    }
    std::vector<glm::vec2> handles;
    for (const CurveKey& key : field.keys) {
        if (key.count > 1) handles.push_back(box.pixel_at(key.share, 1));
        handles.push_back(box.pixel_at(key.share, 0));
    }
    box.place(handles);
    hint(box.chosen ? "Click for its colour" : how_to_change_keys);

    const double share = std::clamp(box.pointer().x, 0.0, 1.0);
    if (box.adds()) return assist::with_key_added(field, share, color_at(field, share));
    if (box.removes()) return assist::with_key_removed(field, key_with(field, box.chosen.value()));
    if (box.drags())
        return assist::with_key_moved(field, key_with(field, box.chosen.value()), share);
    NewText text;
    for (std::size_t i = 0; i < handles.size(); ++i) {
        const std::string popup = fmt::format("key {}", i);
        if (i == box.chosen && box.clicks()) ImGui::OpenPopup(popup.c_str());
        if (const std::optional<Color> picked = pick_color(popup.c_str(), color_of(i)))
            text = assist::with_literal(field, i, to_rgba(*picked));
    }
    return text;
}

}  // namespace mote::viewer
