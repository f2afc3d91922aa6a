#include <nlohmann/json.hpp>

#include "cursus/text/numbers.hpp"
#include "games/map_campaign/battle/filings.hpp"
#include "games/map_campaign/battle/raids.hpp"
#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/order_json.hpp"
#include "games/map_campaign/files/position.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign {
namespace {

Time read_time(const Input& input) { return Time(std::chrono::seconds(std::llround(input.real()))); }

Side read_side(const Pack& pack, const State& state, const Input& battle, const std::string& role) {
  Side side{.factions = {read_seated(pack, state, battle.at(role))}};
  const auto input = battle.find(role + "_side");
  if (!input) return side;
  input->only({"factions", "militia", "support", "stand_in", "wants_dice", "wants_delay"});
  for (const Input& item : input->items("factions")) {
    const FactionId faction = read_seated(pack, state, item);
    if (!contains(side.factions, faction)) side.factions.push_back(faction);
  }
  if (const auto militia = input->find("militia")) {
    militia->only({"faction", "units"});
    side.militia_of = read_seated(pack, state, militia->at("faction"));
    side.militia = read_roster(pack, *side.militia_of, militia->items("units"));
  }
  if (const auto seat = input->find("stand_in")) {
    side.stand_in =
        seat->text() == coordinator_seat ? seat->text() : pack[read_seated(pack, state, *seat)].id;
  }
  side.support = input->number_or("support", 0, 0, pack.figures.side_most_cu * pack.figures.points_per_cu);
  side.wants_dice = input->flag("wants_dice");
  side.wants_delay = input->flag("wants_delay");
  return side;
}

Filing read_filing(const Pack& pack, const Battle& battle, const Input& input) {
  input.only({"result", "by", "reported", "disputed", "objection", "conceded", "counter", "corrected"});
  Filing filing{.result = read_result(pack, input.at("result")),
                .by_attacker = input.at("by").one_of({"attacker", "defender"}) == 0,
                .reported = read_time(input.at("reported")),
                .objection = input.text_or("objection", ""),
                .corrected = input.flag("corrected")};
  if (const auto disputed = input.find("disputed")) filing.disputed = read_time(*disputed);
  if (const auto counter = input.find("counter")) filing.counter = read_result(pack, *counter);
  if (filing.counter && !filing.disputed) input.refuse("with two reports it is disputed, so say when.");
  filing.result.conceded = input.flag("conceded");
  if (filing.result.conceded && filing.result != battle.conceded_by(filing.by_attacker))
    input.refuse("a concession's result is a win for the other side's senior faction, with no losses.");
  return filing;
}

Battle read_battle(const Pack& pack, const State& state, const Input& input) {
  // A view's "status" and "sheet" follow from the rest, so they are let through unread.
  input.only({"id", "at", "attacker", "defender", "attacker_side", "defender_side", "opened", "due",
              "may_put_off", "report", "deputy", "status", "sheet", "date", "fixture", "points"});
  Battle battle{.id = input.text_or("id", ""),
                .at = read_place(pack, input.at("at")),
                .attacker = read_side(pack, state, input, "attacker"),
                .defender = read_side(pack, state, input, "defender"),
                .opened = std::max(state.turn - 1, 0),
                .due = state.turn,
                .may_put_off = !input.has("may_put_off") || input.flag("may_put_off")};
  if (input.find("id")) require_plain_id(battle.id, input.at("id"));
  if (const auto opened = input.find("opened")) battle.opened = read_turn(pack, *opened);
  if (const auto due = input.find("due")) battle.due = read_turn(pack, *due);
  if (const auto report = input.find("report")) battle.filing = read_filing(pack, battle, *report);
  if (const auto deputy = input.find("deputy")) battle.deputy = read_seated(pack, state, *deputy);
  battle.fixture = tabletop::read_fixture(input);
  return battle;
}

Battle read_raid(const Pack& pack, const State& state, const Input& input) {
  Battle raid = read_battle(pack, state, input);
  raid.raid_points = input.at("points").number(1, pack.figures.army_most_cu * pack.figures.points_per_cu);
  if (factions_in(raid).size() != 2 || raid.attacker.factions == raid.defender.factions)
    input.refuse("a raid is between two factions.");
  if (!raid.filing) return raid;
  raid.filing->result = checked_report(pack, state, raid, raid.filing->result);
  if (auto& counter = raid.filing->counter) counter = checked_report(pack, state, raid, *counter);
  return raid;
}

}  // namespace

void read_raids(const Pack& pack, const Input& position, State& state) {
  constexpr int most_raids = 1000000;
  const auto input = position.find("raids");
  if (!input) return;
  input->only({"offers", "open", "last", "this_season", "prizes"});
  Raids& raids = state.raids;
  raids.last = input->number_or("last", 0, 0, most_raids);
  for (const Input& item : input->items("offers")) raids.offers.push_back(read_raid(pack, state, item));
  for (const Input& item : input->items("open")) {
    Battle raid = read_raid(pack, state, item);
    const int number = raid.id.starts_with('r') ? text::number_from_digits(raid.id.substr(1)).value_or(0) : 0;
    if (number == 0 || battle_or_raid(state, raid.id) != nullptr)
      item.refuse(R"(each raid needs an id of its own, such as "r1".)");
    raids.last = std::max(raids.last, number);
    raids.open.push_back(std::move(raid));
  }
  for (const Input& item : input->items("this_season"))
    raids.this_season.insert(read_seated(pack, state, item));
  for (const auto& [id, won] : input->members("prizes"))
    raids.prizes[read_id(pack.factions, "faction", id, won)] = won.number(0, pack.figures.raid_prizes_a_year);
}

void read_battles(const Pack& pack, const Input& position, State& state) {
  for (const Input& input : position.items("battles")) {
    Battle battle = read_battle(pack, state, input);
    if (!battle.id.empty() && find_battle(state, battle.id) != nullptr)
      input.refuse("another battle has this id.");
    if (input.has("points")) input.refuse("only a raid has points.");
    if (battle_at(state, battle.at) != nullptr)
      input.refuse("only one battle at a time can be open in a place.");
    state.battles.push_back(std::move(battle));
  }
}

}  // namespace cursus::map_campaign
