#include "cursus/host/ending.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/board.hpp"
#include "cursus/core/wording.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/powers/deeds.hpp"

namespace cursus::host {
namespace {

/// A game with no board shows its battles only in what it asks.
std::vector<std::string> left_unsettled(const Game& game, const Atlas* atlas) {
  std::vector<std::string> open;
  const auto board = game.pages().board();
  if (!board || atlas == nullptr) {
    for (const Prompt& prompt : game.prompts()) {
      const std::string sentence =
          fmt::format("This is still open, and would get no answer: “{}”", prompt.question);
      if (std::ranges::count(open, sentence) == 0) open.push_back(sentence);
    }
    return open;
  }
  for (const Board::Battle& battle : board->battles) {
    const auto place = std::ranges::find(atlas->places, battle.at, &Atlas::Place::id);
    open.push_back(fmt::format("The battle at {} ({}) is still open, and would not count.",
                               place == atlas->places.end() ? battle.at : place->name, battle.words));
  }
  return open;
}

}  // namespace

std::vector<std::string> foresee_end(Host& host, const Caller& caller) {
  require(caller, Access::coordinator);
  std::vector<std::string> sentences;
  host.store().read([&](const store::Reader& reader) {
    const Campaign campaign = open_campaign(reader, host.cache(), caller.campaign);
    campaign.require_turn(campaign.head.turn.name);
    const std::unique_ptr<Game> game = campaign.game->as_known_to(spectator_seat);
    sentences = left_unsettled(
        *game, host.cache().rules(reader, campaign.head.campaign, *campaign.game)->atlas().get());

    const Sheets none;
    KeyedDice dice(random_secret(), random_secret());
    game->conclude({.sheets = none, .dice = dice, .now = host.now()});
    std::vector<std::string> winners;
    for (const Seat& seat : game->winners())
      winners.push_back(seat_title(reader, host.cache(), campaign, seat));
    sentences.insert(sentences.begin(), winners.empty() ? "Nobody would win."
                                                        : fmt::format("{} would win{}.", listed(winners),
                                                                      winners.size() > 1 ? " jointly" : ""));
  });
  return sentences;
}

}  // namespace cursus::host
