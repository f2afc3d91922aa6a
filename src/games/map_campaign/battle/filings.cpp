#include "games/map_campaign/battle/filings.hpp"

#include "games/map_campaign/battle/dates.hpp"
#include "games/map_campaign/battle/pieces.hpp"
#include "games/map_campaign/battle/raids.hpp"

namespace cursus::map_campaign {
namespace {

/// Two players may well give different ids for the same loss of two like units.
bool have_the_same_losses(const std::vector<Piece>& pieces, const Result& one, const Result& other) {
  const auto is_like = [&](const Loss& first, const Loss& second) {
    const Piece* piece = piece_lost(pieces, first);
    const Piece* twin = piece_lost(pieces, second);
    if (piece == nullptr || twin == nullptr) return first == second;
    return piece->faction == twin->faction && piece->unit.type == twin->unit.type &&
           piece->likeness() == twin->likeness() && first.stands == second.stands &&
           first.count == second.count && first.points == second.points;
  };
  return std::ranges::is_permutation(one.losses, other.losses, is_like);
}

std::optional<Time> next_limit_of(const Figures& figures, const Battle& battle) {
  return battle.filing ? time_limit_of(figures, battle, *battle.filing) : battle.fixture.next_nudge();
}

/// Returns the result that stands, if one does.
std::optional<Result> end_the_wait(Turn& turn, const Battle& battle, std::string_view because) {
  const Filing filing = battle.filing.value_or(Filing{});
  announce_about(
      turn, battle, "time_limit",
      fmt::format("{} with no {} {}, so {}.", because,
                  filing.disputed ? "ruling on" : fmt::format("dispute of the {} of", what_is(filing.result)),
                  name_of(turn.pack, battle), filing.disputed ? failing_a_ruling(battle) : "it stands"));
  return filing.disputed ? std::nullopt : std::optional(filing.result);
}

void close_with(Turn& turn, const std::string& id, const std::optional<Result>& result) {
  result ? apply_result(turn, id, *result) : roll_battle(turn, id);
}

}  // namespace

std::string name_of(const Pack& pack, const Battle& battle) {
  if (!battle.is_raid()) return battle_name(pack, battle.at);
  return fmt::format("{} raid on {}", possessive(pack, battle.attacker.factions.front()),
                     faction_names(pack, battle.defender.factions));
}

std::string answer_sentence(const Pack& pack, const Battle& battle, std::string_view verb) {
  return battle.is_raid() ? fmt::format("{} the result of raid {}", verb, battle.id)
                          : fmt::format("{} the result at {}", verb, pack[battle.at].name);
}

tabletop::Names names_for(const Pack& pack, const Battle& battle, bool attacking) {
  return {name_of(pack, battle), faction_names(pack, battle.side(!attacking).factions),
          answer_sentence(pack, battle, "Confirm")};
}

Event& announce_about(Turn& turn, const Battle& battle, std::string_view kind, std::string text) {
  Event& event = battle.is_raid()
                     ? turn.log.announce(factions_in(battle), kind, raids_rule, std::move(text))
                     : turn.announce(battle.at, factions_in(battle), kind, rule::tabletop, std::move(text));
  if (!battle.id.empty()) event.facts["battle"] = battle.id;
  return event;
}

void tell_the_table(Turn& turn, const Battle& battle, std::string_view kind, std::string text) {
  turn.log
      .confide_to(sheet_readers(turn.pack, turn.state, battle), kind,
                  battle.is_raid() ? raids_rule : rule::tabletop, std::move(text))
      .facts["battle"] = battle.id;
}

Result checked_report(const Pack& pack, const State& state, const Battle& battle, const Result& written) {
  if (battle.is_raid()) {
    if (written.winner && !contains(factions_in(battle), *written.winner))
      refuse("{} had no part in {}.", pack[*written.winner].name, name_of(pack, battle));
    return {.winner = written.winner, .no_losses = true};
  }
  Result result = checked_result(pack, state, battle, written);
  result.no_losses = result.losses.empty() && !result.conceded && !written.lacks_losses();
  return result;
}

std::string result_words(const Pack& pack, const State& state, const Battle& battle, const Result& result) {
  if (!battle.is_raid()) return describe_result(pack, state, battle, result);
  return result.winner ? pack[*result.winner].name + " won." : "A draw.";
}

std::string report_words(const Pack& pack, const State& state, const Battle& battle, const Result& result) {
  if (!result.lacks_losses()) return result_words(pack, state, battle, result);
  return who_won(pack, battle, result) + " No losses are given.";
}

tabletop::Step step_of_report(const Pack& pack, const State& state, const Battle& battle, bool attacking,
                              const Result& checked) {
  using enum tabletop::Likeness;
  const auto compare = [&](const Result& one, const Result& other) {
    if (one.conceded != other.conceded || ending_of(battle, one) != ending_of(battle, other))
      return different;
    if (battle.is_raid()) return same;
    return have_the_same_losses(pieces_on_table(pack, state, battle), one, other) ? same : same_outcome;
  };
  return tabletop::step_of(battle.filing, attacking, checked, compare, names_for(pack, battle, attacking));
}

std::optional<Result> with_losses(const Pack& pack, const Battle& battle, std::optional<FactionId> writer,
                                  std::vector<Loss> losses) {
  if (!battle.filing) return std::nullopt;
  const Result* own = battle.filing->said_by(side_of(battle, actor_of(pack, writer)) == &battle.attacker);
  Result result = own != nullptr ? *own : battle.filing->result;
  if (result.conceded) return std::nullopt;
  result.no_losses = losses.empty();
  std::erase_if(result.losses, [&](const Loss& loss) {
    return losses.empty() || std::ranges::count(losses, loss.faction, &Loss::faction) > 0;
  });
  result.losses.insert(result.losses.end(), losses.begin(), losses.end());
  return result;
}

void settle_filing(Turn& turn, const std::string& id, std::string_view because) {
  const Battle battle = *find_battle(turn.state, id);
  close_with(turn, battle.id, end_the_wait(turn, battle, because));
}

void settle_now(Turn& turn, const Battle& battle, const std::optional<Result>& result) {
  if (turn.rehearsal) return;
  // Both may point into the battle, which closing erases.
  const std::pair kept(battle.id, result);
  if (battle.is_raid()) return close_raid(turn, kept.first, kept.second);
  with_battle_secret(turn, kept.first, [&] { close_with(turn, kept.first, kept.second); });
}

Time time_limit_of(const Figures& figures, const Battle& battle, const Filing& filing) {
  const Time limit =
      filing.limit(std::chrono::hours(figures.hours_to_dispute), std::chrono::hours(figures.hours_to_rule));
  // Or a false report would bring the dice before the agreed day.
  return filing.disputed && battle.fixture.date ? std::max(limit, battle.fixture.date->held_until) : limit;
}

std::optional<Time> next_time_limit_in(const Pack& pack, const State& state) {
  std::optional<Time> next;
  for (const Battle* battle : battles_and_raids(state)) {
    if (const auto limit = next_limit_of(pack.figures, *battle))
      next = std::min(next.value_or(*limit), *limit);
  }
  return next;
}

void apply_time_limits(Turn& turn) {
  std::vector<std::string> due;
  for (const Battle* battle : battles_and_raids(turn.state)) {
    if (next_limit_of(turn.pack.figures, *battle).value_or(Time::max()) <= turn.now)
      due.push_back(battle->id);
  }
  for (const std::string& id : due) {
    Battle* battle = battle_or_raid(turn.state, id);
    if (battle == nullptr) continue;
    battle->filing ? settle_now(turn, *battle, end_the_wait(turn, *battle, "The time ran out"))
                   : nudge_players(turn, *battle);
  }
}

}  // namespace cursus::map_campaign
