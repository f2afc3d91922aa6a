#include <gmock/gmock.h>

#include "games/map_campaign/reader/corpus.hpp"
#include "support/round_trip.hpp"

// What the host asks of 250 BC's language, to keep a sheet of typed orders.
namespace cursus::map_campaign {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<Json> rome_writes(const std::string& position, const std::string& text) {
  const Receipt receipt = game_in(position).read("rome", text);
  for (const Problem& problem : receipt.problems) ADD_FAILURE() << problem.source << ": " << problem.message;
  return orders_of(receipt);
}

Instructions amending(const std::string& position, const std::string& sheet, const std::string& text) {
  return game_in(position).language().read("rome", text, rome_writes(position, sheet));
}

/// Each line as its sentence, with - before one that withdraws and + before one that adds.
std::vector<std::string> edits(const std::string& position, const std::string& sheet,
                               const std::string& text) {
  std::vector<std::string> all;
  for (const Instruction& line : amending(position, sheet, text).lines) {
    all.push_back(!line.problem.empty()
                      ? "problem"
                      : std::string(line.withdraws ? "-" : "") + (line.in_addition ? "+" : "") +
                            game_in(position).language().sentence_for("rome", line.order));
  }
  return all;
}

Matter matter_in(const std::string& position, const std::string& text) {
  const Language& language = game_in(position).language();
  return language.matter_of("rome", language.read("rome", text, {}).lines.at(0).order);
}

bool share_a_matter(const std::string& position, const std::string& one, const std::string& other) {
  const std::vector<std::string> keys = matter_in(position, one).keys;
  return std::ranges::find_first_of(keys, matter_in(position, other).keys) != keys.end();
}

TEST(Sentences, EveryOrderOfTheCorpusReadsBack) {
  for (const Row& row : corpus()) {
    const Game& game = game_in(row.position);
    expect_round_trip(game, row.seat, orders_of(game.read(row.seat, row.text)));
  }
}

TEST(Sentences, AreWrittenAsThePlayersPageHasThem) {
  for (const char* text :
       {"Army-1 attacks Bruttium.", "Army-1 attacks Bruttium with 7 CU.",
        "Army-1 attacks Bruttium, leaving 2 CU behind.", "Army-6 subjugates Thrace.",
        "Army-2 recruits 1 CU with 2 Legions.", "Army-7 merges with Army-2 and takes command.",
        "Fleet-3 transports Army-4 to Carthage with 5 CU.", "Stop letting Carthage's fleets pass.",
        "Play Plague on Carthage's Army-1 if Carthage attacks me."})
    EXPECT_EQ(game_in("sample").language().sentence_for("rome", rome_writes("sample", text).at(0)), text);
  const std::string report =
      "Battle of Syracuse: Rome won. Rome lost u3 and 2 stands of u4. Carthage lost u2.";
  EXPECT_EQ(game_in("battle").language().sentence_for("rome", rome_writes("battle", report).at(0)), report);
}

TEST(Sentences, APlayersOwnWordsComeBackExactly) {
  const Json hold{{"verb", "hold"}, {"force", "Army-2"}};
  for (const std::string words :
       {"Victrix", "The \"Boar\"", "\"a\" “b” «c» ‘d’ 'e' „f“", "»» \"x” »»»", " padded ", "Never mind.",
        "of Army-1", "(Legion)", "Who?", "If Gaul attacks", "1. a. -", "Scipio's", "",
        "One.\n\n> Two.\n- Army-2 attacks Umbria"}) {
    SCOPED_TRACE(words);
    std::vector<Json> orders{hold};
    if (words.find('\n') == std::string::npos)
      orders.push_back({{"verb", "name"}, {"unit", "u3"}, {"name", words}});
    if (!words.empty()) orders.push_back({{"verb", "laurels"}, {"battle", "b0"}, {"text", words}});
    orders.push_back({{"verb", "roll"}, {"battle", "b1"}});
    ASSERT_EQ(orders_of(game_in("battle").check("rome", orders)), orders);
    expect_round_trip(game_in("battle"), "rome", orders);
  }
}

TEST(Sentences, FieldsThatOnlyAProgramSetsHaveWordsToo) {
  for (const char* condition :
       {"{}", R"({"any_move": true})", R"({"against": "carthage"})",
        R"({"against": "rome", "any_move": true})",
        R"({"faction": "gaul", "against": "rome", "place": "italia"})",
        R"({"faction": "gaul", "against": "carthage", "place": "sicilian-sea", "any_move": true})",
        R"({"faction": "rome", "force": "Army-2", "place": "carthage"})"}) {
    const Json play{
        {"verb", "play"}, {"card", "plague"}, {"target", "carthage/Army-1"}, {"if", Json::parse(condition)}};
    ASSERT_THAT(orders_of(game_in("sample").check("rome", {play})), ElementsAre(play));
    expect_round_trip(game_in("sample"), "rome", {play});
  }
  const Json repick{{"verb", "repick"}, {"force", "Army-1"}};
  EXPECT_THAT(rome_writes("council", game_in("council").language().sentence_for("rome", repick)),
              ElementsAre(repick));
}

TEST(Sentences, AreStillWrittenWhenThePositionHasMovedOn) {
  const auto later = [](const std::string& text) {
    return game_in("council").language().sentence_for("rome", rome_writes("battle", text).at(0));
  };
  EXPECT_EQ(later("Put off the battle."), "Put off the battle at b1.");
  EXPECT_EQ(later("We won. We lost u3."), "Battle of b1: Rome won. Rome lost 3 stands of u3.");
  EXPECT_EQ(later("Laurels: We won."), "Laurels for b0: \"We won.\".");
}

TEST(StandingOrders, TheRestAreTheForcesWithNoOrderOnTheSheet) {
  const std::string sheet =
      "Army-1 attacks Bruttium. Fleet-3 transports Army-4 to Carthage. Armies 3 and 6 hold.";
  for (const std::string rest : {"All other forces hold.", "The rest hold.", "Everyone else holds."}) {
    EXPECT_THAT(edits("sample", sheet, "Army-2 recruits 1 CU. " + rest),
                ElementsAre("Army-2 recruits 1 CU.", "Army-7 holds.", "Fleet-5 holds."));
  }
  EXPECT_THAT(edits("sample", "All forces hold.", "Cancel Army-2's order. The rest recruit 1 CU."),
              ElementsAre("-Army-2 holds.", "Army-2 recruits 1 CU."));
  EXPECT_EQ(edits("sample", sheet, "Cancel all orders. The rest hold.").size(), 8U);
  const Instructions none_left = amending("sample", "All forces hold.", "The rest hold.");
  EXPECT_THAT(none_left.lines, IsEmpty());
  EXPECT_EQ(game_in("sample").review("rome", none_left).warnings.size(), 1U);
}

TEST(StandingOrders, CancellingWithdrawsEachOrderOfThatForce) {
  const std::string sheet =
      "Army-1 holds. Army-2 recruits 1 CU. Play Good Harvest. Fleet-3 transports Army-4 to Carthage.";
  for (const char* text :
       {"Cancel Army-2's order.", "Please cancel the order for army 2", "Scratch Army-2’s orders.",
        "Cancel my earlier order to Army-2.", "Oh, and delete all orders for the 2nd Army"})
    EXPECT_THAT(edits("sample", sheet, text), ElementsAre("-Army-2 recruits 1 CU.")) << text;
  EXPECT_THAT(edits("sample", sheet, "Cancel the orders for Army-4 and Fleet-3.\nArmy-4 holds."),
              ElementsAre("-Fleet-3 transports Army-4 to Carthage.", "Army-4 holds."));
  EXPECT_THAT(edits("council", "Build 2 CU for Army-1. Buy a siege train for Army-1. Build a temple.",
                    "Cancel Army-1's orders."),
              ElementsAre("-Build 2 CU for Army-1.", "-Buy a siege train for Army-1."));
  for (const char* text :
       {"Don't cancel Army-1's order.", "Cancel Army-1's order?", "Cancel Gaul's Army-1's order.",
        "Cancel Army-1's order if Gaul attacks.", "Next year:\nCancel Army-1's order."}) {
    EXPECT_THAT(edits("sample", sheet, text), ElementsAre("problem")) << text;
    EXPECT_FALSE(amending("sample", sheet, text).lines.at(0).withdraws) << text;
  }
}

TEST(StandingOrders, CancellingWhatIsNotThereSaysSo) {
  const Instructions read = amending("sample", "Army-1 holds.", "Cancel Army-3's order.");
  ASSERT_EQ(read.lines.size(), 1U);
  EXPECT_TRUE(read.lines[0].withdraws);
  EXPECT_EQ(read.lines[0].order, (Json{{"verb", "hold"}, {"force", "Army-3"}}));
  const Receipt receipt = game_in("sample").review("rome", read);
  EXPECT_THAT(receipt.orders, IsEmpty());
  EXPECT_THAT(receipt.problems.at(0).message, HasSubstr("Nothing was cancelled"));
}

TEST(StandingOrders, SomeWordsAddAnOrderInsteadOfReplacingOne) {
  for (const char* text :
       {"Also build a temple.", "And build a temple.", "Oh and build a temple", "Oh, and a temple.",
        "Build another temple.", "Build a second temple.", "Build one more temple.", "Build a temple too."})
    EXPECT_THAT(edits("council", "Build a temple.", text), ElementsAre("+Build a temple.")) << text;
  EXPECT_THAT(edits("council", "", "Build 2 more CU for Army-1 and a temple."),
              ElementsAre("+Build 2 CU for Army-1.", "Build a temple."));
  EXPECT_THAT(edits("council", "", "Raise a second army of 5 CU in Italia."),
              ElementsAre("+Raise an army of 5 CU in Italia."));
  EXPECT_THAT(edits("council", "", "Build 2 CU for the second army."), ElementsAre("Build 2 CU for Army-2."));
  EXPECT_THAT(edits("battle", "", "And name u3 Felix."), ElementsAre("Name u3 \"Felix\"."));
}

TEST(StandingOrders, NoFurtherOrdersIsAnAnswerThatCancelsNothing) {
  for (const char* text : {"No further orders.", "no other orders", "Nothing else."}) {
    const Instructions read = amending("sample", "Army-1 holds.", text);
    EXPECT_TRUE(read.no_orders && !read.cancels_all && read.lines.empty()) << text;
  }
}

TEST(StandingOrders, ARetreatGoesWithAMarchThatIsOnTheSheet) {
  EXPECT_THAT(edits("sample", "Army-1 attacks Bruttium.", "Army-1 retreats to Italia."),
              ElementsAre("Army-1 retreats to Italia if beaten."));
}

TEST(Reviewing, KeepsIdsAndOrderAndPassesOnWhatWasRead) {
  Instructions read =
      amending("sample", "", "Army-2 holds. Army-9 holds. Army-1 attacks Atlantis. Army-1 holds.");
  for (Instruction& line : read.lines) line.id = line.source.substr(5, 1);
  read.lines.push_back({.id = "gone", .withdraws = true});
  read.warnings.push_back({"", "Mind the gap."});
  const Receipt receipt = game_in("sample").review("rome", read);
  EXPECT_THAT(receipt.orders,
              ElementsAre(testing::Field(&Reading::id, "2"), testing::Field(&Reading::id, "1")));
  EXPECT_THAT(receipt.problems, ElementsAre(testing::Field(&Problem::source, "Army-9 holds."),
                                            testing::Field(&Problem::source, "Army-1 attacks Atlantis.")));
  EXPECT_EQ(receipt.warnings.at(0).message, "Mind the gap.");
}

TEST(Reviewing, WhateverIsReadIsAProblemAtWorst) {
  for (const char* text :
       {"Army-9999 attacks Bruttium with 9999 CU.", "Give 99999999 RP to Gaul.",
        "Recruit 1 CU each for all other armies.", "Recruit 1 CU for all other garrisons each.",
        "Recruit a stronghold in Italia with all other armies.", "Army-0 holds."}) {
    for (const char* position : {"sample", "council"})
      EXPECT_NO_THROW(static_cast<void>(game_in(position).read("rome", text))) << text;
  }
}

TEST(Matters, AnOrderSharesOneOnlyWithWhatItWouldReplace) {
  EXPECT_TRUE(share_a_matter("sample", "Army-4 holds.", "Fleet-3 transports Army-4 to Carthage."));
  EXPECT_TRUE(share_a_matter("sample", "Fleet-3 splits off 1 CU.", "Fleet-3 transports Army-4 to Carthage."));
  EXPECT_FALSE(share_a_matter("sample", "Fleet-3 holds.", "Fleet-3 evades."));
  EXPECT_TRUE(share_a_matter("sample", "Play Good Harvest.", "Play Plague on Carthage's Army-1."));
  EXPECT_TRUE(share_a_matter("battle", "Army-1 holds.", "If Army-1 loses, it recruits."));
  EXPECT_FALSE(share_a_matter("battle", "If Army-1 wins, it holds.", "If Army-1 loses, it recruits."));
  EXPECT_FALSE(share_a_matter("battle", "u3 keeps the new honour.", "u3 loses Unreliable."));
  EXPECT_FALSE(share_a_matter("council", "Build 2 CU for Army-1.", "Buy a siege train for Army-1."));
  EXPECT_TRUE(
      share_a_matter("council", "Build 2 CU in Italia.", "Build a Legion for the garrison of Italia."));
  EXPECT_FALSE(share_a_matter("council", "Ally with Gaul.", "Ally with Carthage."));
  EXPECT_TRUE(share_a_matter("council", "Ally with Gaul.", "End the alliance with Gaul."));
  EXPECT_TRUE(share_a_matter("council", "Ally with Gaul.", "No alliances."));
}

TEST(Matters, PurchasesCanStandTogetherAndCardsAreSecret) {
  for (const char* text : {"Build 2 CU for Army-1.", "Raise an army in Italia.", "Disband Army-2."})
    EXPECT_FALSE(matter_in("council", text).is_exclusive) << text;
  for (const char* text : {"Ally with Gaul.", "Fleet-1 evades.", "Army-1 holds.", "I quit the campaign."})
    EXPECT_TRUE(matter_in("council", text).is_exclusive && !matter_in("council", text).is_secret) << text;
  for (const char* text :
       {"Build a temple.", "Hold games in Italia.", "Give 1 RP to Gaul.", "Discard Storm."})
    EXPECT_THAT(matter_in("council", text).keys, IsEmpty()) << text;
  EXPECT_TRUE(matter_in("council", "Discard Storm.").is_secret);
  EXPECT_EQ(matter_in("council", "Play Good Harvest.").page, "cards");
  EXPECT_EQ(matter_in("sample", "Army-2 recruits.").page, "armies");
}

TEST(LaterTurns, OrdersAreReadAsTheyWouldBeThen) {
  const auto council = game_in("battle").as_in_turn("249bc-council");
  EXPECT_EQ(council->turn(), "249bc-council");
  const Receipt built =
      council->read("rome", "Orders for the council, 249 BC:\nBuild 2 CU for Army-2. Ally with Gaul.");
  EXPECT_EQ(built.orders.size(), 2U);
  EXPECT_THAT(built.problems, IsEmpty());
  EXPECT_THAT(council->read("rome", "Army-2 moves to Umbria. Put off the battle.").orders, IsEmpty());
  const Receipt spring = game_in("council")
                             .as_in_turn("250bc-spring")
                             ->read("rome", "Spring 250 BC:\nArmy-1 holds. Army-9 holds.");
  EXPECT_EQ(spring.orders.size(), 1U);
  EXPECT_THAT(spring.problems.at(0).message, HasSubstr("no Army-9"));
}

}  // namespace
}  // namespace cursus::map_campaign
