// Orders that go on after their turn, given as a program gives them.

#include "cursus/host/bots.hpp"
#include "cursus/host/brief.hpp"
#include "cursus/host/calendar.hpp"
#include "cursus/host/powers.hpp"
#include "cursus/host/proof.hpp"
#include "cursus/host/rewinds.hpp"
#include "support/exports.hpp"
#include "support/mail_club.hpp"

namespace cursus::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

constexpr const char* always_evades = R"({"verb": "evade", "force": "Fleet-5", "always": true})";
constexpr const char* to_umbria_by_etruria =
    R"({"verb": "move", "force": "Army-1", "to": "etruria", "then": [{"to": "umbria"}]})";
constexpr const char* takes_bruttium =
    R"({"verb": "attack", "force": "Army-1", "to": "bruttium", "until_taken": true})";

class Lasting : public MailClub {
 protected:
  host::Acknowledgement give(std::initializer_list<const char*> orders) {
    std::vector<Json> typed;
    for (const char* order : orders) typed.push_back(Json::parse(order));
    return host.submit(seat("rome"), {.turn = turn(), .orders = typed});
  }
  host::Acknowledgement own() { return host.sheet(seat("rome")); }
  std::vector<std::string> sentences() {
    std::vector<std::string> all;
    for (const Reading& order : own().receipt.orders) all.push_back(order.sentence);
    return all;
  }
  void correct(const char* position) {
    host::amend(host, umpire(), {{"position", Json::parse(position)}}, {.reason = "A slip"});
  }
  /// Without the money for their upkeep, the fleets would not see the spring.
  void fill_treasury() { correct(R"({"factions": {"rome": {"rp": 90}}})"); }
  void play_to(std::string_view name) {
    while (turn() != name) Club::resolve();
  }
  /// Why the first order to end has ended.
  std::string play_until_one_ends() {
    for (int turns = 0; turns < 12 && own().lasting.ended.empty(); ++turns) Club::resolve();
    return own().lasting.ended.at(0).reading;
  }
  void undo_last() { host::undo(host, umpire(), host::last_entry(host, umpire()).value().name, "A slip"); }
  void rewind_to(const std::string& name) {
    host::rewind(host, umpire(), {.turn = name, .reason = "A slip"});
  }
  bool is_in_turmoil(const std::string& name) {
    return std::ranges::any_of(host.report(umpire(), name).events, [](const Event& event) {
      return event.kind == "turmoil" && event.about == std::vector<Seat>{"rome"};
    });
  }
  Sequel sequel_of(const char* order, const Events& seen = {}) {
    return open(founded.campaign).game->language().sequel_of("rome", Json::parse(order), seen);
  }
  void expect_verified() {
    EXPECT_THAT(
        host::verify(host::export_whole(host, founded.campaign), {map_campaign::rule_set()}).not_replayed,
        IsEmpty());
  }
};

TEST_F(Lasting, AnArmyMarchesThenSubjugatesUntilTheLandIsTaken) {
  const Reading first = give({takes_bruttium}).receipt.orders.at(0);
  EXPECT_EQ(first.sentence, "Army-1 attacks Bruttium, and takes it.");
  EXPECT_THAT(first.reading, HasSubstr("until the land is taken"));
  EXPECT_FALSE(first.carried);
  while (sheet().starts_with("attack")) resolve();
  EXPECT_EQ(own().receipt.orders.at(0).order,
            Json::parse(R"({"verb": "besiege", "force": "Army-1", "at": "bruttium", "until_taken": true})"));
  EXPECT_TRUE(own().receipt.orders.at(0).carried);
  EXPECT_THAT(words_of(mail_to("rome@example.org")),
              ::testing::ContainsRegex("Army-1 subjugates Bruttium.*is taken. +Carried over"));
  EXPECT_THAT(words_of(mail_to("rome@example.org")), Not(HasSubstr("do not answer: Turmoil")));
  EXPECT_EQ(play_until_one_ends(), "It is done: Bruttium is yours.");
  EXPECT_EQ(sheet(), "");
  read_answers();
  EXPECT_TRUE(std::ranges::any_of(answers, [](const render::Mail& mail) {
    return words_of(mail).find("It is done: Bruttium is yours.") != std::string::npos;
  }));
  Club::resolve();
  EXPECT_THAT(own().lasting.ended, IsEmpty());
  expect_verified();
}

TEST_F(Lasting, ARouteIsMarchedALegATurn) {
  give({to_umbria_by_etruria});
  EXPECT_THAT(sentences(), ElementsAre("Army-1 moves to Etruria, then moves to Umbria."));
  resolve();
  EXPECT_THAT(sentences(), ElementsAre("Army-1 moves to Umbria, until it gets there."));
  EXPECT_EQ(play_until_one_ends(), "It is done: Army-1 has reached Umbria.");
}

TEST_F(Lasting, AFailedMarchIsTriedAgainAndABeatenArmyGivesUp) {
  EXPECT_EQ(sequel_of(takes_bruttium).order, Json::parse(takes_bruttium));
  const Event retreat{.kind = "retreat", .facts = {{"force", "rome/Army-1"}}};
  EXPECT_EQ(sequel_of(takes_bruttium, {retreat}).why, "Army-1 was driven back to Italia.");
  EXPECT_EQ(sequel_of(takes_bruttium, {retreat, {.kind = "activation", .facts = retreat.facts}}).order,
            Json::parse(takes_bruttium));
  EXPECT_THAT(sequel_of(R"({"verb": "evade", "force": "Fleet-9", "always": true})").why,
              HasSubstr("no more"));
  EXPECT_THAT(sequel_of(R"({"verb": "besiege", "force": "Army-1", "at": "thrace", "until_taken": true})").why,
              HasSubstr("no longer in Thrace"));
  EXPECT_THAT(
      sequel_of(
          R"({"verb": "move", "force": "Army-1", "to": "etruria", "when": "defeat", "until_there": true})")
          .why,
      HasSubstr("for a defeat"));
  correct(R"({"territories": {"bruttium": {"owner": "rome"}}})");
  EXPECT_EQ(sequel_of(takes_bruttium).why, "It is done: Bruttium is yours.");
}

TEST_F(Lasting, ARouteWaitsForTheMountainsToOpen) {
  play_to("250bc-winter");
  const Sequel next =
      sequel_of(R"({"verb": "move", "force": "Army-1", "to": "italia", "then": [{"to": "west-alps"}]})");
  EXPECT_TRUE(next.waits);
  EXPECT_THAT(next.why, HasSubstr("mountains"));
}

TEST_F(Lasting, WhatCannotLastIsRefusedAndARouteIsCutWhereItBreaks) {
  for (const char* order :
       {R"({"verb": "hold", "force": "Army-1", "always": true})",
        R"({"verb": "move", "force": "Army-1", "to": "etruria", "always": true})",
        R"({"verb": "move", "force": "Fleet-5", "to": "upper-adriatic-sea", "until_taken": true})"}) {
    const Receipt receipt = give({order}).receipt;
    EXPECT_THAT(receipt.orders, IsEmpty()) << order;
    EXPECT_EQ(receipt.problems.size(), 1U) << order;
  }
  const Receipt cut =
      give(
          {R"({"verb": "move", "force": "Army-1", "to": "etruria", "then": [{"to": "umbria"}, {"to": "thrace"}]})"})
          .receipt;
  EXPECT_THAT(cut.warnings.at(0).message, HasSubstr("cannot go on from Umbria to Thrace"));
  EXPECT_THAT(sentences(), ElementsAre("Army-1 moves to Etruria, then moves to Umbria."));
  give({R"({"verb": "attack", "force": "Army-3", "to": "pontus", "until_taken": true})"});
  EXPECT_THAT(sentences(), ElementsAre("Army-3 besieges Pontus until it falls."));
}

TEST_F(Lasting, TheyRunButNobodyElseCanTellAndTheirPlayerIsWaitedFor) {
  give({always_evades});
  resolve();
  EXPECT_THAT(sentences(), ElementsAre("Fleet-5 always evades."));
  EXPECT_FALSE(own().ready);
  EXPECT_THAT(host.situation(umpire()).senders, IsEmpty());
  EXPECT_THAT(host.view(seat("gaul")).waiting_for, Contains("rome"));
  EXPECT_THAT(words_of(mail_to("carthage@example.org")), Not(HasSubstr("evades")));
  EXPECT_THAT(testing::as_json(host::export_record(host, seat("gaul"))).dump(), Not(HasSubstr("always")));
  EXPECT_EQ(host::brief_for(host, seat("rome")).due.size(), 1U);
  resolve();
  EXPECT_FALSE(is_in_turmoil("250bc-summer"));
  send("No further orders.");
  EXPECT_TRUE(own().ready);
  EXPECT_THAT(sentences(), ElementsAre("Fleet-5 always evades."));
}

TEST_F(Lasting, APartCanBeChangedOrTakenBack) {
  give({always_evades, to_umbria_by_etruria});
  resolve();
  send("Army-1 holds.");
  EXPECT_THAT(sentences(), ElementsAre("Fleet-5 always evades.", "Army-1 holds."));
  host.remove_order(seat("rome"), {}, own().receipt.orders.at(0).id);
  EXPECT_TRUE(host.undo_edit(seat("rome"), {}).receipt.orders.at(0).carried);
  host.remove_order(seat("rome"), {}, own().receipt.orders.at(0).id);
  resolve();
  EXPECT_EQ(own().revision, 0);
}

TEST_F(Lasting, TheyWaitOutACouncilWhateverIsOrderedThere) {
  fill_treasury();
  give({always_evades, R"({"verb": "evade", "force": "Fleet-3", "always": true})"});
  play_to("249bc-council");
  EXPECT_EQ(sheet(), "");
  ASSERT_EQ(own().lasting.waiting.size(), 2U);
  EXPECT_THAT(own().lasting.waiting[0].reading, HasSubstr("spring 249 BC"));
  Club::send("rome", "Build a temple.");
  send("No orders.");
  host.remove_order(seat("rome"), {}, own().lasting.waiting.at(0).id);
  EXPECT_EQ(host.undo_edit(seat("rome"), {}).lasting.waiting.size(), 2U);
  host.remove_order(seat("rome"), {}, own().lasting.waiting.at(1).id);
  resolve();
  EXPECT_THAT(sentences(), ElementsAre("Fleet-5 always evades."));
  expect_verified();
}

TEST_F(Lasting, OrdersLodgedForACouncilKeepTheAlliesThatTheyDoNotName) {
  correct(R"({"factions": {"rome": {"allies": ["gaul"]}, "gaul": {"allies": ["rome"]}}})");
  host::Calendars(host).lodge(seat("rome"), "249bc-council", "Build a temple.");
  play_to("249bc-council");
  EXPECT_EQ(sheet(), "temple; ally gaul");
  resolve();
  EXPECT_EQ(host.view(seat("rome")).state.at("factions").at("rome").at("allies"), Json::array({"gaul"}));
  expect_verified();
}

TEST_F(Lasting, LodgedOrdersAmendThem) {
  give({always_evades, to_umbria_by_etruria});
  host::Calendars(host).lodge(seat("rome"), "250bc-summer", "Army-1 holds. Army-2 holds.");
  resolve();
  EXPECT_EQ(sheet(), "evade Fleet-5; hold Army-1; hold Army-2");
  EXPECT_EQ(own().revision, 1);
  host.remove_order(seat("rome"), {}, own().receipt.orders.at(0).id);
  rewind_to("250bc-spring");
  EXPECT_TRUE(host::Calendars(host).lodged(seat("rome")).at(0).lodged_at);
}

TEST_F(Lasting, TheBotStandsInAroundThem) {
  host::change_bots(host, umpire(), {.sets_stand_in = true, .stand_in_after = 1});
  give({always_evades});
  play_to("250bc-winter");
  EXPECT_EQ(host::bot_roster(host, umpire()).missed.at("rome"), 2);
  EXPECT_THAT(sentences(), ElementsAre("Fleet-5 always evades."));
  rewind_to("250bc-fall");
  EXPECT_THAT(sentences(), ElementsAre("Fleet-5 always evades."));
  EXPECT_THAT(host.situation(umpire()).senders, Not(Contains("rome")));
  expect_verified();
}

TEST_F(Lasting, AfterAnUndoTheyFollowTheTurnAsItIsPlayedAgain) {
  give({always_evades, to_umbria_by_etruria});
  resolve();
  undo_last();
  EXPECT_FALSE(host::Calendars(host).lodged(seat("rome")).at(0).lodged_at);
  give({always_evades});
  resolve();
  EXPECT_THAT(sentences(), ElementsAre("Fleet-5 always evades."));

  host.remove_order(seat("rome"), {}, own().receipt.orders.at(0).id);
  send("Army-2 holds.");
  undo_last();
  give({always_evades, to_umbria_by_etruria});
  resolve();
  EXPECT_EQ(sheet(), "hold Army-2; move Army-1 umbria 9");
  expect_verified();
}

TEST_F(Lasting, TheyGoOnInACampaignThatIsImported) {
  fill_treasury();
  give({always_evades});
  play_to("249bc-council");
  founded = host::import_campaign(
      host, host::read_arrival(host::export_whole(host, founded.campaign), {map_campaign::rule_set()}));
  Club::resolve();
  EXPECT_THAT(sentences(), ElementsAre("Fleet-5 always evades."));
}

TEST_F(Lasting, ASeatsNextPlayerIsShownThemAndDoesNotInheritThem) {
  fill_treasury();
  give({always_evades});
  play_to("249bc-council");
  host::replace_player(host, umpire(), "rome", {.name = "Ben"}, {.reason = "Moved away"});
  EXPECT_THAT(own().held, ElementsAre("Fleet-5 always evades."));
  Club::resolve();
  EXPECT_EQ(sheet(), "");
}

TEST_F(Lasting, HeldOrdersStayInViewUntilTheyAreAdoptedOrOverruled) {
  Club::send("rome", "Armies 1 and 2 hold. Army-3 besieges Pontus.");
  host::replace_player(host, umpire(), "rome", {.name = "Ben"}, {.reason = "Moved away"});
  const auto add = [&](const std::string& text) {
    return host.submit(seat("rome"), {.turn = turn(), .orders = text, .amends = true}).held;
  };
  EXPECT_EQ(add("Army-6 subjugates Thrace.").size(), 3U);
  EXPECT_THAT(add("Army-1 attacks Bruttium. Army-2 holds."), ElementsAre("Army-3 besieges Pontus."));
  EXPECT_EQ(host::brief_for(host, seat("rome")).held.size(), 1U);
  EXPECT_EQ(host.undo_edit(seat("rome"), {}).held.size(), 3U);
  EXPECT_EQ(sheet(), "besiege Army-6");
}

}  // namespace
}  // namespace cursus::testing
