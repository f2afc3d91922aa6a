#include "host/stories/petitions.hpp"

#include <fmt/core.h>

#include "cursus/core/tabletop.hpp"
#include "host/stories/headings.hpp"

namespace cursus::host {

Edit read_with_petitions(const Game& game, const Seat& seat, const std::string& text,
                         const std::function<Edit(const std::string&)>& read) {
  const auto table = has_several_parts(text) ? game.pages().tabletop() : nullptr;
  if (!table) return read(text);
  const PetitionsRead whole = with_petitions_whole(text, table->petition_words(), [&](const std::string& later) {
    const Instructions found = game.language().read(seat, later, {});
    return !found.lines.empty() || found.no_orders || found.cancels_all || !found.later.empty() ||
           !found.repeats.empty();
  });
  Edit edit = read(whole.text);
  // A guess would either show orders to a rival or carry out a tale.
  for (const std::string& doubted : whole.doubted) {
    const std::string why =
        R"(This follows your petition, and it is not clear whether it is more of the tale or your orders. It was taken as neither. Put orders above the petition or under a line "Orders:". Put a whole tale in quotes, or add to it on the battle's page.)";
    edit.instructions.lines.push_back(
        {.source = doubted, .problem = why, .id = fmt::format("doubted-{}", edit.instructions.lines.size())});
    edit.alone.problems.push_back({.source = doubted, .message = why});
  }
  return edit;
}

}  // namespace cursus::host
