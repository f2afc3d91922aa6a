#include "cursus/host/answers.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"

namespace cursus::host {

std::string Situation::names_of(const std::vector<Seat>& seats) const {
  std::vector<std::string> names;
  names.reserve(seats.size());
  for (const Seat& seat : seats) names.push_back(name_of(seat));
  return listed(names);
}

std::string Situation::colour_of(std::string_view seat) const {
  const auto faction = std::ranges::find(factions, seat, &Banner::seat);
  return faction == factions.end() ? "" : faction->colour;
}

std::string SheetChange::words() const {
  switch (kind) {
    case Kind::not_applied:
      return fmt::format("Not applied: {} A mail that you wrote after this one arrived first, and {}",
                         quoted_briefly(sentence),
                         was.empty() ? "cancelled it." : "its order stands: " + was);
    case Kind::still_stands:
      return "It is not clear that you meant to withdraw this order, so it still stands: " + sentence;
    case Kind::added: return "Added: " + sentence;
    case Kind::replaced: return fmt::format("Replaced: {} Now: {}", was, sentence);
    case Kind::removed: return "Removed: " + sentence;
    case Kind::unchanged: return "On your sheet already: " + sentence;
  }
  return sentence;
}

std::string Acknowledgement::as_text() const {
  std::string text;
  for (const Reading& order : receipt.orders) {
    if (!order.at_once) text += order.sentence + '\n';
  }
  if (text.empty() && sent) text = "No orders.\n";
  for (const std::string& left : sent ? std::vector<std::string>{} : held) {
    // One sentence may have given several orders.
    if (!text.ends_with(left + '\n')) text += left + '\n';
  }
  // A blank line keeps a sentence that has no full stop apart from the next.
  for (const Problem& problem : receipt.problems) text += '\n' + problem.source + '\n';
  return text;
}

}  // namespace cursus::host
