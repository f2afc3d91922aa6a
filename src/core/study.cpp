#include "cursus/core/study.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"

namespace cursus {
namespace {

/// Hashed, so that the studies of seeds 1 and 2 have no game in common.
std::uint64_t seed_of_game(std::uint64_t seed, std::size_t game) {
  const Digest digest = sha256(fmt::format("simulate/{}/{}", seed, game));
  std::uint64_t mixed = 0;
  for (std::size_t byte = 0; byte < sizeof mixed; ++byte) mixed = (mixed << 8U) | digest.at(byte);
  return mixed;
}

GameRecord record_of(const Playout& playout, const std::vector<Banner>& factions, std::uint64_t lot) {
  GameRecord record{.finished = playout.finished,
                    .turns = playout.turns,
                    .seasons = playout.seasons,
                    .battles = playout.battles,
                    .table_battles = playout.table_battles,
                    .even_battles = playout.even_battles,
                    .refused = static_cast<int>(playout.refused.size()),
                    .shared = playout.winners.size() > 1};
  for (const Banner& faction : factions) {
    const auto first = playout.first_battle.find(faction.seat);
    record.first_battle.push_back(first == playout.first_battle.end() ? 0 : first->second);
  }
  if (playout.winners.empty()) return record;
  const auto winner =
      std::ranges::find(factions, playout.winners[lot % playout.winners.size()], &Banner::seat);
  if (winner != factions.end()) record.winner = static_cast<std::size_t>(winner - factions.begin());
  return record;
}

}  // namespace

std::vector<Banner> factions_of(const Variant& variant) {
  const std::vector<Banner> known = variant.rules->prospectus().factions;
  std::vector<Banner> factions;
  for (const Seat& seat : play_out(*variant.rules, {.setup = variant.setup, .most_turns = 0}).seats)
    factions.push_back(banner_of(known, seat));
  return factions;
}

Study run_study(const Variant& variant, const StudyPlan& plan, const Progress& progress) {
  Study study{.label = variant.label,
              .factions = factions_of(variant),
              .games = std::vector<GameRecord>(static_cast<std::size_t>(plan.games))};
  const std::shared_ptr<const Bots> bots = variant.rules->bots();
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::string failure;
  int played = 0;
  const auto work = [&] {
    for (std::size_t game = next++; game < study.games.size(); game = next++) {
      const Match match{
          .setup = variant.setup, .seed = seed_of_game(plan.seed, game), .most_turns = plan.most_turns};
      try {
        study.games[game] = record_of(bots ? bots->play(match) : play_by_advice(*variant.rules, match),
                                      study.factions, match.seed);
      } catch (const std::exception& error) {
        const std::scoped_lock held(mutex);
        failure = fmt::format("The game with the seed {} failed: {}", match.seed, error.what());
        next = study.games.size();
        return;
      }
      const std::scoped_lock held(mutex);
      if (!progress(++played)) next = study.games.size();
    }
  };
  {
    std::vector<std::jthread> others;
    for (unsigned thread = 1; thread < plan.threads && thread < study.games.size(); ++thread)
      others.emplace_back(work);
    work();
  }
  if (!failure.empty()) throw std::runtime_error(failure);
  // Games are begun in order, and each that was begun has ended.
  study.games.resize(static_cast<std::size_t>(played));
  return study;
}

}  // namespace cursus
