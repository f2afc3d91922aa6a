#pragma once

#include "games/map_campaign/reader/names/items.hpp"

namespace cursus::map_campaign::reader {

/// Where the search for items has got to.
struct Finder {
  Words words;
  const Scene& scene;
  std::vector<Item> items = {};
  std::size_t at = 0;

  [[nodiscard]] const Word& ahead(std::size_t count) const { return word_at(words, at + count); }
  [[nodiscard]] const Item& behind(std::size_t count) const { return item_at(items, items.size() - count); }
  /// Whether the word `count` ahead is the first of its line or its clause.
  [[nodiscard]] bool opens(std::size_t count = 0) const {
    return ahead(count).gap >= Gap::line || word_at(words, at + count - 1).has(cues::marks | Cue::joint);
  }
  /// The last few items of this sentence.
  [[nodiscard]] Items lately(std::size_t most) const;

  /// The item takes `size` words, and the place of the `absorbed` items before it. Always true.
  bool add(Item item, std::size_t size, std::size_t absorbed = 0);
};

// Each of these adds an item if the next words are one of its kind.
bool find_own_or_rival(Finder& finder);
bool find_card(Finder& finder);
bool find_name(Finder& finder);
bool find_amount(Finder& finder);
bool find_turn(Finder& finder);

/// The place that a word names, or stands for among those in reach: "Thr", "Athenians", "Adriatic".
std::optional<PlaceId> place_in(const Finder& finder, const Word& word);

}  // namespace cursus::map_campaign::reader
