#include "viewer/platform/thread_pool.hpp"

#include <chrono>
#include <utility>

namespace mote::viewer {
namespace {

// A liquid's step is a dozen short loops, and waking a thread takes a good part of one. So it first
// stays awake for a moment.
template <class Holds>
void wait_until(std::condition_variable& changed, std::unique_lock<std::mutex>& lock, Holds holds) {
    using Clock = std::chrono::steady_clock;
    for (const auto end = Clock::now() + std::chrono::microseconds(200);
         !holds() && Clock::now() < end;) {
        lock.unlock();
        std::this_thread::yield();
        lock.lock();
    }
    changed.wait(lock, holds);
}

}  // namespace

ThreadPool::ThreadPool(std::size_t threads) {
    try {
        while (workers_.size() + 1 < threads) workers_.emplace_back([this] { serve(); });
    } catch (...) {
        dismiss();
        throw;
    }
}

ThreadPool::~ThreadPool() { dismiss(); }

void ThreadPool::parallel_for(std::size_t parts, const Task& task) {
    std::unique_lock lock(mutex_);
    task_ = &task;
    unclaimed_ = unfinished_ = parts;
    has_work_.notify_all();
    run_parts(lock);
    wait_until(is_done_, lock, [this] { return unfinished_ == 0; });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::serve() {
    std::unique_lock lock(mutex_);
    while (!dismissed_) {
        run_parts(lock);
        wait_until(has_work_, lock, [this] { return dismissed_ || unclaimed_ > 0; });
    }
}

void ThreadPool::run_parts(std::unique_lock<std::mutex>& lock) {
    while (unclaimed_ > 0) {
        const std::size_t part = --unclaimed_;
        std::exception_ptr failure;
        lock.unlock();
        try {
            task_->run(part);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        if (failure) failure_ = failure;
        if (--unfinished_ == 0) is_done_.notify_one();
    }
}

void ThreadPool::dismiss() {
    {
        const std::lock_guard lock(mutex_);
        dismissed_ = true;
    }
    has_work_.notify_all();
    for (std::thread& worker : workers_) worker.join();
}

}  // namespace mote::viewer
