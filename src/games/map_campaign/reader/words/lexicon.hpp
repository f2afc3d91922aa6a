#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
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

/// One of a pack's words and the engine's word that it stands for, both folded.
struct OwnWord {
  std::string own;
  std::string engines;
};

/// The names in a pack, and those in the rosters that the writer may see.
struct Lexicon {
  text::Phrasebook names;
  std::vector<std::string> unit_types;  ///< as `type_key` gives them
  std::vector<OwnName> own_names;
  std::vector<std::string> upgrades;

  // For own_words.cpp.
  bool is_plain = true;    ///< no word or name of the pack's needs settling
  text::Phrasebook words;  ///< a sense's value is an index into `own_words`
  std::vector<OwnWord> own_words;
  std::map<std::string, std::string> initials;  ///< "h" to "a", where an army is a host
  std::set<std::string> english_names;          ///< those of one word that orders also use
  text::Phrasebook numbers;                     ///< places whose name is a number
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
