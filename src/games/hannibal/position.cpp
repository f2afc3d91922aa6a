#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/tabletop/options.hpp"
#include "cursus/text/numbers.hpp"
#include "games/hannibal/files.hpp"
#include "games/hannibal/rules.hpp"

namespace cursus::hannibal {
namespace {

constexpr std::string_view turn_prefix = "battle-";

Json battle_json(const Pack& pack, const Battle& battle) {
  Json json{{"set_up", set_up_json(pack, battle)}, {"lists", Json::object()}};
  for (std::size_t place = 0; place < 2; ++place) {
    const std::string side = pack.id_of(battle.armies.at(place).side);
    json["points"][side] = points_of(pack, battle, battle.armies.at(place));
    for (const auto& [list, points] : battle.mixes.at(place))
      json["lists"][side][pack.lists[list].id] = points;
  }
  return json;
}

Battle read_battle(const Pack& pack, const Input& input) {
  // The points follow from the rest, and are only there to be read.
  input.only({"set_up", "lists", "points"});
  Battle battle = read_set_up(pack, input.at("set_up"));
  by_side(pack, input, "points");
  check_set_up(pack, battle);
  for (const auto& [side, mix] : by_side(pack, input, "lists")) {
    const std::size_t place = place_in(pack, battle, side);
    check_mix(pack, battle, battle.armies.at(place), battle.mixes.at(place) = read_mix(pack, mix));
  }
  return battle;
}

Json outcome_json(const Pack& pack, const Outcome& outcome) {
  Json json{{"number", outcome.number},
            {"title", outcome.title},
            {"winner", outcome.winner ? Json(pack.id_of(*outcome.winner)) : Json()}};
  for (const Outcome::Tally& tally : outcome.tallies) {
    Json side{{"side", pack.id_of(tally.side)},
              {"victory_points", tally.victory_points},
              {"cu_lost", tally.cu_lost}};
    if (tally.withdrew) side["withdrew"] = true;
    if (tally.general_slain) side["general_slain"] = true;
    json["sides"].push_back(std::move(side));
  }
  if (outcome.subjugation_points) json["subjugation_points"] = *outcome.subjugation_points;
  return json;
}

Outcome read_outcome(const Pack& pack, const Input& input) {
  input.only({"number", "title", "winner", "sides", "subjugation_points"});
  Outcome outcome{.number = input.at("number").number(1, text::largest_number),
                  .title = input.at("title").text()};
  if (const auto winner = input.find("winner")) outcome.winner = side_in(pack, *winner);
  if (const auto points = input.find("subjugation_points"))
    outcome.subjugation_points = points->number(0, text::largest_number);
  const std::vector<Input> sides = input.at("sides").items();
  if (sides.size() != 2) input.at("sides").refuse("a battle has two sides.");
  for (std::size_t place = 0; place < 2; ++place) {
    sides[place].only({"side", "victory_points", "cu_lost", "withdrew", "general_slain"});
    outcome.tallies.at(place) = {side_in(pack, sides[place].at("side")),
                                 sides[place].at("victory_points").number(0, 1'000'000),
                                 sides[place].at("cu_lost").number(0, text::largest_number),
                                 sides[place].flag("withdrew"), sides[place].flag("general_slain")};
  }
  return outcome;
}

int number_of_turn(const Input& input) {
  const std::string turn = input.text();
  const auto number = turn.starts_with(turn_prefix)
                          ? text::number_from_digits(turn.substr(turn_prefix.size()))
                          : std::nullopt;
  if (number.value_or(0) == 0) input.refuse("write it like battle-1.");
  return *number;
}

}  // namespace

std::string turn_of(const State& state) { return fmt::format("{}{}", turn_prefix, state.number); }

void apply_option(State& state, const std::string& key, const std::string& value) {
  if (!state.optional_rules.set(key, value))
    tabletop::Setting{key, value}.refuse_key({"failed_order_move", "first_turn_bonus"});
}

Json position_json(const Pack& pack, const State& state) {
  Json json{{"turn", turn_of(state)},  {"battle", state.battle ? battle_json(pack, *state.battle) : Json()},
            {"ledger", Json::array()}, {"options", state.optional_rules.settings()},
            {"over", state.over},      {"victor", state.victor ? Json(pack.id_of(*state.victor)) : Json()}};
  for (const Outcome& outcome : state.outcomes) json["ledger"].push_back(outcome_json(pack, outcome));
  return json;
}

void apply_position(const Pack& pack, State& state, const Input& position) {
  position.only({"turn", "battle", "ledger", "options", "over", "victor"});
  if (const auto turn = position.find("turn")) state.number = number_of_turn(*turn);
  if (position.has("battle")) state.battle.reset();
  if (const auto battle = position.find("battle")) state.battle = read_battle(pack, *battle);
  if (position.has("ledger")) state.outcomes.clear();
  for (const Input& outcome : position.items("ledger")) state.outcomes.push_back(read_outcome(pack, outcome));
  for (const auto& [key, value] : position.members("options")) apply_option(state, key, value.text());
  if (const auto victor = position.find("victor")) state.victor = faction_in(pack, *victor);
  state.over = position.flag("over") || state.victor;
}

}  // namespace cursus::hannibal
