#include <fmt/format.h>
#include <gmock/gmock.h>

#include "games/map_campaign/properties/games.hpp"
#include "games/map_campaign/rules/deck.hpp"
#include "games/map_campaign/rules/rosters.hpp"

namespace cursus::map_campaign {
namespace {

/// The game after a resolution, and its events, without touching the game itself.
std::pair<MapCampaign, Events> outcome_of(const RandomGame& game, MapCampaign campaign,
                                          const Sheets& sheets) {
  KeyedDice dice = game.dice();
  Events events = campaign.resolve({sheets, dice, game.now()});
  return {std::move(campaign), std::move(events)};
}

std::multiset<std::string> orders_standing(const Receipt& receipt) {
  std::multiset<std::string> orders;
  for (const Reading& reading : receipt.orders) orders.insert(reading.order.dump() + reading.reading);
  return orders;
}

TEST(Fairness, TheOrderOfLinesMattersOnlyWhenMoneyRunsOut) {
  int compared = 0;
  for (unsigned seed = 100; seed < 100 + seeds(8); ++seed) {
    for (RandomGame game(seed, setup_for(seed)); !game.campaign().over(); game.play_turn()) {
      const Sheets sheets = game.write_sheets();
      const auto [after, events] = outcome_of(game, game.campaign(), sheets);
      Sheets shuffled = sheets;
      for (auto& [seat, orders] : shuffled) {
        if (events_for(events, seat).find("he money ") != std::string::npos) continue;
        game.random_orders().shuffle(orders);
        ++compared;
        ASSERT_EQ(orders_standing(game.campaign().check(seat, orders)),
                  orders_standing(game.campaign().check(seat, sheets.at(seat))));
      }
      const auto [other, other_events] = outcome_of(game, game.campaign(), shuffled);
      ASSERT_EQ(events_for(other_events), events_for(events)) << seed;
      ASSERT_EQ(other.save(), after.save()) << seed;
    }
  }
  EXPECT_GT(compared, 1000);
}

/// The events that have rolls or lots, by who did what where. Neither a key nor a die is in that, so an event
/// is found again when its key has shifted. What happens twice in a turn cannot be told apart, and is left
/// out.
std::map<std::string, Event> chances_in(const Events& events) {
  std::map<std::string, Event> chances;
  std::set<std::string> repeated;
  for (Event event : events) {
    event.rolls.insert(event.rolls.end(), event.lots.begin(), event.lots.end());
    if (event.rolls.empty()) continue;
    std::string words = event.text;
    std::erase_if(words, [](char letter) { return letter == ' ' || (letter >= '0' && letter <= '9'); });
    const std::string round = event.kind == "round" ? event.text.substr(0, event.text.find(':')) : "";
    const std::string what = fmt::format("{}/{}/{}/{}/{}", event.phase, fmt::join(event.about, ","),
                                         event.facts["force"], round, words);
    if (!chances.emplace(what, event).second) repeated.insert(what);
  }
  for (const std::string& what : repeated) chances.erase(what);
  return chances;
}

void expect_same_rolls(const Event& one, const Event& other) {
  SCOPED_TRACE(one.text + "\n" + other.text);
  for (std::size_t i = 0; i < std::min(one.rolls.size(), other.rolls.size()); ++i) {
    EXPECT_EQ(one.rolls[i].key, other.rolls[i].key);
    // A stronger force rolls the same dice, and more.
    const auto [ours, theirs] = std::ranges::mismatch(one.rolls[i].dice, other.rolls[i].dice);
    const bool same_start = ours == one.rolls[i].dice.end() || theirs == other.rolls[i].dice.end();
    const bool other_lots = !one.lots.empty() && one.rolls[i].dice.size() != other.rolls[i].dice.size();
    EXPECT_TRUE(same_start || other_lots) << one.rolls[i].key;
  }
}

TEST(Fairness, OneChangedSheetMovesNoOtherRoll) {
  std::map<std::string, int> compared;
  for (unsigned seed = 200; seed < 200 + seeds(5); ++seed) {
    for (RandomGame game(seed, setup_for(seed)); !game.campaign().over(); game.play_turn()) {
      Sheets sheets = game.write_sheets();
      const Events events = outcome_of(game, game.campaign(), sheets).second;
      std::set<std::string> keys;
      for (const Event& event : events) {
        for (const Roll& roll : event.rolls) EXPECT_TRUE(keys.insert(roll.key).second) << roll.key;
      }
      sheets.erase((*RandomGame::pack())[game.random_orders().any_of(factions_in_play(game.state()))].id);
      const auto others = chances_in(outcome_of(game, game.campaign(), sheets).second);
      for (const auto& [what, event] : chances_in(events)) {
        if (!others.contains(what)) continue;
        expect_same_rolls(event, others.at(what));
        ++compared[event.kind];
      }
      ASSERT_FALSE(HasFailure()) << seed;
    }
  }
  for (const char* kind :
       {"activation", "attrition", "siege", "subjugation", "round", "card_drawn", "units_lost"})
    EXPECT_GT(compared[kind], 10) << kind;
}

/// With nobody else moving and no dice before it, an order that its receipt accepted cannot lapse but for
/// money.
TEST(Fairness, WhatTheReceiptAcceptsTheTurnCarriesOut) {
  for (unsigned seed = 300; seed < 300 + seeds(40); ++seed) {
    RandomGame game(seed, {});
    for (const auto& [seat, orders] : game.write_sheets()) {
      for (const Event& event : outcome_of(game, game.campaign(), {{seat, orders}}).second) {
        EXPECT_TRUE(event.kind != "lapsed" || event.text.find(" RP, and ") != std::string::npos)
            << event.text;
      }
    }
    game.play_turn();
    for (const auto& [seat, orders] : game.write_sheets()) {
      const Events events = outcome_of(game, game.campaign(), {{seat, orders}}).second;
      const auto is_chance = [](const Event& event) {
        return event.kind.starts_with("card") || event.kind == "battle";
      };
      for (const Event& event : std::ranges::any_of(events, is_chance) ? Events{} : events) {
        const bool excused = event.text.find("money") != std::string::npos ||
                             event.text.find("same order") != std::string::npos || event.phase == "merges";
        EXPECT_TRUE(event.kind != "lapsed" || excused) << event.text;
      }
    }
  }
}

bool shares_a_table(const Pack& pack, const State& state, const Force& force, std::string_view reader) {
  const Battle* battle = battle_at(state, force.at);
  return battle != nullptr && contains(sheet_readers(pack, state, *battle), reader);
}

/// The same game with other secrets for every faction but the reader's.
State with_other_secrets(const Pack& pack, State state, std::string_view reader) {
  for (const FactionId faction : factions_in_play(state)) {
    if (pack[faction].id == reader) continue;
    Court& court = state[faction];
    court.rp += 7;
    court.hand.clear();
    court.in_force = court.in_force.empty() ? std::vector{*find_id(pack.cards, "favour-of-the-gods")}
                                            : std::vector<CardId>{};
    court.card_played = !court.card_played;
    court.lets_pass = court.lets_pass.empty()
                          ? std::set(pack.factions.ids().begin(), pack.factions.ids().end())
                          : std::set<FactionId>{};
    court.spare_generals.clear();
    court.laurels_bonus = 1 - court.laurels_bonus;
    court.last_unit += 5;
    for (Force* force : forces_of(state, faction)) {
      force->retreat_to = force->at;
      if (force->kind == ForceKind::fleet) continue;
      force->siege_train = !force->siege_train;
      if (shares_a_table(pack, state, *force, reader)) continue;
      force->units = muster_units(pack, faction, 1, 100, force->at, false);
      if (force->general) force->general->name = "Somebody";
    }
  }
  state.discards.clear();
  return state;
}

std::string all_that_is_shown(const MapCampaign& campaign, std::string_view reader,
                              const std::vector<Json>& orders) {
  std::string text = campaign.view(reader).dump();
  for (const Prompt& prompt : campaign.prompts())
    text += prompt.seat == reader || prompt.wants_sheet ? prompt.question + prompt.example : "";
  const Receipt receipt = campaign.check(reader, orders);
  for (const Reading& reading : receipt.orders) text += reading.reading + reading.order.dump();
  for (const auto* problems : {&receipt.problems, &receipt.warnings}) {
    for (const Problem& problem : *problems) text += problem.message;
  }
  return text;
}

TEST(Secrecy, ARivalsSecretsChangeNoByteOfAViewOrAReceipt) {
  const Pack& pack = *RandomGame::pack();
  for (unsigned seed = 400; seed < 400 + seeds(6); ++seed) {
    RandomGame game(seed, setup_for(seed));
    game.watcher = [&](const State& /*before*/, const Events& /*events*/) {
      const FactionId faction = game.random_orders().any_of(factions_in_play(game.state()));
      std::vector<Json> orders = game.random_orders().sheet(game.state(), faction);
      if (const auto act = game.random_orders().act(game.state())) orders.push_back(act->second);
      for (const std::string_view reader : {std::string_view(pack[faction].id), coordinator_seat}) {
        const MapCampaign twin(RandomGame::pack(), with_other_secrets(pack, game.state(), reader));
        ASSERT_NE(twin.save(), game.campaign().save());
        ASSERT_EQ(all_that_is_shown(twin, reader, orders),
                  all_that_is_shown(game.campaign(), reader, orders));
      }
    };
    while (!game.campaign().over() && !HasFailure()) game.play_turn();
  }
}

/// A richer rival with other units plays the same season, and its neighbours read the same report.
TEST(Secrecy, ARivalsTreasuryAndRostersChangeNoByteOfAReport) {
  const Pack& pack = *RandomGame::pack();
  const FactionId gaul = *find_id(pack.factions, "gaul");
  for (unsigned seed = 500; seed < 500 + seeds(4); ++seed) {
    cursus::Setup setup{.preset = "club", .options = {{"battles", "dice"}}};
    setup.position["factions"]["gaul"]["rp"] = 900;
    for (RandomGame game(seed, setup); !game.campaign().over() && in_play(game.state(), gaul);
         game.play_turn()) {
      State other = game.state();
      other[gaul].rp += 50;
      for (Force* force : forces_of(other, gaul)) std::ranges::reverse(force->units);
      const Sheets sheets = game.write_sheets();
      const auto [after, events] = outcome_of(game, game.campaign(), sheets);
      const auto [twin, twin_events] = outcome_of(game, MapCampaign(RandomGame::pack(), other), sheets);
      ASSERT_EQ(events_for(twin_events, "rome"), events_for(events, "rome"));
      ASSERT_EQ(twin.view("rome"), after.view("rome"));
    }
  }
}

}  // namespace
}  // namespace cursus::map_campaign
