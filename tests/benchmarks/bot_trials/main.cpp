#include <exception>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "support/random_play/random_game.hpp"
#include "support/random_play/trials.hpp"

// The bot's trials at full length. docs/contributor/bot.md has the commands and their results.
namespace cursus::map_campaign {
namespace {

int contest(Rivals rivals, std::uint64_t games, std::uint64_t seed) {
  const Pack& pack = *RandomGame::pack();
  const auto share = [](int wins, std::uint64_t of) { return 100.0 * wins / static_cast<double>(of); };
  int total = 0;
  for (const FactionId faction : pack.factions.ids()) {
    int wins = 0;
    for (std::uint64_t game = 0; game < games; ++game)
      wins += bot_wins(faction, rivals, seed + 1000 * faction.index + game) ? 1 : 0;
    fmt::print("{:<16}{:5.1f}%\n", pack[faction].name, share(wins, games));
    total += wins;
  }
  fmt::print("{:<16}{:5.1f}%\n", "All", share(total, games * pack.factions.size()));
  return 0;
}

int rome_by_games(std::uint64_t games, std::uint64_t first) {
  const auto trial = [&](const char* words, const Setup& setup) {
    int wins = 0;
    for (std::uint64_t seed = first; seed < first + games; ++seed)
      wins += rome_wins_by_games(setup, seed) ? 1 : 0;
    fmt::print("{:<22}{:5.1f}%\n", words, 100.0 * wins / static_cast<double>(games));
  };
  trial("As written", {});
  trial("club", {.preset = "club"});
  trial("club for 8 players", {.preset = "club", .options = {{"players", "8"}}});
  return 0;
}

int soundness(std::uint64_t games, std::uint64_t first) {
  int faults = 0;
  for (std::uint64_t seed = first; seed < first + games; ++seed) {
    std::vector<Problem> problems;
    try {
      problems = refusals_in_game(seed);
    } catch (const std::exception& error) {
      problems.push_back({.message = error.what()});
    }
    for (const Problem& problem : problems)
      fmt::print("Seed {}: {}\n{}", seed, problem.message, problem.source);
    faults += static_cast<int>(problems.size());
  }
  fmt::print("{} games, {} failed assertions or refused orders\n", games, faults);
  return faults == 0 ? 0 : 1;
}

int run_trial(const std::vector<std::string>& words) {
  if (words.size() == 3) {
    const std::uint64_t games = std::stoull(words[1]);
    const std::uint64_t seed = std::stoull(words[2]);
    if (words[0] == "random") return contest(Rivals::random_players, games, seed);
    if (words[0] == "landlubbers") return contest(Rivals::landlubbers, games, seed);
    if (words[0] == "games") return rome_by_games(games, seed);
    if (words[0] == "soundness") return soundness(games, seed);
  }
  fmt::print(stderr, "Usage: bot_trials random|landlubbers|games|soundness GAMES FIRST_SEED\n");
  return 2;
}

}  // namespace
}  // namespace cursus::map_campaign

int main(int count, char** words) {
  try {
    return cursus::map_campaign::run_trial({words + 1, words + count});
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
