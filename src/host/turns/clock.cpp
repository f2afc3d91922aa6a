#include "host/turns/clock.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

namespace cursus::host {

void put_clock(Json& input, const LocalClock& clock) {
  if (clock == LocalClock{}) return;
  Json& json = input["clock"] = {{"ahead", clock.ahead.count()}};
  if (clock.changes_at == Time::max()) return;
  json["changes_at"] = clock.changes_at.time_since_epoch().count();
  json["ahead_then"] = clock.ahead_then.count();
}

LocalClock clock_in(const Input& input) {
  using std::chrono::seconds;
  constexpr int most_ahead = 24 * 60 * 60;
  const auto json = input.find("clock");
  if (!json) return {};
  LocalClock clock{.ahead = seconds(json->at("ahead").number(-most_ahead, most_ahead))};
  if (const auto change = json->find("changes_at")) {
    clock.changes_at = Time(seconds(std::llround(std::clamp(change->real(), 0.0, 1e12))));
    clock.ahead_then = seconds(json->at("ahead_then").number(-most_ahead, most_ahead));
  }
  return clock;
}

}  // namespace cursus::host
