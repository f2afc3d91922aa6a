#include "games/map_campaign/model/names.hpp"

#include <array>
#include <charconv>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign {
namespace {

constexpr std::array<std::string_view, turns_a_year> season_ids{"council", "spring", "summer", "fall",
                                                                "winter"};

/// Takes a number from 1 to 999999 off the front of `text`.
std::optional<int> take_number(std::string_view& text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || number < 1 || number > 999999 || text.front() == '0') return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return number;
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

}  // namespace

std::string turn_id(const Pack& pack, int turn) {
  const int year = pack.figures.first_year - turn / turns_a_year;
  const std::string_view season = season_ids.at(static_cast<std::size_t>(turn % turns_a_year));
  return year > 0 ? fmt::format("{}bc-{}", year, season) : fmt::format("{}ad-{}", 1 - year, season);
}

std::string turn_name(const Pack& pack, int turn) {
  const int year = pack.figures.first_year - turn / turns_a_year;
  const auto season = static_cast<std::size_t>(turn % turns_a_year);
  return fmt::format("{} {}", season == 0 ? "the council of" : season_ids.at(season),
                     year > 0 ? fmt::format("{} BC", year) : fmt::format("AD {}", 1 - year));
}

std::optional<int> turn_from_id(const Pack& pack, std::string_view id) {
  std::optional<int> year = take_number(id);
  if (!year) return std::nullopt;
  if (take_prefix(id, "ad-")) {
    year = 1 - *year;
  } else if (!take_prefix(id, "bc-")) {
    return std::nullopt;
  }
  const auto season = std::ranges::find(season_ids, id) - season_ids.begin();
  if (season == turns_a_year || *year > pack.figures.first_year) return std::nullopt;
  return (pack.figures.first_year - *year) * turns_a_year + static_cast<int>(season);
}

std::string place_name(const Pack& pack, PlaceId place) {
  return pack[place].is_sea ? "the " + pack[place].name : pack[place].name;
}

std::string place_names(const Pack& pack, const std::vector<PlaceId>& places, std::string_view joint) {
  std::vector<std::string> names;
  names.reserve(places.size());
  for (const PlaceId place : places) names.push_back(place_name(pack, place));
  return listed(names, joint);
}

std::string faction_names(const Pack& pack, const std::vector<FactionId>& factions) {
  std::vector<std::string> names;
  names.reserve(factions.size());
  for (const FactionId faction : factions) names.push_back(pack[faction].name);
  return listed(names);
}

std::string possessive(const Pack& pack, FactionId faction) {
  const std::string& name = pack[faction].name;
  return name + (name.ends_with("ns") ? "'" : "'s");
}

std::string seat_name(const Pack& pack, std::string_view seat) {
  const auto faction = find_id(pack.factions, seat);
  return faction ? pack[*faction].name : fmt::format("the {}", seat);
}

std::vector<Seat> seats_of(const Pack& pack, const std::vector<FactionId>& factions) {
  std::vector<Seat> seats;
  seats.reserve(factions.size());
  for (const FactionId faction : factions) seats.push_back(pack[faction].id);
  return seats;
}

std::string_view kind_name(ForceKind kind) {
  constexpr std::array<std::string_view, 3> names{"army", "garrison", "fleet"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string force_name(const Pack& pack, const ForceRef& force) {
  return force.kind == ForceKind::garrison ? "the garrison of " + pack[force.at].name : force_id(pack, force);
}

std::string full_name(const Pack& pack, const ForceRef& force) {
  std::string name = possessive(pack, force.faction);
  name +=
      force.kind == ForceKind::garrison ? " garrison of " + pack[force.at].name : " " + force_id(pack, force);
  return name;
}

std::string name_for(const Pack& pack, FactionId reader, const ForceRef& force) {
  return reader == force.faction ? force_name(pack, force) : full_name(pack, force);
}

std::string force_id(const Pack& pack, const ForceRef& force) {
  if (force.kind == ForceKind::garrison) return "garrison-" + pack[force.at].id;
  return (force.kind == ForceKind::army ? "Army-" : "Fleet-") + std::to_string(force.number);
}

std::string force_key(const Pack& pack, const ForceRef& force) {
  return (pack[force.faction].id + "/").append(force_id(pack, force));
}

std::optional<ForceRef> force_from_id(const Pack& pack, std::string_view id, FactionId owner) {
  if (const std::size_t slash = id.find('/'); slash != std::string_view::npos) {
    const auto faction = find_id(pack.factions, id.substr(0, slash));
    if (!faction) return std::nullopt;
    owner = *faction;
    id.remove_prefix(slash + 1);
  }
  if (take_prefix(id, "garrison-")) {
    const auto place = find_id(pack.places, id);
    return place ? std::optional(garrison_ref(owner, *place)) : std::nullopt;
  }
  const bool army = take_prefix(id, "Army-");
  if (!army && !take_prefix(id, "Fleet-")) return std::nullopt;
  const auto number = take_number(id);
  if (!number || !id.empty()) return std::nullopt;
  return ForceRef{.faction = owner, .kind = army ? ForceKind::army : ForceKind::fleet, .number = *number};
}

std::string unit_name(const Unit& unit) {
  return unit.name.empty() ? fmt::format("{} {}", unit.type, unit.id)
                           : fmt::format("{} {} \"{}\"", unit.type, unit.id, unit.name);
}

}  // namespace cursus::map_campaign
