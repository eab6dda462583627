#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "viewer/playback/labels.hpp"
#include "viewer/window/panels.hpp"
#include "viewer/window/widgets.hpp"

namespace mote::viewer {
namespace {

// From birth on the left to death on the right, a band for each particle that was followed. Faint
// colours would not be told apart, so the bands are opaque, and a line is the opacity.
void paint_curves(std::span<const ColorCurve> curves, const Area& area) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const glm::vec2 far = area.corner + area.size;
    list.AddRectFilled(to_gui(area.corner), to_gui(far), packed(ink::well));
    if (curves.empty()) return;
    const auto x_of = [&area](float share) { return area.corner.x + area.size.x * share; };
    const float band = area.size.y / static_cast<float>(curves.size());
    float top = area.corner.y;
    for (const ColorCurve& curve : curves) {
        ColorStop last{0, curve.front().color};
        const auto paint_to = [&](ColorStop next) {
            const ImU32 left = packed(with_alpha(last.color, 255));
            const ImU32 right = packed(with_alpha(next.color, 255));
            list.AddRectFilledMultiColor({x_of(last.share), top}, {x_of(next.share), top + band},
                                         left, right, right, left);
            last = next;
        };
        for (const ColorStop& stop : curve) {
            if (x_of(stop.share) - x_of(last.share) >= 2) paint_to(stop);
        }
        paint_to({1, curve.back().color});
        top += band;
    }

    const ColorCurve& curve = curves.front();
    std::vector<ImVec2> line;
    const auto add = [&](float share, Color color) {
        const ImVec2 point(x_of(share),
                           far.y - 1 - (area.size.y - 2) * static_cast<float>(color.a) / 255);
        if (line.empty() || point.x - line.back().x >= 1) line.push_back(point);
    };
    add(0, curve.front().color);
    for (const ColorStop& stop : curve) add(stop.share, stop.color);
    add(1, curve.back().color);
    for (std::size_t i = 1; i < line.size(); ++i) {
        // What lies above the line is dimmed.
        list.PrimReserve(6, 4);
        const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
        list.PrimQuadUV({line[i - 1].x, area.corner.y}, {line[i].x, area.corner.y}, line[i],
                        line[i - 1], white, white, white, white,
                        packed(with_alpha(ink::well, 130)));
    }
    for (std::size_t i = 1; i < line.size(); ++i)
        list.AddLine(line[i - 1], line[i], packed(with_alpha(ink::text, 200)));
}

void emitter_row(std::size_t emitter, Workbench& workbench) {
    OpenEffect& open_effect = *workbench.open_effect();
    EmitterSwitches::Channel& channel = open_effect.switches.channels[emitter];
    if (chip("solo", "S", channel.solo)) channel.solo = !channel.solo;
    hint("Solo: show only this");
    ImGui::SameLine(0, 2);
    if (chip("mute", "M", channel.muted, ink::error)) channel.muted = !channel.muted;
    hint("Mute: hide this");
    ImGui::SameLine();

    const glm::vec2 corner = from_gui(ImGui::GetCursorScreenPos());
    const glm::vec2 size(std::max(ImGui::GetContentRegionAvail().x, em()), ImGui::GetFrameHeight());
    if (ImGui::InvisibleButton("select", to_gui(size)))
        workbench.select(channel.selected ? std::nullopt : std::optional(emitter));
    if (!ImGui::IsItemVisible()) return;
    const Statistics statistics = open_effect.time_control.shown().statistics(emitter);
    const std::string count = with_commas(statistics.particles);
    hint(
        fmt::format("{}\n{} particles in {}\n{} births dropped\nThe strip is the colour over a "
                    "life, and its line the opacity\nClick to edit it",
                    channel.label, count, as_bytes(statistics.particle_bytes),
                    with_commas(statistics.dropped_births)));

    const float strip = std::round(size.x * 0.34F);
    const float count_x = size.x - strip - em() / 2 - size_of_text(count).x;
    const float y = ImGui::GetStyle().FramePadding.y;
    paint_text(corner + glm::vec2(0, y), channel.label,
               channel.selected                      ? ink::accent
               : open_effect.switches.shows(emitter) ? ink::text
                                                     : ink::hovered,
               count_x - 4);
    paint_text(corner + glm::vec2(count_x, y), count,
               statistics.dropped_births > 0 ? ink::warning : ink::quiet);
    paint_curves(open_effect.timeline.colors().of(emitter),
                 {corner + glm::vec2(size.x - strip, 1), {strip, size.y - 2}});
}

}  // namespace

void emitters_section(Workbench& workbench) {
    if (!section("Emitters")) return;
    for (std::size_t i = 0; i < workbench.open_effect()->switches.channels.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        emitter_row(i, workbench);
        ImGui::PopID();
    }
}

}  // namespace mote::viewer
