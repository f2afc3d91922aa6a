#include <random>

#include "render/map_club.hpp"

namespace cursus::testing {
namespace {

using ::testing::Contains;
using ::testing::Not;

class Tapping : public MapClub {
 protected:
  std::vector<std::string> sentences(const host::Caller& caller, const std::string& piece) {
    const auto choices = archive.choices(caller);
    std::vector<std::string> found;
    for (const Choices::Choice& choice : choices->pieces.at(piece)) found.push_back(choice.sentence);
    return found;
  }

  /// Checks that each choice is read as it was offered, and picks one for each force.
  std::string sheet_by_tapping(const host::Caller& caller, std::mt19937& chance) {
    const auto choices = archive.choices(caller);
    const std::string turn = host.situation(caller).turn;
    std::string sheet = "No orders.";
    for (const Choices::Lists* lists : {&choices->pieces, &choices->places}) {
      for (const auto& [id, list] : *lists) {
        for (const Choices::Choice& choice : list) expect_to_stand(caller, turn, choice);
        if (list.empty()) continue;
        sheet = (sheet == "No orders." ? "" : sheet) + list[chance() % list.size()].sentence + "\n";
      }
    }
    return sheet;
  }

 private:
  void expect_to_stand(const host::Caller& caller, const std::string& turn, const Choices::Choice& choice) {
    const Receipt receipt = host.check(caller, {.turn = turn, .orders = choice.sentence}).receipt;
    for (const Problem& problem : receipt.problems)
      ADD_FAILURE() << choice.sentence << " " << problem.message;
    ASSERT_EQ(receipt.orders.size(), 1) << choice.sentence;
    if (!choice.to.empty()) {
      EXPECT_EQ(receipt.orders[0].order.at("to"), choice.to) << choice.sentence;
    }
    EXPECT_EQ(receipt.orders[0].reading, choice.reading);
  }
};

TEST_F(Tapping, OffersWhatTheRulesAllow) {
  const host::Caller rome{found(R"({"turn": "250bc-winter",
      "armies": [{"faction": "rome", "name": "Army-1", "at": "cisalpina", "cu": 6},
                 {"faction": "rome", "name": "Army-2", "at": "italia", "cu": 6}],
      "garrisons": [{"faction": "rome", "at": "etruria", "cu": 2}],
      "fleets": [{"faction": "rome", "name": "Fleet-1", "at": "tyrrhenian-sea", "cu": 3}]})"),
                          "rome"};
  EXPECT_THAT(sentences(rome, "Army-1"), Contains("Army-1 subjugates Cisalpina."));
  EXPECT_THAT(sentences(rome, "Army-1"), Contains("Army-1 attacks Venetia."));
  EXPECT_THAT(sentences(rome, "Army-1"), Not(Contains("Army-1 attacks Central Alps.")));
  EXPECT_THAT(sentences(rome, "Army-2"), Contains("Fleet-1 transports Army-2 to Sardinia."));
  EXPECT_THAT(sentences(rome, "Fleet-1"), Contains("Fleet-1 transports Army-2 to Sardinia."));
  EXPECT_THAT(sentences(rome, "garrison-etruria"), Contains("The garrison of Etruria moves to Italia."));
  EXPECT_THAT(sentences(rome, "garrison-etruria"),
              Not(Contains("The garrison of Etruria attacks Cisalpina.")));
  std::mt19937 chance(1);
  sheet_by_tapping(rome, chance);
  EXPECT_EQ(archive.choices({rome.campaign, "coordinator"}), nullptr);
}

TEST_F(Tapping, StandsWhileABattleIsOpen) {
  const std::string campaign = found(R"({"turn": "250bc-spring",
      "armies": [{"faction": "rome", "name": "Army-1", "at": "italia", "cu": 6},
                 {"faction": "rome", "name": "Army-2", "at": "italia", "cu": 3},
                 {"faction": "gaul", "name": "Army-1", "at": "italia", "cu": 6}],
      "fleets": [{"faction": "rome", "name": "Fleet-1", "at": "tyrrhenian-sea", "cu": 3},
                 {"faction": "gaul", "name": "Fleet-1", "at": "tyrrhenian-sea", "cu": 3}]})");
  resolve(campaign);
  ASSERT_EQ(archive.present({campaign, "rome"}).board->battles.size(), 2);
  EXPECT_THAT(sentences({campaign, "gaul"}, "Army-1"), Contains("Army-1 besieges Italia."));
  std::mt19937 chance(1);
  for (const char* seat : {"rome", "gaul"}) sheet_by_tapping({campaign, seat}, chance);
}

TEST_F(Tapping, WritesOnlySentencesThatStand) {
  const std::string campaign = found("{}");
  std::mt19937 chance(250);
  for (int turn = 0; turn < 6; ++turn) {
    for (const char* seat : {"rome", "carthage", "gaul"}) {
      const host::Caller caller{campaign, seat};
      host.submit(caller, {.turn = host.situation(caller).turn, .orders = sheet_by_tapping(caller, chance)});
    }
    resolve(campaign);
  }
}

}  // namespace
}  // namespace cursus::testing
