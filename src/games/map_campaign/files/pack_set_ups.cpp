#include <utility>

#include "cursus/core/pack_file.hpp"
#include "cursus/text/numbers.hpp"
#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/options.hpp"
#include "games/map_campaign/files/pack_file.hpp"
#include "games/map_campaign/model/queries.hpp"

// set-ups.json. Each set-up is read into a copy of the pack, so the rules need know nothing of it.
namespace cursus::map_campaign {
namespace {

void change_start_figures(const Input& input, Figures& figures) {
  input.only({"starting_rp", "starting_army_cu", "starting_fleet_cu", "new_army_least_cu", "side_most_cu"});
  const auto change = [&](std::string_view key, int& figure, int least, int most) {
    figure = input.number_or(key, figure, least, most);
  };
  change("starting_rp", figures.starting_rp, 0, 999);
  change("starting_army_cu", figures.starting_army_cu, 1, figures.army_most_cu);
  change("starting_fleet_cu", figures.starting_fleet_cu, 1, 30);
  change("new_army_least_cu", figures.new_army_least_cu, 1, figures.army_most_cu);
  change("side_most_cu", figures.side_most_cu, 1, 30);
}

/// What is left has no link to the rest, so no force can go there and no page offers it.
void narrow_map(const Input& in_play, Pack& pack) {
  for (Place& place : pack.places)
    place.out_of_play = !place.is_sea && (!place.home_of || contains(pack.left_out, *place.home_of));
  for (const Input& item : in_play.items()) {
    const PlaceId place = read_place(pack, item);
    if (pack[place].is_sea) item.refuse("list only territories. A sea is in play if one of its coasts is.");
    pack.places[place].out_of_play = false;
  }
  const auto is_out = [&](PlaceId place) { return pack[place].out_of_play; };
  for (Place& place : pack.places) {
    if (place.is_sea) place.out_of_play = !place.land.empty() && std::ranges::all_of(place.land, is_out);
  }
  for (Place& place : pack.places) {
    for (std::vector<PlaceId>* links : {&place.land, &place.bridges, &place.seas})
      std::erase_if(*links, [&](PlaceId next) { return place.out_of_play || is_out(next); });
  }
  for (Faction& faction : pack.factions) {
    if (faction.starting_fleet && is_out(*faction.starting_fleet)) faction.starting_fleet.reset();
  }
}

bool starts_with_land(const Pack& pack, FactionId faction, PlaceId place) {
  return !contains(pack.left_out, faction) &&
         (pack[place].home_of == faction || contains(pack[faction].starting_lands, place));
}

void change_faction_start(const Input& input, FactionId id, Pack& pack) {
  input.only({"lands", "armies", "fleet"});
  if (contains(pack.left_out, id)) input.refuse("this faction is not in the set-up.");
  Faction& faction = pack.factions[id];
  for (const Input& item : input.items("lands")) {
    const PlaceId land = read_territory(pack, item);
    for (const FactionId other : pack.factions.ids()) {
      if (starts_with_land(pack, other, land)) item.refuse(pack[other].id + " starts with this already.");
    }
    faction.starting_lands.push_back(land);
  }
  if (input.has("armies")) faction.starting_armies.clear();
  for (const Input& item : input.items("armies")) {
    faction.starting_armies.push_back(read_territory(pack, item));
    if (!starts_with_land(pack, id, faction.starting_armies.back()))
      item.refuse("an army starts in one of its faction's homes or lands.");
  }
  if (const auto sea = input.find("fleet"); sea && pack.has(Feature::fleets))
    faction.starting_fleet = read_open_sea(pack, *sea);
}

void change_territory(const Input& input, PlaceId id, Pack& pack) {
  require_in_play(pack, id, input);
  input.only({"rp", "stronghold"});
  Place& place = pack.places[id];
  if (place.is_sea) input.refuse("this is a sea, not a territory.");
  place.rp = input.number_or("rp", place.rp, 0, 99);
  if (pack.has(Feature::sieges))
    place.stronghold = input.number_or("stronghold", place.stronghold, 0, pack.figures.stronghold_most);
}

/// The factions, the part of the map and the victory count, which hold under any preset.
Pack narrowed(const Input& input, int players, Pack pack) {
  pack.set_ups.clear();
  pack.players = players;
  pack.left_out = pack.factions.ids();
  for (const Input& item : input.at("factions").items()) std::erase(pack.left_out, read_faction(pack, item));
  if (std::cmp_not_equal(pack.factions.size() - pack.left_out.size(), players))
    input.at("factions").refuse(fmt::format("needs {} factions, one for each player.", players));
  if (const auto in_play = input.find("in_play")) narrow_map(*in_play, pack);
  for (const FactionId faction : pack.factions.ids()) {
    if (contains(pack.left_out, faction)) continue;
    for (const PlaceId place : pack[faction].starting_armies) require_in_play(pack, place, input);
  }
  if (const auto victory = input.find("victory")) {
    const bool by_worth = choose_options(pack, "", {}).victory_by == VictoryBy::worth;
    pack.victory = victory->number(1, by_worth ? most_to_win : territories_in_play(pack));
  }
  return pack;
}

Pack with_start(const Input& input, const std::string& preset, Pack pack) {
  if (!pack.presets.contains(preset)) input.refuse("pack.json has no such preset.");
  input.only({"figures", "factions", "territories"});
  pack.start = preset;
  if (const auto figures = input.find("figures")) change_start_figures(*figures, pack.figures);
  for (const auto& [id, row] : input.members("factions"))
    change_faction_start(row, read_id(pack.factions, "faction", id, row), pack);
  for (const auto& [id, row] : input.members("territories"))
    change_territory(row, read_id(pack.places, "territory", id, row), pack);
  return pack;
}

SetUp read_set_up(const Input& input, int players, const Pack& whole) {
  input.only({"name", "factions", "in_play", "victory", "starts"});
  const auto part = std::make_shared<const Pack>(narrowed(input, players, whole));
  SetUp set_up{.name = input.text_or("name", ""), .packs = {{"", part}}};
  for (const auto& [preset, start] : input.members("starts"))
    set_up.packs[preset] = std::make_shared<const Pack>(with_start(start, preset, *part));
  return set_up;
}

}  // namespace

void read_set_ups(const Files& files, Pack& pack) {
  if (!files.contains("set-ups.json")) return;
  const PackFile file(files, "set-ups.json");
  for (const auto& [key, input] : file.input().members()) {
    const int players = text::number_from_digits(key).value_or(0);
    if (players < 2) input.refuse("a set-up is listed under its number of players, which is 2 or more.");
    try {
      pack.set_ups[players] = read_set_up(input, players, pack);
    } catch (const Refusal& refusal) {
      if (refusal.cause() == Cause::malformed) throw;
      pack.set_ups[players] = {
          .fault = fmt::format("{} Mend the set-up, or delete set-ups.json.", refusal.what())};
    }
  }
}

}  // namespace cursus::map_campaign
