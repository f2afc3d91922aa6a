#pragma once

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/json.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "games/map_campaign/model/pack.hpp"

// Ids as files spell them.
namespace cursus::map_campaign {

/// "West Sicily" as "west-sicily".
inline std::string spelt_as_id(std::string name) {
  for (char& letter : name) letter = letter == ' ' ? '-' : lower_case(letter);
  return name;
}

/// A name or an alias will do for an id. `id` is a key or a value at `where`. `what` is "faction", "place" or
/// "card".
template <class Key, class Row>
Key read_id(const Table<Key, Row>& table, std::string_view what, const std::string& id, const Input& where) {
  if (const auto found = find_id(table, id)) return *found;
  const std::string wanted = spelt_as_id(id);
  const auto is_wanted = [&](const std::string& name) { return spelt_as_id(name) == wanted; };
  for (const Key key : table.ids()) {
    const Row& row = table[key];
    if (row.id == wanted || is_wanted(row.name) || std::ranges::any_of(row.aliases, is_wanted)) return key;
  }
  std::vector<std::string_view> ids;
  for (const Row& row : table) ids.push_back(row.id);
  where.refuse(fmt::format("there is no {} {}.{}", what, quoted_briefly(id), hint(id, ids)));
}

inline FactionId read_faction(const Pack& pack, const Input& input) {
  return read_id(pack.factions, "faction", input.text(), input);
}

inline PlaceId read_place(const Pack& pack, const Input& input) {
  return read_id(pack.places, "place", input.text(), input);
}

inline CardId read_card(const Pack& pack, const Input& input) {
  return read_id(pack.cards, "card", input.text(), input);
}

inline void require_in_play(const Pack& pack, PlaceId place, const Input& where) {
  if (pack[place].out_of_play)
    where.refuse(fmt::format("{} is out of play with {} players.", pack[place].id, pack.players.value_or(0)));
}

inline PlaceId read_territory(const Pack& pack, const Input& input) {
  const PlaceId place = read_place(pack, input);
  require_in_play(pack, place, input);
  if (pack[place].is_sea)
    input.refuse(fmt::format("{} is a sea, and a territory is needed.", pack[place].id));
  return place;
}

inline PlaceId read_open_sea(const Pack& pack, const Input& input) {
  const PlaceId place = read_place(pack, input);
  require_in_play(pack, place, input);
  if (!pack[place].is_sea)
    input.refuse(fmt::format("{} is a territory, and a sea is needed.", pack[place].id));
  if (pack[place].deep) input.refuse(fmt::format("{} is deep water, where no fleet goes.", pack[place].id));
  return place;
}

/// Ids go into the keys of rolls, addresses and pages, so they are kept plain.
inline void require_plain_id(const std::string& id, const Input& where) {
  constexpr std::size_t longest = 40;
  const bool plain = std::ranges::all_of(id, [](char c) { return is_small(c) || is_digit(c) || c == '-'; });
  if (id.empty() || id.size() > longest || !plain) {
    where.refuse("an id is made of small letters, digits and hyphens, 40 at most.");
  }
}

inline std::string read_name(const Input& row) {
  std::string name = row.at("name").text();
  if (name.empty()) row.at("name").refuse("cannot be empty.");
  return name;
}

}  // namespace cursus::map_campaign
