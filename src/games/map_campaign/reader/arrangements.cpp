#include "games/map_campaign/reader/arrangements.hpp"

#include "games/map_campaign/battle/raids.hpp"
#include "games/map_campaign/reader/arrangements/said.hpp"

namespace cursus::map_campaign {
namespace arrangements {
namespace {

constexpr std::size_t longest_arrangement = 2200;

/// Spares most sentences of most sheets a second reading.
bool may_arrange(const State& state, const Actor& actor, std::string_view sentence) {
  const auto has = [&](std::string_view word) {
    return std::search(sentence.begin(), sentence.end(), word.begin(), word.end(),
                       [](char typed, char letter) { return (typed | ' ') == letter; }) != sentence.end();
  };
  return sentence.size() <= longest_arrangement &&
         (std::ranges::any_of(battles_and_raids(state),
                              [&](const Battle* game) { return side_of(*game, actor) != nullptr; }) ||
          !state.raids.offers.empty() || has("raid") || has("propose") || has("date") || has("report"));
}

/// "Scratch that, we will fight" may or may not be about a concession, so its withdrawal is only offered.
std::optional<Sentence> read_second_thoughts(const Said& said) {
  static const Phrases fighting("will/ll fight, lets fight, let s fight, want to fight");
  static const Phrases regretting(
      "scratch/scrap/ignore/forget/cancel that, changed my mind, after all, actually");
  if (!fighting.in(said.words) || !regretting.in(said.words)) return std::nullopt;
  std::vector<Order> offers;
  for (const Battle* game : said.own_games()) {
    const Result* own =
        game->filing ? game->filing->said_by(side_of(*game, said.actor) == &game->attacker) : nullptr;
    if (own != nullptr && own->conceded) offers.push_back({Withdraw{game->id}});
  }
  if (offers.empty()) return std::nullopt;
  return said.fails(R"(Your concession still stands. To take it back, write "Withdraw my concession".)",
                    std::move(offers));
}

std::optional<Sentence> read_withdrawal(const Said& said) {
  static const Phrases withdrawing(
      "withdraw/withdrawing/retract/cancel/scrap/ignore/disregard/forget/undo/delete/back "
      "my/our/the/that/this "
      "last/earlier/previous/ battle/raid/ report/result/concession, take my/our/the/that "
      "report/result/concession back");
  if (!withdrawing.in(said.words)) return read_second_thoughts(said);
  if (said.is_doubtful()) return std::nullopt;
  const auto has_reported = [&](const Battle& game) {
    return game.filing && game.filing->said_by(side_of(game, said.actor) == &game.attacker) != nullptr;
  };
  return said.for_game(has_reported, [](const Battle& game) { return Withdraw{game.id}; });
}

}  // namespace
}  // namespace arrangements

std::optional<Sentence> read_arrangement(const Pack& pack, const State& state,
                                         std::optional<FactionId> writer, std::string_view sentence) {
  // A sentence with a force in it, or with a player's own words, is for the rest of the reader.
  static const arrangements::Phrases other_orders(
      "army, armies, fleet, fleets, garrison, laurels, name, rename");
  static const arrangements::Phrases disputing("dispute, disagree");
  static const arrangements::Phrases reporting("won, beat, draw, drew");
  const Actor actor = actor_of(pack, writer);
  if (!arrangements::may_arrange(state, actor, sentence)) return std::nullopt;
  const arrangements::Said said{pack, state, actor, sentence};
  const bool disputes = disputing.in(said.words);
  if (other_orders.in(said.words) && !disputes) return std::nullopt;
  // "Scrap that report, Gaul won" is a correction.
  if (auto read = disputes || reporting.in(said.words) ? std::nullopt : arrangements::read_withdrawal(said))
    return read;
  if (auto read = arrangements::read_raid(said)) return read;
  return disputes ? std::nullopt : arrangements::read_date(said);
}

}  // namespace cursus::map_campaign
