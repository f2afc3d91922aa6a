#include "cursus/tabletop/fixture.hpp"

#include <gmock/gmock.h>

#include "cursus/text/dates.hpp"

namespace cursus::tabletop {
namespace {

using testing::HasSubstr;

const Day a_wednesday = day_in("2026-12-30").value();

/// The day, or the query.
std::string meant(std::string_view words) {
  try {
    return iso_day(day_meant(words, a_wednesday));
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
}

std::string refusal_of(Fixture& fixture, int days_on, bool attacker, int days_later = 0) {
  const Time now = LocalClock().start_of(a_wednesday + std::chrono::days(days_later));
  try {
    fixture.propose(a_wednesday + std::chrono::days(days_on), attacker, 4, now, {});
    return "";
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
}

TEST(Dates, ADayIsReadAsPeopleWriteItAndItsOwnWordsMeanTheSame) {
  const std::vector<std::pair<std::string, std::string>> days{{"14 January", "2027-01-14"},
                                                              {"Jan 14th", "2027-01-14"},
                                                              {"the 14th of Jan 2027", "2027-01-14"},
                                                              {"Thurs 14/1", "2027-01-14"},
                                                              {"1/14", "2027-01-14"},
                                                              {"14.01.27", "2027-01-14"},
                                                              {"2027-01-14", "2027-01-14"},
                                                              {"Thursday the 7th", "2027-01-07"},
                                                              {"Thursday the seventh", "2027-01-07"},
                                                              {"the twenty-first", "2027-01-21"},
                                                              {"Thursday", "2026-12-31"},
                                                              {"Thursday week", "2027-01-07"},
                                                              {"Tuesday next week", "2027-01-05"},
                                                              {"next Wednesday", "2027-01-06"},
                                                              {"tonight", "2026-12-30"},
                                                              {"the day after tomorrow", "2027-01-01"},
                                                              {"the 31st", "2026-12-31"},
                                                              {"28 December", "2026-12-28"},
                                                              {"Tuesday 5/1", "2027-01-05"}};
  for (const auto& [words, day] : days) {
    EXPECT_EQ(meant(words), day) << words;
    EXPECT_EQ(meant(text::day_written(words).value_or(text::WrittenDay{}).words()), day) << words;
  }
}

TEST(Dates, OneThatCouldMeanTwoDaysOrNoneIsQueried) {
  EXPECT_THAT(meant("7/1"), HasSubstr("could mean Thursday 7 January 2027 or Wednesday 1 July 2026"));
  EXPECT_THAT(meant("next Friday"), HasSubstr("could mean Friday 1 January 2027 or Friday 8 January 2027"));
  EXPECT_THAT(meant("Wednesday"), HasSubstr("could mean"));
  EXPECT_THAT(meant("Friday the 7th"), HasSubstr("which has Thursday 7 January 2027"));
  EXPECT_THAT(meant("30 February"), HasSubstr("no such day"));
  EXPECT_THAT(meant("soon"), HasSubstr("is not a day"));
}

TEST(Dates, NoRunOfNewDatesOutlastsTheLimit) {
  Fixture fixture;
  EXPECT_THAT(refusal_of(fixture, -1, true), HasSubstr("has passed"));
  EXPECT_THAT(refusal_of(fixture, 29, true), HasSubstr("the last day is Wednesday 27 January 2027"));
  EXPECT_EQ(refusal_of(fixture, 20, true), "");
  EXPECT_EQ(refusal_of(fixture, 20, false), "");
  EXPECT_THAT(refusal_of(fixture, 29, false, 20), HasSubstr("too late"));
  EXPECT_EQ(refusal_of(fixture, 28, false, 20), "");
}

TEST(Dates, TheThreeDaysEndAtTheClubsMidnightThoughTheClocksChange) {
  using namespace std::chrono;
  const LocalClock london{.changes_at = sys_days(2027y / 3 / 28) + 1h, .ahead_then = 1h};
  const Time now = sys_days(2027y / 3 / 11);
  Fixture fixture;
  for (const bool attacker : {true, false}) fixture.propose(Day(2027y / 3 / 25), attacker, 4, now, london);
  EXPECT_TRUE(fixture.holds(sys_days(2027y / 3 / 28) + 23h - 1s));
  EXPECT_FALSE(fixture.holds(sys_days(2027y / 3 / 28) + 23h));
}

}  // namespace
}  // namespace cursus::tabletop
