#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cursus/text/phrasebook.hpp"
#include "games/map_campaign/model/state.hpp"

namespace cursus::map_campaign::reader {

/// A unit or a general that its player has named.
struct OwnName {
  FactionId faction;
  std::string id;
};

/// The names in a pack, and those in the rosters that the writer may see.
struct Lexicon {
  text::Phrasebook names;
  std::vector<std::string> unit_types;  ///< as `type_key` gives them
  std::vector<OwnName> own_names;
  std::vector<std::string> upgrades;
};

Lexicon lexicon_of(const Pack& pack);
/// The pack's own, unless the writer can see a unit with a name.
std::shared_ptr<const Lexicon> lexicon_for(const Pack& pack, const State& state,
                                           std::optional<FactionId> writer);

/// Folded and singular, so that "Elephants" and "elephant" are one.
std::string type_key(std::string_view type);

/// Whether the writer fights in the battle, stands in for a side, or would rule on it.
bool concerned_in(const Pack& pack, const Battle& battle, std::optional<FactionId> writer);
}  // namespace cursus::map_campaign::reader
