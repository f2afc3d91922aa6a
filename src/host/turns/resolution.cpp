#include "host/turns/resolution.hpp"

#include <fmt/core.h>

#include "cursus/host/host.hpp"
#include "cursus/host/mailroom.hpp"
#include "host/bots/seats.hpp"
#include "host/turns/time_limits.hpp"

namespace cursus::host {
namespace {

void require_no_reason_to_wait(const Game& game) {
  if (const auto reason = game.reason_to_wait()) {
    throw Refusal(Cause::conflict, fmt::format("{} To resolve the turn anyway, force it.", *reason));
  }
}

Json resolution_input(const SealedOrders& sealed, bool forced) {
  Json sheets = Json::object();
  for (const auto& [seat, readings] : sealed) {
    Json& orders = sheets[seat] = Json::array();
    for (const Reading& reading : readings) orders.push_back(order_input(reading));
  }
  return {{"sheets", std::move(sheets)}, {"forced", forced}};
}

}  // namespace

void require_attempt(const store::Turn& turn, std::optional<int> attempt) {
  if (!attempt || *attempt == turn.attempt) return;
  throw Refusal(Cause::conflict, fmt::format("{} is at attempt {}, not {}. Nothing was changed.", turn.name,
                                             turn.attempt, *attempt));
}

Change resolved(const store::Reader& reader, const Campaign& campaign, Dice& dice, bool forced, Time now) {
  const SealedOrders sealed = sealed_orders(reader, campaign);
  const Sheets sheets = sheets_of(sealed);
  const std::shared_ptr<Game> game = campaign.game->clone();
  Events events =
      without_refusal([&] { return game->resolve({.sheets = sheets, .dice = dice, .now = now}); });
  ensure(game->turn() != campaign.head.turn.name, "resolving leads to another turn");
  return {.kind = entry_kind::resolution,
          .input = resolution_input(sealed, forced),
          .now = now,
          .events = std::move(events),
          .after = game};
}

void resolve_within(store::Writer& writer, Campaign& campaign, bool force, Time now) {
  const store::TurnId turn = campaign.head.turn.id;
  call_stand_ins(writer, campaign, now);
  if (campaign.head.turn.id == turn && !campaign.game->over()) {
    KeyedDice dice = campaign.dice();
    record(writer, campaign, resolved(writer, campaign, dice, force, now));
  }
  let_bots_play(writer, campaign, now);
}

Resolution Host::resolve(const Caller& caller, const ResolveRequest& request) {
  require(caller, Access::coordinator);
  const bool is_open = store_.read([&](const store::Reader& reader) {
    return head_of(reader, caller.campaign).turn.name == request.turn;
  });
  if (is_open) fetch_mail_first(*this, request.force);

  Resolution resolution{.resolved = request.turn};
  store_.write([&](store::Writer& writer) {
    if (const auto done = writer.closed_turn(caller.campaign, request.turn)) {
      require_attempt(done->turn, request.attempt);
      resolution.next = done->next;
      return;
    }
    const Time now = clock_();
    Campaign campaign = open_for_change(writer, *cache_, caller.campaign, now);
    campaign.require_turn(request.turn);
    require_attempt(campaign.head.turn, request.attempt);
    if (!request.force) require_no_reason_to_wait(*campaign.game);
    resolve_within(writer, campaign, request.force, now);
    resolution.next = campaign.head.turn.name;
  });
  return resolution;
}

}  // namespace cursus::host
