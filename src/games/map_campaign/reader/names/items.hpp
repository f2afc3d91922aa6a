#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/map_campaign/reader/scene.hpp"

namespace cursus::map_campaign::reader {

/// The number of "all other armies", until it is known which have orders.
inline constexpr int every_other = -1;

/// One thing that a text names, or one word that names nothing.
struct Item {
  enum class Kind : std::uint8_t { word, turn, own, rival, name, card, amount, unit, battle };

  Kind kind = Kind::word;
  Words words;
  Cues cues;
  /// Those of the preposition or the verb just before it. In a list, those of the first.
  Cues role;
  bool is_listed = false;  ///< it follows "and" or a comma, after another of its kind

  std::vector<ForceRef> forces;  ///< each that the description fits
  bool means_all = false;        ///< of `forces`, and not one of them
  std::optional<PlaceId> place;  ///< "Carthage" is a faction too
  std::optional<FactionId> faction;
  CardId card;
  std::optional<int> count;  ///< for a turn, which it is
  Measure measure = Measure::bare;
  std::string id;    ///< of a unit, a general or a battle
  std::string type;  ///< of a unit, as `type_key` gives it

  [[nodiscard]] const Word& word() const { return words.front(); }
  [[nodiscard]] bool has(const Cues& wanted) const { return cues.has(wanted); }
  [[nodiscard]] bool is(Kind wanted) const { return kind == wanted; }
  [[nodiscard]] bool names_something() const { return kind > Kind::turn; }
  /// Neither a name nor a cue.
  [[nodiscard]] bool is_unknown() const { return kind == Kind::word && cues.empty(); }
};

using Items = std::span<const Item>;

/// Finds forces by number, general, place or size, and places, factions, cards, units, amounts and turns.
std::vector<Item> items_of(Words words, const Scene& scene);

/// Past either end there are stops.
const Item& item_at(Items items, std::size_t at);
Cues cues_in(Items items);
bool has_kind(Items items, Item::Kind kind);
/// From the first item's words to the last's.
Words words_in(Items items);

}  // namespace cursus::map_campaign::reader
