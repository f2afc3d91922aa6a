#pragma once

#include <string>
#include <vector>

#include "games/map_campaign/reader/names/items.hpp"

namespace cursus::map_campaign::reader {

using Named = std::vector<const Item*>;

/// What a clause names and hints at.
struct Gist {
  Items items;
  Cues cues;
  Named own;
  Named rivals;
  Named places;
  Named factions;  ///< other than the writer's
  Named cards;
  Named amounts;
  Named units;
  Named battles;
  const Item* verb = nullptr;      ///< the first
  const Item* stranger = nullptr;  ///< a name that is not known, where a place or a faction should be
  int unknown = 0;                 ///< words that are neither names nor cues
  bool is_statement = false;       ///< it says how things are
  bool is_foreign = false;         ///< another faction or its force is the subject
  std::string battle;              ///< of the heading above it

  [[nodiscard]] bool has(const Cues& wanted) const { return cues.has(wanted); }
  [[nodiscard]] bool names_something() const {
    return !own.empty() || !rivals.empty() || !places.empty() || !factions.empty() || !cards.empty() ||
           !amounts.empty() || !units.empty() || !battles.empty();
  }
  /// Of the writer's, and there is no doubt which.
  [[nodiscard]] bool names_one_force() const { return own.size() == 1 && own.front()->forces.size() == 1; }
  [[nodiscard]] bool is_of_the_game() const { return names_something() || has(cues::deeds); }
  [[nodiscard]] bool is_talk() const { return is_statement || is_foreign || has(Cue::past | Cue::reported); }
  [[nodiscard]] bool is_before_verb(const Item& item) const {
    return verb != nullptr && item.words.data() < verb->words.data();
  }
  /// The item `step` places on from one of its own. Beyond the clause there are stops.
  [[nodiscard]] const Item& beside(const Item& item, int step) const;
  /// The first amount that counts one of these.
  [[nodiscard]] const Item* amount(std::initializer_list<Measure> measures) const;
};

Gist gist_of(Items items, const Scene& scene);

}  // namespace cursus::map_campaign::reader
