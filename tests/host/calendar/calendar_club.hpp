#pragma once

#include <utility>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <gmock/gmock.h>

#include "app/rule_sets.hpp"
#include "app/ticker.hpp"
#include "cursus/host/calendar.hpp"
#include "host/calendar/zone.hpp"
#include "support/club.hpp"
#include "support/refusals.hpp"
#include "support/toy_game.hpp"

namespace cursus::testing {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

/// A club with the toy game and 250 BC, whose server keeps their calendars. It starts on Monday 4 January
/// 2027.
class CalendarClub : public ::testing::Test, public Club {
 protected:
  CalendarClub() : Club({toy_rules(), app::choose_rules("250bc").rule_set}) { now = at("2027-01-04 09:00"); }

  static Time at(const std::string& utc) { return host::Zone().read(utc); }

  /// The toy game, with a deadline at noon each Sunday.
  void found_toy(host::CalendarSettings options = {}) {
    options.emplace("deadline", "Sundays at noon");
    found(toy_rules(), {.setup = {.options = options},
                        .players = {{"red", "red@example.org"},
                                    {"blue", "blue@example.org"},
                                    {"coordinator", "umpire@example.org"}}});
  }

  void found_250bc(const cursus::Setup& setup = {}) {
    found(ancient.rule_set,
          {.pack = ancient.pack, .setup = setup, .players = {{"rome", "rome@example.org"}}, .seed = 1});
  }

  void found(const RuleSet& rules, host::NewCampaign asked) {
    founded = Club::found(rules, std::move(asked));
  }

  host::CalendarView view() { return calendars.view(umpire()); }
  void change(const host::CalendarChange& wanted) { calendars.change(umpire(), wanted); }

  /// The server runs until then. It must leave nothing due, or it would write every second.
  void run_until(const std::string& utc) {
    const Time end = at(utc);
    do {
      for (int round = 0; round < 3; ++round) {
        for (const std::string& due : host.campaigns_due()) host.catch_up(due);
      }
      ASSERT_THAT(host.campaigns_due(), IsEmpty());
    } while (std::exchange(now, std::min(end, std::chrono::floor<Step>(now) + Step(1) + 0s)) < end);
  }

  /// The seats that have been sent a mail with these words in it, once for each mail.
  [[nodiscard]] std::vector<Seat> mailed(const std::string& words) const {
    const SQLite::Database database(file);
    SQLite::Statement rows(database, "SELECT seat FROM outbox WHERE instr(detail, ?) ORDER BY id");
    rows.bind(1, words);
    std::vector<Seat> seats;
    while (rows.executeStep()) seats.push_back(rows.getColumn(0).getString());
    return seats;
  }

  using Step = std::chrono::duration<long, std::ratio<15L * 60>>;

  app::ChosenRules ancient = app::choose_rules("250bc");
  host::Calendars calendars{host};
};

}  // namespace cursus::testing
