#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/map_campaign/reader/grammar/syntax.hpp"
#include "games/map_campaign/reader/weighing/cues.hpp"

namespace cursus::map_campaign::reader {

/// One thing that a sentence names, or one word that names nothing.
struct Item {
  enum class Kind : std::uint8_t { word, mark, own, rival, name, card, amount };

  Kind kind = Kind::word;
  Words words;
  Cues cues = 0;
  std::vector<ForceRef> forces;  ///< each that the description fits
  std::optional<PlaceId> place;  ///< "Carthage" is a faction too
  std::optional<FactionId> faction;
  CardId card;
  int count = 0;
  Noun unit = Noun::bare;
  std::string unit_type;

  [[nodiscard]] const Word& word() const { return words.front(); }
  [[nodiscard]] bool has(Cues wanted) const { return any_of(cues, wanted); }
  [[nodiscard]] bool names_something() const { return kind > Kind::mark; }
};

using Items = std::span<const Item>;

/// Finds forces by number, general, place or size, and places, factions, cards and amounts.
std::vector<Item> items_of(Words words, const Scene& scene);

Cues cues_in(Items items);
bool has_kind(Items items, Item::Kind kind);
/// From the first item's words to the last's.
Words words_in(Items items);

}  // namespace cursus::map_campaign::reader
