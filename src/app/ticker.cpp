#include "app/ticker.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "app/system.hpp"
#include "cursus/host/calendar.hpp"
#include "cursus/host/pause.hpp"

namespace cursus::app {

void Ticker::run(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    try {
      tick_warily(system_time(), stop);
    } catch (const std::exception& error) {
      spdlog::error("Cannot look for deadlines: {}", error.what());
    }
    host::pause_for(std::chrono::seconds(1), stop);
  }
}

void Ticker::tick_warily(Time now, const std::stop_token& stop) {
  constexpr std::chrono::minutes least_jump{15};
  constexpr int ticks_to_trust_a_jump = 5;
  if (std::chrono::abs(now - std::exchange(last_tick_, now)) > least_jump)
    wary_ticks_ = ticks_to_trust_a_jump;
  if (wary_ticks_ == 0) return tick(now, stop);
  --wary_ticks_;
  host::Calendars(host_).pulse(started_);
}

void Ticker::tick(Time now, const std::stop_token& stop) {
  host::Calendars(host_).pulse(started_);
  std::erase_if(resting_until_, [&](const auto& entry) { return entry.second <= now; });
  std::vector<std::string> due = host_.campaigns_due();
  std::erase_if(due, [&](const std::string& campaign) { return resting_until_.contains(campaign); });
  for (auto first = due.begin(); first != due.end() && !stop.stop_requested();) {
    const auto end = first + std::min<std::ptrdiff_t>(campaigns_to_a_commit, due.end() - first);
    for (const std::exception_ptr& failure : host_.catch_up_each({first, end})) {
      const std::string& campaign = *first++;
      try {
        if (failure) std::rethrow_exception(failure);
      } catch (const std::exception& error) {
        spdlog::error("Cannot do what is due in {}: {}", campaign, error.what());
        resting_until_[campaign] = now + std::chrono::minutes(1);
      }
    }
  }
}

}  // namespace cursus::app
