#include "cursus/host/calendar.hpp"

#include <iostream>

#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/database.hpp"
#include "app/flags.hpp"

namespace cursus::app {
namespace {

struct CalendarFlags {
  std::string database = "cursus.db";
  std::string campaign;
  std::vector<std::string> options;
  host::CalendarChange change;
  bool pause = false;
  bool resume = false;
  bool json = false;
};

std::string calendar_text(const host::CalendarView& view) {
  std::string text = view.status + "\n\n";
  for (const Field& question : host::calendar_questions())
    text += fmt::format("  {:<13}{}\n", question.key, view.settings.at(question.key));
  if (!view.fixtures.empty()) text += "\nThe schedule's next dates:\n";
  for (const host::Fixture& fixture : view.fixtures)
    text += fmt::format("  {:<13}{}{}\n", fixture.day, fixture.words, fixture.skipped ? " (skipped)" : "");
  return text;
}

void run_calendar(const CalendarFlags& flags) {
  host::CalendarChange change = flags.change;
  change.settings = pairs_in(flags.options, "--option", "KEY=VALUE");
  if (flags.pause || flags.resume) change.paused = flags.pause;

  Database database(flags.database);
  host::Host& host = database.host;
  host::Calendars calendars(host);
  const host::Caller coordinator{flags.campaign, Seat(coordinator_seat)};
  if (change != host::CalendarChange{}) calendars.change(coordinator, change);
  const host::CalendarView view = calendars.view(coordinator);
  std::cout << (flags.json ? host::calendar_json(view).dump() + '\n' : calendar_text(view)) << std::flush;
}

}  // namespace

void add_calendar(CLI::App& program) {
  const auto flags = std::make_shared<CalendarFlags>();
  host::CalendarChange& change = flags->change;
  CLI::App& command = *program.add_subcommand("calendar", "Show a campaign's deadlines, or change them");
  add_database(command, flags->database);
  add_campaign(command, flags->campaign)->required();
  add_repeated(command, "--option", flags->options, "KEY=VALUE",
               "deadline, timezone, at_deadline, reminder, grace, early or club_nights");
  add_optional(command, "--due", change.due, "TIME",
               "This turn's deadline, such as \"2027-03-25 20:00\", or none");
  add_optional(command, "--extend", change.extend, "SPAN", "Give this turn more time, such as \"3 days\"");
  add_repeated(command, "--skip", change.skip, "DAY",
               "Skip a date of the schedule, such as 2027-03-25, or next");
  add_repeated(command, "--unskip", change.unskip, "DAY", "Bring a skipped date back");
  CLI::Option* pause = command.add_flag("--pause", flags->pause, "Stop every deadline and time limit");
  command.add_flag("--resume", flags->resume, "End a pause")->excludes(pause);
  command.add_option("--reason", change.reason, "What the players are told with the change")
      ->type_name("TEXT");
  command.add_flag("--json", flags->json, "Answer in JSON");
  command.callback([flags] { run_calendar(*flags); });
}

}  // namespace cursus::app
