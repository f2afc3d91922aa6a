#include "host/sheets/writing.hpp"

#include "cursus/store/people.hpp"
#include "host/access/addresses.hpp"
#include "host/bots/seats.hpp"
#include "host/calendar/diary.hpp"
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
  return answer;
}

}  // namespace

Acknowledgement acknowledgement_of(const Campaign& campaign, Sheet sheet) {
  std::vector<std::string> held;
  for (const Problem& left : sheet.held ? sheet.receipt.warnings : std::vector<Problem>{})
    held.push_back(left.source);
  return {.turn = campaign.head.turn.name,
          .revision = sheet.revision,
          .receipt = std::move(sheet.receipt),
          .sent = sheet.sent,
          .ready = sheet.ready,
          .can_undo = sheet.undoes_to.has_value(),
          .received_at = sheet.received_at,
          .held = std::move(held)};
}

Acknowledgement carry_out(store::Writer& writer, Campaign& campaign, const Seat& seat, Plan plan, Time now) {
  const Campaign before = campaign;
  answer_questions(writer, campaign, seat, plan);
  const Acts acts = carry_out(writer, campaign, acting_on(writer, campaign, seat, plan, now));
  append(plan.sheet.receipt.problems, acts.refused);
  if (plan.touches_sheet) keep(writer, before.head.turn.id, seat, plan.sheet, !acts.done.empty(), now);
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
  const Acts acts = rehearse(campaign, acting_on(reader, campaign, seat, plan, now));
  append(plan.sheet.receipt.problems, acts.refused);
  return answer_to(campaign, std::move(plan), acts);
}

void blank_sheet(store::Writer& writer, store::TurnId turn, const Seat& seat) {
  const auto row = writer.sheet(turn, seat);
  if (!row || !row->sent) return;
  writer.add_sheet(turn, row_from(seat, {.revision = row->revision + 1,
                                         .received_at = row->received_at,
                                         .ids_used = sheet_from(*row).ids_used}));
}

void hold_orders(store::Writer& writer, store::TurnId marked, store::TurnId turn) {
  for (const store::Sheet& row : writer.sent_sheets(turn)) {
    if (sheet_from(row).stood_in) blank_sheet(writer, turn, row.seat);
  }
  for (const store::Sheet& row : store::held_sheets(writer, marked)) {
    const Sheet left = sheet_from(row);
    Sheet held{.revision = left.revision + 1,
               .held = !left.receipt.orders.empty(),
               .received_at = left.received_at,
               .ids_used = left.ids_used};
    // The orders alone: the rest of the text was that player's own.
    for (const Reading& order : left.receipt.orders) {
      held.receipt.warnings.push_back({order.source.starts_with('{') ? order.reading : order.source,
                                       "The last player sent this. It does not run unless you send it."});
    }
    writer.add_sheet(turn, row_from(row.seat, held));
  }
}

}  // namespace cursus::host
