// What a seat is told when it asks, and what it is not.

#include "games/map_campaign/questions/questions.hpp"

#include <array>

#include <gmock/gmock.h>

#include "games/map_campaign/fixture.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign {
namespace {

constexpr std::string_view asked_in_summer = R"({"turn": "250bc-summer",
  "factions": {"rome": {"rp": 6, "hand": ["plague"]}},
  "territories": {"bruttium": {"owner": null, "rp": 2, "stronghold": 0},
                  "thrace": {"owner": null, "rp": 3, "stronghold": 0, "subjugation": {"rome": 1}},
                  "pontus": {"owner": null, "rp": 2, "stronghold": 2}, "west-sicily": {"owner": "rome"}},
  "armies": [{"faction": "rome", "name": "Army-1", "at": "italia", "cu": 9, "general": {"command": 9, "name": "Scipio"}},
             {"faction": "rome", "name": "Army-2", "at": "thrace", "cu": 2, "general": {"command": 8}},
             {"faction": "rome", "name": "Army-3", "at": "pontus", "cu": 5, "general": {"command": 8}},
             {"faction": "rome", "name": "Army-4", "at": "west-sicily", "cu": 4, "general": {"command": 8}},
             {"faction": "carthage", "name": "Army-1", "at": "bruttium", "cu": 5, "general": {"command": 9, "name": "Hamilcar"}}],
  "garrisons": [],
  "fleets": [{"faction": "rome", "name": "Fleet-1", "at": "sicilian-sea", "cu": 6}]})";

struct Asked {
  const char* question;
  const char* answer;  ///< a part of it
};

constexpr auto asked_of_the_umpire = std::to_array<Asked>({
    {"how much money have i got", "Your treasury has 6 RP."},
    {"btw whats in the treasury", "Your treasury has 6 RP."},
    {"Could you tell me how many RP I have?", "6 RP"},
    {"how much cash does carthage have", "Carthage's treasury is secret."},
    {"where can army 1 go", "attack Bruttium"},
    {"where can scipio march", "Army-1, in Italia, can"},
    {"where can the army in west sicily go", "be shipped to"},
    {"what are my options for the fleet", "Fleet-1, in the Sicilian Sea, can move to"},
    {"can army one reach thrace", "No. "},
    {"can a4 get to carthage", "Yes. If you order it: Fleet-1 transports Army-4"},
    {"where can army 9 go", "You have no Army-9."},
    {"whats next to italia", "Bruttium"},
    {"what are the odds if scipio attacks brutium", "Needs 9 or less (83%). Carthage has 5 CU there"},
    {"what are my chances against carthage's army 1", "Army-1 attacks Bruttium"},
    {"odds of taking thrace", "Needs 2 hits on 5+ to take it this season (11%)"},
    {"how likely is the siege of pontus to work", "level 2 stronghold"},
    {"whats in army 1", "Army-1 has 9 CU in Italia, under Scipio, a general of command 9: "},
    {"what units does my second army have", "Army-2 has 2 CU in Thrace"},
    {"what's in the carthaginian army in bruttium?", "command 9. Its units are secret."},
    {"where are my armies", "Army-3 (5 CU, Pontus)"},
    {"who owns thrace", "Thrace is neutral and worth 3 RP"},
    {"hows the siege in thrace going", "1 of 3 subjugation points"},
    {"what can i build", "RP for a temple"},
    {"how much is a siege train", "RP for a siege train. You have 6 RP to spend."},
    {"can i afford a new army", "RP for a new army of"},
    {"what cards have i got", "You hold Plague. Plague: A land force rolls for attrition"},
    {"what cards does gaul have", "Gaul's cards are secret."},
    {"what does forced march do", "passes its activation without a roll"},
    {"who is winning", "to win."},
    {"who are my allies", "You are allied with nobody."},
    {"how do sieges work", "under Sieges: One order, to besiege or to subjugate"},
    {"explain subjugation", "each 5 or more earns a point"},
    {"what happens if i lose a battle", "under Retreats: The loser retreats"},
    {"what happens if i miss the deadline", "Turmoil at Court"},
    {"how do i move troops by sea", "under Transports"},
    {"how big can an army be", "at most 10 CU"},
    {"what does a stronghold do", "A stronghold must fall"},
    {"can i cross the mountains in winter", "Nobody enters them in winter."},
    {"how do i win", "25 territories to win"},
    {"would army 1 win in bruttium", "by dice you would win 83%"},
    {"how strong is carthage", "Carthage has Army-1 (5 CU, Bruttium)."},
    {"what can i spend my money on", "RP for a temple"},
    {"what is a cu", "combat units (CU)"},
    {"how does upkeep work", "under Income and upkeep"},
    {"what does a temple do", "draws you a card"},
    {"why isnt thrace mine yet", "Marching in does not take a territory."},
    {"how do i capture a province", "Marching in does not take a territory."},
});

std::optional<Answer> asked_by_rome(const State& state, std::string_view question) {
  return answer_to(standard_pack(), state, find_id(standard_pack().factions, "rome"), question);
}

std::string told_to_rome(const State& state, std::string_view question) {
  return asked_by_rome(state, question).value_or(Answer{.text = "nothing"}).text;
}

TEST(Questions, AreAnsweredHoweverLooselyTheyArePut) {
  const State state = state_from(asked_in_summer);
  for (const auto& [question, answer] : asked_of_the_umpire) {
    EXPECT_THAT(told_to_rome(state, question), ::testing::HasSubstr(answer)) << question;
  }
}

TEST(Questions, TheDeadlineAndTheMapAreLeftToTheHost) {
  const State state = state_from(asked_in_summer);
  for (const char* question :
       {"whens the deadline", "when are orders due", "how long have i got", "Deadline?"})
    EXPECT_EQ(asked_by_rome(state, question).value().about, Answer::About::deadline) << question;
  for (const char* question : {"can you send me the map", "map please", "where can i see the map"})
    EXPECT_EQ(asked_by_rome(state, question).value().about, Answer::About::map) << question;
}

TEST(Questions, OrdersAndTalkGetNoAnswer) {
  const State state = state_from(asked_in_summer);
  for (const char* sentence : {"",
                               "?",
                               "Army 1 attacks Bruttium",
                               "Could you please move Army 1 to Etruria?",
                               "Army 1 to Thrace?",
                               "Could I please raise a new army of 5 CU in Italia?",
                               "can army 1 attack bruttium",
                               "can i play plague on gaul",
                               "how about army 1 attacks bruttium",
                               "I'll take my chances in Bruttium",
                               "what the hell, army 1 attacks bruttium",
                               "Would it be too late to add that Army 3 recruits 1 CU?",
                               "Has anybody picked up a green dice bag?",
                               "how are you",
                               "what are my orders",
                               "what a mess, army 2 holds in thrace",
                               "when army 1 is in bruttium subjugate it",
                               "will build a temple whatever it costs",
                               "which means army 1 stays in italia",
                               "how does the tea urn work",
                               "what time is the club open",
                               "sorry I missed the deadline"})
    EXPECT_EQ(told_to_rome(state, sentence), "nothing") << sentence;
}

TEST(Questions, ACouncilCountsIncomeAndUpkeepAndLooksAheadToSpring) {
  State state = state_from(asked_in_summer);
  state.turn = state.year.turns;
  EXPECT_THAT(told_to_rome(state, "whats my budget"), ::testing::HasSubstr("This council brings"));
  EXPECT_THAT(told_to_rome(state, "where can army 1 go"), ::testing::StartsWith("In spring Army-1"));
}

TEST(Questions, PositionsThatLookTheSameGiveTheSameAnswers) {
  const Pack& pack = standard_pack();
  const State one = state_from(asked_in_summer);
  for (const std::optional<FactionId> writer : {find_id(pack.factions, "rome"), std::optional<FactionId>()}) {
    State other = one;
    other.discards = {pack.cards.ids().back()};
    for (const FactionId faction : pack.factions.ids()) {
      if (faction == writer) continue;
      other[faction].rp += 17;
      other[faction].hand = pack.cards.ids();
      other[faction].in_force = {pack.cards.ids().front()};
      other[faction].lets_pass = {pack.factions.ids().begin(), pack.factions.ids().end()};
      for (Force* force : forces_of(other, faction)) {
        force->units.clear();
        force->siege_train = true;
        force->retreat_to = force->at;
        if (force->general) force->general->name = "Mago";
      }
    }
    std::vector<std::string> asked{"where is hamilcar", "how big is mago's army", "does carthage have plague",
                                   "what are my odds against hamilcar", "whats in rome's army 1"};
    for (const Asked& row : asked_of_the_umpire) asked.emplace_back(row.question);
    for (const std::string& question : asked) {
      const Answer none{.text = "nothing"};
      EXPECT_EQ(answer_to(pack, one, writer, question).value_or(none).text,
                answer_to(pack, other, writer, question).value_or(none).text)
          << question;
    }
  }
}

}  // namespace
}  // namespace cursus::map_campaign
