#include "games/map_campaign/odds/forecasts.hpp"

#include <cmath>

#include <gmock/gmock.h>

#include "games/map_campaign/bot/simulation.hpp"
#include "games/map_campaign/game/start.hpp"
#include "games/map_campaign/odds/odds_tool.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "support/random_play/random_game.hpp"

// Each forecast beside the average of what the engine's own dice do.
namespace cursus::map_campaign {
namespace {

class Average {
 public:
  void add(double value) {
    sum_ += value;
    squares_ += value * value;
    ++count_;
  }
  void expect(double exact) const {
    const double mean = sum_ / count_;
    EXPECT_NEAR(mean, exact, 3.5 * std::sqrt((squares_ / count_ - mean * mean) / count_));
  }

 private:
  double sum_ = 0;
  double squares_ = 0;
  int count_ = 0;
};

class Forecasts : public ::testing::Test {
 protected:
  static constexpr int runs = 2000;

  State state_at(const std::string& position, const std::string& preset = "") const {
    return open_campaign(pack, {.preset = preset, .position = Json::parse(position)}, throw_away_dice())
        .state;
  }

  /// Always in spring, so that no council comes between.
  Events play(State& state, Deed deed) {
    KeyedDice dice = seeded_dice(++seed, "");
    Turn turn(pack, state, dice, Time());
    turn.sent_orders = {rome};
    turn.take({{.faction = rome, .order = {std::move(deed)}}});
    resolve_turn(turn);
    state.turn = 1;
    return turn.log.finish();
  }

  [[nodiscard]] PlaceId place(std::string_view id) const {
    return find_id(pack.places, id).value_or(PlaceId{});
  }
  [[nodiscard]] int romans(const State& state) const { return cu_of(forces_of(state, rome)); }

  void expect_siege(const State& start, PlaceId at, const SiegeForecast& forecast) {
    const auto over = [&](const State& state) {
      return start[at].stronghold > 0 ? state[at].stronghold == 0 : state[at].owner.has_value();
    };
    Average within_two;
    Average in_the_end;
    Average losses;
    for (int run = 0; run < runs; ++run) {
      State state = start;
      int seasons = 0;
      for (; !over(state) && romans(state) > 0; ++seasons) play(state, Besiege{.force = army});
      within_two.add(over(state) && seasons <= 2 ? 1 : 0);
      in_the_end.add(over(state) ? 1 : 0);
      losses.add(romans(start) - romans(state));
    }
    within_two.expect(forecast.by_season.at(1));
    in_the_end.expect(forecast.in_the_end);
    losses.expect(forecast.total_losses);
  }

  const Pack pack = bot::without_army_lists(*RandomGame::pack());
  const FactionId rome = find_id(pack.factions, "rome").value_or(FactionId{});
  const ForceRef army{.faction = rome, .number = 1};
  std::uint64_t seed = 0;
};

TEST_F(Forecasts, OfABattlesLosses) {
  const State start =
      state_at(R"({"turn": "250bc-spring", "fleets": [], "territories": {"umbria": {"owner": "gaul"}},
      "armies": [{"faction": "rome", "at": "umbria", "cu": 4, "came_from": "italia"}, {"faction": "gaul", "at": "umbria", "cu": 3}],
      "battles": [{"at": "umbria", "attacker": "rome", "defender": "gaul"}]})");
  Average ours;
  Average both;
  for (int run = 0; run < 2 * runs; ++run) {
    State state = start;
    const Events events = play(state, Hold{army});
    ours.add(romans(start) - romans(state));
    both.add(std::stoi(std::ranges::find(events, "battle_result", &Event::kind)->facts.at("lost")));
  }
  const BattleForecast forecast = forecast_battle(pack.figures, 4, 4, 1);
  ours.expect(forecast.attacker_losses);
  both.expect(forecast.attacker_losses + forecast.defender_losses);
}

TEST_F(Forecasts, OfSiegesAndSubjugation) {
  const std::string position =
      R"({"turn": "250bc-spring", "fleets": [], "armies": [{"faction": "rome", "at": "syracuse", "cu": 4}],
      "territories": {"syracuse": {"rp": 5, "stronghold": 2}}})";
  const PlaceId syracuse = place("syracuse");
  expect_siege(state_at(position), syracuse, forecast_siege(pack.figures, {.cu = 4, .level = 2}));
  expect_siege(state_at(position, "club"), syracuse,
               forecast_siege(pack.figures, {.cu = 4, .level = 2, .by_points = true}));
  State open = state_at(position);
  open[syracuse].stronghold = 0;
  expect_siege(open, syracuse, forecast_subjugation(pack.figures, 4, 5));
}

TEST_F(Forecasts, OfMarchesAndVoyages) {
  const State start =
      state_at(R"({"turn": "250bc-spring", "fleets": [{"faction": "rome", "at": "ionian-sea", "cu": 4}],
      "armies": [{"faction": "rome", "at": "cisalpina", "cu": 8, "general": {"command": 9}}]})");
  const auto expect_losses = [&](const March& march, const RollForecast& forecast) {
    Average losses;
    for (int run = 0; run < runs; ++run) {
      State state = start;
      play(state, march);
      losses.add(romans(start) - romans(state));
    }
    losses.expect(forecast.losses);
  };
  expect_losses({army, place("west-alps")}, forecast_march(pack, 8, 9, Going::mountains));
  expect_losses({army, place("venetia")}, forecast_march(pack, 8, 9, Going::open));
  expect_losses({{.faction = rome, .kind = ForceKind::fleet, .number = 1}, place("aegean-sea")},
                forecast_voyage(pack, 4, sailing_test(pack.figures, start.options, 8)));
}

TEST(OddsPage, AnswersEachOfItsFormsAsItComes) {
  const std::vector<GamePage::Section> blank = odds_tool().page({}).sections;
  for (const GamePage::Section& section : blank) {
    Entries entries;
    for (const Field& field : section.forms.at(0).fieldsets.at(0).fields) entries[field.key] = field.value;
    const GamePage page = odds_tool().page(entries);
    EXPECT_THAT(page.sections.at(0).table.rows, ::testing::Not(::testing::IsEmpty())) << section.heading;
    EXPECT_EQ(page.sections.at(1).heading, section.heading);
  }
  EXPECT_THROW(odds_tool().page({{"battle-attackers", "seven"}}), Refusal);
}

}  // namespace
}  // namespace cursus::map_campaign
