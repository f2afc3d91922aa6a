#include <utility>

#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/phases/phases.hpp"

namespace cursus::map_campaign {
namespace {

/// Those who stand highest, and their standing. One that has just been defeated counts only if all have been.
std::pair<std::vector<FactionId>, Standing> leaders_of(const State& state) {
  std::vector<FactionId> leaders = factions_in_play(state);
  std::erase_if(leaders, [&](FactionId faction) { return state[faction].vassal_of.has_value(); });
  const auto is_defeated = [&](FactionId faction) { return state[faction].status == Status::defeated; };
  if (!std::ranges::all_of(leaders, is_defeated)) std::erase_if(leaders, is_defeated);
  Standing best;
  std::vector<FactionId> highest;
  for (const FactionId faction : leaders) {
    const Standing standing = standing_of(state, faction);
    if (standing < best) continue;
    if (std::exchange(best, standing) < standing) highest.clear();
    highest.push_back(faction);
  }
  return {std::move(highest), best};
}

}  // namespace

std::optional<std::string> why_time_is_up(const Turn& turn) {
  const Options& options = turn.state.options;
  if (turn.state.season() != Season::council) return std::nullopt;
  if (options.years && turn.state.year.years_before(turn.state.turn) >= *options.years) {
    return fmt::format("The campaign has run its {}.", counted(*options.years, "year"));
  }
  if (options.ends && turn.now >= *options.ends + std::chrono::days(1))
    return "The campaign's last date has passed.";
  return std::nullopt;
}

void end_campaign(Turn& turn, std::string why) {
  const auto [leaders, best] = leaders_of(turn.state);
  turn.state.over = true;
  turn.state.winners = leaders;
  if (!leaders.empty()) {
    why +=
        fmt::format(" With {} worth {} RP, {} won. Hail the God-Emperor!",
                    best.territories == 1 ? "1 territory" : fmt::format("{} territories", best.territories),
                    best.rp, faction_names(turn.pack, leaders));
  }
  turn.log.announce(leaders, "victory", rule::victory, std::move(why));
}

void check_victory(Turn& turn) {
  const auto [leaders, best] = leaders_of(turn.state);
  std::optional<std::string> why = why_time_is_up(turn);
  if (best.score >= score_to_win(turn.state.options))
    why = fmt::format("It takes {} to win.", goal_in_words(turn.pack, turn.state.options));
  if (leaders.empty()) why = "No faction is left.";
  if (!why) return;
  if (!turn.state.battles.empty()) {
    settle_battles(turn, /*due_or_not=*/true);
    // A campaign that has been won stays won, so land changes hands now only if time is up.
    if (best.score < score_to_win(turn.state.options)) take_fields_won(turn);
    check_defeats(turn);
  }
  end_campaign(turn, std::move(*why));
}

}  // namespace cursus::map_campaign
