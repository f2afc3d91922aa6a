// A field that says what is already so changes nothing. So a whole view can be sent back with one side of a
// treaty edited.

#include <fmt/core.h>

#include "games/rome_expands/files/files.hpp"

namespace cursus::rome_expands {
namespace {

constexpr int most_points = 99999;

NationId require_player(const State& state, NationId nation, const Input& where) {
  if (!state[nation].playing)
    where.refuse(fmt::format("{} has no player, and is neutral.", state.name(nation)));
  return nation;
}

NationId read_player(const State& state, const Input& input) {
  return require_player(state, read_nation(*state.pack, input), input);
}

NationId player_keyed(const State& state, const std::string& id, const Input& row) {
  const Json key = id;
  return require_player(state, read_nation(*state.pack, Input(key, "The position's factions")), row);
}

std::vector<NationId> read_others(const State& state, NationId nation, const Input& list) {
  std::vector<NationId> others;
  for (const Input& item : list.items()) {
    others.push_back(read_player(state, item));
    if (others.back() == nation) item.refuse("must be another nation.");
  }
  return others;
}

void read_relations(const State& before, State& state, NationId nation, const Input& row) {
  for (const auto& [key, how] : relation_keys) {
    if (!row.find(key)) continue;
    const std::vector<NationId> others = read_others(state, nation, row.at(key));
    for (const NationId other : related(before, nation, how)) {
      if (!contains(others, other) && relation(state, nation, other) == how)
        state.relations.erase(pair_of(nation, other));
    }
    for (const NationId other : others) {
      if (relation(before, nation, other) == how) continue;
      const auto now = relation(state, nation, other);
      if (now && now != how && now != relation(before, nation, other))
        row.at(key).refuse(fmt::format("{} is in another list of wars or treaties too.", state.name(other)));
      state.relations[pair_of(nation, other)] = how;
    }
  }
  if (const auto guests = row.find("passage_for")) {
    std::erase_if(state.passages, [&](const Pair& passage) { return passage.first == nation; });
    for (const NationId guest : read_others(state, nation, *guests)) state.passages.emplace(nation, guest);
  }
}

/// Keeps the mounted within the army's list, and the foot within the rest of it.
void fit_mounted(Power& power) {
  const int reserve = full_army - power.army.elements;
  power.army.mounted = std::clamp(power.army.mounted, std::max(power.mounted - reserve, 0),
                                  std::min(power.mounted, power.army.elements - 1));
}

void read_power(const State& before, State& state, NationId nation, const Input& row) {
  row.only({"points", "total", "aggression", "mounted", "vassal_of", "allies", "pacts", "wars", "passage_for",
            "card"});
  Power& power = state[nation];
  power.points = row.number_or("points", power.points, -most_points, most_points);
  power.aggression = row.number_or("aggression", power.aggression, 0, most_aggression);
  power.mounted = row.number_or("mounted", power.mounted, 0, full_army - 1);
  fit_mounted(power);
  if (row.has("vassal_of")) {
    const NationId holder = row.find("vassal_of") ? read_player(state, row.at("vassal_of")) : nation;
    if (holder != before[nation].holders.front()) power.holders.front() = holder;
  }
  read_relations(before, state, nation, row);
}

void read_country(const State& before, State& state, const std::string& id, const Input& row) {
  row.only({"owner", "cards"});
  const Json key = id;
  const auto nation = player_of(state, read_place(*state.pack, Input(key, "The position's territories")));
  const std::vector<Input> cards = row.items("cards");
  if (!nation) {
    if (row.find("owner") || !cards.empty()) row.refuse("it is neutral, and has no cards to hold.");
    return;
  }
  auto& holders = state[*nation].holders;
  if (row.has("owner")) {
    const NationId owner = read_player(state, row.at("owner"));
    if (owner != before[*nation].holders.front()) holders.front() = owner;
  }
  if (!row.has("cards")) return;
  if (cards.size() != 2)
    row.at("cards").refuse("must name the holders of the two cards besides the capital.");
  holders = {holders.front(), read_player(state, cards[0]), read_player(state, cards[1])};
}

void read_army(const State& before, State& state, const Input& row) {
  row.only({"faction", "name", "at", "elements", "mounted", "reserve", "horde"});
  const NationId nation = read_player(state, row.at("faction"));
  Power& power = state[nation];
  if (const auto at = row.find("at")) power.army.at = read_place(*state.pack, *at);
  power.army.elements = row.number_or("elements", power.army.elements, 1, full_army);
  if (row.has("horde")) power.army.horde = row.flag("horde");
  const int mounted = power.army.mounted = row.number_or("mounted", power.army.mounted, 0, full_army - 1);
  fit_mounted(power);
  if (row.find("mounted") && mounted != before[nation].army.mounted && mounted != power.army.mounted) {
    row.at("mounted").refuse(fmt::format("an army with {} mounted in all cannot field {} among {} elements.",
                                         power.mounted, mounted, power.army.elements));
  }
}

Siege read_siege(const State& state, const Input& row) {
  row.only({"besieger", "holder", "at", "capital", "seasons", "supported"});
  const NationId besieger = read_player(state, row.at("besieger"));
  const PlaceId at = state[besieger].army.at;
  if (row.find("at") && read_place(*state.pack, row.at("at")) != at)
    row.at("at").refuse(fmt::format("the besieger's army is in {}.", state.name(at)));
  return {.besieger = besieger,
          .holder = read_player(state, row.at("holder")),
          .capital = row.flag("capital"),
          .seasons = row.number_or("seasons", 1, 0, 999),
          .supported = row.flag("supported")};
}

Filing read_filing(const State& state, const Battle& battle, const Input& input, bool disputed) {
  input.only({"by", "result", "counter", "corrected"});
  const NationId by = read_player(state, input.at("by"));
  if (by != battle.attacker && by != battle.defender)
    input.at("by").refuse("only the attacker or the defender reports a battle.");
  Filing filing{.result = read_result(*state.pack, input.at("result")),
                .by_attacker = by == battle.attacker,
                .corrected = input.flag("corrected")};
  if (const auto counter = input.find("counter")) filing.counter = read_result(*state.pack, *counter);
  if (disputed || filing.counter) filing.disputed = Time{};
  return filing;
}

Battle read_battle(const State& state, const Input& row) {
  row.only({"id", "at", "attacker", "defender", "holder", "capital", "prestige", "scouted", "disputed",
            "contingents", "filing"});
  Battle battle{.at = read_place(*state.pack, row.at("at")),
                .attacker = read_player(state, row.at("attacker")),
                .defender = read_player(state, row.at("defender")),
                .holder = read_nation(*state.pack, row, "holder"),
                .capital = row.flag("capital"),
                .prestige = row.flag("prestige"),
                .scouted = row.flag("scouted")};
  if (!row.has("holder") && !battle.prestige &&
      holds_prize(state, battle.defender, battle.at, battle.capital))
    battle.holder = battle.defender;
  for (const Input& lent : row.items("contingents")) {
    lent.only({"faction", "side", "elements", "bounds", "arrived"});
    battle.contingents.push_back({read_player(state, lent.at("faction")), read_player(state, lent.at("side")),
                                  lent.at("elements").number(1, full_army),
                                  lent.number_or("bounds", 0, 0, 99), lent.flag("arrived")});
  }
  if (const auto filing = row.find("filing"))
    battle.filing = read_filing(state, battle, *filing, row.flag("disputed"));
  return battle;
}

Card read_card(const State& state, const Input& input) {
  const std::string name = input.text();
  for (Card card = 0; card < deck_size; ++card) {
    if (card_name(card) != name) continue;
    if (std::ranges::any_of(state.powers, [&](const Power& power) { return power.round.card == card; }))
      input.refuse("another nation has that card.");
    return card;
  }
  input.refuse(R"(must be a card, such as "ace of spades" or "red joker".)");
}

}  // namespace

void read_position(const Input& position, State& state) {
  position.only({"turn", "neutral", "factions", "territories", "armies", "sieges", "battles", "season"});
  // A view's season is let through, though only a snapshot sets it.
  if (const auto season = position.find("season")) check_season_keys(*state.pack, *season);
  const State before = state;
  for (const auto& [id, row] : position.members("factions"))
    read_power(before, state, player_keyed(state, id, row), row);
  for (const auto& [id, row] : position.members("territories")) read_country(before, state, id, row);
  for (const Input& row : position.items("armies")) read_army(before, state, row);
  if (position.find("sieges")) state.sieges.clear();
  for (const Input& row : position.items("sieges")) state.sieges.push_back(read_siege(state, row));
}

void read_beginning(const Input& position, State& state) {
  if (const auto turn = position.find("turn")) {
    const auto when = turn_from_id(turn->text());
    if (!when) turn->refuse("must look like \"year-1-spring\".");
    std::tie(state.year, state.season) = *when;
  }
  for (const auto& [id, row] : position.members("factions")) {
    if (const auto card = row.find("card"))
      state[player_keyed(state, id, row)].round.card = read_card(state, *card);
  }
  for (const Input& row : position.items("battles")) state.battles.push_back(read_battle(state, row));
}

}  // namespace cursus::rome_expands
