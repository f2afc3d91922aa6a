#include <benchmark/benchmark.h>

#include "games/map_campaign/bot/simulation.hpp"
#include "support/random_play/random_game.hpp"

// A full season beside 50 HMACs, taken turn about in one loop. docs/contributor/performance.md has the
// method.
namespace cursus::map_campaign {
namespace {

struct Season8 {
  MapCampaign campaign;
  Sheets sheets;
  KeyedDice dice;
};

/// The first seasons of random games from the third year on in which all eight factions send orders.
std::vector<Season8> full_seasons() {
  std::vector<Season8> seasons;
  for (unsigned seed = 0; seasons.size() < 40; ++seed) {
    RandomGame game(seed, {.preset = "club"});
    while (game.state().turn < 11) game.play_turn();
    for (; game.state().season() != Season::council; game.play_turn()) {
      Sheets sheets = game.write_sheets();
      if (sheets.size() == 8) seasons.push_back({game.campaign(), std::move(sheets), game.dice()});
    }
  }
  return seasons;
}

template <class Work>
double seconds_for(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double seconds_for_50_hmacs() {
  return seconds_for([] {
    for (int i = 0; i < 50; ++i)
      benchmark::DoNotOptimize(hmac_sha256(Secret{}, "250bc-spring/activation/rome/Army-1"));
  });
}

void season_beside_50_hmacs(benchmark::State& run) {
  static const std::vector<Season8> seasons = full_seasons();
  double resolving = 0;
  double hashing = 0;
  double orders = 0;
  double rolls = 0;
  std::size_t count = 0;
  while (run.KeepRunning()) {
    Season8 season = seasons[count++ % seasons.size()];
    Events events;
    const double seconds =
        seconds_for([&] { events = season.campaign.resolve({season.sheets, season.dice, Time{}}); });
    run.SetIterationTime(seconds);
    resolving += seconds;
    hashing += seconds_for_50_hmacs();
    for (const auto& sheet : season.sheets) orders += static_cast<double>(sheet.second.size());
    for (const Event& event : events) rolls += static_cast<double>(event.rolls.size() + event.lots.size());
  }
  run.counters["ratio"] = resolving / hashing;
  run.counters["hmacs_us"] = {hashing * 1e6, benchmark::Counter::kAvgIterations};
  run.counters["orders"] = {orders, benchmark::Counter::kAvgIterations};
  run.counters["rolls"] = {rolls, benchmark::Counter::kAvgIterations};
}

/// Whole games of bots, with their councils and their start, for each season in them.
void simulated_season_beside_50_hmacs(benchmark::State& run) {
  static const std::shared_ptr<const Bots> bots = bot::bots_for(RandomGame::pack());
  double playing = 0;
  double hashing = 0;
  std::uint64_t seed = 0;
  while (run.KeepRunning()) {
    Playout playout;
    const double seconds =
        seconds_for([&] { playout = bots->play({.setup = {.preset = "club"}, .seed = ++seed}); });
    run.SetIterationTime(seconds / playout.seasons);
    playing += seconds / playout.seasons;
    for (int season = 0; season < playout.seasons; ++season)
      hashing += seconds_for_50_hmacs() / playout.seasons;
  }
  run.counters["ratio"] = playing / hashing;
  run.counters["hmacs_us"] = {hashing * 1e6, benchmark::Counter::kAvgIterations};
}

BENCHMARK(simulated_season_beside_50_hmacs)
    ->UseManualTime()
    ->Iterations(100)
    ->Unit(benchmark::kMicrosecond)
    ->Repetitions(5)
    ->ReportAggregatesOnly();

BENCHMARK(season_beside_50_hmacs)
    ->UseManualTime()
    ->Unit(benchmark::kMicrosecond)
    ->Repetitions(5)
    ->ReportAggregatesOnly();

}  // namespace
}  // namespace cursus::map_campaign
