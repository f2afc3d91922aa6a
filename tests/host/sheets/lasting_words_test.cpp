// Orders that last, repeats and parts for later turns, as players write them.

#include "cursus/host/calendar.hpp"
#include "support/mail_club.hpp"

namespace cursus::testing {
namespace {

class LastingWords : public MailClub {
 protected:
  host::Acknowledgement add(const std::string& text) {
    return host.submit(seat("rome"), {.turn = turn(), .orders = text, .amends = true});
  }
  void expect_read_back(const std::string& sentence) {
    const Receipt receipt = host.submit(seat("rome"), {.turn = turn(), .orders = sentence}).receipt;
    ASSERT_EQ(receipt.orders.size(), 1U) << sentence;
    EXPECT_EQ(receipt.orders[0].sentence, sentence);
  }
  std::string lodged_for_autumn() { return host::Calendars(host).lodged(seat("rome")).at(1).text; }
};

TEST_F(LastingWords, EachSentenceReadsBackAsItsOrder) {
  for (const char* sentence :
       {"Army-3 besieges Pontus until it falls.", "Army-1 attacks Bruttium, and takes it.",
        "Army-1 moves to Etruria, then moves to Umbria.", "Army-1 moves to Etruria, until it gets there.",
        "Army-1 attacks Bruttium, and takes it, then moves to Syracuse.",
        "Army-3 besieges Pontus until it falls, then takes Armenia.",
        "Army-1 moves to Etruria, then moves to Umbria, then takes Cisalpina.", "Fleet-5 always evades."})
    expect_read_back(sentence);
}

TEST_F(LastingWords, ARouteMayComeBackToWhereItStarts) {
  expect_read_back("Army-1 attacks Bruttium, and takes it, then moves to Italia.");
  expect_read_back("Army-1 moves to Etruria, then moves to Italia, then takes Bruttium.");
}

TEST_F(LastingWords, SameAsLastTurnRepeatsWhatTheTextDoesNotChange) {
  send("Army-1 holds. Army-2 holds. Fleet-5 evades.");
  resolve();
  send("Same as last turn, but Army-1 moves to Etruria.");
  EXPECT_EQ(sheet(), "hold Army-2; evade Fleet-5; move Army-1 etruria 9");
  resolve();
  EXPECT_EQ(sheet(), "");
  add("Army-2 same as last turn.");
  EXPECT_EQ(sheet(), "hold Army-2");
  EXPECT_THAT(add("Army-3 same as last turn.").receipt.problems.at(0).message, HasSubstr("no such order"));
}

TEST_F(LastingWords, APartForAutumnIsLodgedAndTheRestIsForNow) {
  send("Army-1 holds.\n\nFor autumn: Army-2 holds.");
  EXPECT_EQ(sheet(), "hold Army-1");
  EXPECT_THAT(answer, HasSubstr("now lodged for"));
  EXPECT_EQ(add("For autumn: Fleet-5 evades.").lodged.size(), 1U);
  EXPECT_EQ(lodged_for_autumn(), "Army-2 holds.\nFleet-5 evades.\n");
  resolve();
  resolve();
  EXPECT_EQ(sheet(), "hold Army-2; evade Fleet-5");
  EXPECT_FALSE(host.sheet(seat("rome")).ready);
}

}  // namespace
}  // namespace cursus::testing
