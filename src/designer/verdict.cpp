#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/designer/tryouts.hpp"

namespace cursus::designer {
namespace {

using Strength = Verdict::Strength;

/// It must be far from an even share, and further than chance would take it.
Strength strength_by(const Estimate& share, double even) {
  if (share.low > even && share.value >= std::min(1.5 * even, even + 0.15)) return Strength::strong;
  if (share.high < even && share.value <= std::max(0.5 * even, even - 0.15)) return Strength::weak;
  return Strength::fair;
}

void say_who_wins(Verdict& verdict, int games) {
  constexpr int enough_games = 30;
  const std::string even = percent(1.0 / static_cast<double>(verdict.factions.size()));
  std::vector<std::string> weak;
  for (const Verdict::Faction& faction : verdict.factions) {
    if (faction.strength == Strength::weak) weak.push_back(faction.banner.name);
    if (faction.strength != Strength::strong) continue;
    verdict.sentences.push_back(fmt::format(
        "{} is too strong: it won {} of the games, where an even share is {}. Make its homes worth less, or "
        "put a rival nearer to its neutral neighbours.",
        faction.banner.name, percent(faction.share), even));
  }
  if (!weak.empty()) {
    const bool one = weak.size() == 1;
    verdict.sentences.push_back(fmt::format("{} {} too weak. Give {} richer homes, or neutral land close by.",
                                            listed(weak), one ? "is" : "are", one ? "it" : "them"));
  }
  if (!verdict.sentences.empty()) return;
  verdict.sentences.push_back(
      games < enough_games
          ? fmt::format("It is too soon to say who is too strong after {}.", counted(games, "game"))
          : fmt::format("Nobody is too strong: no faction won clearly more than its share of {}.", even));
}

void say_when_battles_start(Verdict& verdict) {
  std::vector<long> turns;
  std::vector<std::string> idle;
  for (const Verdict::Faction& faction : verdict.factions) {
    if (faction.first_battle) turns.push_back(std::lround(*faction.first_battle));
    if (!faction.first_battle) idle.push_back(faction.banner.name);
  }
  if (turns.empty()) {
    verdict.sentences.emplace_back(
        "Battles never start: in most games the factions did not meet. Put their homes closer together, or "
        "make the campaign longer.");
    return;
  }
  const auto [first, last] = std::ranges::minmax(turns);
  std::string start = fmt::format("Battles start in about turn {}", first);
  if (idle.empty() && last > first)
    start += fmt::format(", and every faction has fought one by turn {}", last);
  verdict.sentences.push_back(start + ".");
  if (idle.empty()) return;
  verdict.sentences.push_back(
      fmt::format("In most games {} fought no other player. Move a rival closer.", listed(idle)));
}

void say_how_it_goes(Verdict& verdict, const Study& study) {
  const int games = static_cast<int>(study.games.size());
  verdict.sentences.push_back(fmt::format("A campaign lasts about {:.0f} turns, with {:.0f} battles in all.",
                                          study.turns_a_game().value,
                                          static_cast<double>(study.total(&GameRecord::battles)) / games));
  if (const int endless = games - study.games_with(&GameRecord::finished); endless * 10 > games) {
    verdict.sentences.push_back(
        fmt::format("{} of the games had no winner when the bots gave up. Lower what it takes to win, or set "
                    "a number of years.",
                    percent(1.0 * endless / games)));
  }
}

}  // namespace

Verdict verdict_on(const Study& study) {
  const int games = static_cast<int>(study.games.size());
  const double decided = 1.0 * study.games_with(&GameRecord::finished) / games;
  Verdict verdict;
  for (const Banner& banner : study.factions) {
    const Estimate share = study.share(banner.seat);
    // Where most games have no winner, to win few says little.
    const Strength strength = strength_by(share, 1.0 / static_cast<double>(study.factions.size()));
    verdict.factions.push_back(
        {.banner = banner,
         .share = share.value,
         .first_battle = study.first_battle(banner.seat),
         .strength = strength == Strength::weak && decided < 0.75 ? Strength::fair : strength});
  }
  std::ranges::sort(verdict.factions, std::greater(), &Verdict::Faction::share);
  say_who_wins(verdict, games);
  say_when_battles_start(verdict);
  say_how_it_goes(verdict, study);
  return verdict;
}

}  // namespace cursus::designer
