#include "games/map_campaign/model/words.hpp"

#include <array>

#include "cursus/core/rewording.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"

namespace cursus::map_campaign {
namespace {

/// A name in small letters is a common noun.
std::string with_its_article(const std::string& turn) {
  const bool is_common = is_small(turn.front()) && !turn.starts_with("the ");
  return is_common ? "the " + turn : turn;
}

}  // namespace

std::span<const EngineNoun> engine_nouns() {
  static constexpr auto nouns = std::to_array<EngineNoun>({
      {"rp", "RP", "RP"},
      {"cu", "CU", "CU"},
      {"stronghold", "stronghold", "strongholds", Feature::sieges},
      {"general", "general", "generals"},
      {"army", "army", "armies"},
      {"fleet", "fleet", "fleets", Feature::fleets},
      {"garrison", "garrison", "garrisons"},
      {"territory", "territory", "territories"},
      {"faction", "faction", "factions"},
      {"season", "season", "seasons"},
      {"temple", "temple", "temples", Feature::temples},
      {"games", "", "games", Feature::games},
      {"card", "card", "cards", Feature::cards},
      {"vassal", "vassal", "vassals", Feature::vassals},
      {"militia", "militia", "militias"},
      {"pirate", "pirate", "pirates", Feature::fleets},
      {"siege_train", "siege train", "siege trains", Feature::sieges},
      {"laurels", "", "laurels", Feature::laurels},
      {"gods", "", "gods", Feature::laurels},
  });
  return nouns;
}

const std::vector<std::string_view>& feature_names() {
  static const std::vector<std::string_view> names{"fleets", "cards",   "temples",    "games",
                                                   "sieges", "vassals", "experience", "laurels"};
  return names;
}

std::string worded(const Pack& pack, std::string text) { return reworded(pack.words, std::move(text)); }

std::string first_season(const Pack& pack) { return with_its_article(pack.calendar.names.at(1)); }
std::string last_season(const Pack& pack) { return with_its_article(pack.calendar.names.back()); }

std::string winter_name(const Pack& pack) {
  std::vector<std::string> names;
  for (std::size_t place = 0; place < pack.calendar.names.size(); ++place) {
    if (pack.calendar.year.winter[place]) names.push_back(pack.calendar.names[place]);
  }
  return listed(names, "or");
}

}  // namespace cursus::map_campaign
