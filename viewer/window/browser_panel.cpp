#include "viewer/window/browser_panel.hpp"

#include <SFML/Window/Context.hpp>
#include <cmath>
#include <utility>

#include "system/paths.hpp"
#include "viewer/window/widgets.hpp"
#include "viewer/workbench/browser.hpp"

namespace mote::viewer {
namespace {

constexpr unsigned thumbnail_side = 112;

std::filesystem::file_time_type modified_at(const std::filesystem::path& file) {
    std::error_code missing;
    return std::filesystem::last_write_time(file, missing);
}

}  // namespace

BrowserPanel::BrowserPanel(std::filesystem::path folder, CompileOptions compile)
    : folder_(std::move(folder)),
      compile_(std::move(compile)),
      files_(list_effects(folder_)),
      opengl_(sf::Context::getFunction),
      renderer_(sf::Context::getFunction) {}

BrowserPanel::~BrowserPanel() {
    for (const auto& entry : thumbnails_) {
        if (entry.second.picture) opengl_.remove(*entry.second.picture);
    }
}

bool BrowserPanel::work() {
    if (posing_.valid() && posing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        render_thumbnail(posing_.get());
        return true;
    }
    if (since_listed_.seconds() < 1) return false;
    since_listed_.restart();
    const auto outdated = std::erase_if(thumbnails_, [this](const auto& entry) {
        const bool is_old = entry.second.modified != modified_at(entry.first);
        if (is_old && entry.second.picture) opengl_.remove(*entry.second.picture);
        return is_old;
    });
    const std::vector<std::filesystem::path> old = std::exchange(files_, list_effects(folder_));
    return outdated > 0 || old != files_;
}

std::optional<BrowserPanel::Pose> BrowserPanel::simulate_thumbnail(const PlayOptions& options) {
    const Compilation compilation = compile_file(options.file, options.compile);
    if (!compilation) return std::nullopt;
    Result<Scene> scene = Scene::make(compilation.bytes, options);
    if (!scene) return std::nullopt;
    scene = with_all_triggered(*std::move(scene));
    Playback playback(*scene);
    playback.skip_to(typical_time(*scene));
    Pose pose{DrawList(), frame_effect(*scene, {}, glm::uvec2(thumbnail_side)),
              scene->effect.preview().background.value_or(default_background)};
    playback.world().collect(pose.list, pose.viewpoint.collect_options());
    return pose;
}

void BrowserPanel::render_thumbnail(const std::optional<Pose>& pose) {
    Thumbnail& thumbnail = thumbnails_[posing_file_] = {posing_modified_, std::nullopt};
    if (!pose) return;
    const Result<Framebuffer> picture =
        opengl_.make_framebuffer(glm::uvec2(thumbnail_side), Storage::Bytes);
    if (!picture) return;
    opengl_.clear({pose->background.r, pose->background.g, pose->background.b, 255});
    renderer_.draw(pose->list.batches());
    renderer_.release_textures();
    thumbnail.picture = *picture;
}

std::optional<std::filesystem::path> BrowserPanel::show(const Area& area,
                                                        const std::filesystem::path& open) {
    const Panel panel("browser", area);
    const bool has_moved = std::exchange(shown_open_, open) != open;
    std::optional<std::filesystem::path> clicked;
    for (const std::filesystem::path& file : files_) {
        const Area row{from_gui(ImGui::GetCursorScreenPos()),
                       {ImGui::GetContentRegionAvail().x, std::round(3.7F * em())}};
        ImGui::PushID(to_text(file).c_str());
        if (ImGui::Selectable("##file", file == open, 0, {0, row.size.y})) clicked = file;
        ImGui::PopID();
        if (file == open && has_moved && !ImGui::IsItemHovered()) ImGui::SetScrollHereY();
        if (ImGui::IsItemVisible()) paint_row(file, row, file == open);
    }
    return clicked;
}

void BrowserPanel::paint_row(const std::filesystem::path& file, const Area& row, bool is_open) {
    const auto known = thumbnails_.find(file);
    if (known == thumbnails_.end() && !posing_.valid()) {
        PlayOptions options;
        options.file = posing_file_ = file;
        options.compile = compile_;
        options.compile.guides = false;
        posing_modified_ = modified_at(file);
        posing_ = std::async(std::launch::async, simulate_thumbnail, std::move(options));
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const glm::vec2 far = row.corner + row.size.y;
    list.AddRectFilled(to_gui(row.corner), to_gui(far), packed(ink::well), 4);
    const bool is_broken = known != thumbnails_.end() && !known->second.picture;
    if (known != thumbnails_.end() && !is_broken)
        add_image(list, known->second.picture->texture, row.corner, far, 4);
    if (is_broken)
        paint_text(row.corner + (row.size.y - size_of_text("errors")) / 2.0F, "errors", ink::error);

    const std::string name =
        printable(to_text(file.extension() == ".xml" ? file.stem() : file.filename()));
    const float left = row.size.y + em() / 2;
    const float room = row.size.x - left;
    // A long name takes a second line from its last break that fits.
    std::size_t first_line = name.size();
    while (size_of_text(name.substr(0, first_line)).x > room && first_line > 1) {
        const std::size_t gap = name.find_last_of("-_ .", first_line - 2);
        if (gap == std::string::npos) break;
        first_line = gap + 1;
    }
    const float lines = first_line < name.size() ? 2 : 1;
    const glm::vec2 start = row.corner + glm::vec2(left, (row.size.y - lines * em()) / 2);
    const Color color = is_open ? ink::accent : ink::text;
    paint_text(start, name.substr(0, first_line), color, room);
    paint_text(start + glm::vec2(0, em()), name.substr(first_line), color, room);
    if (size_of_text(name).x > room) hint(name);
}

}  // namespace mote::viewer
