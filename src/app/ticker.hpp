#pragma once

#include <map>
#include <stop_token>
#include <string>

#include "cursus/host/host.hpp"

namespace cursus::app {

/// More would save few syncs, and keep a player's orders waiting longer.
inline constexpr std::size_t campaigns_to_a_commit = 16;

/// Keeps deadlines and time limits, in campaigns that nobody is touching.
class Ticker {
 public:
  explicit Ticker(host::Host& host) : host_(host), started_(host.now()) {}

  /// Ticks once a second until it is asked to stop.
  void run(const std::stop_token& stop);
  /// One of those ticks. After the clock has jumped, the next few do nothing, in case it jumps back.
  void tick_warily(Time now, const std::stop_token& stop = {});
  /// A campaign that fails is logged and left alone for a minute. The others go on.
  void tick(Time now, const std::stop_token& stop = {});

 private:
  host::Host& host_;
  Time started_;
  Time last_tick_ = started_;
  int wary_ticks_ = 0;
  std::map<std::string, Time> resting_until_;
};

}  // namespace cursus::app
