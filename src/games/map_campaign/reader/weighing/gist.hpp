#pragma once

#include <optional>
#include <vector>

#include "games/map_campaign/reader/weighing/items.hpp"

namespace cursus::map_campaign::reader {

/// The words of one order or one remark. Commas and "and" part a sentence into these, where they part ideas.
struct Stretch {
  std::vector<Item> items;
  Cues opener = 0;        ///< the cues of the word that joins it to the one before
  bool is_aside = false;  ///< a reason, a purpose, or something in brackets
  bool is_asked = false;  ///< its sentence ends in a question mark
  int sentence = 0;
};

std::vector<Stretch> stretches_of(Items items, const Scene& scene);

/// What a stretch names and hints at, without the order of its words.
struct Gist {
  Cues cues = 0;
  std::vector<std::vector<ForceRef>> own;  ///< for each force named, those that it may be
  std::optional<std::vector<ForceRef>> rival;
  std::vector<PlaceId> places;
  std::optional<PlaceId> from;
  std::vector<FactionId> factions;
  std::vector<CardId> cards;
  std::optional<int> cu;
  std::optional<int> leave;
  std::optional<int> rp;
  std::optional<int> levels;
  std::vector<Pick> units;
  bool ships = false;
  bool bare_number = false;  ///< `cu` had no unit
  bool directed = false;     ///< a place follows "to" or "into"
  bool has_pronoun = false;
  bool plural = false;   ///< "the builds"
  bool misfit = false;   ///< two numbers for one thing, or a name that is nowhere on the map
  bool foreign = false;  ///< another faction or its force is the subject
  int unknown = 0;       ///< words that are neither names nor cues

  [[nodiscard]] bool has(Cues wanted) const { return any_of(cues, wanted); }
  [[nodiscard]] bool names_something() const {
    return !own.empty() || !places.empty() || !factions.empty() || !cards.empty() || cu || rp;
  }
};

Gist gist_of(Items items, const Scene& scene);

}  // namespace cursus::map_campaign::reader
