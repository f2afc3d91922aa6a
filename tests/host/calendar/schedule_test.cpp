#include <cstdlib>
#include <ctime>
#include <functional>
#include <utility>

#include "host/calendar/terms.hpp"
#include "support/refusals.hpp"

namespace cursus::testing {
namespace {

using namespace std::chrono_literals;
using host::Zone;

Time utc(const std::string& text) { return Zone().read(text); }

host::Terms terms_for(const std::string& schedule, const std::string& zone) {
  host::Terms terms;
  terms.set({{"deadline", schedule}, {"timezone", zone}}, utc("2027-01-01 12:00"));
  return terms;
}

TEST(Schedule, IsReadFromPlainWordsAndReadBack) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"Midnight on the 2nd and 4th Thursday", "Midnight on the 2nd and 4th Thursday of each month"},
      {"second & fourth thurs of every month", "Midnight on the 2nd and 4th Thursday of each month"},
      {"every 2nd and 4th Thursday, 23:59", "23:59 on the 2nd and 4th Thursday of each month"},
      {"every second Thursday of the month", "Midnight on the 2nd Thursday of each month"},
      {"last Friday at noon", "Noon on the last Friday of each month"},
      {"1st Monday and 3rd Friday", "Midnight on the 1st Monday and 3rd Friday of each month"},
      {"the 1st and 15th at 6.30 p.m.", "18:30 on the 1st and 15th day of each month"},
      {"the last day of the month", "Midnight on the last day of each month"},
      {"Sundays at 8pm", "20:00 every Sunday"},
      {"weekly on Mon and Thu at 12 pm", "Noon every Monday and Thursday"},
      {"weekly", "Midnight every Friday"},
      {"every other Thursday", "Midnight on Thursday every 2 weeks from 2027-01-14"},
      {"fortnightly from 2027-02-02", "Midnight on Tuesday every 2 weeks from 2027-02-02"},
      {"every ten days", "Midnight every 10 days from 2027-01-11"},
      {"Every 3 days at 9 am", "09:00 every 3 days from 2027-01-04"},
      {"daily 24:00", "Midnight every day"},
      {"BY HAND", "By hand"},
  };
  for (const auto& [typed, words] : cases) {
    EXPECT_EQ(terms_for(typed, "UTC").schedule.words(), words) << typed;
    EXPECT_EQ(host::read_schedule(words, Day{}).words(), words) << typed;
  }
}

TEST(Schedule, NeverGuesses) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "names no day"},
      {"midnight", "names no day"},
      {"every Thrusday", "Did you mean \"Thursday\""},
      {"every second Thursday", "of the month"},
      {"biweekly", "cannot be read"},
      {"Thursday at 8", "cannot be read at \"8\""},
      {"Thursday at 12am", "either end"},
      {"Thursday at 25:00", "no clock"},
      {"Thursday at noon at 8pm", "two times"},
      {"not Thursday", "cannot be read"},
      {"the 5th Thursday", "not every month"},
      {"the 31st", "not every month"},
      {"every 0 days", "from 1 to 366"},
      {"every 99999999999 days", "cannot be read"},
      {"Thursday every 10 days", "day of the week"},
      {"monthly on Thursday", "weeks and months"},
      {"weekly from 2027-02-30", "cannot be read"},
  };
  for (const auto& refused : cases) {
    EXPECT_THAT([&] { terms_for(refused.first, "UTC"); }, is_refused(Cause::impossible, refused.second))
        << refused.first;
  }
}

TEST(Zone, IsNamedByItsCity) {
  EXPECT_EQ(Zone("new york").name(), "America/New_York");
  EXPECT_EQ(Zone("europe/london").name(), "Europe/London");
  EXPECT_THAT([] { Zone("Europe/Lundon"); }, is_refused(Cause::impossible, "Did you mean \"Europe/London\""));
  EXPECT_THAT([] { Zone("EST"); }, is_refused(Cause::impossible, "by its city"));
}

TEST(Zone, LocalMidnightHoldsInNewYorkInMarch2027) {
  const host::Terms terms = terms_for("Midnight on the 2nd and 4th Thursday", "America/New_York");
  const Time first = terms.deadline_after(utc("2027-03-01")).value();
  EXPECT_EQ(first, utc("2027-03-12 05:00"));
  EXPECT_EQ(terms.deadline_after(first), utc("2027-03-26 04:00"));
  EXPECT_EQ(terms.zone.words(first), "midnight at the end of Thursday 11 March 2027");
}

TEST(Zone, ATimeThatIsSkippedOrRepeatedComesOnce) {
  const host::Terms skipped = terms_for("Sundays at 02:30", "America/New_York");
  EXPECT_EQ(skipped.deadline_after(utc("2027-03-13")), utc("2027-03-14 07:30"));
  const host::Terms repeated = terms_for("Sundays at 01:30", "America/New_York");
  EXPECT_EQ(repeated.deadline_after(utc("2027-11-06")), utc("2027-11-07 05:30"));
  EXPECT_EQ(repeated.deadline_after(utc("2027-11-07 05:30")), utc("2027-11-14 06:30"));
}

TEST(Zone, ReadsTimesByTheClubsClockUnlessTheyNameAnother) {
  const Zone london("Europe/London");
  EXPECT_EQ(host::iso_time(london.read("2027-07-01")), "2027-07-01T23:00:00Z");
  EXPECT_EQ(host::iso_time(london.read("2027-07-01 9:30")), "2027-07-01T08:30:00Z");
  EXPECT_EQ(host::iso_time(london.read("2027-07-01T09:30:05.250Z")), "2027-07-01T09:30:05Z");
  EXPECT_EQ(host::iso_time(london.read("2027-07-01T09:30-04:00")), "2027-07-01T13:30:00Z");
}

// NOLINTBEGIN(concurrency-mt-unsafe): these tests have one thread
/// The C library's own reading of the zone files, which shares no code with ours.
class CLibraryClock {
 public:
  explicit CLibraryClock(const std::string& zone) {
    EXPECT_EQ(setenv("TZ", zone.c_str(), 1), 0);
    tzset();
  }
  ~CLibraryClock() {
    EXPECT_EQ(unsetenv("TZ"), 0);
    tzset();
  }
  CLibraryClock(const CLibraryClock&) = delete;
  CLibraryClock& operator=(const CLibraryClock&) = delete;

  static std::tm at(Time time) {
    const std::time_t count = time.time_since_epoch().count();
    std::tm parts{};
    EXPECT_NE(localtime_r(&count, &parts), nullptr);
    return parts;
  }
};
// NOLINTEND(concurrency-mt-unsafe)

/// Whether a deadline falls between two readings of the clock.
using Falls = std::function<bool(const std::tm& before, const std::tm& after)>;

void expect_five_years_alike(const std::string& schedule, const std::string& zone, Time start,
                             const Falls& falls) {
  const CLibraryClock clock(zone);
  const Time end = start + std::chrono::days(5 * 365);
  std::vector<std::string> expected;
  std::tm before = CLibraryClock::at(start);
  for (Time time = start + 30min; time <= end; time += 30min) {
    const std::tm after = CLibraryClock::at(time);
    if (falls(std::exchange(before, after), after)) expected.push_back(host::iso_time(time));
  }
  const host::Terms terms = terms_for(schedule, zone);
  std::vector<std::string> found;
  for (Time time = *terms.deadline_after(start); time <= end; time = *terms.deadline_after(time))
    found.push_back(host::iso_time(time));
  EXPECT_GE(expected.size(), 119U);
  EXPECT_EQ(found, expected) << schedule << " in " << zone;
}

// Lord Howe's clocks change by half an hour, and Santiago's at midnight on a Saturday. The zone files list no
// change after 2037.
TEST(Schedule, AgreesWithTheCLibraryForFiveYears) {
  for (const std::string zone :
       {"America/New_York", "Europe/London", "Australia/Lord_Howe", "America/Santiago"}) {
    for (const Time start : {utc("2027-01-01"), utc("2036-01-01")}) {
      expect_five_years_alike("Midnight on the 2nd and 4th Thursday", zone, start,
                              [](const std::tm& before, const std::tm& after) {
                                const int week = (before.tm_mday + 6) / 7;
                                return before.tm_wday == 4 && after.tm_wday == 5 && (week == 2 || week == 4);
                              });
      expect_five_years_alike("Saturdays", zone, start, [](const std::tm& before, const std::tm& after) {
        return before.tm_wday == 6 && after.tm_wday == 0;
      });
      expect_five_years_alike("Sundays at 9 am", zone, start,
                              [](const std::tm& before, const std::tm& after) {
                                return after.tm_wday == 0 && before.tm_hour == 8 && after.tm_hour == 9;
                              });
    }
  }
}

TEST(Schedule, EveryTenDaysKeepsItsHourAcrossAClockChange) {
  const host::Terms terms = terms_for("every 10 days at 20:00 from 2027-03-20", "Europe/London");
  EXPECT_EQ(terms.deadline_after(utc("2027-01-01")), utc("2027-03-20 20:00"));
  EXPECT_EQ(terms.deadline_after(utc("2027-03-20 20:00")), utc("2027-03-30 19:00"));
}

}  // namespace
}  // namespace cursus::testing
