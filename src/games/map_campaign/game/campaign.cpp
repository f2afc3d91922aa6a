#include "games/map_campaign/game/campaign.hpp"

#include "cursus/core/wording.hpp"
#include "games/map_campaign/battle/filings.hpp"
#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/mends.hpp"
#include "games/map_campaign/files/options.hpp"
#include "games/map_campaign/files/order_json.hpp"
#include "games/map_campaign/files/position.hpp"
#include "games/map_campaign/game/board.hpp"
#include "games/map_campaign/game/players.hpp"
#include "games/map_campaign/game/summaries.hpp"
#include "games/map_campaign/model/standard_start.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/forces.hpp"

namespace cursus::map_campaign {
namespace {

constexpr int snapshot_format = 1;

/// A result can be confirmed before the deadline, and the retreats named so far count then.
void heed_retreats(Turn& turn) {
  for (Entry* entry : turn.orders<Retreat>()) {
    const Retreat& order = entry->as<Retreat>();
    if (Force* force = find_force(turn.state, order.force)) force->retreat_to = order.to;
  }
}

}  // namespace

std::unique_ptr<MapCampaign> MapCampaign::load(std::shared_ptr<const Pack> pack, const Json& snapshot) {
  const Input input(snapshot, "The stored campaign");
  if (input.at("format").number(1, 9999) > snapshot_format) input.refuse("it was written by a newer Cursus.");
  pack = stored_pack(std::move(pack), input.at("options"));
  if (const auto mends = input.find("mends")) pack = with_mends(*pack, *mends);
  State state = standard_start(*pack);
  state.options = read_options(*pack, input.at("options"));
  read_position(*pack, input.at("position"), state);
  sweep_forces(state);
  state.over = input.flag("over");
  for (const Input& winner : input.items("winners")) state.winners.push_back(read_faction(*pack, winner));
  return std::make_unique<MapCampaign>(std::move(pack), std::move(state));
}

Json MapCampaign::save() const {
  Json snapshot{{"format", snapshot_format},
                {"options", stored_options_json(*pack_, state_.options)},
                {"over", over()},
                {"winners", winners()}};
  snapshot["position"] = position_json(*pack_, state_, std::nullopt);
  if (!pack_->mends.empty()) snapshot["mends"] = Json::parse(pack_->mends);
  return snapshot;
}

Ledger MapCampaign::ledger() const { return ledger_of(*pack_, state_); }

std::string MapCampaign::turn_title(std::string_view name) const {
  const std::optional<int> turn = turn_from_id(*pack_, name);
  return turn ? title_of_turn(*pack_, *turn) : std::string(name);
}

std::vector<std::string> MapCampaign::later_turns(int count) const {
  std::vector<std::string> names;
  for (int ahead = 1; ahead <= count; ++ahead) names.push_back(turn_id(*pack_, state_.turn + ahead));
  return names;
}

std::vector<Seat> MapCampaign::seats() const {
  std::vector<FactionId> seated = pack_->factions.ids();
  std::erase_if(seated, [&](FactionId faction) { return state_[faction].status == Status::left_out; });
  return seats_of(*pack_, seated);
}

std::vector<Prompt> MapCampaign::prompts() const { return prompts_of(*pack_, state_); }
Json MapCampaign::view(std::string_view reader) const { return position_json(*pack_, state_, reader); }
Json MapCampaign::map() const { return map_json(*pack_); }
Json MapCampaign::options() const { return options_json(*pack_, state_.options); }

std::shared_ptr<const Board> MapCampaign::board() const {
  return std::make_shared<Board>(board_of(*pack_, state_));
}

std::shared_ptr<const Choices> MapCampaign::choices(std::string_view seat) const {
  const auto faction = find_id(pack_->factions, seat);
  return faction ? std::make_shared<Choices>(choices_of(*pack_, state_, *faction)) : nullptr;
}

Actor MapCampaign::actor_named(std::string_view seat) const {
  Actor actor{Seat(seat), find_id(pack_->factions, seat)};
  if (!actor.faction && seat != coordinator_seat)
    throw Refusal(Cause::forbidden, "Only a player or the coordinator can do that.");
  return actor;
}

std::unique_ptr<Game> MapCampaign::as_in_turn(std::string_view turn) const {
  State later = state_;
  if (const int then = turn_from_id(*pack_, turn).value_or(0); then > later.turn) skip_to_turn(later, then);
  return std::make_unique<MapCampaign>(pack_, std::move(later));
}

void MapCampaign::hand_in(Turn& turn, const Sheets& sheets) const {
  std::size_t count = 0;
  for (const auto& sheet : sheets) count += sheet.second.size();
  std::vector<Entry> entries;
  entries.reserve(count);
  for (const auto& [seat, orders] : sheets) {
    const auto faction = find_id(pack_->factions, seat);
    if (!faction || !in_play(state_, *faction)) continue;
    turn.sent_orders.insert(*faction);
    for (const Json& order : orders) {
      entries.push_back({.faction = *faction,
                         .order = read_order(*pack_, faction, Input(order, "An order")),
                         .line = entries.size()});
    }
  }
  turn.take(std::move(entries));
}

Events MapCampaign::between_deadlines(const Occasion& occasion, const std::function<void(Turn&)>& change) {
  State next = state_;
  Turn turn(*pack_, next, occasion.dice, occasion.now);
  turn.between_deadlines = true;
  turn.log.begin_phase("table-top");
  hand_in(turn, occasion.sheets);
  heed_retreats(turn);
  change(turn);
  Events events = turn.log.finish();
  // A sheet can still be replaced, so its retreats are not kept.
  for (std::size_t i = 0; i < state_.forces.size(); ++i)
    next.forces[i].retreat_to = state_.forces[i].retreat_to;
  sweep_forces(next);
  renew_sheets(*pack_, state_, next, events);
  state_ = std::move(next);
  return events;
}

Events MapCampaign::act(std::string_view actor, const Json& order, const Occasion& occasion) {
  Actor who = actor_named(actor);
  who.clock = occasion.clock;
  Order read = read_order(*pack_, who.faction, Input(order, "The order"));
  if (!acts_at_once(*pack_, state_, read.deed))
    refuse("That order waits for the deadline. Send it with your orders.");
  return between_deadlines(occasion, [&](Turn& turn) {
    check_act(turn, who, read.deed);
    perform_act(turn, who, read.deed);
  });
}

std::optional<Time> MapCampaign::next_time_limit() const { return next_time_limit_in(*pack_, state_); }

Events MapCampaign::catch_up(const Occasion& occasion) {
  return between_deadlines(occasion, apply_time_limits);
}

std::optional<std::string> MapCampaign::reason_to_wait() const {
  for (const Battle& battle : state_.battles) {
    if (battle.filing)
      return tabletop::wait_for_result(battle_name(*pack_, battle.at), battle.filing->disputed.has_value());
  }
  return std::nullopt;
}

Events MapCampaign::resolve(const Occasion& occasion) {
  ensure(!state_.over, "a campaign that is over is not resolved");
  Turn turn(*pack_, state_, occasion.dice, occasion.now);
  hand_in(turn, occasion.sheets);
  const State before = state_.battles.empty() ? State{} : state_;
  resolve_turn(turn);
  Events events = turn.log.finish();
  renew_sheets(*pack_, before, state_, events);
  return events;
}

}  // namespace cursus::map_campaign
