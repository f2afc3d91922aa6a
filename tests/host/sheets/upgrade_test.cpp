// 0.1.0 kept a sheet as the text that was sent, with no ids, sentences or readiness.

#include <set>

#include <gmock/gmock.h>

#include "app/rule_sets.hpp"
#include "app/system.hpp"
#include "cursus/host/calendar.hpp"
#include "cursus/host/proof.hpp"
#include "support/club.hpp"
#include "support/exports.hpp"

namespace cursus::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// The database is still at 0.1.0's schema when the club opens it.
std::string database_of_first_release(const Scratch& scratch) {
  std::string file = scratch.path("club.db");
  std::filesystem::copy_file(CURSUS_SOURCE_DIR "/tests/fixtures/0.1.0/club.sqlite", file);
  SQLite::Database(file, SQLite::OPEN_READWRITE)
      .exec(app::read_file(CURSUS_SOURCE_DIR "/tests/host/sheets/written-by-0.1.0.sql"));
  return file;
}

std::vector<std::string> of_each_order(const host::Acknowledgement& sheet, std::string Reading::* field) {
  std::vector<std::string> values;
  values.reserve(sheet.receipt.orders.size());
  for (const Reading& reading : sheet.receipt.orders) values.push_back(reading.*field);
  return values;
}

class SheetsOfTheFirstRelease : public ::testing::Test {
 protected:
  SheetsOfTheFirstRelease() {
    club.founded.campaign = club.sql("SELECT id FROM campaigns WHERE rules = '250bc'");
    club.now += std::chrono::days(6);  // the winter is open, and its deadline is to come
  }

  host::Acknowledgement sheet(const Seat& seat) { return club.host.sheet(club.seat(seat)); }
  std::vector<std::string> ids(const Seat& seat) { return of_each_order(sheet(seat), &Reading::id); }
  std::vector<std::string> sentences(const Seat& seat) {
    return of_each_order(sheet(seat), &Reading::sentence);
  }
  void play_until(const std::string& turn) {
    for (int tries = 0; tries < 3 && club.turn() != turn; ++tries) club.resolve(club.founded.campaign, true);
    ASSERT_EQ(club.turn(), turn);
  }

  Scratch scratch;
  Club club{app::rule_sets(), database_of_first_release(scratch)};
};

TEST_F(SheetsOfTheFirstRelease, OpenWithIdsAndSentencesAndAreReady) {
  for (const Seat& seat : club.host.situation(club.umpire()).senders) {
    SCOPED_TRACE(seat);
    EXPECT_TRUE(sheet(seat).ready);
    const std::vector<std::string> named = ids(seat);
    EXPECT_EQ(std::set(named.begin(), named.end()).size(), named.size());
    EXPECT_THAT(named, ::testing::Each(::testing::Not("")));
    EXPECT_EQ(named.empty(), seat == "seleucus");
  }
  EXPECT_THAT(club.host.view(club.umpire()).waiting_for, IsEmpty());
  EXPECT_THAT(sentences("rome"),
              ElementsAre("Army-2 subjugates Venetia.", "Army-1 attacks West Sicily.", "Fleet-1 holds."));
  EXPECT_THAT(sheet("rome").receipt.problems.at(0).message, HasSubstr("no Army-9"));
  EXPECT_THAT(sentences("gaul"), ElementsAre("Army-1 attacks Massilia with 4 CU.", "Army-2 holds."));
}

TEST_F(SheetsOfTheFirstRelease, AreEditedAndPlayedWithTheLodgedOrdersAndTheCampaignVerifies) {
  const std::vector<std::string> before = ids("rome");
  club.host.submit(club.seat("rome"), {.turn = "250bc-winter", .orders = "Army-1 holds.", .amends = true});
  // It was written in one sentence with Army-1's order.
  club.host.remove_order(club.seat("rome"), {.revision = 3}, before.at(2));
  EXPECT_THAT(sentences("rome"), ElementsAre("Army-2 subjugates Venetia.", "Army-1 holds."));
  EXPECT_EQ(ids("rome").at(0), before.at(0));
  club.host.remove_order(club.seat("gaul"), {.revision = 2}, ids("gaul").at(1));
  EXPECT_THAT(sentences("gaul"), ElementsAre("Army-1 attacks Massilia with 4 CU."));

  const host::Lodging lodged = host::Calendars(club.host).lodged(club.seat("rome")).at(1);
  EXPECT_EQ(lodged.text, "Fleet-1 holds.\nArmy-9 attacks Atlantis.");
  play_until("249bc-council");
  EXPECT_THAT(sentences("rome"), ElementsAre("Build 1 CU for Army-2."));
  EXPECT_TRUE(sheet("rome").ready);
  play_until("249bc-spring");
  EXPECT_THAT(sentences("rome"), ElementsAre("Fleet-1 holds."));
  EXPECT_EQ(sheet("rome").receipt.problems.at(0).source, "Army-9 attacks Atlantis.");
  play_until("249bc-summer");

  const Json file = testing::as_json(host::export_whole(club.host, club.founded.campaign));
  EXPECT_EQ(host::verify(file, app::rule_sets()).flaw.value_or("none"), "none");
}

}  // namespace
}  // namespace cursus::testing
