// One order at a time onto a sheet, or off it, with the rest left as it was written.

#include <algorithm>
#include <mutex>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/quartermaster.hpp"

namespace cursus::host {
namespace {

/// A sheet is read and then replaced. Two such changes take turns, and one that a mail overtakes is refused.
std::mutex& amending() {
  static std::mutex mutex;
  return mutex;
}

Topic topic_in(const TableTop* table, const Json& order) {
  return table == nullptr ? Topic{} : table->topic_of(order);
}

/// Where `source` stands as a whole sentence: "Build a temple" is also in "Don't Build a temple".
std::string without_sentence(const Game& game, const Seat& seat, const std::string& text,
                             const std::string& source) {
  const auto uses = [&](const std::string& sheet) {
    return std::ranges::count(game.read(seat, sheet).orders, source, &Reading::source);
  };
  const auto before = uses(text);
  for (auto at = text.find(source); at != std::string::npos; at = text.find(source, at + 1)) {
    const std::size_t end = at + source.size();
    const bool whole_line = (at == 0 || text[at - 1] == '\n') && end < text.size() && text[end] == '\n';
    std::string rest = text.substr(0, at) + text.substr(end + (whole_line ? 1 : 0));
    if (uses(rest) < before) return rest;
  }
  throw Refusal(Cause::impossible,
                fmt::format("Your orders have {}. Change that on the Orders page.", quoted_briefly(source)));
}

/// A sheet being changed: its text, or its typed orders if it came as JSON.
struct Redraft {
  const Game& game;
  const Seat& seat;
  OrderPad pad;
  std::vector<Reading> kept = pad.receipt.orders;
  bool typed = pad.text.empty() && !kept.empty();

  void remove(const Reading& reading) {
    if (!typed) pad.text = without_sentence(game, seat, pad.text, reading.source);
    kept.erase(std::ranges::find(kept, reading.source, &Reading::source));
  }

  [[nodiscard]] std::vector<Json> kept_orders() const {
    std::vector<Json> orders;
    orders.reserve(kept.size() + 1);
    for (const Reading& reading : kept) orders.push_back(reading.order);
    return orders;
  }

  /// The blank line keeps the sentence apart from one that has no full stop.
  [[nodiscard]] std::string text_with(const std::string& sentence) const {
    std::string text = pad.text.substr(0, pad.text.find_last_not_of(" \n\r") + 1);
    if (text.empty() || text == "No orders." || text == "No orders") return sentence + '\n';
    return text + (text.ends_with('.') ? "\n" : "\n\n") + sentence + '\n';
  }

  [[nodiscard]] Receipt read(const Submission& submission) const {
    if (const auto* text = std::get_if<std::string>(&submission.orders)) return game.read(seat, *text);
    return game.check(seat, std::get<std::vector<Json>>(submission.orders));
  }

  /// Refuses a sheet that has lost an order, or has a problem that it did not have before.
  void require_whole(const Receipt& after, std::size_t added) const {
    for (const Problem& problem : after.problems) {
      if (std::ranges::count(pad.receipt.problems, problem.source, &Problem::source) > 0) continue;
      const bool is_old = std::ranges::count(kept, problem.source, &Reading::source) > 0;
      throw Refusal(Cause::impossible, is_old ? fmt::format("Your orders have {}, which would then fail. {}",
                                                            quoted_briefly(problem.source), problem.message)
                                              : problem.message);
    }
    if (after.orders.size() >= kept.size() + added) return;
    throw Refusal(Cause::impossible,
                  "That does not fit with the rest of your orders. Write it on the Orders page.");
  }
};

Reading the_one_order(const Receipt& receipt) {
  if (!receipt.problems.empty()) throw Refusal(Cause::impossible, receipt.problems.front().message);
  if (receipt.orders.size() != 1) throw Refusal(Cause::impossible, "Choose one thing to order first.");
  return receipt.orders.front();
}

struct Plan {
  Amendment amendment;
  Submission submission;
};

Plan plan_amendment(Redraft draft, const std::string& turn, const std::string& sentence) {
  Plan plan{.amendment = {.added = the_one_order(draft.game.read(draft.seat, sentence))},
            .submission = {.turn = turn, .orders = sentence}};
  Reading& added = plan.amendment.added;
  if (added.at_once) return plan;
  const auto table = draft.game.table_top();
  const std::string topic = topic_in(table.get(), added.order).key;
  for (const Reading& old : draft.pad.receipt.orders) {
    if (topic.empty() || topic_in(table.get(), old.order).key != topic) continue;
    draft.remove(old);
    plan.amendment.replaced.push_back(old);
  }
  if (draft.typed) {
    std::vector<Json> orders = draft.kept_orders();
    orders.push_back(added.order);
    plan.submission.orders = std::move(orders);
  } else {
    plan.submission.orders = draft.text_with(sentence);
  }
  const Receipt after = draft.read(plan.submission);
  draft.require_whole(after, 1);
  added = after.orders.back();
  for (const Problem& warning : after.warnings) {
    if (std::ranges::count(draft.pad.receipt.warnings, warning.message, &Problem::message) == 0)
      plan.amendment.warnings.push_back(warning);
  }
  return plan;
}

/// Says so before anything that the new turn would find wrong with an old form.
void require_present_turn(Host& host, const Caller& caller, const std::string& turn) {
  static_cast<void>(host.check(caller, {.turn = turn, .orders = std::string()}));
}

}  // namespace

std::vector<Standing> Quartermaster::sheet(const Caller& caller) {
  const auto table = table_top(caller);
  std::vector<Standing> orders;
  for (const Reading& reading : host_.order_pad(caller).receipt.orders)
    orders.push_back({reading, topic_in(table.get(), reading.order)});
  return orders;
}

Amendment Quartermaster::preview(const Caller& caller, const std::string& turn, const std::string& sentence) {
  require_present_turn(host_, caller, turn);
  return plan_amendment({*game_of(caller), caller.seat, host_.order_pad(caller)}, turn, sentence).amendment;
}

Amendment Quartermaster::add(const Caller& caller, const std::string& turn, const std::string& sentence) {
  const std::lock_guard guard(amending());
  require_present_turn(host_, caller, turn);
  const OrderPad pad = host_.order_pad(caller);
  Plan plan = plan_amendment({*game_of(caller), caller.seat, pad}, turn, sentence);
  if (plan.amendment.added.at_once)
    return {.added = the_one_order(host_.act(caller, plan.submission).receipt)};
  plan.submission.replaces = pad.revision;
  host_.submit(caller, plan.submission);
  return plan.amendment;
}

void Quartermaster::withdraw(const Caller& caller, const std::string& turn, const std::string& source) {
  const std::lock_guard guard(amending());
  require_present_turn(host_, caller, turn);
  const auto game = game_of(caller);
  Redraft draft{*game, caller.seat, host_.order_pad(caller)};
  const auto reading = std::ranges::find(draft.pad.receipt.orders, source, &Reading::source);
  if (reading == draft.pad.receipt.orders.end())
    throw Refusal(Cause::conflict, "That is not in your orders any more.");
  draft.remove(*reading);
  Submission submission{.turn = turn, .orders = draft.pad.text, .replaces = draft.pad.revision};
  if (draft.typed && !draft.kept.empty()) submission.orders = draft.kept_orders();
  draft.require_whole(draft.read(submission), 0);
  host_.submit(caller, submission);
}

}  // namespace cursus::host
