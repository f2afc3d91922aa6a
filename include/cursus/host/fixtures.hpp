#pragma once

#include "cursus/core/days.hpp"
#include "cursus/host/host.hpp"

// What the pages of battles ask of the host.
namespace cursus::host {

struct ClubNights {
  Day today;
  /// From today. With none set they are the deadlines' day of the week, or failing that every day.
  std::vector<Day> next;
  bool are_set = false;
};

ClubNights club_nights(Host& host, const Caller& caller);

struct FinishedBattle {
  std::string id;
  std::string turn_title;
  Event outcome;
};

/// The latest first, from the last hundred turns.
std::vector<FinishedBattle> finished_battles(Host& host, const Caller& caller);

}  // namespace cursus::host
