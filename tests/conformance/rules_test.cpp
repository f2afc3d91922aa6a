// What a rule set must do by itself.

#include <algorithm>
#include <cctype>
#include <functional>
#include <set>

#include "conformance/suite.hpp"
#include "cursus/core/bots.hpp"
#include "cursus/core/event_json.hpp"
#include "support/round_trip.hpp"

namespace cursus::conformance {
namespace {

std::vector<Variant> variants() {
  std::vector<Variant> all;
  for (const RuleSet& rule_set : app::rule_sets()) {
    all.push_back({rule_set, ""});
    for (const auto& preset : rule_set.read_pack(rule_set.built_in_pack())->prospectus().presets) {
      if (!preset.id.empty()) all.push_back({rule_set, preset.id});
    }
  }
  return all;
}

std::string variant_name(const ::testing::TestParamInfo<Variant>& info) {
  std::string name = info.param.rule_set.id + (info.param.preset.empty() ? "" : "_") + info.param.preset;
  std::ranges::replace_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
  return name;
}

Json events_json(const Events& events) {
  Json list = Json::array();
  for (const Event& event : events) list.push_back(event_json(event));
  return list;
}

/// All that a game tells one reader.
Json told_to(const Game& game, const Seat& reader) {
  Json told{{"view", game.view(reader)}, {"turn", game.turn()}, {"buttons", buttons_for(game, reader)}};
  for (const Prompt& prompt : game.prompts()) {
    if (prompt.seat == reader)
      told["prompts"].push_back({prompt.id, prompt.question, prompt.by_default, prompt.example});
  }
  return told;
}

using Move = std::function<Events(Game&)>;
using Watcher =
    std::function<void(const Game& before, const Move& move, const Game& after, const Events& events)>;

/// Plays a game that is never saved and loaded, and shows each change to `watch`.
void watch_play(const Rules& rules, const std::string& preset, const Watcher& watch) {
  constexpr int turns = 7;
  KeyedDice opening = seeded_dice(2, "");
  std::unique_ptr<Game> game = rules.start({.preset = preset}, opening).game;
  std::mt19937 random(sha256(preset)[0]);
  const auto make = [&](const Move& move) {
    auto after = game->clone();
    const Events events = move(*after);
    watch(*game, move, *after, events);
    game = std::move(after);
  };
  for (int played = 0; played < turns && !game->over(); ++played) {
    const std::string turn = game->turn();
    const auto is_open = [&] { return !game->over() && game->turn() == turn; };
    KeyedDice dice = seeded_dice(2, turn);
    Sheets sheets;
    const Occasion occasion{.sheets = sheets, .dice = dice, .now = Time(std::chrono::days(played))};
    for (const Seat& seat : game->seats()) {
      if (!is_open()) break;
      for (const Reading& reading : game->read(seat, move_for(*game, seat, random)).orders) {
        if (!reading.at_once) sheets[seat].push_back(reading.order);
        try {
          if (reading.at_once && is_open())
            make([&](Game& on) { return on.act(seat, reading.order, occasion); });
        } catch (const Refusal&) {
          continue;  // an earlier order of the text has made it impossible
        }
      }
    }
    if (is_open()) make([&](Game& on) { return on.resolve(occasion); });
  }
}

}  // namespace

INSTANTIATE_TEST_SUITE_P(Every, Conformance, ::testing::ValuesIn(variants()), variant_name);

TEST_P(Conformance, ASavedGamePlaysOnAsTheLiveOneDoes) {
  watch_play(*rules, GetParam().preset,
             [&](const Game& before, const Move& move, const Game& after, const Events& events) {
               const std::string saved = before.save().dump();
               const auto loaded = rules->load(Json::parse(saved));
               EXPECT_TRUE(loaded->save().dump() == saved)
                   << before.turn() << Json::diff(before.save(), loaded->save());
               for (const Seat& reader : readers_of(before))
                 EXPECT_EQ(Json::diff(told_to(before, reader), told_to(*loaded, reader)), Json::array())
                     << before.turn() << reader;
               EXPECT_EQ(Json::diff(events_json(events), events_json(move(*loaded))), Json::array())
                   << before.turn();
               EXPECT_EQ(Json::diff(after.save(), loaded->save()), Json::array()) << before.turn();
             });
}

TEST_P(Conformance, AReaderLearnsNothingThatNoEventTellsThem) {
  watch_play(*rules, GetParam().preset,
             [](const Game& before, const Move& /*move*/, const Game& after, const Events& events) {
               EXPECT_EQ(Json::diff(after.view(spectator_seat), after.view(coordinator_seat)), Json::array());
               for (const Seat& reader : readers_of(before)) {
                 if (before.turn() != after.turn() ||
                     std::ranges::any_of(events, [&](const Event& event) { return event.seen_by(reader); }))
                   continue;
                 EXPECT_EQ(Json::diff(before.view(reader), after.view(reader)), Json::array())
                     << reader << events_json(events);
               }
             });
}

TEST_P(Conformance, EveryPromptHasASeatAQuestionAndADefault) {
  watch_play(*rules, GetParam().preset,
             [](const Game& game, const Move& /*move*/, const Game& /*after*/, const Events& /*events*/) {
               std::set<std::pair<Seat, std::string>> ids;
               for (const Prompt& prompt : game.prompts()) {
                 EXPECT_THAT(readers_of(game), ::testing::Contains(prompt.seat));
                 EXPECT_TRUE(ids.emplace(prompt.seat, prompt.id).second) << prompt.id;
                 EXPECT_FALSE(prompt.question.empty() || prompt.by_default.empty()) << prompt.id;
               }
             });
}

TEST_P(Conformance, WhateverIsAskedATurnEndsWithNoAnswer) {
  watch_play(*rules, GetParam().preset,
             [](const Game& game, const Move& /*move*/, const Game& /*after*/, const Events& /*events*/) {
               KeyedDice dice = seeded_dice(3, game.turn());
               const auto silent = game.clone();
               silent->resolve({.sheets = {}, .dice = dice, .now = Time(std::chrono::days(30))});
               EXPECT_NE(silent->turn(), game.turn());
             });
}

TEST_P(Conformance, EveryOrderHasASentenceThatReadsBackAsThatOrder) {
  std::mt19937 random(sha256(GetParam().preset)[0]);
  std::size_t count = 0;
  watch_play(*rules, GetParam().preset,
             [&](const Game& game, const Move& /*move*/, const Game& after, const Events& /*events*/) {
               const std::vector<Seat> seats = prompted_seats(game);
               if (seats.empty()) return;
               const Seat& seat = seats[random() % seats.size()];
               const std::vector<Json> orders = orders_of(game.read(seat, move_for(game, seat, random)));
               expect_round_trip(game, seat, orders);
               for (const Json& order : orders) EXPECT_NE(after.language().sentence_for(seat, order), "");
               count += orders.size();
             });
  EXPECT_GT(count, 5U);
}

TEST_P(Conformance, NonsenseIsNeverAnOrder) {
  const auto game = club.open(id).game;
  for (const std::string& text : {std::string(), std::string("\n\n"),
                                  std::string("Xyzzy 99999999999999999999 <b>?"), std::string(5000, '(')})
    EXPECT_THAT(game->read(game->seats().front(), text).orders, ::testing::IsEmpty()) << text;
}

}  // namespace cursus::conformance
