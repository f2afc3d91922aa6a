#include "host/sheets/opening.hpp"

#include <algorithm>

#include "cursus/store/sheets.hpp"
#include "host/calendar/lodging.hpp"
#include "host/outbox/notices.hpp"
#include "host/sheets/lasting.hpp"
#include "host/sheets/text.hpp"
#include "host/sheets/writing.hpp"

namespace cursus::host {
namespace {

/// Whether lodged orders would overwrite nothing that was sent or lodged for the turn.
bool has_room_for_lodged(const Sheet& sheet) {
  return !sheet.sent || (sheet.silent && !sheet.receipt.orders.empty() &&
                         std::ranges::all_of(sheet.receipt.orders, [&](const Reading& order) {
                           return sheet.carried.contains(order.id);
                         }));
}

Acknowledgement take_lodged(store::Writer& writer, Campaign& campaign, const store::Lodged& lodged,
                            const Sheet& sheet, Time now) {
  const Game& game = *campaign.game;
  const bool is_blank = sheet.receipt.orders.empty() && sheet.lasting.waiting.empty();
  Edit edit =
      read_for_sheet(writer, campaign, lodged.seat, sheet,
                     {.kind = is_blank ? Edit::Kind::replace : Edit::Kind::amend, .text = lodged.text});
  refuse_acts(edit);
  Plan plan = plan_edit(game, lodged.seat, sheet, edit);
  const bool stands = plan.sheet.ready;
  plan.sheet.revision = sheet.revision + 1;
  if (!is_blank || !sheet.lasting.ended.empty()) plan.sheet.undoes_to.reset();
  plan.sheet.ready = stands && !lodged.is_part;
  plan.sheet.silent = !plan.sheet.ready;
  if (stands) add_orders_of_silence(game, lodged.seat, plan.sheet);

  Acknowledgement answer = carry_out(writer, campaign, lodged.seat, std::move(plan), now);
  store::mark_lodged_taken(writer, {campaign.head.campaign.id, lodged.seat}, campaign.head.turn);
  std::erase_if(answer.changes, [](const SheetChange& change) {
    return change.kind != SheetChange::Kind::replaced && change.kind != SheetChange::Kind::removed;
  });
  answer.receipt.warnings.insert(
      answer.receipt.warnings.begin(),
      {.message = stands ? "These are the orders that you lodged for this turn. You can still change them."
                         : "Nothing stands of the orders that you lodged for this turn."});
  return answer;
}

LodgedReceipts fill_sheets(store::Writer& writer, Campaign& campaign,
                           const std::map<Seat, std::vector<Carried>>& lasting, Time now) {
  std::vector<store::Lodged> lodged = store::lodged_orders(writer, campaign.head.campaign.id);
  std::erase_if(lodged, [&](const store::Lodged& one) { return one.turn != campaign.head.turn.name; });
  LodgedReceipts receipts;
  for (const Seat& seat : campaign.game->seats()) {
    const auto text = std::ranges::find(lodged, seat, &store::Lodged::seat);
    const auto carried = lasting.find(seat);
    if (text == lodged.end() && carried == lasting.end()) continue;
    Sheet sheet = sheet_of(writer, campaign, seat);
    const bool changed = carried != lasting.end() && carry_over(*campaign.game, seat, carried->second, sheet);
    if (text != lodged.end() && has_room_for_lodged(sheet)) {
      receipts[seat] = take_lodged(writer, campaign, *text, sheet, now);
    } else if (changed) {
      ++sheet.revision;
      sheet.undoes_to.reset();
      carry_out(writer, campaign, seat, {.sheet = std::move(sheet), .touches_sheet = true}, now);
    }
  }
  return receipts;
}

}  // namespace

LodgedReceipts open_sheets(store::Writer& writer, Campaign& campaign, Time now) {
  if (campaign.game->over()) return {};
  std::map<Seat, std::vector<Carried>> lasting = orders_that_last(writer, campaign);
  // A sheet that an undo has left may carry what no longer lasts.
  for (const store::Sheet& row : store::latest_sheets(writer, campaign.head.turn.id))
    lasting.try_emplace(row.seat);
  return fill_sheets(writer, campaign, lasting, now);
}

LodgedReceipts reopen_sheets(store::Writer& writer, Campaign& campaign, Time now) {
  return fill_sheets(writer, campaign, {}, now);
}

void post_lodged_receipts(store::Writer& writer, const Campaign& campaign, const LodgedReceipts& receipts,
                          Time now) {
  for (const auto& [seat, answer] : receipts) post_receipt(writer, campaign, seat, answer, std::nullopt, now);
}

}  // namespace cursus::host
