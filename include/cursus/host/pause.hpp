#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace cursus::host {

/// For a thread that works in the background. Returns false if it was cut short by `stop`.
inline bool pause_for(std::chrono::milliseconds span, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock held(mutex);
  std::condition_variable_any().wait_for(held, stop, span, [] { return false; });
  return !stop.stop_requested();
}

}  // namespace cursus::host
