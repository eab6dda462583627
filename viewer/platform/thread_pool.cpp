#include "viewer/platform/thread_pool.hpp"

#include <utility>

namespace mote::viewer {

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
    is_done_.wait(lock, [this] { return unfinished_ == 0; });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::serve() {
    std::unique_lock lock(mutex_);
    while (!dismissed_) {
        run_parts(lock);
        has_work_.wait(lock, [this] { return dismissed_ || unclaimed_ > 0; });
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
