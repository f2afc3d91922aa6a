#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/position.hpp"
#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/model/standard_start.hpp"

namespace cursus::map_campaign {
namespace {

constexpr int most_stored = 1000000000;

std::vector<CardId> read_pile(const Pack& pack, const Input& input, std::string_view key) {
  std::vector<CardId> cards;
  for (const Input& card : input.items(key)) cards.push_back(read_card(pack, card));
  return cards;
}

FactionId seated_named(const Pack& pack, const State& state, const std::string& id, const Input& where) {
  const FactionId faction = read_id(pack.factions, "faction", id, where);
  if (state[faction].status == Status::left_out) where.refuse(id + " is left out of this campaign.");
  return faction;
}

FactionId read_rival(const Pack& pack, const State& state, const Input& input, FactionId self) {
  const FactionId rival = read_seated(pack, state, input);
  if (rival == self) input.refuse("must be another faction.");
  return rival;
}

LaurelsClaim read_claim(const Pack& pack, const Input& input) {
  input.only({"battle", "at", "until", "outnumbered", "general", "units"});
  return {.battle = input.at("battle").text(),
          .at = read_place(pack, input.at("at")),
          .last_turn = read_turn(pack, input.at("until")),
          .outnumbered = input.flag("outnumbered"),
          .general = input.text_or("general", ""),
          .units = input.texts("units")};
}

void read_court(const Pack& pack, const Input& input, FactionId id, State& state) {
  input.only({"rp", "hand", "allies", "vassal_of", "defeated_by", "out", "in_force", "card_played",
              "lets_pass", "spare_generals", "laurels", "laurels_bonus", "last_numbers"});
  Court& court = state[id];
  court.rp = input.number_or("rp", court.rp, 0, most_stored);
  court.hand = read_pile(pack, input, "hand");
  court.in_force = read_pile(pack, input, "in_force");
  court.card_played = input.flag("card_played");
  for (const Input& item : input.items("allies")) {
    const FactionId ally = read_rival(pack, state, item, id);
    court.allies.insert(ally);
    state[ally].allies.insert(id);
  }
  for (const Input& item : input.items("lets_pass"))
    court.lets_pass.insert(read_rival(pack, state, item, id));
  if (const auto overlord = input.find("vassal_of")) court.vassal_of = read_rival(pack, state, *overlord, id);
  if (const auto victor = input.find("defeated_by")) {
    court.defeated_by = read_rival(pack, state, *victor, id);
    court.status = Status::defeated;
  }
  if (input.flag("out")) court.status = Status::out;
  for (const Input& item : input.items("spare_generals"))
    court.spare_generals.push_back(read_general(pack, item));
  for (const Input& item : input.items("laurels")) court.laurels.push_back(read_claim(pack, item));
  court.laurels_bonus = input.number_or("laurels_bonus", 0, 0, 99);
  if (const auto last = input.find("last_numbers")) {
    last->only({"army", "fleet", "unit", "general"});
    court.last_army = last->number_or("army", 0, 0, most_stored);
    court.last_fleet = last->number_or("fleet", 0, 0, most_stored);
    court.last_unit = last->number_or("unit", 0, 0, most_stored);
    court.last_general = last->number_or("general", 0, 0, most_stored);
  }
}

std::map<FactionId, int> read_points(const Pack& pack, const State& state, const Input& input,
                                     std::string_view key) {
  std::map<FactionId, int> points;
  for (const auto& [id, value] : input.members(key)) {
    const FactionId faction = seated_named(pack, state, id, value);
    if (const int earned = value.number(0, most_stored); earned > 0) points[faction] = earned;
  }
  return points;
}

void read_territory_state(const Pack& pack, const Input& input, PlaceId id, State& state) {
  require_in_play(pack, id, input);
  if (pack[id].is_sea) input.refuse("this is a sea, not a territory.");
  input.only({"owner", "rp", "stronghold", "subjugation", "siege", "games", "famine"});
  Territory& territory = state[id];
  if (input.has("owner")) territory.owner.reset();
  if (const auto owner = input.find("owner")) territory.owner = read_seated(pack, state, *owner);
  territory.rp = input.number_or("rp", territory.rp, 0, most_stored);
  territory.stronghold = input.number_or("stronghold", territory.stronghold, 0, pack.figures.stronghold_most);
  territory.games = input.number_or("games", 0, 0, territory.rp);
  territory.famine = input.flag("famine");
  territory.subjugation = read_points(pack, state, input, "subjugation");
  territory.siege = read_points(pack, state, input, "siege");
}

}  // namespace

int read_turn(const Pack& pack, const Input& input) {
  const std::string id = input.text();
  if (const auto turn = turn_from_id(pack, id)) return *turn;
  const std::vector<std::string>& turns = pack.calendar.ids;
  input.refuse(fmt::format("{} is not a turn. The first is {}, and then come {}.", quoted_briefly(id),
                           turn_id(pack, 0), listed({turns.begin() + 1, turns.end()})));
}

FactionId read_seated(const Pack& pack, const State& state, const Input& input) {
  return seated_named(pack, state, input.text(), input);
}

void read_position(const Pack& pack, const Input& position, State& state) {
  position.only({"turn", "factions", "territories", "armies", "garrisons", "fleets", "battles", "without",
                 "discards", "last_battle", "raids"});
  if (const auto turn = position.find("turn")) state.turn = read_turn(pack, *turn);
  for (const Input& item : position.items("without")) leave_out(pack, state, read_faction(pack, item));
  for (const auto& [id, input] : position.members("factions")) {
    read_court(pack, input, seated_named(pack, state, id, input), state);
  }
  for (const auto& [id, input] : position.members("territories")) {
    read_territory_state(pack, input, read_id(pack.places, "territory", id, input), state);
  }
  state.discards = read_pile(pack, position, "discards");
  state.last_battle = position.number_or("last_battle", 0, 0, most_stored);
  read_forces(pack, position, state);
  read_battles(pack, position, state);
  read_raids(pack, position, state);
}

}  // namespace cursus::map_campaign
