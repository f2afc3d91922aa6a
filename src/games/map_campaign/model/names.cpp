#include "games/map_campaign/model/names.hpp"

#include <array>
#include <charconv>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign {
namespace {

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
  const Calendar& calendar = pack.calendar;
  const int year = calendar.year_of(turn);
  const std::string& season = calendar.ids.at(static_cast<std::size_t>(calendar.year.place_of(turn)));
  if (calendar.era != Era::bc) return fmt::format("{}-{}", year, season);
  return year > 0 ? fmt::format("{}bc-{}", year, season) : fmt::format("{}ad-{}", 1 - year, season);
}

const std::string& season_name(const Pack& pack, int turn) {
  return pack.calendar.names.at(static_cast<std::size_t>(pack.calendar.year.place_of(turn)));
}

std::string year_name(const Pack& pack, int turn) {
  const int year = pack.calendar.year_of(turn);
  switch (pack.calendar.era) {
    case Era::bc: return year > 0 ? fmt::format("{} BC", year) : fmt::format("{} AD", 1 - year);
    case Era::ad: return fmt::format("{} AD", year);
    case Era::none: break;
  }
  return fmt::format("{}{}", pack.calendar.first_year < 100 ? "year " : "", year);
}

std::string turn_name(const Pack& pack, int turn) {
  const std::string& season = season_name(pack, turn);
  std::string year = year_name(pack, turn);
  if (const int number = pack.calendar.year_of(turn); number < 1) year = fmt::format("AD {}", 1 - number);
  if (pack.calendar.year.place_of(turn) == 0)
    return fmt::format("{}{} of {}", pack.calendar.ids.front().starts_with("the-") ? "" : "the ", season,
                       year);
  const bool ends_in_number = is_digit(season.back());
  return fmt::format("{} {}{}", season, ends_in_number || year.starts_with("year") ? "of " : "", year);
}

std::string title_of_turn(const Pack& pack, int turn) {
  return fmt::format("{}, {}", capitalised(season_name(pack, turn)), year_name(pack, turn));
}

std::optional<int> turn_from_id(const Pack& pack, std::string_view id) {
  const Calendar& calendar = pack.calendar;
  std::optional<int> year = take_number(id);
  if (!year) return std::nullopt;
  if (calendar.era == Era::bc && take_prefix(id, "ad-")) {
    year = 1 - *year;
  } else if (!take_prefix(id, calendar.era == Era::bc ? "bc-" : "-")) {
    return std::nullopt;
  }
  const int years = calendar.era == Era::bc ? calendar.first_year - *year : *year - calendar.first_year;
  const auto place = std::ranges::find(calendar.ids, id) - calendar.ids.begin();
  if (place == calendar.year.turns || years < 0) return std::nullopt;
  return years * calendar.year.turns + static_cast<int>(place);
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
  // "Yorkists" and "Nevilles" are plurals, and "Seleucus", "Paris" and "Ross" are not.
  const bool is_plural = name.size() > 1 && name.back() == 's' &&
                         std::string_view("aiosu").find(name[name.size() - 2]) == std::string_view::npos;
  return name + (is_plural ? "'" : "'s");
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

std::string goal_in_words(const Pack& pack, const Options& options) {
  if (options.victory_by == VictoryBy::territories) return fmt::format("{} territories", options.victory);
  if (options.victory_by == VictoryBy::worth) return fmt::format("territories worth {} RP", options.victory);
  const std::string places = place_names(pack, options.victory_places);
  return options.victory < std::ssize(options.victory_places)
             ? fmt::format("{} of {}", options.victory, places)
             : places;
}

}  // namespace cursus::map_campaign
