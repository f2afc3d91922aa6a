#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/pack_file.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign {
namespace {

using Links = std::vector<PlaceId> Place::*;

Place read_place_row(const Pack& pack, const std::string& id, const Input& input, bool is_sea) {
  require_plain_id(id, input);
  if (find_id(pack.places, id)) input.refuse("a territory has this id too.");
  if (is_sea) {
    input.only({"name", "aliases", "deep", "position", "seas"});
  } else {
    input.only(
        {"name", "aliases", "rp", "stronghold", "mountain", "region", "position", "land", "bridges", "seas"});
  }
  const std::vector<Input> position = input.at("position").items();
  if (position.size() != 2) input.at("position").refuse("must be [longitude, latitude].");
  Place place{.id = id,
              .name = read_name(input),
              .aliases = input.texts("aliases"),
              .is_sea = is_sea,
              .deep = input.flag("deep"),
              .mountain = input.flag("mountain"),
              .rp = is_sea ? 0 : input.at("rp").number(0, 99),
              .stronghold = input.number_or("stronghold", 0, 0, pack.figures.stronghold_most),
              .region = input.text_or("region", ""),
              .longitude = position[0].real(),
              .latitude = position[1].real()};
  if (std::ranges::find(pack.places, place.name, &Place::name) != pack.places.end()) {
    input.at("name").refuse("another place has this name, so orders could not tell them apart.");
  }
  return place;
}

void read_links(Pack& pack, PlaceId from, const Input& row, std::string_view key, Links links) {
  for (const Input& link : row.items(key)) {
    const PlaceId to = links == &Place::seas ? read_place(pack, link) : read_territory(pack, link);
    if (links == &Place::seas && !pack[to].is_sea) link.refuse(pack[to].id + " is not a sea.");
    if (to == from) link.refuse("a place cannot border itself.");
    Place& place = pack.places[from];
    if (contains(place.*links, to) || contains(place.land, to))
      link.refuse(pack[to].id + " is listed twice.");
    (place.*links).push_back(to);
  }
}

void require_both_ends(const Pack& pack, PlaceId from, const Input& row, std::string_view key, Links links) {
  for (const PlaceId to : pack[from].*links) {
    if (!contains(pack[to].*links, from)) {
      row.at(key).refuse(fmt::format("lists {0}, but {0} does not list {1}.", pack[to].id, pack[from].id));
    }
  }
}

}  // namespace

void read_map(const Input& file, Pack& pack) {
  file.only({"territories", "seas"});
  std::vector<std::pair<PlaceId, Input>> rows;
  for (const auto& [id, row] : file.at("territories").members()) {
    rows.emplace_back(pack.places.add(read_place_row(pack, id, row, false)), row);
  }
  for (const auto& [id, row] : file.members("seas")) {
    rows.emplace_back(pack.places.add(read_place_row(pack, id, row, true)), row);
  }
  for (const auto& [place, row] : rows) {
    read_links(pack, place, row, "land", &Place::land);
    read_links(pack, place, row, "bridges", &Place::bridges);
    read_links(pack, place, row, "seas", &Place::seas);
  }
  for (const auto& [place, row] : rows) {
    if (pack[place].is_sea) {
      require_both_ends(pack, place, row, "seas", &Place::seas);
      continue;
    }
    require_both_ends(pack, place, row, "land", &Place::land);
    require_both_ends(pack, place, row, "bridges", &Place::bridges);
    for (const PlaceId sea : pack[place].seas) pack.places[sea].land.push_back(place);
  }
}

}  // namespace cursus::map_campaign
