#include "host/bots/deputies.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/core/tabletop.hpp"
#include "host/access/players.hpp"

namespace cursus::host {

std::vector<std::string> battles_with_deputy(const Game& game, const Seat& seat) {
  const auto tabletop = game.pages().tabletop();
  if (!tabletop) return {};
  std::vector<std::string> titles;
  for (const Json& battle : tabletop->battles(spectator_seat).value("battles", Json::array())) {
    if (battle.value("deputy", "") == seat) titles.push_back(battle.at("title"));
  }
  return titles;
}

void require_no_bot_as_deputy(const Game* before, const Game& after, const store::BotSeats& bots) {
  for (const auto& bot : bots) {
    const Seat& seat = bot.first;
    for (const std::string& battle : battles_with_deputy(after, seat)) {
      if (before != nullptr && std::ranges::count(battles_with_deputy(*before, seat), battle) > 0) continue;
      throw Refusal(Cause::impossible,
                    fmt::format("The bot plays {}, and cannot rule on a dispute. Name a person as deputy.",
                                title_from_id(seat)));
    }
  }
}

}  // namespace cursus::host
