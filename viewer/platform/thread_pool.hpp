// The threads that --threads lends to a world.
#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <mote/host.hpp>
#include <mutex>
#include <thread>
#include <vector>

namespace mote::viewer {

// For one caller at a time, which works too and is one of the `threads`.
class ThreadPool final : public TaskSystem {
public:
    explicit ThreadPool(std::size_t threads);
    ~ThreadPool() override;
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    std::size_t threads() const override { return workers_.size() + 1; }
    // What a part throws, such as for lack of memory, is thrown here once all have run.
    void parallel_for(std::size_t parts, const Task& task) override;

private:
    void serve();
    void run_parts(std::unique_lock<std::mutex>& lock);
    void dismiss();

    std::mutex mutex_;
    std::condition_variable has_work_, is_done_;
    const Task* task_ = nullptr;
    // These three change only under the mutex, but are watched without it.
    std::atomic<std::size_t> unclaimed_ = 0, unfinished_ = 0;
    std::atomic<bool> dismissed_ = false;
    std::exception_ptr failure_;
    std::vector<std::thread> workers_;
};

}  // namespace mote::viewer
