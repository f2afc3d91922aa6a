#include "host/orders.hpp"

#include <algorithm>

#include "cursus/host/host.hpp"
#include "cursus/host/receipt_json.hpp"
#include "host/acts.hpp"
#include "host/bots/seats.hpp"
#include "host/inbox/merge.hpp"
#include "host/inbox/words.hpp"
#include "host/submission.hpp"
#include "host/time_limits.hpp"
#include "host/waiting.hpp"

namespace cursus::host {
namespace {

constexpr const char* nothing_stood =
    "No order stands, so you count as not having written this turn. Send your orders again, or write "
    "\"No orders\".";
constexpr const char* belongs_on_the_sheet =
    "This does not act at once, so it was not taken. Send it with your sheet for the turn (PUT /orders).";

template <class Item>
void append(std::vector<Item>& list, const std::vector<Item>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

Acknowledgement standing_sheet(const store::Reader& reader, const store::Turn& turn, const Seat& seat) {
  const auto sheet = reader.sheet(turn.id, seat);
  if (!sheet) return {.turn = turn.name};
  return {.turn = turn.name, .revision = sheet->revision, .receipt = receipt_of(*sheet)};
}

Acknowledgement standing_revision(const store::Reader& reader, const store::Turn& turn, const Seat& seat) {
  const auto sheet = reader.sheet(turn.id, seat);
  return {.turn = turn.name, .revision = sheet ? sheet->revision : 0};
}

Acting acting_on(const store::Reader& reader, const Campaign& campaign, const Seat& seat, const Parts& parts,
                 Time now) {
  Acting acting{.actor = seat, .orders = parts.at_once, .now = now};
  if (acting.orders.empty()) return acting;
  SealedOrders sealed = sealed_orders(reader, campaign);
  if (parts.is_a_sheet()) sealed[seat] = parts.sealed.orders;
  acting.sheets = sheets_of(sealed);
  return acting;
}

/// Adds the problems of a text that is no sheet. Its warnings about idle armies and the like would be wrong.
void add_remarks(Receipt& receipt, const Parts& parts) {
  append(receipt.problems, parts.sealed.problems);
  for (const Problem& warning : parts.sealed.warnings) {
    if (std::ranges::count(parts.at_once, warning.source, &Reading::source) > 0)
      receipt.warnings.push_back(warning);
  }
}

/// The sheet as it stands after a submission, with the problems of the orders that were to act at once.
Acknowledgement revised(Acknowledgement sheet, const Parts& parts, const Acts& acts) {
  if (parts.replaces_sheet()) {
    ++sheet.revision;
    sheet.receipt = parts.sealed;
    if (!parts.is_a_sheet()) sheet.receipt.warnings.push_back({.source = "", .message = nothing_stood});
  } else {
    add_remarks(sheet.receipt, parts);
  }
  append(sheet.receipt.problems, acts.refused);
  return sheet;
}

Acknowledgement with_acts(Acknowledgement answer, const Acts& acts) {
  append(answer.receipt.orders, acts.done);
  answer.events = acts.events;
  return answer;
}

/// Turns what belongs on a sheet into problems.
void refuse_sealed(Receipt& sealed) {
  for (const Reading& reading : sealed.orders) {
    sealed.problems.push_back({.source = reading.source, .message = belongs_on_the_sheet});
  }
  if (sealed.no_orders) sealed.problems.push_back({.source = "No orders", .message = belongs_on_the_sheet});
  sealed.orders.clear();
  sealed.no_orders = false;
}

/// The answer to a text of which only what acts at once is taken.
Acknowledgement acted(Acknowledgement answer, const Parts& parts, const Acts& acts) {
  add_remarks(answer.receipt, parts);
  append(answer.receipt.problems, acts.refused);
  if (parts.at_once.empty() && answer.receipt.problems.empty()) {
    answer.receipt.warnings.push_back(
        {.source = "", .message = "There is no order here, so nothing was done."});
  }
  return with_acts(answer, acts);
}

/// Carries out what acts at once, and leaves the sheet alone.
Acknowledgement act_only(store::Writer& writer, Campaign& campaign, const Seat& seat, Parts parts,
                         const Acknowledgement& sheet, Time now) {
  refuse_sealed(parts.sealed);
  const Acts acts = carry_out(writer, campaign, acting_on(writer, campaign, seat, parts, now));
  if (!acts.done.empty()) let_bots_play(writer, campaign, now);
  return acted(sheet, parts, acts);
}

/// Carries out what acts at once, and keeps the rest as the seat's sheet, of which `written` is the text.
Acknowledgement seal(store::Writer& writer, Campaign& campaign, const Seat& seat, const Submission& written,
                     const Parts& parts, Time now) {
  const store::Turn turn = campaign.head.turn;
  const Acts acts = carry_out(writer, campaign, acting_on(writer, campaign, seat, parts, now));
  const Acknowledgement sheet = revised(
      parts.replaces_sheet() ? standing_revision(writer, turn, seat) : standing_sheet(writer, turn, seat),
      parts, acts);
  if (parts.replaces_sheet()) {
    Json receipt = receipt_json(sheet.receipt);
    if (!acts.done.empty()) receipt["had_acts"] = true;
    writer.add_sheet(turn.id,
                     {.seat = seat,
                      .revision = sheet.revision,
                      .sent = parts.is_a_sheet(),
                      .received_at = now,
                      .form = std::holds_alternative<std::string>(written.orders) ? "text" : "orders",
                      .text = text_of(written),
                      .receipt = receipt.dump()});
  }
  if (!acts.done.empty()) let_bots_play(writer, campaign, now);
  return with_acts(sheet, acts);
}

bool has_sheets(const Campaign& campaign) { return takes_sheets(campaign.game->prompts()); }

Acknowledgement take(store::Writer& writer, Campaign& campaign, const Seat& seat,
                     const Submission& submission, const Parts& parts, Time now) {
  const store::Turn& turn = campaign.head.turn;
  if (submission.replaces && submission.replaces != standing_revision(writer, turn, seat).revision) {
    throw Refusal(Cause::conflict,
                  "Other orders of yours arrived at the same moment, so nothing was changed. Try again.");
  }
  if (!parts.is_a_sheet() && !has_sheets(campaign))
    return act_only(writer, campaign, seat, parts, standing_revision(writer, turn, seat), now);
  return seal(writer, campaign, seat, submission, parts, now);
}

/// "No builds" and "Nothing" read as "No orders", but are not meant to undo what was sent before.
bool withdraws_orders(const Receipt& receipt, const std::string& text) {
  return receipt.cancels_all ||
         (receipt.no_orders && receipt.problems.empty() && has_one_of(words_in(text), {"orders", "order"}));
}

}  // namespace

Acknowledgement Host::sheet(const Caller& caller) {
  require(caller, Access::seat);
  Acknowledgement answer;
  store_.read([&](const store::Reader& reader) {
    answer = standing_sheet(reader, head_of(reader, caller.campaign).turn, caller.seat);
  });
  return answer;
}

Acknowledgement submit_within(store::Writer& writer, Campaign& campaign, const Seat& seat,
                              const Submission& submission, Time now) {
  campaign.require_turn(submission.turn);
  return take(writer, campaign, seat, submission, read_submission(*campaign.game, seat, submission), now);
}

std::optional<Acknowledgement> amend_within(store::Writer& writer, Campaign& campaign, const Seat& seat,
                                            const std::string& text, Time now) {
  const Submission submission{.turn = campaign.head.turn.name, .orders = text};
  Parts parts = read_submission(*campaign.game, seat, submission);
  Receipt& mail = parts.sealed;
  if (!parts.is_a_sheet() && !mail.cancels_all && parts.at_once.empty() && mail.problems.empty())
    return std::nullopt;
  Acknowledgement sheet = standing_sheet(writer, campaign.head.turn, seat);
  if (seat == coordinator_seat || (!parts.is_a_sheet() && !has_sheets(campaign)))
    return act_only(writer, campaign, seat, parts, sheet, now);

  const bool has_written = std::ranges::count(writer.senders(campaign.head.turn.id), seat) > 0;
  if (!has_written || withdraws_orders(mail, text)) {
    if (mail.cancels_all && mail.orders.empty() && !parts.at_once.empty()) mail.no_orders = true;
    return seal(writer, campaign, seat, submission, parts, now);
  }
  if (std::optional<Merged> merged = merge_sheet(*campaign.game, seat, sheet.receipt.orders, mail)) {
    mail = std::move(merged->receipt);
    return seal(writer, campaign, seat, merged->sheet, parts, now);
  }
  sheet.receipt.problems.clear();
  if (mail.no_orders && !sheet.receipt.orders.empty())
    sheet.receipt.warnings.push_back(
        {.source = "",
         .message = R"(Your earlier orders stand. To withdraw them, write "Cancel all orders".)"});
  mail.orders.clear();
  if (parts.at_once.empty() && mail.problems.empty()) return sheet;
  mail.no_orders = false;
  return act_only(writer, campaign, seat, parts, sheet, now);
}

Acknowledgement Host::submit(const Caller& caller, const Submission& submission) {
  require(caller, Access::seat);
  check_size(submission);
  // Reading is most of the work, so it is done before the queue to write, and again only if the game moves
  // on.
  Campaign seen;
  store_.read([&](const store::Reader& reader) { seen = open_campaign(reader, *shelf_, caller.campaign); });
  std::optional<Parts> parts;
  if (!seen.game->over()) parts = read_submission(*seen.game, caller.seat, submission);

  Acknowledgement answer;
  store_.write([&](store::Writer& writer) {
    const Time now = clock_();
    Campaign campaign = open_for_change(writer, *shelf_, caller.campaign, now);
    campaign.require_turn(submission.turn);
    if (!parts || campaign.head.state_hash != seen.head.state_hash)
      parts = read_submission(*campaign.game, caller.seat, submission);
    answer = take(writer, campaign, caller.seat, submission, parts.value(), now);
  });
  return answer;
}

Acknowledgement Host::check(const Caller& caller, const Submission& submission) {
  require(caller, Access::seat);
  check_size(submission);
  Acknowledgement answer;
  store_.read([&](const store::Reader& reader) {
    const Time now = clock_();
    Campaign campaign = open_campaign(reader, *shelf_, caller.campaign);
    if (const auto change = overdue_change(reader, campaign, now)) campaign.game = change->after;
    campaign.require_turn(submission.turn);
    const Parts parts = read_submission(*campaign.game, caller.seat, submission);
    const Acts acts = rehearse(campaign, acting_on(reader, campaign, caller.seat, parts, now));
    answer =
        parts.is_a_sheet() || has_sheets(campaign)
            ? with_acts(revised(standing_sheet(reader, campaign.head.turn, caller.seat), parts, acts), acts)
            : acted(standing_revision(reader, campaign.head.turn, caller.seat), parts, acts);
  });
  return answer;
}

Acknowledgement act_within(store::Writer& writer, Campaign& campaign, const Seat& seat,
                           const Submission& submission, Time now) {
  campaign.require_turn(submission.turn);
  if (submission.require_shown) submission.require_shown(*campaign.game);
  return act_only(writer, campaign, seat, read_submission(*campaign.game, seat, submission),
                  standing_revision(writer, campaign.head.turn, seat), now);
}

Acknowledgement Host::act(const Caller& caller, const Submission& submission) {
  require(caller, Access::actor);
  check_size(submission);
  Acknowledgement answer;
  store_.write([&](store::Writer& writer) {
    const Time now = clock_();
    Campaign campaign = open_for_change(writer, *shelf_, caller.campaign, now);
    answer = act_within(writer, campaign, caller.seat, submission, now);
  });
  return answer;
}

}  // namespace cursus::host
