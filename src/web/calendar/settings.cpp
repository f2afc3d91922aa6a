// The coordinator's page of the calendar, and the fields that it shares with the founding form.

#include <fmt/core.h>

#include "cursus/core/labels.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/render/game_page.hpp"
#include "web/calendar/calendar.hpp"

namespace cursus::web::calendar {
namespace {

net::Response settings_page(const Visit& visit, const std::string& error, int status) {
  const host::CalendarView view = host::Calendars(visit.host).view(visit.caller);
  Json fixtures = Json::array();
  for (const host::Fixture& fixture : view.fixtures)
    fixtures.push_back(
        {{"day", fixture.day}, {"words", capitalised(fixture.words)}, {"skipped", fixture.skipped}});
  return show(visit, {.file = "calendar.html",
                      .title = "Calendar",
                      .values = {{"error", error},
                                 {"over", visit.situation.over},
                                 {"status", view.status},
                                 {"paused", view.paused},
                                 {"can_extend", view.deadline.has_value()},
                                 {"typed_extend", visit.field("extend")},
                                 {"typed_reason", visit.field("reason")},
                                 {"fixtures", std::move(fixtures)},
                                 {"calendar", setting_fields(visit, view.settings)}},
                      .styles = {"desk.css"},
                      .status = status});
}

host::CalendarChange posted_change(const Visit& visit) {
  host::CalendarChange change{.settings = posted_settings(visit),
                              .skip = visit.fields("skip"),
                              .unskip = visit.fields("unskip"),
                              .turn = visit.field("turn"),
                              .reason = visit.field("reason")};
  const std::string deed = visit.field("do");
  if (deed == "extend") change.extend = visit.field("extend");
  if (deed == "pause" || deed == "resume") change.paused = deed == "pause";
  return change;
}

}  // namespace

net::Response calendar_page(const Visit& visit) { return settings_page(visit, "", 200); }

net::Response save_calendar(const Visit& visit) {
  try {
    host::Calendars(visit.host).change(visit.caller, posted_change(visit));
    return redirect(visit, visit.url("desk/calendar"),
                    "The calendar is saved. The players are told of any change.");
  } catch (const Refusal& refusal) {
    return settings_page(visit, labelled(refusal, host::calendar_questions()), status_for(refusal.cause()));
  }
}

host::CalendarSettings posted_settings(const Visit& visit) {
  host::CalendarSettings settings;
  for (const Field& question : host::calendar_questions()) {
    const std::string value = visit.field("calendar." + question.key);
    if (!is_blank(value)) settings[question.key] = value;
  }
  return settings;
}

Json setting_fields(const Visit& visit, host::CalendarSettings settings) {
  for (const auto& [key, value] : posted_settings(visit)) settings[key] = value;
  Json fields = Json::array();
  for (const Field& question : host::calendar_questions()) {
    const std::string& value = settings.at(question.key);
    fields.push_back({{"key", question.key},
                      {"words", question.label},
                      {"help", question.help},
                      {"value", value},
                      {"is_zone", question.key == "timezone"},
                      {"choices", render::choices_json(question, value)}});
  }
  return {{"fields", std::move(fields)}, {"zones", host::zone_names()}};
}

}  // namespace cursus::web::calendar
