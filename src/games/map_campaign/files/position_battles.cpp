#include <nlohmann/json.hpp>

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
  input.only({"result", "by", "reported", "disputed", "objection", "conceded"});
  Filing filing{.result = read_result(pack, input.at("result")),
                .by_attacker = input.at("by").one_of({"attacker", "defender"}) == 0,
                .reported = read_time(input.at("reported")),
                .objection = input.text_or("objection", "")};
  if (const auto disputed = input.find("disputed")) filing.disputed = read_time(*disputed);
  filing.result.conceded = input.flag("conceded");
  if (filing.result.conceded && filing.result != battle.conceded_by(filing.by_attacker))
    input.refuse("a concession's result is a win for the other side's senior faction, with no losses.");
  return filing;
}

Battle read_battle(const Pack& pack, const State& state, const Input& input) {
  // A view's "status" and "sheet" follow from the rest, so they are let through unread.
  input.only({"id", "at", "attacker", "defender", "attacker_side", "defender_side", "opened", "due",
              "may_put_off", "report", "deputy", "status", "sheet"});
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
  return battle;
}

}  // namespace

void read_battles(const Pack& pack, const Input& position, State& state) {
  for (const Input& input : position.items("battles")) {
    Battle battle = read_battle(pack, state, input);
    if (!battle.id.empty() && find_battle(state, battle.id) != nullptr)
      input.refuse("another battle has this id.");
    if (battle_at(state, battle.at) != nullptr)
      input.refuse("only one battle at a time can be open in a place.");
    state.battles.push_back(std::move(battle));
  }
}

}  // namespace cursus::map_campaign
