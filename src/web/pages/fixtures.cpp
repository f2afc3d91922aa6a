// The dates of battles.

#include <algorithm>

#include "cursus/host/calendar.hpp"
#include "web/pages/tabletop.hpp"

namespace cursus::web {

void add_nights(Json& fixture, const host::ClubNights& nights) {
  const Day last = day_in(fixture.at("first_asked")).value_or(nights.today) +
                   std::chrono::weeks(fixture.at("weeks").get<int>());
  fixture.update({{"first", iso_day(nights.today)},
                  {"last", iso_day(last)},
                  {"last_words", day_words(last)},
                  {"in_time", last >= nights.today},
                  {"nights", Json::array()}});
  for (const Day day : nights.next) {
    const auto is_its = [&](const char* key) {
      return fixture[key].is_object() && fixture[key]["day"] == iso_day(day);
    };
    const std::string words = day_words(day);
    if (day <= last && !is_its("date") && !is_its("proposal"))
      fixture["nights"].push_back({{"day", iso_day(day)}, {"words", words.substr(0, words.rfind(' '))}});
  }
}

net::Response pages::fixtures(const Visit& visit) {
  const Json page = tabletop_of(visit)->battles(visit.caller.seat);
  const host::ClubNights nights = host::club_nights(visit.host, visit.caller);
  std::map<std::string, Json> by_day;
  for (const Day day : nights.are_set ? nights.next : std::vector<Day>{})
    by_day[iso_day(day)] = {{"words", day_words(day)}, {"games", Json::array()}};
  Json undated = Json::array();
  for (const Json& battle : page.at("battles")) {
    const Json& date = battle.at("fixture").at("date");
    if (date.is_null() && !battle.at("unreported").get_ref<const std::string&>().empty())
      undated.push_back(battle);
    if (date.is_null()) continue;
    Json& day = by_day[date.at("day")];
    day["words"] = date.at("words");
    day["games"].push_back(battle);
  }
  Json days = Json::array();
  for (auto& day : by_day) days.push_back(std::move(day.second));
  return show(visit,
              {.file = "fixtures.html",
               .title = "Fixtures",
               .values = {{"days", std::move(days)},
                          {"undated", std::move(undated)},
                          {"feed", visit.full_url(host::Calendars(visit.host).view(visit.caller).feed)}},
               .styles = {"tabletop.css"}});
}

}  // namespace cursus::web
