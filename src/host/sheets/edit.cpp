#include "host/sheets/edit.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "host/sheets/amending.hpp"
#include "host/turns/waiting.hpp"

namespace cursus::host {
namespace {

/// Each one stores a snapshot while every other campaign's writes wait.
constexpr std::size_t max_acts = 30;

constexpr const char* nothing_stood =
    "No order stands, so you count as not having written this turn. Send your orders again, or write "
    "\"No orders\".";
constexpr const char* belongs_on_the_sheet =
    "This does not act at once, so it was not taken. Send it with your sheet for the turn (PUT /orders).";

/// A text that is no sheet gets no warnings about idle forces and the like.
std::vector<Problem> warnings_about(const std::vector<Reading>& acts, std::vector<Problem> warnings) {
  std::erase_if(warnings, [&](const Problem& warning) {
    return std::ranges::count(acts, warning.source, &Reading::source) == 0;
  });
  return warnings;
}

/// What a text leaves on a sheet even if it changes no order.
void take_comments(Receipt& sheet, Receipt& read) {
  sheet.problems = std::move(read.problems);
  sheet.remarks = std::move(read.remarks);
  sheet.answers = std::move(read.answers);
}

Plan plan_acts(const Sheet& before, Receipt read) {
  Plan plan{.sheet = {.revision = before.revision}, .at_once = take_acts(read)};
  take_comments(plan.sheet.receipt, read);
  std::vector<Problem>& problems = plan.sheet.receipt.problems;
  for (const Reading& sealed : read.orders) problems.push_back({sealed.source, belongs_on_the_sheet});
  if (read.no_orders) problems.push_back({"No orders", belongs_on_the_sheet});
  plan.remarks = warnings_about(plan.at_once, std::move(read.warnings));
  if (plan.at_once.empty() && problems.empty() && plan.sheet.receipt.answers.empty())
    plan.remarks.push_back({.message = "There is no order here, so nothing was done."});
  return plan;
}

/// Gives each new order of `after` its id, which is that of its twin if `before` has one, and says what
/// changed.
std::vector<SheetChange> compare(const Game& game, const Seat& seat, const Sheet& before, Sheet& after) {
  using enum SheetChange::Kind;
  std::vector<Reading>& orders = after.receipt.orders;
  std::vector<Reading> gone = before.receipt.orders;
  std::erase_if(gone,
                [&](const Reading& old) { return std::ranges::count(orders, old.id, &Reading::id) > 0; });
  std::vector<SheetChange> changes;
  std::vector<Reading*> fresh;
  for (Reading& order : orders) {
    if (std::ranges::count(before.receipt.orders, order.id, &Reading::id) > 0) continue;
    if (const auto twin = std::ranges::find(gone, order.order, &Reading::order); twin != gone.end()) {
      order.id = twin->id;
      changes.push_back({.kind = unchanged, .id = order.id, .sentence = order.sentence});
      gone.erase(twin);
    } else {
      fresh.push_back(&order);
    }
  }
  std::vector<Matter> matters;
  matters.reserve(gone.size());
  for (const Reading& old : gone) matters.push_back(game.language().matter_of(seat, old.order));
  std::vector<bool> is_told(gone.size());
  for (Reading* order : fresh) {
    if (order->id.starts_with(new_line_mark)) order->id = fmt::format("o{}", ++after.ids_used);
    const Matter matter = game.language().matter_of(seat, order->order);
    SheetChange change{.kind = added, .id = order->id, .sentence = order->sentence};
    for (std::size_t i = 0; i < gone.size(); ++i) {
      if (is_told[i] || !matter.is_shared_with(matters[i])) continue;
      is_told[i] = true;
      change.kind = replaced;
      change.was += (change.was.empty() ? "" : " ") + gone[i].sentence;
    }
    changes.push_back(std::move(change));
  }
  for (std::size_t i = 0; i < gone.size(); ++i) {
    if (!is_told[i]) changes.push_back({.kind = removed, .id = gone[i].id, .sentence = gone[i].sentence});
  }
  return changes;
}

/// Notes which mail each order came by.
void mark_mailed(Sheet& sheet, const std::vector<SheetChange>& changes, const std::optional<Postmark>& mail) {
  for (const SheetChange& change : changes) {
    sheet.mailed.erase(change.id);
    if (mail) sheet.mailed[change.id] = {.dated = mail->dated, .revision = sheet.revision};
  }
  std::erase_if(sheet.mailed, [&](const auto& entry) {
    return std::ranges::count(sheet.receipt.orders, entry.first, &Reading::id) == 0;
  });
}

/// An order that waits, or is held, gives way to one on the sheet. `withdrawn` has ids of those that wait.
void clear_the_way(const Language& language, const Seat& seat, const std::set<std::string>& withdrawn,
                   Plan& plan) {
  const std::vector<Reading>& orders = plan.sheet.receipt.orders;
  std::erase_if(plan.sheet.lasting.waiting, [&](const Reading& order) {
    if (!withdrawn.contains(order.id) && !is_settled_by(language, seat, order.order, orders)) return false;
    plan.changes.push_back({.kind = SheetChange::Kind::removed, .id = order.id, .sentence = order.sentence});
    return true;
  });
  std::erase_if(plan.sheet.held, [&](const Reading& order) {
    return order.order.is_null() ? std::ranges::count(orders, order.sentence, &Reading::source) > 0
                                 : is_settled_by(language, seat, order.order, orders);
  });
}

/// The next revision, which has the sealed orders of `read`.
Plan revise(const Game& game, const Seat& seat, const Sheet& before, const Edit& edit, Receipt read,
            const std::set<std::string>& withdrawn = {}) {
  Plan plan{.sheet = before, .touches_sheet = true, .at_once = take_acts(read)};
  Sheet& sheet = plan.sheet;
  ++sheet.revision;
  sheet.undoes_to = before.revision;
  sheet.silent = sheet.is_unchanged_by_last_text = false;
  sheet.stood_in = edit.stands_in;
  sheet.receipt = std::move(read);
  add_sentences(game, seat, sheet.receipt.orders);
  plan.changes = compare(game, seat, before, sheet);
  mark_mailed(sheet, plan.changes, edit.mail);
  clear_the_way(game.language(), seat, withdrawn, plan);
  return plan;
}

/// The sheet stays, and has this text's problems.
Plan leave(const Sheet& before, Receipt read) {
  Plan plan{.sheet = before, .touches_sheet = true, .at_once = take_acts(read)};
  take_comments(plan.sheet.receipt, read);
  plan.sheet.is_unchanged_by_last_text = true;
  plan.remarks = warnings_about(plan.at_once, std::move(read.warnings));
  return plan;
}

Plan plan_replacement(const Game& game, const Seat& seat, const Sheet& before, const Edit& edit) {
  std::set<std::string> withdrawn;
  for (const Reading& order : before.lasting.waiting) {
    if (edit.alone.cancels_all) withdrawn.insert(order.id);
  }
  Plan plan = revise(game, seat, before, edit, edit.alone, withdrawn);
  Sheet& sheet = plan.sheet;
  sheet.sent = !sheet.receipt.orders.empty() || sheet.receipt.no_orders;
  sheet.ready = sheet.sent && !edit.on_page;
  sheet.typed = edit.text;
  sheet.cancelled.clear();
  if (sheet.sent && !edit.stands_in) sheet.held.clear();
  if (!sheet.sent && !edit.on_page) sheet.receipt.warnings.push_back({.message = nothing_stood});
  return plan;
}

Plan plan_amendment(const Game& game, const Seat& seat, const Sheet& before, const Edit& edit) {
  Amended amended = amend(game, seat, before, edit);
  const bool answers = amended.gives_orders || edit.alone.no_orders || edit.alone.cancels_all;
  const bool is_late = !amended.not_applied.empty() && !amended.changes_orders;
  Plan plan = leave(before, amended.receipt);
  if (amended.changes_orders || !amended.cancelled.empty() || (answers && !is_late && !before.ready)) {
    plan = revise(game, seat, before, edit, std::move(amended.receipt), amended.withdrawn);
    Sheet& sheet = plan.sheet;
    sheet.sent = before.sent || answers;
    const bool repeats = std::ranges::all_of(
        plan.changes, [](const SheetChange& change) { return change.kind == SheetChange::Kind::unchanged; });
    sheet.ready = edit.on_page ? before.ready && repeats : before.ready || answers;
    sheet.receipt.no_orders = sheet.sent && sheet.receipt.orders.empty();
    // A text can be checked against its orders only if it gives them all by itself.
    const bool is_whole =
        before.receipt.orders.empty() && before.lasting.waiting.empty() && amended.not_applied.empty();
    sheet.typed = is_whole ? edit.text : std::nullopt;
    for (const Json& order : amended.cancelled) {
      std::erase_if(sheet.cancelled, [&](const Cancellation& old) {
        return old.order == order && old.mail.dated <= edit.mail.value().dated;
      });
      sheet.cancelled.push_back({order, {.dated = edit.mail.value().dated, .revision = sheet.revision}});
    }
  }
  plan.changes.insert(plan.changes.begin(), amended.not_applied.begin(), amended.not_applied.end());
  for (const Reading& order : plan.sheet.receipt.orders) {
    if (std::ranges::count(edit.instructions.doubted, order.order) > 0)
      plan.changes.insert(
          plan.changes.begin(),
          {.kind = SheetChange::Kind::still_stands, .id = order.id, .sentence = order.sentence});
  }
  if (!plan.sheet.sent && plan.at_once.empty() && !edit.on_page)
    plan.remarks.push_back({.message = nothing_stood});
  if (edit.alone.no_orders && !is_late && !plan.sheet.receipt.orders.empty())
    plan.remarks.push_back(
        {.message = R"(Your earlier orders stand. To withdraw them, write "Cancel all orders".)"});
  return plan;
}

}  // namespace

bool Edit::says_anything() const {
  return !instructions.lines.empty() || !alone.problems.empty() || alone.no_orders || alone.cancels_all ||
         !lodgements.empty() || !instructions.warnings.empty() || !instructions.answers.empty() ||
         !instructions.doubted.empty();
}

void check_size(const Submission& submission) {
  const auto* text = std::get_if<std::string>(&submission.orders);
  const std::size_t size =
      text != nullptr ? text->size() : Json(std::get<std::vector<Json>>(submission.orders)).dump().size();
  if (size <= max_text_bytes) return;
  throw Refusal(Cause::too_large,
                fmt::format("The orders are too long: {} bytes, and the limit is {}.", size, max_text_bytes));
}

Edit edit_from(const Game& game, const Seat& seat, Edit::Kind kind, Instructions instructions) {
  int count = 0;
  for (Instruction& line : instructions.lines) {
    if (line.id.empty()) line.id = fmt::format("{}{}", new_line_mark, ++count);
  }
  Receipt alone = game.review(seat, instructions);
  return {.kind = kind, .instructions = std::move(instructions), .alone = std::move(alone)};
}

Edit read_edit(const Game& game, const Seat& seat, Edit::Kind kind, const Submission& submission) {
  check_size(submission);
  const auto* text = std::get_if<std::string>(&submission.orders);
  Edit edit = edit_from(game, seat, kind,
                        text != nullptr ? game.language().read(seat, *text, {})
                                        : instructions_of(std::get<std::vector<Json>>(submission.orders)));
  if (text != nullptr) edit.text = *text;
  return edit;
}

Plan plan_edit(const Game& game, const Seat& seat, const Sheet& before, const Edit& edit) {
  const Receipt& alone = edit.alone;
  const bool is_a_sheet = alone.no_orders || !std::ranges::all_of(alone.orders, &Reading::at_once);
  Plan plan;
  if (edit.kind == Edit::Kind::act || seat == coordinator_seat ||
      (!is_a_sheet && !takes_sheets(game.prompts()))) {
    plan = plan_acts(before, alone);
  } else if (edit.kind == Edit::Kind::amend) {
    plan = plan_amendment(game, seat, before, edit);
  } else if (is_a_sheet || (alone.orders.empty() && edit.lodgements.empty())) {
    plan = plan_replacement(game, seat, before, edit);
  } else {
    plan = leave(before, alone);
  }
  add_sentences(game, seat, plan.at_once);
  plan.lodgements = edit.lodgements;
  if (std::ranges::any_of(plan.lodgements, &Lodgement::is_late))
    plan.remarks.push_back({.message = std::string(later_mail_stands)});
  // Before anything acts, so that the refusal leaves nothing done.
  if (plan.touches_sheet) require_room(plan.sheet);
  return plan;
}

std::vector<Reading> take_acts(Receipt& receipt) {
  std::vector<Reading> acts;
  std::ranges::copy_if(receipt.orders, std::back_inserter(acts), &Reading::at_once);
  std::erase_if(receipt.orders, [](const Reading& reading) { return reading.at_once; });
  for (Reading& act : acts) act.id.clear();
  if (acts.size() <= max_acts) return acts;
  receipt.problems.push_back(
      {.source = acts[max_acts].source,
       .message = fmt::format(
           "One text can have {} orders that act at once. Send this one and those after it again.",
           max_acts)});
  acts.resize(max_acts);
  return acts;
}

bool is_settled_by(const Language& language, const Seat& seat, const Json& order,
                   const std::vector<Reading>& orders) {
  if (orders.empty()) return false;
  const Matter matter = language.matter_of(seat, order);
  return std::ranges::any_of(orders, [&](const Reading& other) {
    return other.order == order || matter.is_shared_with(language.matter_of(seat, other.order));
  });
}

Receipt with_review(std::vector<Reading> orders, Receipt review) {
  for (Reading& order : orders) {
    const auto fresh = std::ranges::find(review.orders, order.id, &Reading::id);
    if (fresh != review.orders.end()) order = std::move(*fresh);
  }
  review.orders = std::move(orders);
  for (Problem& problem : review.problems)
    problem.message = "As things stand, this order cannot be carried out as written. " + problem.message;
  review.warnings.insert(review.warnings.begin(), review.problems.begin(), review.problems.end());
  review.problems.clear();
  return review;
}

}  // namespace cursus::host
