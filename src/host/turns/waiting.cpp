#include "host/turns/waiting.hpp"

#include <algorithm>

namespace cursus::host {

bool takes_sheets(const std::vector<Prompt>& prompts) {
  return std::ranges::any_of(prompts, &Prompt::wants_sheet);
}

std::vector<Seat> waiting_for(const std::vector<Prompt>& prompts, const std::vector<Seat>& senders) {
  const bool by_sheet = takes_sheets(prompts);
  std::vector<Seat> waiting;
  for (const Prompt& prompt : prompts) {
    const auto has = [&](const std::vector<Seat>& seats) {
      return std::ranges::count(seats, prompt.seat) > 0;
    };
    const bool owes = by_sheet ? prompt.wants_sheet && !has(senders) : prompt.seat != coordinator_seat;
    if (owes && !has(waiting)) waiting.push_back(prompt.seat);
  }
  return waiting;
}

}  // namespace cursus::host
