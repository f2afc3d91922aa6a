#include "web/pages/orders.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/bots.hpp"
#include "web/pages/board.hpp"

namespace cursus::web::pages {
namespace {

/// A text that is on the screen, and is not the one that is saved.
struct Unsaved {
  std::string text;
  std::string error;
  int status = 200;
};

Receipt receipt_for(const Visit& visit, const std::string& turn, const std::string& text) {
  Receipt receipt = visit.host.check(visit.caller, {.turn = turn, .orders = text}).receipt;
  if (text.find_first_not_of(" \n") == std::string::npos) receipt.warnings.clear();
  return receipt;
}

/// What a script needs of each order: to draw it, and to find it in the text.
Json orders_for_script(const Receipt& receipt) {
  Json orders = Json::array();
  for (const Reading& order : receipt.orders) {
    orders.push_back({{"source", order.source},
                      {"reading", order.reading},
                      {"order", order.order},
                      {"forces", order.forces}});
  }
  return orders;
}

/// The battle that a prompt is about, whose page has the forms that answer it.
std::string battle_of(const Prompt& prompt) {
  for (const std::string_view kind : {"result/", "confirm/", "ruling/", "laurels/"}) {
    if (prompt.id.starts_with(kind)) return net::percent_encoded(prompt.id.substr(kind.size()));
  }
  return "";
}

Json prompt_cards(const host::Situation& now, bool for_sheet) {
  Json list = Json::array();
  for (const Prompt& prompt : now.prompts) {
    if (prompt.wants_sheet != for_sheet) continue;
    list.push_back({{"question", prompt.question},
                    {"by_default", prompt.by_default},
                    {"example", prompt.example},
                    {"battle", now.has_tabletop ? battle_of(prompt) : ""}});
  }
  return list;
}

net::Response order_page(const Visit& visit, const std::optional<Unsaved>& unsaved) {
  const host::Situation& now = visit.situation;
  const host::Acknowledgement pad = visit.host.reviewed_sheet(visit.caller);
  const std::string text = unsaved ? unsaved->text : pad.as_text();
  const bool readable = unsaved && !now.over && text.size() <= host::max_text_bytes;
  const Receipt receipt = readable ? receipt_for(visit, now.turn, text) : unsaved ? Receipt{} : pad.receipt;
  Page page{.file = "orders.html",
            .title = "Orders",
            .values = {{"text", text},
                       {"saved_text", pad.as_text()},
                       {"revision", pad.revision},
                       {"unsaved", text != pad.as_text()},
                       {"sent", pad.sent},
                       {"sent_by_program", pad.sent && pad.as_text().empty()},
                       {"has_faults", pad.sent && !pad.receipt.problems.empty()},
                       {"saved_at", pad.revision > 0 ? time_json(pad.received_at) : Json()},
                       {"deadline", now.deadline ? time_json(*now.deadline) : Json()},
                       {"over", now.over},
                       {"has_sheets", now.has_sheets},
                       {"winners", now.names_of(now.winners)},
                       {"error", unsaved ? unsaved->error : ""},
                       {"asks", prompt_cards(now, true)},
                       {"prompts", prompt_cards(now, false)},
                       {"orders_json", orders_for_script(receipt).dump()},
                       {"read_back", read_back_json(receipt)}},
            .styles = {"orders.css"},
            .status = unsaved ? unsaved->status : 200};
  const host::BotRoster bots = host::bot_roster(visit.host, visit.caller);
  page.values.update({{"bot_drafts", bots.available},
                      {"solo", bots.solo},
                      {"bot_plays", std::ranges::count(bots.seats, visit.caller.seat) > 0}});
  if (std::string map = order_map(visit); !map.empty()) {
    page.values["map"] = std::move(map);
    page.styles.emplace_back("map.css");
    page.scripts.emplace_back("map.js");
    page.wide = true;
  }
  if (!now.over) page.scripts.emplace_back("orders.js");
  return show(visit, std::move(page));
}

net::Response turned_down(const Visit& visit, const Refusal& refusal) {
  // The turn may have been resolved since this request came in.
  Visit later = visit;
  later.situation = visit.host.situation(visit.caller);
  std::string error = refusal.what();
  if (!later.situation.over && later.situation.turn != visit.field("turn")) {
    error = fmt::format(
        "The turn was resolved while you were writing, so these orders were not saved. It is now {}. "
        "Read them again, and save them if they still suit.",
        later.situation.turn_title);
  }
  return order_page(later, Unsaved{visit.field("text"), error, status_for(refusal.cause())});
}

/// So that a page left open does not replace, unseen, what was saved from another.
void require_sheet_seen(const Visit& visit) {
  const std::string seen = visit.field("revision");
  if (seen.empty() || visit.field("turn") != visit.situation.turn) return;
  const host::Acknowledgement pad = visit.host.reviewed_sheet(visit.caller);
  if (seen == std::to_string(pad.revision) || pad.as_text() == visit.field("text")) return;
  std::string readings;
  for (const Reading& order : pad.receipt.orders) readings += ' ' + order.reading;
  throw Refusal(Cause::conflict,
                "Not saved: other orders were saved after you opened this page. Save again to replace them." +
                    (readings.empty() ? "" : " They are:" + readings));
}

}  // namespace

net::Response orders(const Visit& visit) { return order_page(visit, std::nullopt); }

net::Response orders_unsaved(const Visit& visit, const std::string& text, const std::string& error) {
  return order_page(visit, Unsaved{text, error});
}

net::Response save_orders(const Visit& visit) {
  host::Acknowledgement answer;
  try {
    require_sheet_seen(visit);
    answer = visit.host.submit(visit.caller, {.turn = visit.field("turn"), .orders = visit.field("text")});
  } catch (const Refusal& refusal) {
    return turned_down(visit, refusal);
  }
  std::string news;
  for (const Event& event : answer.events) news += event.text + ' ';
  // A text that only acts at once leaves the sheet alone, so its mistakes are kept nowhere.
  const std::string saved = visit.host.sheet(visit.caller).as_text();
  std::string unkept;
  for (const Problem& problem : answer.receipt.problems) {
    if (saved != visit.field("text") && saved.find(problem.source) == std::string::npos)
      unkept += '\n' + problem.source;
  }
  if (unkept.empty()) return redirect(visit, visit.url("orders"), news);
  return order_page(visit,
                    Unsaved{saved + unkept, news + "The rest could not be done. It is still in the box."});
}

net::Response check_orders(const Visit& visit) {
  try {
    require_sheet_seen(visit);
    receipt_for(visit, visit.field("turn"), visit.field("text"));
  } catch (const Refusal& refusal) {
    return turned_down(visit, refusal);
  }
  return order_page(visit, Unsaved{visit.field("text")});
}

net::Response read_back(const Visit& visit) {
  Json answer;
  try {
    const Receipt receipt = receipt_for(visit, visit.field("turn"), visit.field("text"));
    answer = {{"html", fragment(visit, "read_back.html", read_back_json(receipt))},
              {"orders", orders_for_script(receipt)}};
  } catch (const Refusal& refusal) {
    answer = {{"error", refusal.what()}, {"moved_on", refusal.cause() == Cause::conflict}};
  }
  return {.content_type = "application/json",
          .body = answer.dump(-1, ' ', false, Json::error_handler_t::replace)};
}

}  // namespace cursus::web::pages
