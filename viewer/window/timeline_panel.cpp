#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "viewer/playback/labels.hpp"
#include "viewer/window/panels.hpp"
#include "viewer/window/widgets.hpp"

namespace mote::viewer {
namespace {

// Between moments and the pixels of the plot.
struct Ruler {
    Area area;
    TimeRange range;

    double length() const { return range.end - range.begin; }
    float x_of(double time) const {
        const double share = std::clamp((time - range.begin) / length(), 0.0, 1.0);
        return area.corner.x + area.size.x * static_cast<float>(share);
    }
    double time_at(float x) const {
        return range.begin + length() * std::clamp((x - area.corner.x) / area.size.x, 0.0F, 1.0F);
    }
    float top() const { return area.corner.y; }
    float bottom() const { return area.corner.y + area.size.y; }
};

void transport_buttons(TimeControl& time_control) {
    if (icon_button(Icon::Restart, "Restart (R)")) time_control.restart();
    ImGui::SameLine();
    if (icon_button(Icon::Back, "A frame back (Left)")) time_control.step(-1);
    ImGui::SameLine();
    if (icon_button(time_control.paused ? Icon::Play : Icon::Pause, "Play or pause (Space)",
                    ink::accent))
        time_control.paused = !time_control.paused;
    ImGui::SameLine();
    if (icon_button(Icon::Forward, "A frame on (Right)")) time_control.step(1);

    ImGui::SameLine();
    ImGui::SetNextItemWidth(5.2F * em());
    if (ImGui::BeginCombo("##speed", fmt::format("{:.3g}x", time_control.speed).c_str())) {
        for (const double speed : {0.0625, 0.125, 0.25, 0.5, 1.0, 2.0, 4.0}) {
            if (ImGui::Selectable(fmt::format("{}x", speed).c_str(), speed == time_control.speed))
                time_control.speed = speed;
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine(0, em() * 0.8F);
    const InFace code(Face::Code);
    put_text(fmt::format("{:.2f} s", time_control.time()),
             time_control.is_catching_up() ? ink::quiet : ink::text);
}

void paint_ticks(const Ruler& ruler) {
    const double least = ruler.length() * 3.5 * em() / ruler.area.size.x;
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double step = power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    for (auto tick = std::llround(std::ceil(ruler.range.begin / step));; ++tick) {
        const double time = static_cast<double>(tick) * step;
        if (time >= ruler.range.end) return;
        const float x = std::floor(ruler.x_of(time));
        ImGui::GetWindowDrawList()->AddLine({x, ruler.top()}, {x, ruler.bottom()},
                                            packed(ink::control));
        paint_text({x + 4, ruler.top() + 1}, fmt::format("{:.9g}", time), ink::quiet,
                   ruler.x_of(ruler.range.end) - x - 4);
    }
}

// A column of pixels shows the most of the samples that it covers, so no flash is lost.
void paint_counts(const Ruler& ruler, std::span<const std::size_t> counts, std::size_t peak) {
    const float height = ruler.area.size.y - 4;
    const auto sample_at = [&ruler](float x) {
        return (ruler.time_at(x) - ruler.range.begin) * Timeline::samples_a_second;
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int column = 0; column < static_cast<int>(ruler.area.size.x); ++column) {
        const float x = ruler.area.corner.x + static_cast<float>(column);
        const auto first = static_cast<std::size_t>(sample_at(x));
        if (first + 1 >= counts.size()) return;
        double count =
            std::lerp(static_cast<double>(counts[first]), static_cast<double>(counts[first + 1]),
                      sample_at(x) - static_cast<double>(first));
        const auto last = std::min(static_cast<std::size_t>(sample_at(x + 1)), counts.size() - 1);
        for (std::size_t i = first + 1; i <= last; ++i)
            count = std::max(count, static_cast<double>(counts[i]));
        if (count == 0) continue;
        const float y =
            ruler.bottom() - height * static_cast<float>(count / static_cast<double>(peak));
        list.AddRectFilled({x, y}, {x + 1, ruler.bottom()}, packed({86, 150, 240, 80}));
        list.AddRectFilled({x, y - 1}, {x + 1, y}, packed({120, 178, 255, 255}));
    }
}

// A bar while it has particles, a tick for each burst, and a diamond for each event or cue.
void paint_lane(const Ruler& ruler, std::span<const Lanes::Sample> samples, Color color) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto x_of = [&ruler](std::size_t sample) {
        return std::round(ruler.x_of(ruler.range.begin +
                                     static_cast<double>(sample) / Timeline::samples_a_second));
    };
    const float top = ruler.top(), bottom = ruler.bottom(), reach = ruler.area.size.y / 3;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (samples[i].is_alive)
            list.AddRectFilled({x_of(i), top}, {x_of(i + 1), bottom}, packed(color));
    }
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const float x = x_of(i), y = (top + bottom) / 2;
        if (samples[i].bursts)
            list.AddRectFilled({x - 1, y - reach / 2}, {x + 1, bottom}, packed(ink::burst));
        if (samples[i].sends_event)
            list.AddQuadFilled({x, y - reach}, {x + reach, y}, {x, y + reach}, {x - reach, y},
                               packed(ink::advice));
    }
}

void paint_lanes(const Ruler& ruler, const OpenEffect& open_effect) {
    const std::span channels(open_effect.switches.channels);
    const float height = ruler.area.size.y / static_cast<float>(channels.size());
    for (std::size_t i = 0; i < channels.size(); ++i) {
        const glm::vec2 corner = ruler.area.corner + glm::vec2(0, height * static_cast<float>(i));
        const Ruler lane{{corner, {ruler.area.size.x, std::max(height - 1, height / 2)}},
                         ruler.range};
        paint_lane(lane, open_effect.timeline.lanes().of(i),
                   channels[i].selected            ? with_alpha(ink::accent, 110)
                   : open_effect.switches.shows(i) ? ink::lane
                                                   : ink::panel);
        if (height < 0.6F * em()) continue;
        const std::string& label = channels[i].label;
        const float size = std::min(height, em()), width = size_of_text(label).x * size / em();
        const glm::vec2 place(corner.x + ruler.area.size.x - width - 6, corner.y - 1);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled({place.x - 4, lane.top()}, {place.x + width + 6, lane.bottom()},
                           packed(with_alpha(ink::panel, 190)));
        list.AddText(nullptr, size, to_gui(place), packed(ink::text), label.c_str());
    }
}

void paint_marks(const Ruler& ruler, const TimeControl& time_control) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float reach = em() / 3;
    for (const Cue& cue : time_control.scene().options.cues) {
        if (cue.time < ruler.range.begin || cue.time > ruler.range.end) continue;
        const float x = ruler.x_of(cue.time);
        list.AddTriangleFilled({x, ruler.bottom() - 1.5F * reach}, {x + reach, ruler.bottom()},
                               {x - reach, ruler.bottom()}, packed(ink::advice));
    }
    const float x = std::round(ruler.x_of(time_control.time()));
    list.AddRectFilled({x - 1, ruler.top()}, {x + 1, ruler.bottom()}, packed(ink::accent));
    list.AddTriangleFilled({x - reach, ruler.top()}, {x + reach, ruler.top()},
                           {x, ruler.top() + 1.3F * reach}, packed(ink::accent));
}

}  // namespace

void timeline_panel(const Area& area, OpenEffect& open_effect) {
    const Panel panel("timeline", area,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    TimeControl& time_control = open_effect.time_control;
    transport_buttons(time_control);

    const std::span<const std::size_t> counts = open_effect.timeline.counts();
    const std::size_t peak = counts.empty() ? 0 : *std::ranges::max_element(counts);
    const std::string tally =
        fmt::format("{} alive, at most {}",
                    with_commas(time_control.shown().world().particle_count()), with_commas(peak));
    if (area.size.x > 22 * em() + size_of_text(tally).x) put_right(tally, ink::quiet);

    const Ruler ruler{
        {from_gui(ImGui::GetCursorScreenPos()), from_gui(ImGui::GetContentRegionAvail())},
        open_effect.timeline.range()};
    ImGui::InvisibleButton("plot", to_gui(ruler.area.size));
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
        const double fps = Timeline::samples_a_second;
        time_control.paused = true;
        time_control.seek(std::round(ruler.time_at(ImGui::GetIO().MousePos.x) * fps) / fps);
    }
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              packed(ink::well), 3);
    paint_ticks(ruler);
    const glm::vec2 size = ruler.area.size;
    const float lanes = std::min(static_cast<float>(open_effect.switches.channels.size()) * em(),
                                 size.y - 2.2F * em());
    paint_counts({{ruler.area.corner, {size.x, size.y - lanes - 2}}, ruler.range}, counts, peak);
    paint_lanes({{ruler.area.corner + glm::vec2(0, size.y - lanes), {size.x, lanes}}, ruler.range},
                open_effect);
    paint_marks(ruler, time_control);
}

}  // namespace mote::viewer
