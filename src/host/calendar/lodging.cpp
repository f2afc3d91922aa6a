#include "host/calendar/lodging.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/calendar.hpp"
#include "cursus/store/calendar.hpp"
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
  throw Refusal(Cause::conflict,
                turn == campaign.head.turn.name
                    ? fmt::format("{} is being played now, so nothing was lodged. Send these as its orders.",
                                  campaign.game->turn_title(turn))
                    : fmt::format("Orders can be lodged for {}, and not for {}.", listed(later, "or"),
                                  quoted_briefly(turn)));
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

void lodge_within(store::Writer& writer, const Campaign& campaign, const Seat& seat, std::string_view turn,
                  const std::string& text, Time now) {
  check_size({.turn = std::string(turn), .orders = text});
  require_later_turn(campaign, turn);
  const std::string& id = campaign.head.campaign.id;
  if (text::tokenise(text).empty()) return store::drop_lodged(writer, {id, seat}, turn);
  store::put_lodged(writer, id, {.seat = seat, .turn = std::string(turn), .text = text, .lodged_at = now});
}

std::optional<std::string> lodged_text(const store::Reader& reader, const Campaign& campaign,
                                       const Seat& seat, std::string_view turn) {
  for (store::Lodged& lodged : store::lodged_orders(reader, campaign.head.campaign.id)) {
    if (lodged.seat == seat && lodged.turn == turn) return std::move(lodged.text);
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
    if (lodged.turn == turn.name && !writer.sheet(turn.id, lodged.seat))
      take_lodged(writer, campaign, lodged, now);
  }
}

std::vector<Lodging> Calendars::lodged(const Caller& caller) {
  require(caller, Access::seat);
  std::vector<Lodging> lodgings;
  host_.store().read([&](const store::Reader& reader) {
    const Campaign campaign = open_campaign(reader, host_.cache(), caller.campaign);
    for (const std::string& turn : turns_to_lodge_for(campaign))
      lodgings.push_back({.turn = turn, .title = campaign.game->turn_title(turn)});
    for (const store::Lodged& stored : store::lodged_orders(reader, caller.campaign)) {
      const auto lodging = std::ranges::find(lodgings, stored.turn, &Lodging::turn);
      if (stored.seat != caller.seat || lodging == lodgings.end()) continue;
      lodging->text = stored.text;
      lodging->lodged_at = stored.lodged_at;
      lodging->advice = advice_on_lodged(*campaign.game, caller.seat, stored.turn, stored.text);
    }
  });
  return lodgings;
}

void Calendars::lodge(const Caller& caller, std::string_view turn, const std::string& text) {
  require(caller, Access::seat);
  host_.store().write([&](store::Writer& writer) {
    lodge_within(writer, open_campaign(writer, host_.cache(), caller.campaign), caller.seat, turn, text,
                 host_.now());
  });
}

}  // namespace cursus::host
