#include <fmt/format.h>

#include "system/paths.hpp"
#include "viewer/playback/labels.hpp"
#include "viewer/window/panels.hpp"
#include "viewer/window/widgets.hpp"
#include "viewer/workbench/command_line.hpp"

namespace mote::viewer {
namespace {

void title_row(const Workbench& workbench, Preferences& preferences) {
    const glm::vec2 corner = from_gui(ImGui::GetCursorScreenPos());
    const float room = ImGui::GetContentRegionAvail().x - chip_width("Keys");
    {
        const InFace bold(Face::Bold);
        paint_text(corner + glm::vec2(0, ImGui::GetStyle().FramePadding.y),
                   printable(to_text(workbench.file().filename())),
                   workbench.is_broken() ? ink::error : ink::accent, room - 4);
    }
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(room, 0.0F));
    if (chip("keys", "Keys", preferences.shows_keys))
        preferences.shows_keys = !preferences.shows_keys;
}

void playing_section(TimeControl& time_control) {
    if (!section("Playing")) return;
    std::uint64_t seed = time_control.scene().options.seed;
    const std::uint64_t step = 1;
    begin_row("Seed");
    if (ImGui::InputScalar("##seed", ImGuiDataType_U64, &seed, &step)) time_control.set_seed(seed);
    float quality = time_control.scene().options.quality;
    begin_row("Quality");
    if (ImGui::SliderFloat("##quality", &quality, 0, 1, "%.2f")) time_control.set_quality(quality);
}

void backdrop_rows(Preferences& preferences) {
    constexpr std::array names{"The effect's", "Dark", "Light", "Chequered", "Image"};
    int kind = static_cast<int>(preferences.backdrop.kind);
    begin_row("Background");
    if (ImGui::Combo("##backdrop", &kind, names.data(), names.size()))
        preferences.backdrop.kind = static_cast<Backdrop::Kind>(kind);
    if (preferences.backdrop.kind != Backdrop::Kind::Image) return;
    begin_row("Image");
    if (ImGui::InputTextWithHint("##image", "A path, then Enter", preferences.image_name.data(),
                                 preferences.image_name.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue)) {
        preferences.announce_failure(
            preferences.backdrop.load(to_path(preferences.image_name.data())));
    }
}

void view_section(OpenEffect& open_effect, Preferences& preferences) {
    if (!section("View")) return;
    backdrop_rows(preferences);
    const auto overlay = [](const char* name, bool& on, Color color) {
        if (chip(name, name, on, color)) on = !on;
    };
    overlay("Shapes", preferences.overlays.shapes, shape_color);
    flow(chip_width("Forces"));
    overlay("Forces", preferences.overlays.forces, force_color);
    flow(chip_width("Colliders"));
    overlay("Colliders", preferences.overlays.colliders, collider_color);
    flow(chip_width("Bounds"));
    overlay("Bounds", preferences.overlays.bounds, bounds_color);

    Stage& stage = open_effect.stage;
    const bool grid = preferences.shows_grid(stage.viewpoint);
    if (chip("grid", "Grid", grid)) preferences.grid = !grid;
    flow(chip_width("Fit"));
    if (ImGui::Button("Fit")) stage.fit(open_effect.time_control);
    flow(chip_width("Copy the view"));
    if (ImGui::Button("Copy the view"))
        copy_arguments(view_arguments(stage.viewpoint, open_effect.time_control.scene().origin),
                       preferences);
    hint("As arguments for mote render");
}

void cost_section(const World& world, const FrameCost& cost) {
    if (!section("Frame cost")) return;
    const auto row = [](std::string_view label, const std::string& value, std::string_view help) {
        put_text(label, ink::quiet);
        hint(help);
        put_right(value);
    };
    const auto in_ms = [](double seconds) { return fmt::format("{:.3f} ms", seconds * 1000); };
    row("Update + collect",
        fmt::format("{:.3f} + {}", cost.update.seconds() * 1000, in_ms(cost.collect.seconds())),
        "What the effect costs a game");
    row("Draw",
        fmt::format("{} in {} batch{}", in_ms(cost.draw.seconds()), cost.batches,
                    cost.batches == 1 ? "" : "es"),
        "The processor's time to hand it to OpenGL");
    row("Memory", as_bytes(world.statistics().particle_bytes), "Held for particles");
    if (const Status gpu = world.simulator_status(); !gpu)
        row("On the GPU", "none", gpu.error().message);
    if (const std::size_t count = world.statistics().gpu_particles; count > 0)
        row("On the GPU", with_commas(count), "Particles that live on the graphics card");
}

}  // namespace

void inspector_panel(const Area& area, Workbench& workbench, Preferences& preferences) {
    const Panel panel("inspector", area);
    title_row(workbench, preferences);
    OpenEffect* open_effect = workbench.open_effect();
    if (open_effect == nullptr)
        return put_wrapped("It plays once its errors are mended.", ink::quiet);
    parameters_section(*open_effect, preferences);
    emitters_section(workbench);
    source_section(workbench, preferences);
    playing_section(open_effect->time_control);
    view_section(*open_effect, preferences);
    cost_section(open_effect->time_control.shown().world(), preferences.cost);
}

}  // namespace mote::viewer
