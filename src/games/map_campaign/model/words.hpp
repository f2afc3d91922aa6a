#pragma once

#include <span>
#include <string>
#include <string_view>

#include "games/map_campaign/model/pack.hpp"

// The engine writes 250 BC's words. A pack's own take their place as text leaves the game, in game/worded.
namespace cursus::map_campaign {

/// A noun for which a pack may have its own.
struct EngineNoun {
  std::string_view key;  ///< under "words" in pack.json
  std::string_view one;  ///< empty if the engine has only the plural
  std::string_view many;
  std::optional<Feature> needs;
};

std::span<const EngineNoun> engine_nouns();
/// Under "without" in pack.json, in the order of Feature.
const std::vector<std::string_view>& feature_names();

/// For text that is matched against a stored event, or added to one.
std::string worded(const Pack& pack, std::string text);
/// "the spring", "March": the first turn after a council.
std::string first_season(const Pack& pack);
/// "the winter", "September"
std::string last_season(const Pack& pack);
/// "winter", "December or January". Empty if no turn is winter.
std::string winter_name(const Pack& pack);

}  // namespace cursus::map_campaign
