#include "host/calendar/lodging.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/calendar.hpp"
#include "cursus/store/calendar.hpp"
#include "cursus/store/lineage.hpp"
#include "cursus/text/tokens.hpp"
#include "host/outbox/notices.hpp"
#include "host/sheets/writing.hpp"

namespace cursus::host {
namespace {

/// A game year of 250 BC, which is ten weeks at two turns a month.
constexpr int turns_ahead = 5;

void require_later_turn(const Campaign& campaign, std::string_view turn) {
  campaign.require_turn(campaign.head.turn.name);  // refuses a campaign that is over
  const std::vector<std::string> later = turns_to_lodge_for(campaign);
  if (std::ranges::count(later, turn) > 0) return;
  if (later.empty())
    throw Refusal(Cause::conflict, "In these rules, orders cannot be lodged for later turns.");
  throw Refusal(
      Cause::conflict,
      turn == campaign.head.turn.name
          ? fmt::format("{} is being played now, so nothing was lodged for it. Send these as its orders.",
                        campaign.game->turn_title(turn))
          : fmt::format("Orders can be lodged for {}, and not for {}.", listed(later, "or"),
                        quoted_briefly(turn)));
}

/// A later turn that an undo has left. It waits with its sheets, which are then as good as lodged.
std::optional<store::TurnId> undone_turn(const store::Reader& reader, const Campaign& campaign,
                                         std::string_view turn) {
  const auto attempt = store::latest_attempt(reader, campaign.head.campaign.id, turn);
  if (!attempt || attempt->hidden_secret != campaign.head.turn.hidden_secret) return std::nullopt;
  return attempt->id;
}

/// Nobody could know, when they were written, what orders that act at once would be answering.
void refuse_acts(Receipt& receipt) {
  for (const Reading& reading : receipt.orders) {
    if (reading.at_once)
      receipt.problems.push_back({reading.source, "This acts at once, so it cannot be lodged. Send it now."});
  }
  std::erase_if(receipt.orders, [](const Reading& reading) { return reading.at_once; });
}

void take_lodged(store::Writer& writer, Campaign& campaign, const store::Lodged& lodged, Time now) {
  Edit edit = read_edit(*campaign.game, lodged.seat, Edit::Kind::replace, {.orders = lodged.text});
  refuse_acts(edit.alone);
  Acknowledgement answer = apply_edit(writer, campaign, lodged.seat, edit, now);
  store::mark_lodged_taken(writer, {campaign.head.campaign.id, lodged.seat}, campaign.head.turn);
  answer.changes.clear();
  answer.receipt.warnings.insert(
      answer.receipt.warnings.begin(),
      {.message = answer.sent
                      ? "These are the orders that you lodged for this turn. You can still change them."
                      : "Nothing stands of the orders that you lodged for this turn."});
  post_receipt(writer, campaign, lodged.seat, answer, std::nullopt, now);
}

}  // namespace

std::vector<std::string> turns_to_lodge_for(const Campaign& campaign) {
  return campaign.game->over() ? std::vector<std::string>{} : campaign.game->later_turns(turns_ahead);
}

void lodge_within(store::Writer& writer, const Campaign& campaign, store::Lodged lodged) {
  check_size({.orders = lodged.text});
  require_later_turn(campaign, lodged.turn);
  if (text::tokenise(lodged.text).empty()) lodged.text.clear();
  if (const auto undone = undone_turn(writer, campaign, lodged.turn))
    blank_sheet(writer, *undone, lodged.seat);
  store::put_lodged(writer, campaign.head.campaign.id, lodged);
}

std::optional<store::Lodged> lodged_for(const store::Reader& reader, const Campaign& campaign,
                                        const Seat& seat, const std::string& turn) {
  const auto undone = undone_turn(reader, campaign, turn);
  if (const auto row = undone ? reader.sheet(*undone, seat) : std::nullopt; row && row->sent) {
    Acknowledgement kept{.receipt = {.orders = receipt_of(*row).orders}, .sent = true};
    add_sentences(*campaign.game, seat, kept.receipt.orders);
    return store::Lodged{.seat = seat, .turn = turn, .text = kept.as_text(), .lodged_at = row->received_at};
  }
  for (store::Lodged& lodged : store::lodged_orders(reader, campaign.head.campaign.id)) {
    if (lodged.seat == seat && lodged.turn == turn) return std::move(lodged);
  }
  return std::nullopt;
}

Receipt advice_on_lodged(const Game& game, const Seat& seat, std::string_view turn, const std::string& text) {
  const std::unique_ptr<Game> then = game.as_in_turn(turn);
  Receipt receipt = then->read(seat, text);
  refuse_acts(receipt);
  add_sentences(*then, seat, receipt.orders);
  if (receipt.orders.empty() && receipt.problems.empty() && !receipt.no_orders)
    receipt.problems.push_back(
        {text.substr(0, text.find('\n')), R"(There is no order here. For none, write "No orders".)"});
  return receipt;
}

std::string amended_lodging(const Game& game, const Seat& seat, std::string_view turn,
                            const std::string& earlier, const std::string& text) {
  const std::unique_ptr<Game> then = game.as_in_turn(turn);
  const Language& language = then->language();
  std::vector<Instruction> kept = language.read(seat, earlier, {}).lines;
  std::vector<Json> standing;
  for (const Instruction& line : kept) {
    if (!line.order.is_null() && !line.withdraws) standing.push_back(line.order);
  }
  const Instructions later = language.read(seat, text, standing);
  if (later.cancels_all) return later.lines.empty() ? "" : text;
  if (later.no_orders || kept.empty()) return text;
  std::vector<Instruction> added;
  for (const Instruction& line : later.lines) {
    if (!line.withdraws) added.push_back(line);
    if (line.order.is_null()) continue;
    const Matter matter = language.matter_of(seat, line.order);
    if (line.in_addition && (matter.keys.empty() || !matter.is_exclusive)) continue;
    std::erase_if(kept, [&](const Instruction& old) {
      return !old.order.is_null() &&
             (old.order == line.order || share_a_matter(matter, language.matter_of(seat, old.order)));
    });
  }
  kept.insert(kept.end(), added.begin(), added.end());
  std::string whole;
  // What cannot be read yet may name something that does not exist until then.
  for (const Instruction& line : kept)
    whole += line.order.is_null() ? line.source + "\n\n" : language.sentence_for(seat, line.order) + '\n';
  return whole;
}

void take_lodged_orders(store::Writer& writer, Campaign& campaign, Time now) {
  const store::Turn& turn = campaign.head.turn;
  for (const store::Lodged& lodged : store::lodged_orders(writer, campaign.head.campaign.id)) {
    if (lodged.turn != turn.name) continue;
    const auto sheet = writer.sheet(turn.id, lodged.seat);
    if (!sheet || !sheet->sent) take_lodged(writer, campaign, lodged, now);
  }
}

std::vector<Lodging> Calendars::lodged(const Caller& caller) {
  require(caller, Access::seat);
  std::vector<Lodging> lodgings;
  host_.store().read([&](const store::Reader& reader) {
    const Campaign campaign = open_campaign(reader, host_.cache(), caller.campaign);
    for (const std::string& turn : turns_to_lodge_for(campaign)) {
      Lodging& lodging =
          lodgings.emplace_back(Lodging{.turn = turn, .title = campaign.game->turn_title(turn)});
      const auto stored = lodged_for(reader, campaign, caller.seat, turn);
      if (!stored) continue;
      lodging.text = stored->text;
      lodging.lodged_at = stored->lodged_at;
      lodging.advice = advice_on_lodged(*campaign.game, caller.seat, turn, stored->text);
    }
  });
  return lodgings;
}

void Calendars::lodge(const Caller& caller, std::string_view turn, const std::string& text) {
  require(caller, Access::seat);
  host_.store().write([&](store::Writer& writer) {
    lodge_within(writer, open_campaign(writer, host_.cache(), caller.campaign),
                 {.seat = caller.seat, .turn = std::string(turn), .text = text, .lodged_at = host_.now()});
  });
}

}  // namespace cursus::host
