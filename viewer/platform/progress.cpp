#include "viewer/platform/progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "system/process.hpp"
#include "viewer/platform/console.hpp"

namespace mote::viewer {

std::string describe_progress(std::string_view task, std::uint32_t done, std::uint32_t total,
                              double seconds_so_far) {
    constexpr std::size_t width = 20;
    std::string text =
        fmt::format("{} [{:-<{}}] {}/{}", task,
                    std::string(width * done / std::max(total, 1U), '#'), width, done, total);
    if (done == 0 || done == total) return text;
    const long left = std::lround(seconds_so_far * (total - done) / done);
    return text + fmt::format(", {}:{:02} left", left / 60, left % 60);
}

Progress::Progress(std::string task, std::uint32_t total, Clock::time_point started)
    : task_(std::move(task)),
      total_(total),
      on_terminal_(system::stderr_is_terminal()),
      started_(started) {
    if (on_terminal_) show();
}

Progress::~Progress() {
    if (on_terminal_) show_status("");
}

void Progress::reach(std::uint32_t done) {
    using namespace std::chrono_literals;
    done_ = done;
    const bool is_due = Clock::now() - shown_ >= (on_terminal_ ? 100ms : 10'000ms);
    if (is_due || (on_terminal_ && done_ == total_)) show();
}

void Progress::show() {
    shown_ = Clock::now();
    const std::string text = describe_progress(
        task_, done_, total_, std::chrono::duration<double>(shown_ - started_).count());
    on_terminal_ ? show_status(text) : say(text);
}

void CatchUpProgress::replayed(double seconds, double total) {
    using namespace std::chrono_literals;
    if (seconds >= total) return progress_.reset();
    if (Progress::Clock::now() - started_ < 300ms) return;
    if (!progress_)
        progress_.emplace(task_, static_cast<std::uint32_t>(std::ceil(total)), started_);
    progress_->reach(static_cast<std::uint32_t>(seconds));
}

}  // namespace mote::viewer
