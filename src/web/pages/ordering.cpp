#include "web/pages/ordering.hpp"

#include <algorithm>

#include "cursus/core/strings.hpp"
#include "cursus/host/answering.hpp"
#include "cursus/host/calendar.hpp"
#include "cursus/host/lookups.hpp"
#include "cursus/text/numbers.hpp"

namespace cursus::web {
namespace {

/// What these orders would do now, and the game's questions that they answer.
Json acts_shown(const Game& game, const Seat& seat, const std::vector<Json>& acts) {
  Json shown{{"orders", acts}, {"questions", Json::array()}};
  for (const Reading& act : game.check(seat, acts).orders) shown["readings"].push_back(act.reading);
  const auto table = game.pages().tabletop();
  for (const Prompt& prompt : game.prompts()) {
    const std::string battle = table && prompt.seat == seat ? table->battle_of(prompt.id) : "";
    const auto answers = [&](const Json& act) {
      return act.contains("battle") && act.at("battle") == battle;
    };
    if (std::ranges::any_of(acts, answers)) shown["questions"].push_back(prompt.question);
  }
  return shown;
}

Refusal nothing_stands(const Receipt& receipt) {
  std::string causes;
  for (const Problem& problem : receipt.problems) causes += ' ' + problem.message;
  for (const Answer& answer : receipt.answers) causes += ' ' + answer.text;
  return {Cause::impossible,
          "Nothing was changed." + (causes.empty() ? " There is no new order here." : causes)};
}

}  // namespace

host::SheetSeen sheet_seen(const Visit& visit) {
  return {.turn = visit.field("turn"),
          .revision = text::number_from_digits(visit.field("revision")),
          .on_page = true};
}

host::Submission amendment(const Visit& visit, std::string text) {
  return {.turn = visit.field("turn"), .orders = std::move(text), .amends = true, .on_page = true};
}

std::optional<net::Response> ask_first(const Visit& visit, host::Submission& submission,
                                       std::string_view page) {
  const host::Acknowledgement plan = visit.host.check(visit.caller, submission);
  std::vector<Json> acts;
  Json values{{"page", page}, {"is_text", !submission.amends}, {"has_box", page == "orders"}};
  for (const Reading& order : plan.receipt.orders) {
    if (!order.at_once) continue;
    acts.push_back(order.order);
    values["acts"].push_back(order.reading);
  }
  const bool says_none = plan.receipt.no_orders && plan.receipt.problems.empty();
  const bool seals = submission.amends
                         ? !plan.changes.empty()
                         : !plan.receipt.orders.empty() || is_blank(std::get<std::string>(submission.orders));
  if (acts.empty() && !seals && !says_none && plan.lodged.empty()) throw nothing_stands(plan.receipt);
  // Where there are no sheets every order acts at once, as the page says beside Send.
  if (acts.empty() || (!visit.situation.has_sheets && visit.field("tap").empty())) return std::nullopt;

  const Seat& seat = visit.caller.seat;
  const Json shown = acts_shown(*host::Lookups(visit.host).game_of(visit.caller), seat, acts);
  const std::string id = host::id_of_shown(shown.dump());
  if (visit.field("shown") == id) {
    submission.require_shown = [=](const Game& game) {
      if (acts_shown(game, seat, acts) != shown) throw host::stale_answer();
    };
    return std::nullopt;
  }
  values.update({{"shown", id},
                 {"questions", shown.at("questions")},
                 {"error", visit.field("shown").empty() ? "" : host::stale_answer().what()}});
  for (const auto& [name, value] : visit.form) {
    if (name != "csrf" && name != "shown") values["fields"].push_back({{"name", name}, {"value", value}});
  }
  return show(visit, {.file = "ask_first.html", .title = "This acts at once", .values = std::move(values)});
}

std::string news_of(const host::Acknowledgement& done) {
  std::string news;
  for (const host::SheetChange& change : done.changes) {
    if (change.kind != host::SheetChange::Kind::unchanged) news += change.words() + ' ';
  }
  for (const host::Lodging& lodging : done.lodged) {
    for (const std::string& words : host::lodging_in_words(lodging)) news += words + ' ';
  }
  for (const Event& event : done.events) news += event.text + ' ';
  for (const Reading& order : done.receipt.orders) {
    if (order.at_once && done.events.empty()) news += "Done: " + order.reading + ' ';
  }
  return news.empty() ? "Your orders are as they were." : news;
}

std::optional<std::string> remove_or_undo(const Visit& visit) {
  if (!visit.field("undo").empty())
    return "Undone. " + news_of(visit.host.undo_edit(visit.caller, sheet_seen(visit)));
  const std::string id = visit.field("remove");
  if (id.empty()) return std::nullopt;
  // An id names one order for good, so it needs no revision.
  return news_of(visit.host.remove_order(visit.caller, {.turn = visit.field("turn"), .on_page = true}, id));
}

net::Response order_and_return(const Visit& visit, const std::string& sentence, std::string_view page) {
  host::Submission submission = amendment(visit, sentence);
  if (auto question = ask_first(visit, submission, page)) return std::move(*question);
  const host::Acknowledgement done = visit.host.submit(visit.caller, submission);
  if (!done.receipt.problems.empty()) throw Refusal(Cause::impossible, done.receipt.problems.front().message);
  return redirect(visit, visit.url(page), news_of(done));
}

}  // namespace cursus::web
