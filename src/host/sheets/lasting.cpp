#include "host/sheets/lasting.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "cursus/store/sheets.hpp"
#include "host/sheets/edit.hpp"
#include "host/turns/journal.hpp"

namespace cursus::host {
namespace {

std::vector<Carried> sequels_of(const store::Reader& reader, const Campaign& campaign,
                                const store::ClosedTurn& last, const store::Sheet& row) {
  const Language& language = campaign.game->language();
  const Sheet sheet = sheet_from(row);
  std::vector<Json> orders = orders_in(sheet.lasting.waiting);
  for (const Reading& order : sheet.receipt.orders) {
    if (sheet.sent && language.lasts(row.seat, order.order)) orders.push_back(order.order);
  }
  if (orders.empty()) return {};
  const Events seen = recorded_events(reader, last.turn.id, last.last_entry, row.seat);
  std::vector<Carried> carried;
  carried.reserve(orders.size());
  for (const Json& order : orders) carried.push_back({order, language.sequel_of(row.seat, order, seen)});
  return carried;
}

/// Its source is its own sentence, as nobody typed it in this turn.
Reading unwritten(const Game& game, const Seat& seat, const Json& order, const std::string& why = "") {
  const std::string sentence = game.language().sentence_for(seat, order);
  return {.source = sentence, .reading = why, .order = order, .sentence = sentence, .carried = true};
}

void enter(Sheet& sheet, std::vector<Reading>& list, Reading order) {
  order.id = fmt::format("o{}", ++sheet.ids_used);
  sheet.carried[order.id] = order.order;
  list.push_back(std::move(order));
}

/// Gives the orders their read-backs, after some have come or gone.
void review_afresh(const Game& game, const Seat& seat, Sheet& sheet) {
  Receipt& receipt = sheet.receipt;
  sheet.sent = !receipt.orders.empty() || (sheet.sent && !sheet.silent);
  Receipt fresh = with_review(receipt.orders, game.review(seat, instructions_from(receipt.orders)));
  fresh.no_orders = sheet.sent && fresh.orders.empty();
  fresh.problems = std::move(receipt.problems);
  fresh.remarks = std::move(receipt.remarks);
  fresh.answers = std::move(receipt.answers);
  add_sentences(game, seat, fresh.orders);
  receipt = std::move(fresh);
  sheet.typed.reset();
}

/// Says whether it put the order on the sheet, or among those that wait.
bool take_up(const Game& game, const Seat& seat, const Carried& one, Sheet& sheet) {
  const Sequel& sequel = one.sequel;
  if (is_settled_by(game.language(), seat, sequel.order, sheet.receipt.orders)) return false;
  if (sequel.waits) {
    enter(sheet, sheet.lasting.waiting, unwritten(game, seat, sequel.order, sequel.why));
    return true;
  }
  const Receipt alone = game.check(seat, {sequel.order});
  if (alone.problems.empty()) {
    enter(sheet, sheet.receipt.orders, unwritten(game, seat, sequel.order));
  } else {
    sheet.lasting.ended.push_back(
        unwritten(game, seat, sequel.order, "It cannot go on. " + alone.problems.front().message));
  }
  return alone.problems.empty();
}

}  // namespace

std::map<Seat, std::vector<Carried>> orders_that_last(const store::Reader& reader, const Campaign& campaign) {
  std::map<Seat, std::vector<Carried>> all;
  const auto last = store::turn_before(reader, campaign.head.campaign.id, campaign.head.turn.name);
  if (!last) return all;
  for (const store::Sheet& row : store::latest_sheets(reader, last->turn.id)) {
    if (auto carried = sequels_of(reader, campaign, *last, row); !carried.empty())
      all[row.seat] = std::move(carried);
  }
  return all;
}

bool carry_over(const Game& game, const Seat& seat, const std::vector<Carried>& orders, Sheet& sheet) {
  const auto is_due = [&](const Json& order) {
    return std::ranges::any_of(orders, [&](const Carried& one) { return one.sequel.order == order; });
  };
  std::size_t changes = 0;
  for (const auto& entry : std::map(sheet.carried)) {
    if (is_due(entry.second) || !game.language().lasts(seat, entry.second)) continue;
    const auto is_it = [&](const Reading& order) { return order.id == entry.first; };
    changes += std::erase_if(sheet.receipt.orders, is_it) + std::erase_if(sheet.lasting.waiting, is_it) +
               sheet.carried.erase(entry.first);
  }
  const std::vector<Reading> ended = std::exchange(sheet.lasting.ended, {});
  for (const Carried& one : orders) {
    const auto is_known = [&](const auto& entry) { return entry.second == one.sequel.order; };
    if (one.sequel.order.is_null()) {
      sheet.lasting.ended.push_back(unwritten(game, seat, one.was, one.sequel.why));
    } else if (std::ranges::none_of(sheet.carried, is_known) && take_up(game, seat, one, sheet)) {
      ++changes;
    }
  }
  if (changes == 0 &&
      std::ranges::equal(ended, sheet.lasting.ended, {}, &Reading::reading, &Reading::reading))
    return false;
  sheet.silent = sheet.silent || !sheet.sent;
  review_afresh(game, seat, sheet);
  return true;
}

void add_orders_of_silence(const Game& game, const Seat& seat, Sheet& sheet) {
  const std::size_t count = sheet.receipt.orders.size();
  for (const Json& order : game.language().orders_of_silence(seat)) {
    if (!is_settled_by(game.language(), seat, order, sheet.receipt.orders))
      enter(sheet, sheet.receipt.orders, unwritten(game, seat, order));
  }
  if (sheet.receipt.orders.size() > count) review_afresh(game, seat, sheet);
}

std::optional<std::vector<Json>> orders_to_repeat(const store::Reader& reader, const Campaign& campaign,
                                                  const Seat& seat) {
  const std::string& id = campaign.head.campaign.id;
  const Language& language = campaign.game->language();
  const auto last = store::turn_before(reader, id, campaign.head.turn.name);
  auto like = last;
  while (like && !language.is_like_turn(like->turn.name))
    like = store::turn_before(reader, id, like->turn.name);
  const auto row = like ? reader.sheet(like->turn.id, seat) : std::nullopt;
  if (!last || !row || !row->sent) return std::nullopt;
  std::vector<Json> orders = orders_in(receipt_of(*row).orders);
  // One that lasts is repeated by its part for this turn.
  std::erase_if(orders, [&](const Json& order) { return language.lasts(seat, order); });
  if (const auto latest = reader.sheet(last->turn.id, seat)) {
    for (const Carried& one : sequels_of(reader, campaign, *last, *latest)) {
      if (!one.sequel.order.is_null() && !one.sequel.waits) orders.push_back(one.sequel.order);
    }
  }
  return orders;
}

}  // namespace cursus::host
