#include "host/sheets/writing.hpp"

#include "cursus/store/people.hpp"
#include "host/access/addresses.hpp"
#include "host/bots/seats.hpp"
#include "host/calendar/diary.hpp"
#include "host/calendar/lodging.hpp"
#include "host/turns/acts.hpp"

namespace cursus::host {
namespace {

template <class Item>
void append(std::vector<Item>& list, const std::vector<Item>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

Acting acting_on(const store::Reader& reader, const Campaign& campaign, const Seat& seat, const Plan& plan,
                 Time now) {
  Acting acting{.actor = seat, .orders = plan.at_once, .now = now};
  if (acting.orders.empty()) return acting;
  SealedOrders sealed = sealed_orders(reader, campaign);
  if (plan.touches_sheet && plan.sheet.sent) sealed[seat] = plan.sheet.receipt.orders;
  acting.sheets = sheets_of(sealed);
  return acting;
}

/// The game knows nothing of the calendar or the site.
void answer_questions(const store::Reader& reader, const Campaign& campaign, const Seat& seat, Plan& plan) {
  for (Answer& answer : plan.sheet.receipt.answers) {
    if (answer.about == Answer::About::deadline)
      answer.text = due_sentence(campaign, diary_of(reader, campaign));
    if (answer.about == Answer::About::map)
      answer.text =
          "The map is at " + site_url_of(reader) + "c/" + campaign.head.campaign.id + '/' + seat + "/map";
  }
}

/// A text that changed nothing leaves only its problems, on the revision that stands.
void keep(store::Writer& writer, store::TurnId turn, const Seat& seat, Sheet& sheet, bool acted, Time now) {
  const auto standing = writer.sheet(turn, seat);
  if (sheet.revision == 0 && (sheet.receipt.problems.empty() || acted)) return;
  sheet.revision = std::max(sheet.revision, 1);
  if (!standing || standing->revision < sheet.revision) sheet.received_at = now;
  sheet.mark_carried();
  const store::Sheet row = row_from(seat, sheet);
  if (!standing || standing->revision < row.revision || standing->receipt != row.receipt)
    writer.add_sheet(turn, row);
}

Acknowledgement answer_to(const Campaign& campaign, Plan plan, const Acts& acts) {
  Acknowledgement answer = acknowledgement_of(campaign, std::move(plan.sheet));
  append(answer.receipt.orders, acts.done);
  append(answer.receipt.warnings, plan.remarks);
  answer.events = acts.events;
  answer.changes = std::move(plan.changes);
  for (Lodgement& lodgement : plan.lodgements) answer.lodged.push_back(std::move(lodgement.whole));
  return answer;
}

}  // namespace

Acknowledgement acknowledgement_of(const Campaign& campaign, Sheet sheet) {
  sheet.mark_carried();
  Acknowledgement answer{.turn = campaign.head.turn.name,
                         .revision = sheet.revision,
                         .receipt = std::move(sheet.receipt),
                         .sent = sheet.sent,
                         .ready = sheet.ready,
                         .can_undo = sheet.undoes_to.has_value(),
                         .received_at = sheet.received_at,
                         .silent = sheet.silent,
                         .lasting = std::move(sheet.lasting)};
  for (const Reading& order : sheet.held) {
    answer.held.push_back(order.sentence);
    answer.receipt.warnings.push_back(
        {order.sentence, "The last player sent this. It does not run unless you send it."});
  }
  return answer;
}

Acknowledgement carry_out(store::Writer& writer, Campaign& campaign, const Seat& seat, Plan plan, Time now) {
  const Campaign before = campaign;
  answer_questions(writer, campaign, seat, plan);
  const Acts acts = carry_out(writer, campaign, acting_on(writer, campaign, seat, plan, now));
  append(plan.sheet.receipt.problems, acts.refused);
  if (plan.touches_sheet) keep(writer, before.head.turn.id, seat, plan.sheet, !acts.done.empty(), now);
  for (const Lodgement& lodgement : plan.lodgements) lodge_within(writer, before, seat, lodgement, now);
  if (!acts.done.empty()) let_bots_play(writer, campaign, now);
  return answer_to(before, std::move(plan), acts);
}

Acknowledgement apply_edit(store::Writer& writer, Campaign& campaign, const Seat& seat, const Edit& edit,
                           Time now) {
  return carry_out(writer, campaign, seat,
                   plan_edit(*campaign.game, seat, sheet_of(writer, campaign, seat), edit), now);
}

Acknowledgement rehearse(const store::Reader& reader, const Campaign& campaign, const Seat& seat, Plan plan,
                         Time now) {
  answer_questions(reader, campaign, seat, plan);
  const Acts acts = rehearse(reader, campaign, acting_on(reader, campaign, seat, plan, now));
  append(plan.sheet.receipt.problems, acts.refused);
  return answer_to(campaign, std::move(plan), acts);
}

void blank_sheet(store::Writer& writer, store::TurnId turn, const Seat& seat) {
  const auto row = writer.sheet(turn, seat);
  if (!row || !row->sent) return;
  Sheet sheet = sheet_from(*row);
  std::erase_if(sheet.receipt.orders, [](const Reading& order) { return !order.carried; });
  const bool has_orders = !sheet.receipt.orders.empty();
  writer.add_sheet(turn, row_from(seat, {.revision = row->revision + 1,
                                         .sent = has_orders,
                                         .silent = true,
                                         .received_at = row->received_at,
                                         .receipt = {.orders = std::move(sheet.receipt.orders)},
                                         .ids_used = sheet.ids_used,
                                         .carried = std::move(sheet.carried),
                                         .lasting = std::move(sheet.lasting),
                                         .held = std::move(sheet.held)}));
}

void hold_orders(store::Writer& writer, store::TurnId marked, store::TurnId turn) {
  // Before a sheet is blanked, which gives it another revision than the one that was marked.
  const std::vector<store::Sheet> left_behind = store::held_sheets(writer, marked);
  for (const store::Sheet& row : writer.sent_sheets(turn)) {
    if (sheet_from(row).stood_in) blank_sheet(writer, turn, row.seat);
  }
  for (const store::Sheet& row : left_behind) {
    const Sheet left = sheet_from(row);
    if (!left.sent && left.lasting.waiting.empty()) continue;
    // The orders alone: the rest of the text was that player's own.
    Sheet held{.revision = writer.sheet(turn, row.seat).value_or(row).revision + 1,
               .silent = true,
               .received_at = left.received_at,
               .ids_used = left.ids_used,
               .carried = left.carried,
               .held = left.held};
    for (const Reading& order : left.receipt.orders) {
      if (!left.stood_in || order.carried) held.held.push_back(order);
    }
    append(held.held, left.lasting.waiting);
    writer.add_sheet(turn, row_from(row.seat, held));
  }
}

}  // namespace cursus::host
