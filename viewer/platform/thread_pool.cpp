#include "viewer/platform/thread_pool.hpp"

#include <chrono>
#include <utility>

namespace mote::viewer {
namespace {

// A liquid's step hands out work a dozen times, and waking a thread takes as long as some of it.
template <class Condition>
void wait_for(Condition holds, std::condition_variable& signal,
              std::unique_lock<std::mutex>& lock) {
    constexpr std::chrono::microseconds longest_awake{400};
    const auto start = std::chrono::steady_clock::now();
    lock.unlock();
    while (!holds() && std::chrono::steady_clock::now() - start < longest_awake)
        std::this_thread::yield();
    lock.lock();
    signal.wait(lock, holds);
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
    wait_for([this] { return unfinished_ == 0; }, is_done_, lock);
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::serve() {
    std::unique_lock lock(mutex_);
    while (!dismissed_) {
        run_parts(lock);
        wait_for([this] { return dismissed_ || unclaimed_ > 0; }, has_work_, lock);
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
