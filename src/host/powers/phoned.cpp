// Orders that the coordinator enters for a player.

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "host/access/players.hpp"
#include "host/outbox/notices.hpp"
#include "host/powers/power_use.hpp"
#include "host/stories/petitions.hpp"
#include "host/turns/waiting.hpp"

namespace cursus::host {
namespace {

/// What the coordinator may know of a text.
struct PublicReading {
  Receipt receipt;
  bool has_secrets = false;  ///< whether an order stands hangs on something hidden

  [[nodiscard]] bool may_be_a_sheet() const {
    return has_secrets || receipt.no_orders || !std::ranges::all_of(receipt.orders, &Reading::at_once);
  }
};

PublicReading public_reading(const Campaign& campaign, const PhonedOrders& orders) {
  require_faction(campaign.game->seats(), orders.seat);
  const std::unique_ptr<Game> game = campaign.game->as_known_to(spectator_seat);
  const Instructions instructions =
      read_with_petitions(*game, orders.seat, orders.text, [&](const std::string& text) {
        return Edit{.instructions = game->language().read(orders.seat, text, {})};
      }).instructions;
  PublicReading read{.receipt = game->review(orders.seat, instructions)};
  read.receipt.budget.reset();
  for (const Instruction& line : instructions.lines) {
    if (line.order.is_null() || !game->language().matter_of(orders.seat, line.order).is_secret) continue;
    read.has_secrets = true;
    std::erase_if(read.receipt.problems,
                  [&](const Problem& problem) { return problem.source == line.source; });
    read.receipt.warnings.push_back({line.source, "Only the player learns whether this order stands."});
  }
  return read;
}

Campaign open_campaign_for(Host& host, const Caller& caller, const PhonedOrders& orders) {
  require(caller, Access::coordinator);
  check_size({.orders = orders.text});
  Campaign campaign = open_campaign(host, caller.campaign);
  campaign.require_turn(campaign.head.turn.name);
  return campaign;
}

/// It gives only the causes that anyone could work out.
Refusal nothing_entered(const Receipt& in_public) {
  std::string why = "Nothing was entered, and the player's orders are as they were.";
  for (const Problem& problem : in_public.problems)
    why += fmt::format(" {} {}", quoted_briefly(problem.source), problem.message);
  if (in_public.problems.empty()) {
    why += in_public.orders.empty() ? R"( There is no order in the text. For none, write "No orders".)"
                                    : " The rules do not take it, for a cause that the player is told.";
  }
  return {Cause::impossible, why};
}

/// A text of which no sealed order stands leaves the sheet's orders alone.
Plan plan_for(const PowerUse& power, const Seat& seat, Edit edit, const PublicReading& in_public) {
  const Sheet before = sheet_of(power.writer, power.campaign, seat);
  if (edit.kind == Edit::Kind::replace && edit.alone.orders.empty() && !edit.alone.no_orders)
    edit.kind = Edit::Kind::amend;
  Plan plan = plan_edit(*power.campaign.game, seat, before, edit);
  // Who has sent orders is public, so they count as sent whatever came of a secret order.
  if (plan.touches_sheet && in_public.may_be_a_sheet() && !plan.sheet.ready) {
    plan.sheet.revision = before.revision + 1;
    plan.sheet.sent = plan.sheet.ready = true;
    plan.sheet.silent = false;
    plan.remarks.clear();
  }
  return plan;
}

}  // namespace

Receipt read_in_public(Host& host, const Caller& caller, const PhonedOrders& orders) {
  return public_reading(open_campaign_for(host, caller, orders), orders).receipt;
}

Done enter_orders(Host& host, const Caller& caller, const PhonedOrders& orders, const Warrant& warrant) {
  const Campaign seen = open_campaign_for(host, caller, orders);
  seen.require_turn(warrant.turn.value_or(seen.head.turn.name));
  const PublicReading in_public = public_reading(seen, orders);
  const bool at_once = orders.at_once || !takes_sheets(seen.game->prompts());
  const auto read = [&](const Game& game) {
    return read_with_petitions(game, orders.seat, orders.text, [&](const std::string& text) {
      return read_edit(game, orders.seat, at_once ? Edit::Kind::act : Edit::Kind::replace, {.orders = text});
    });
  };
  Edit edit = read(*seen.game);
  if (!edit.alone.no_orders && std::ranges::all_of(edit.instructions.lines, [](const Instruction& line) {
        return line.order.is_null();
      }))
    throw nothing_entered(in_public.receipt);

  bool refused = false;
  Done done = use_power(host, caller, warrant, Needs::play, [&](PowerUse& power) {
    Campaign& campaign = power.campaign;
    if (campaign.head.state_hash != seen.head.state_hash) edit = read(*campaign.game);
    Plan plan = plan_for(power, orders.seat, edit, in_public);
    Acknowledgement answer = rehearse(power.writer, campaign, orders.seat, plan, power.now);
    const bool acts = std::ranges::any_of(answer.receipt.orders, &Reading::at_once);
    const bool seals = !at_once && (in_public.may_be_a_sheet() || !answer.changes.empty());
    refused = !acts && !seals && !in_public.has_secrets;
    // A refusal is logged too, as it could tell of what is hidden.
    power.note(
        "orders-entered",
        fmt::format(
            fmt::runtime(refused ? "The coordinator tried to enter orders for {}. None was taken."
                         : seals ? "The coordinator entered this turn's orders for {}, and so knows them."
                                 : "The coordinator entered orders that act at once for {}."),
            power.title(orders.seat)),
        {orders.seat});
    if (!refused) answer = carry_out(power.writer, campaign, orders.seat, std::move(plan), power.now);
    post_receipt(power.writer, campaign, orders.seat, answer, std::nullopt, power.now, coordinator_seat);
  });
  if (refused) throw nothing_entered(in_public.receipt);
  return done;
}

}  // namespace cursus::host
