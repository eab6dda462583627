#pragma once

#include <chrono>
#include <cstdint>
#include <mote/host.hpp>
#include <optional>
#include <string>

namespace mote::viewer {

// "frames [#####---------------] 25/100, 0:30 left"
std::string describe_progress(std::string_view task, std::uint32_t done, std::uint32_t total,
                              double seconds_so_far);

// Tells standard error how far a job has come. A terminal gets a bar, which is rubbed out at the
// end; a log gets a line now and then, and so nothing from a short job.
class Progress {
public:
    using Clock = std::chrono::steady_clock;

    Progress(std::string task, std::uint32_t total, Clock::time_point started = Clock::now());
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void advance() { reach(done_ + 1); }
    void reach(std::uint32_t done);

private:
    void show();

    std::string task_;
    std::uint32_t done_ = 0, total_;
    bool on_terminal_;
    Clock::time_point started_, shown_ = started_;
};

// For time that is played before anything can be shown. It says nothing unless that takes long.
class CatchUpProgress final : public Profiler {
public:
    explicit CatchUpProgress(std::string task) : task_(std::move(task)) {}

    void replayed(double seconds, double total) override;
    void enter(Work /*work*/, std::uint64_t /*effect*/, std::uint32_t /*emitter*/) override {}
    void leave() override {}

private:
    std::string task_;
    Progress::Clock::time_point started_ = Progress::Clock::now();
    std::optional<Progress> progress_;
};

}  // namespace mote::viewer
