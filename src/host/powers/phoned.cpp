// Orders that the coordinator enters for a player.

#include <algorithm>

#include <fmt/core.h>

#include "host/orders.hpp"
#include "host/players.hpp"
#include "host/post/notices.hpp"
#include "host/powers/wielding.hpp"
#include "host/submission.hpp"
#include "host/waiting.hpp"

namespace cursus::host {
namespace {

/// Who has sent orders is public, and whether any of these stood may hang on a hidden card. So they count as
/// sent whatever came of them.
void count_as_sent(const Wielding& wielding, const Seat& seat) {
  const store::TurnId turn = wielding.campaign.head.turn.id;
  store::Sheet sheet = wielding.writer.sheet(turn, seat).value_or(store::Sheet{.seat = seat});
  if (sheet.sent) return;
  Json receipt = sheet.receipt.empty() ? Json{{"problems", Json::array()}} : Json::parse(sheet.receipt);
  receipt = {{"orders", Json::array()}, {"problems", receipt.at("problems")}, {"warnings", Json::array()}};
  wielding.writer.add_sheet(turn, {.seat = seat,
                                   .revision = sheet.revision + 1,
                                   .sent = true,
                                   .received_at = wielding.now,
                                   .form = "orders",
                                   .text = "[]",
                                   .receipt = receipt.dump()});
}

}  // namespace

Receipt read_in_public(Host& host, const Caller& caller, const PhonedOrders& orders) {
  require(caller, Access::coordinator);
  check_size({.orders = orders.text});
  Campaign campaign;
  host.store().read(
      [&](const store::Reader& reader) { campaign = open_campaign(reader, host.shelf(), caller.campaign); });
  campaign.require_turn(campaign.head.turn.name);
  require_faction(campaign.game->seats(), orders.seat);
  Receipt receipt = campaign.game->as_known_to(spectator_seat)->read(orders.seat, orders.text);
  receipt.budget.reset();
  return receipt;
}

Done enter_orders(Host& host, const Caller& caller, const PhonedOrders& orders, const Warrant& warrant) {
  check_size({.orders = orders.text});
  if (orders.text.find_first_not_of(" \t\r\n") == std::string::npos)
    throw Refusal(Cause::impossible, "There are no orders here. For none, write \"No orders\".");
  return wield(host, caller, warrant, Needs::play, [&](Wielding& wielding) {
    Campaign& campaign = wielding.campaign;
    require_faction(campaign.game->seats(), orders.seat);
    const bool at_once = orders.at_once || !takes_sheets(campaign.game->prompts());
    wielding.note(
        "orders-entered",
        fmt::format(
            fmt::runtime(at_once ? "The coordinator entered orders that act at once for {}."
                                 : "The coordinator entered this turn's orders for {}, and so knows them."),
            wielding.title(orders.seat)),
        {orders.seat});
    const Submission submission{.turn = campaign.head.turn.name, .orders = orders.text};
    const Acknowledgement answer = (at_once ? act_within : submit_within)(
        wielding.writer, campaign, orders.seat, submission, wielding.now);
    if (!at_once && campaign.head.turn.name == submission.turn) count_as_sent(wielding, orders.seat);
    post_receipt(wielding.writer, campaign, orders.seat, answer, std::nullopt, wielding.now,
                 coordinator_seat);
  });
}

}  // namespace cursus::host
