#include "app/simulate/findings.hpp"

#include <cmath>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"

namespace cursus::app {
namespace {

Json estimate_json(const Estimate& estimate) {
  return {{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

Json turn_json(std::optional<double> turn) {
  if (!turn) return nullptr;
  return std::floor(*turn) == *turn ? Json(static_cast<int>(*turn)) : Json(*turn);
}

Json study_json(const Study& study) {
  Json json{{"label", study.label},
            {"games", study.games.size()},
            {"finished", study.games_with(&GameRecord::finished)},
            {"shared", study.games_with(&GameRecord::shared)},
            {"turns", study.total(&GameRecord::turns)},
            {"seasons", study.total(&GameRecord::seasons)},
            {"battles", study.total(&GameRecord::battles)},
            {"refused", study.total(&GameRecord::refused)},
            {"turns_a_game", estimate_json(study.turns_a_game())},
            {"battles_a_season", estimate_json(study.battles_a_season())}};
  const auto even = study.even_battles();
  json["even_battles"] = even ? estimate_json(*even) : Json();
  for (const Banner& faction : study.factions) {
    json["wins"][faction.seat] = study.wins(faction.seat);
    json["shares"][faction.seat] = estimate_json(study.share(faction.seat));
    json["first_battle"][faction.seat] = turn_json(study.first_battle(faction.seat));
  }
  return json;
}

std::string study_table(const Study& study, const StudyPlan& plan) {
  std::string text = fmt::format("{}\n{}\n\n  {:<22}{:>7}  {:<26}First battle (median)\n", study.label,
                                 outcome_words(study, plan), "Faction", "Wins", "Share (95% interval)");
  for (const Banner& faction : study.factions) {
    text +=
        fmt::format("  {:<22}{:>7}  {:<26}{}\n", faction.name, study.wins(faction.seat),
                    estimate_words(study.share(faction.seat), true), first_battle_words(study, faction.seat));
  }
  text +=
      fmt::format("\n  {:<31}{}\n  {:<31}{}\n", "Turns a game", estimate_words(study.turns_a_game(), false),
                  "Battles a season", estimate_words(study.battles_a_season(), false));
  if (const auto even = study.even_battles())
    text += fmt::format("  {:<31}{}\n", "Even battles on the table", estimate_words(*even, true));
  return text;
}

}  // namespace

std::string figure_words(double value, bool is_share) {
  return is_share ? fmt::format("{:.1f}%", 100 * value) : fmt::format("{:.2f}", value);
}

std::string estimate_words(const Estimate& estimate, bool is_share) {
  return fmt::format("{} ({} to {})", figure_words(estimate.value, is_share),
                     figure_words(estimate.low, is_share), figure_words(estimate.high, is_share));
}

std::string first_battle_words(const Study& study, std::string_view seat) {
  const auto turn = study.first_battle(seat);
  return turn ? fmt::format("turn {:g}", *turn) : "none";
}

std::string outcome_words(const Study& study, const StudyPlan& plan) {
  const int finished = study.games_with(&GameRecord::finished);
  std::string text =
      fmt::format("{} of {} finished, from the seed {}.", finished, counted(plan.games, "game"), plan.seed);
  if (finished < plan.games)
    text += fmt::format(" The rest were stopped after {}.", counted(plan.most_turns, "turn"));
  if (const int shared = study.games_with(&GameRecord::shared); shared > 0)
    text += fmt::format(" Victory was shared in {}, and is counted for one winner by lot.", shared);
  if (const long refused = study.total(&GameRecord::refused); refused > 0)
    text += fmt::format(" The rules refused {} of the bots' orders.", refused);
  return text;
}

std::string verdict_words(const std::vector<Difference>& found) {
  std::vector<std::string> names;
  for (const Difference& difference : found) {
    if (difference.beyond_chance) names.push_back(difference.words);
  }
  return names.empty() ? "No difference is beyond chance. More games may show a small one."
                       : fmt::format("Beyond chance: {}.", listed(names));
}

Json findings_json(const std::vector<Study>& studies, const StudyPlan& plan) {
  Json json = study_json(studies.front());
  json["seed"] = plan.seed;
  if (studies.size() == 1) return json;
  json["against"] = study_json(studies.back());
  for (const Difference& difference : differences(studies.front(), studies.back())) {
    json["differences"][difference.key] = {{"first", difference.first},
                                           {"second", difference.second},
                                           {"beyond_chance", difference.beyond_chance}};
  }
  return json;
}

std::string findings_table(const std::vector<Study>& studies, const StudyPlan& plan) {
  if (studies.size() == 1) return study_table(studies.front(), plan);
  std::string text =
      fmt::format("A: {}\nB: {}\nSide by side\n\n  {:<24}{:>8}{:>8}\n", study_table(studies.front(), plan),
                  study_table(studies.back(), plan), "", "A", "B");
  const std::vector<Difference> found = differences(studies.front(), studies.back());
  for (const Difference& row : found) {
    text += fmt::format("  {:<24}{:>8}{:>8}{}\n", row.words, figure_words(row.first, row.is_share),
                        figure_words(row.second, row.is_share), row.beyond_chance ? "  beyond chance" : "");
  }
  return text + fmt::format("\n{}\n", verdict_words(found));
}

}  // namespace cursus::app
