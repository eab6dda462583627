#include <fmt/format.h>

#include "viewer/labels.hpp"
#include "viewer/window/panels.hpp"
#include "viewer/window/widgets.hpp"
#include "viewer/workbench/command_line.hpp"

namespace mote::viewer {
namespace {

void title_row(const Workbench& workbench, Desk& desk) {
    const glm::vec2 corner = from_gui(ImGui::GetCursorScreenPos());
    const float room = ImGui::GetContentRegionAvail().x - chip_width("Keys");
    {
        const InFace bold(Face::Bold);
        paint_text(corner + glm::vec2(0, ImGui::GetStyle().FramePadding.y),
                   printable(workbench.file().filename().string()),
                   workbench.is_broken() ? ink::error : ink::accent, room - 4);
    }
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(room, 0.0F));
    if (chip("keys", "Keys", desk.shows_keys)) desk.shows_keys = !desk.shows_keys;
}

void playing_section(Transport& transport) {
    if (!section("Playing")) return;
    std::uint64_t seed = transport.scene().options.seed;
    const std::uint64_t step = 1;
    begin_row("Seed");
    if (ImGui::InputScalar("##seed", ImGuiDataType_U64, &seed, &step)) transport.set_seed(seed);
    float quality = transport.scene().options.quality;
    begin_row("Quality");
    if (ImGui::SliderFloat("##quality", &quality, 0, 1, "%.2f")) transport.set_quality(quality);
}

void backdrop_rows(Desk& desk) {
    constexpr std::array names{"The effect's", "Dark", "Light", "Chequered", "Image"};
    int kind = static_cast<int>(desk.backdrop.kind);
    begin_row("Background");
    if (ImGui::Combo("##backdrop", &kind, names.data(), names.size()))
        desk.backdrop.kind = static_cast<Backdrop::Kind>(kind);
    if (desk.backdrop.kind != Backdrop::Kind::Image) return;
    begin_row("Image");
    if (ImGui::InputTextWithHint("##image", "A path, then Enter", desk.image_name.data(),
                                 desk.image_name.size(), ImGuiInputTextFlags_EnterReturnsTrue)) {
        if (const Status loaded = desk.backdrop.load(desk.image_name.data()); !loaded)
            desk.announce(loaded.error().message);
    }
}

void view_section(Performance& performance, Desk& desk) {
    if (!section("View")) return;
    backdrop_rows(desk);
    const auto overlay = [](const char* name, bool& on, Color color) {
        if (chip(name, name, on, color)) on = !on;
    };
    overlay("Shapes", desk.overlays.shapes, shape_color);
    flow(chip_width("Forces"));
    overlay("Forces", desk.overlays.forces, force_color);
    flow(chip_width("Colliders"));
    overlay("Colliders", desk.overlays.colliders, collider_color);
    flow(chip_width("Bounds"));
    overlay("Bounds", desk.overlays.bounds, bounds_color);

    Stage& stage = performance.stage;
    const bool grid = desk.shows_grid(stage.viewpoint);
    if (chip("grid", "Grid", grid)) desk.grid = !grid;
    flow(chip_width("Fit"));
    if (ImGui::Button("Fit")) stage.fit(performance.transport);
    flow(chip_width("Copy the view"));
    if (ImGui::Button("Copy the view"))
        copy_arguments(view_arguments(stage.viewpoint, performance.transport.scene().origin), desk);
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
}

}  // namespace

void inspector_panel(const Area& area, Workbench& workbench, Desk& desk) {
    const Panel panel("inspector", area);
    title_row(workbench, desk);
    Performance* performance = workbench.performance();
    if (performance == nullptr)
        return put_wrapped("It plays once its errors are mended.", ink::quiet);
    parameters_section(*performance, desk);
    emitters_section(*performance);
    playing_section(performance->transport);
    view_section(*performance, desk);
    cost_section(performance->transport.shown().world(), desk.cost);
}

}  // namespace mote::viewer
