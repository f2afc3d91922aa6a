#include "render/map/painter.hpp"

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>

namespace cursus::render {
namespace {

class Painter {
 public:
  std::future<std::string> ask(std::function<std::string()> paint) {
    const std::lock_guard guard(mutex_);
    asked_.notify_one();
    return waiting_.emplace_back(std::move(paint)).get_future();
  }

 private:
  using Task = std::packaged_task<std::string()>;

  void work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (asked_.wait(lock, stop, [&] { return !waiting_.empty(); })) {
      Task task = std::move(waiting_.front());
      waiting_.pop_front();
      lock.unlock();
      task();
      lock.lock();
    }
  }

  std::mutex mutex_;
  std::condition_variable_any asked_;
  std::deque<Task> waiting_;
  std::jthread thread_{[this](const std::stop_token& stop) { work(stop); }};
};

}  // namespace

std::string from_the_painter(std::function<std::string()> paint) {
  static Painter painter;
  return painter.ask(std::move(paint)).get();
}

}  // namespace cursus::render
