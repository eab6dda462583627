#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace mote::viewer {

// "frames [#####---------------] 25/100, 0:30 left"
std::string describe_progress(std::string_view task, std::uint32_t done, std::uint32_t total,
                              double seconds_so_far);

// Tells standard error how far a job has come. A terminal gets a bar, which is rubbed out at the
// end; a log gets a line now and then, and so nothing from a short job.
class Progress {
public:
    Progress(std::string task, std::uint32_t total);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void advance();

private:
    using Clock = std::chrono::steady_clock;

    void show();

    std::string task_;
    std::uint32_t done_ = 0, total_;
    bool on_terminal_;
    Clock::time_point started_ = Clock::now(), shown_ = started_;
};

}  // namespace mote::viewer
