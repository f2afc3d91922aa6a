#include "web/pages/orders.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cursus/core/strings.hpp"
#include "cursus/host/bots.hpp"
#include "cursus/host/calendar.hpp"
#include "cursus/host/lookups.hpp"
#include "cursus/host/receipt_json.hpp"
#include "web/pages/board.hpp"
#include "web/pages/ordering.hpp"

namespace cursus::web::pages {
namespace {

/// What the page says to a form, and the text that it gives back to it.
struct Reply {
  std::string typed;
  std::string news;
  std::string error;
  int status = 200;
};

bool edits_whole(const Visit& visit) { return !visit.fields("text").empty(); }
std::string typed_in(const Visit& visit) { return visit.field(edits_whole(visit) ? "text" : "sentence"); }

/// How the text would be read now, and what it would do to the sheet.
Json preview_json(const Visit& visit, const std::string& typed) {
  if (is_blank(typed) || visit.situation.over || typed.size() > host::max_text_bytes) return nullptr;
  host::Acknowledgement plan;
  try {
    plan = visit.host.check(visit.caller,
                            {.turn = visit.situation.turn, .orders = typed, .amends = !edits_whole(visit)});
  } catch (const Refusal& refusal) {
    return read_back_json({.problems = {{.message = refusal.what()}}});
  }
  Receipt shown{
      .problems = plan.receipt.problems, .remarks = plan.receipt.remarks, .answers = plan.receipt.answers};
  for (const Reading& order : plan.receipt.orders) {
    if (order.at_once || std::ranges::count(plan.changes, order.id, &host::SheetChange::id) > 0)
      shown.orders.push_back(order);
  }
  if (!visit.situation.has_sheets) shown.warnings = plan.receipt.warnings;
  for (const host::SheetChange& change : plan.changes) {
    const std::string& lost = change.kind == host::SheetChange::Kind::removed ? change.sentence : change.was;
    if (!lost.empty()) shown.warnings.push_back({.message = "It would take off your sheet: " + lost});
    if (change.kind == host::SheetChange::Kind::still_stands)
      shown.warnings.push_back({.message = change.words()});
  }
  for (const host::Lodging& lodging : plan.lodged)
    shown.warnings.push_back(
        {.message = fmt::format("It would change what is lodged for {}.", lodging.title)});
  return read_back_json(shown, !edits_whole(visit));
}

void add_prompts(const Visit& visit, const Tabletop* table, Json& values) {
  for (const Prompt& prompt : visit.situation.prompts) {
    values[prompt.wants_sheet ? "asks" : "prompts"].push_back(
        {{"question", prompt.question},
         {"by_default", prompt.by_default},
         {"example", prompt.example},
         {"battle", table != nullptr ? net::percent_encoded(table->battle_of(prompt.id)) : ""}});
  }
}

Json sheet_json(host::Acknowledgement sheet) {
  Json values{{"revision", sheet.revision}, {"seen", fmt::format("{} {}", sheet.revision, sheet.turn)},
              {"text", sheet.as_text()},    {"sent", sheet.sent},
              {"ready", sheet.ready},       {"can_undo", sheet.can_undo}};
  for (const Reading& order : std::exchange(sheet.receipt.orders, {})) {
    values["orders"].push_back({{"id", order.id},
                                {"sentence", order.sentence},
                                {"reading", order.reading},
                                {"carried", order.carried}});
    sheet.receipt.no_orders = false;
  }
  values.update(host::lasting_json(sheet.lasting));
  values["only_carried"] = sheet.silent && sheet.sent && !sheet.ready;
  values["held"] = sheet.held;
  values["held_text"] = fmt::format("{}", fmt::join(sheet.held, "\n"));
  std::erase_if(sheet.receipt.warnings,
                [&](const Problem& warning) { return std::ranges::count(sheet.held, warning.source) > 0; });
  if (!sheet.sent) sheet.receipt.warnings.clear();
  values["remarks"] = read_back_json(sheet.receipt, true);
  return values;
}

net::Response order_page(const Visit& visit, const std::optional<Reply>& reply) {
  const host::Situation& now = visit.situation;
  const host::BotRoster bots = host::bot_roster(visit.host, visit.caller);
  const auto table = host::Lookups(visit.host).tabletop(visit.caller);
  Page page{.file = "orders.html",
            .title = "Orders",
            .values = sheet_json(visit.host.reviewed_sheet(visit.caller)),
            .styles = {"orders.css"}};
  Json& values = page.values;
  values.update({{"deadline", now.deadline ? time_json(*now.deadline) : Json()},
                 {"over", now.over},
                 {"has_sheets", now.has_sheets},
                 {"winners", now.names_of(now.winners)},
                 {"treasury", table ? table->treasury(visit.caller.seat) : ""},
                 {"bot_drafts", bots.available},
                 {"solo", bots.solo},
                 {"bot_plays", std::ranges::count(bots.seats, visit.caller.seat) > 0}});
  add_prompts(visit, table.get(), values);
  for (const host::Lodging& lodging : host::Calendars(visit.host).lodged(visit.caller)) {
    if (!lodging.lodged_at) continue;
    values["lodged"].push_back(
        {{"title", lodging.title}, {"text", lodging.text}, {"faulty", !lodging.advice.problems.empty()}});
  }
  if (reply) {
    values.update({{"news", reply->news}, {"error", reply->error}, {"typed", reply->typed}});
    values[edits_whole(visit) ? "editing" : "adding"] = {{"preview", preview_json(visit, reply->typed)}};
    if (edits_whole(visit)) values["text"] = reply->typed;
    page.status = reply->status;
  }
  if (std::string map = order_map(visit); !map.empty()) {
    values["map"] = std::move(map);
    page.styles.emplace_back("map.css");
    page.scripts.emplace_back("map.js");
    page.wide = true;
  }
  if (!now.over) page.scripts.emplace_back("orders.js");
  return show(visit, std::move(page));
}

/// The text names the sheet that it was made from, which may be older than the page that sends it.
host::Submission whole_text(const Visit& visit) {
  host::Submission whole{.turn = visit.field("turn"), .orders = visit.field("text"), .on_page = true};
  const std::string seen = visit.field("seen");
  if (seen.empty()) return whole;
  const host::Acknowledgement sheet = visit.host.sheet(visit.caller);
  if (seen != fmt::format("{} {}", sheet.revision, sheet.turn))
    throw Refusal(Cause::conflict,
                  "Not saved: your sheet or the turn has changed since you began this text. Under it is what "
                  "saving it again would do.");
  whole.replaces = sheet.revision;
  return whole;
}

net::Response take_text(const Visit& visit, host::Submission submission) {
  if (auto question = ask_first(visit, submission, "orders")) return std::move(*question);
  const host::Acknowledgement done = visit.host.submit(visit.caller, submission);
  const bool is_tap = !visit.field("tap").empty();
  if (done.receipt.problems.empty())
    return is_tap ? back_to_orders(visit, news_of(done))
                  : redirect(visit, visit.url("orders"), news_of(done));
  // What was taken must not be offered again.
  std::string rest = edits_whole(visit) ? done.as_text() : is_tap ? typed_in(visit) + '\n' : "";
  for (const Problem& problem : done.receipt.problems) {
    if (rest.find(problem.source) == std::string::npos) rest += problem.source + '\n';
  }
  return order_page(as_it_stands(visit),
                    Reply{rest, news_of(done), "The rest was not taken. It is still in the box."});
}

/// It is a tap that also takes out of the box the sentence which it mends.
net::Response take_offer(Visit visit, const std::string& offer) {
  std::string typed = typed_in(visit);
  for (const Problem& problem : visit.host.check(visit.caller, amendment(visit, typed)).receipt.problems) {
    const std::size_t at = typed.find(problem.source);
    if (at != std::string::npos && std::ranges::count(problem.suggestions, offer, &Suggestion::sentence) > 0)
      typed.erase(at, problem.source.size());
  }
  std::erase_if(visit.form,
                [](const auto& field) { return field.first == "offer" || field.first == "sentence"; });
  visit.form.insert(visit.form.end(), {{"tap", offer}, {"sentence", typed}});
  return take_text(visit, amendment(visit, offer));
}

}  // namespace

net::Response orders(const Visit& visit) { return order_page(visit, std::nullopt); }

net::Response back_to_orders(const Visit& visit, const std::string& notice) {
  if (is_blank(typed_in(visit))) return redirect(visit, visit.url("orders"), notice);
  return order_page(as_it_stands(visit), Reply{typed_in(visit), notice});
}

net::Response orders_refused(const Visit& visit, const Refusal& refusal) {
  const Visit later = as_it_stands(visit);
  std::string error = refusal.what();
  if (!later.situation.over && later.situation.turn != visit.field("turn"))
    error = fmt::format("The turn was resolved meanwhile, so nothing was changed. It is now {}.",
                        later.situation.turn_title);
  return order_page(later, Reply{typed_in(visit), "", error, status_for(refusal.cause())});
}

void require_empty_box(const Visit& visit) {
  if (!is_blank(typed_in(visit)))
    throw Refusal(Cause::impossible, "What is in the box is not on your sheet. Add it or clear it first.");
}

net::Response save_orders(const Visit& visit) {
  try {
    if (const auto news = remove_or_undo(visit)) return back_to_orders(visit, *news);
    if (const std::string ready = visit.field("ready"); !ready.empty()) {
      if (ready == "yes") require_empty_box(visit);
      visit.host.set_ready(visit.caller, sheet_seen(visit), ready == "yes");
      return back_to_orders(visit, ready == "yes" ? "You are ready." : "You are not ready.");
    }
    if (const std::string offer = visit.field("offer"); !offer.empty()) return take_offer(visit, offer);
    if (edits_whole(visit)) return take_text(visit, whole_text(visit));
    const std::string tap = visit.field("tap");
    return take_text(visit, amendment(visit, tap.empty() ? typed_in(visit) : tap));
  } catch (const Refusal& refusal) {
    return orders_refused(visit, refusal);
  }
}

net::Response check_orders(const Visit& visit) {
  try {
    if (edits_whole(visit)) whole_text(visit);
    return order_page(visit, Reply{typed_in(visit)});
  } catch (const Refusal& refusal) {
    return orders_refused(visit, refusal);
  }
}

net::Response read_back(const Visit& visit) {
  const Json preview = preview_json(visit, typed_in(visit));
  return {.content_type = "text/html; charset=utf-8",
          .body = preview.is_null() ? "" : fragment(visit, "preview_orders.html", preview)};
}

}  // namespace cursus::web::pages
