#include "web/api.hpp"

#include "cursus/host/receipt_json.hpp"
#include "web/calendar/calendar.hpp"

namespace cursus::web::calendar {

net::Response show_calendar(const Call& call) {
  const host::CalendarView view = host::Calendars(call.host).view(call.caller);
  Json json = host::calendar_json(view);
  json["feed"] = host::Sessions(call.host).site_url() + view.feed;
  return api::ok(json);
}

net::Response change_calendar(const Call& call) {
  const api::Body body(call, {"turn", "settings", "skip", "unskip", "paused", "due", "extend", "reason"});
  host::CalendarChange change{
      .skip = body->texts("skip"), .unskip = body->texts("unskip"), .reason = body->text_or("reason", "")};
  for (const auto& [key, value] : body->members("settings")) change.settings[key] = value.text();
  if (const auto paused = body->find("paused")) change.paused = paused->flag();
  if (body->has("due")) change.due = body->text_or("due", "none");
  if (const auto extend = body->find("extend")) change.extend = extend->text();
  if (const auto turn = body->find("turn")) change.turn = turn->text();
  host::Calendars(call.host).change(call.caller, change);
  return show_calendar(call);
}

net::Response show_lodged(const Call& call) {
  Json turns = Json::array();
  for (const host::Lodging& lodging : host::Calendars(call.host).lodged(call.caller)) {
    turns.push_back(host::lodging_json(lodging));
    turns.back()["lodged_at"] = lodging.lodged_at ? time_json(*lodging.lodged_at).at("iso") : Json();
  }
  return api::ok({{"turns", std::move(turns)}});
}

net::Response lodge(const Call& call) {
  const api::Body body(call, {"turn", "text"});
  const std::string turn = body->at("turn").text();
  host::Calendars(call.host).lodge(call.caller, turn, body->at("text").text());
  return show_lodged(call);
}

}  // namespace cursus::web::calendar
