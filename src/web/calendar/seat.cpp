// What the calendar offers to one seat: its feed, and orders for later turns.

#include <algorithm>

#include "cursus/host/lookups.hpp"
#include "web/calendar/calendar.hpp"
#include "web/pages/orders.hpp"
#include "web/pages/table.hpp"
#include "web/pages/tabletop.hpp"

namespace cursus::web::calendar {
namespace {

/// By turn. A text that was left as the page showed it is no change, whatever has been lodged since.
Entries texts_changed(const Visit& visit) {
  auto texts = fields_under(visit.form, "text/");
  std::erase_if(texts, [&](const auto& text) { return text.second == visit.field("was/" + text.first); });
  if (const std::string turn = visit.field("withdraw"); !turn.empty()) texts[turn] = "";
  return texts;
}

net::Response later_page(const Visit& visit, Entries unlodged, const Refusal* refusal) {
  Json values{{"over", visit.situation.over}, {"error", refusal != nullptr ? refusal->what() : ""}};
  for (const host::Lodging& lodging : host::Calendars(visit.host).lodged(visit.caller)) {
    const auto typed = unlodged.extract(lodging.turn);
    const Receipt& advice = lodging.advice;
    const bool open = lodging.lodged_at || typed || !values.contains("turns");
    values["turns"].push_back({{"name", lodging.turn},
                               {"title", lodging.title},
                               {"was", lodging.text},
                               {"text", typed ? typed.mapped() : lodging.text},
                               {"unlodged", !typed.empty()},
                               {"lodged", lodging.lodged_at.has_value()},
                               {"faulty", !advice.problems.empty()},
                               {"advice", pages::read_back_json({.orders = advice.orders,
                                                                 .problems = advice.problems,
                                                                 .no_orders = advice.no_orders})},
                               {"open", open}});
  }
  for (const auto& [turn, text] : unlodged)
    values["entered"].push_back(
        {{"label", host::Lookups(visit.host).turn_title(visit.caller, turn)}, {"value", text}});
  return show(visit, {.file = "later.html",
                      .title = "Orders for later turns",
                      .values = std::move(values),
                      .styles = {"desk.css", "orders.css"},
                      .status = status_for(refusal)});
}

}  // namespace

net::Response later_orders(const Visit& visit) { return later_page(visit, {}, nullptr); }

net::Response save_later_orders(const Visit& visit) {
  host::Calendars calendars(visit.host);
  auto texts = texts_changed(visit);
  try {
    for (host::Lodging& lodging : calendars.lodged(visit.caller)) {
      std::erase(lodging.text, '\r');
      if (texts.contains(lodging.turn) && lodging.text != visit.field("was/" + lodging.turn))
        throw Refusal(Cause::conflict, "Nothing was changed: other orders were lodged for " + lodging.title +
                                           " after you opened this page. Lodge again to replace them.");
    }
    for (auto text = texts.begin(); text != texts.end(); text = texts.erase(text))
      calendars.lodge(visit.caller, text->first, text->second);
  } catch (const Refusal& refusal) {
    return later_page(visit, std::move(texts), &refusal);
  }
  const std::vector<host::Lodging> lodged = calendars.lodged(visit.caller);
  const bool any = std::ranges::any_of(lodged, [](const auto& one) { return one.lodged_at.has_value(); });
  const bool sound = std::ranges::all_of(lodged, [](const auto& one) { return one.advice.problems.empty(); });
  // The page itself warns of problems.
  return redirect(visit, visit.url("orders/later"),
                  !any    ? "Nothing is lodged."
                  : sound ? "Your orders are lodged. They are read again when their turn opens."
                          : "");
}

net::Response feed(const Visit& visit) {
  return {.content_type = "text/calendar; charset=utf-8",
          .body = host::Calendars(visit.host)
                      .feed({visit.path.at("campaign"), visit.path.at("seat")}, visit.path.at("file"))};
}

Json seat_card(const Visit& visit) {
  if (visit.situation.over) return nullptr;
  host::Calendars calendars(visit.host);
  const host::CalendarView view = calendars.view(visit.caller);
  const std::string address = visit.full_url(view.feed);
  return {{"status", view.status},
          {"schedule", view.fixtures.empty() ? "" : view.settings.at("deadline")},
          {"feed", address},
          {"webcal", "webcal" + address.substr(address.find("://"))},
          {"lodges", is_among(visit.caller.seat, Who::faction) && !calendars.lodged(visit.caller).empty()}};
}

}  // namespace cursus::web::calendar
