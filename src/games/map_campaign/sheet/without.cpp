#include "games/map_campaign/sheet/without.hpp"

#include <array>

#include "cursus/text/phrases.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/model/words.hpp"
#include "games/map_campaign/reader/words/words.hpp"

namespace cursus::map_campaign {
namespace {

template <class Kind, class... Kinds>
constexpr bool is_any_of = (std::is_same_v<Kind, Kinds> || ...);

template <class Kind>
bool is_at_sea(const Pack& pack, const Kind& order) {
  if constexpr (requires { order.force; }) {
    const std::optional<ForceRef> force = order.force;
    if (force && force->kind == ForceKind::fleet) return true;
  }
  if constexpr (std::is_same_v<Kind, Build>) return order.place && pack[*order.place].is_sea;
  if constexpr (std::is_same_v<Kind, Disband>) return order.pirates;
  return is_any_of<Kind, Transport, Split, Evade, LetPass, Hire>;
}

template <class Kind>
std::optional<Feature> feature_for(const Pack& pack, const Kind& order) {
  if (is_any_of<Kind, Play, Discard>) return Feature::cards;
  if (is_at_sea(pack, order)) return Feature::fleets;
  if (is_any_of<Kind, Temple>) return Feature::temples;
  if (is_any_of<Kind, Games>) return Feature::games;
  if (is_any_of<Kind, Stronghold, Fortify, SiegeTrain>) return Feature::sieges;
  if (is_any_of<Kind, Quit>) return Feature::vassals;
  if (is_any_of<Kind, Reward>) return Feature::experience;
  if (is_any_of<Kind, Laurels>) return Feature::laurels;
  return std::nullopt;
}

std::string played_without(Feature feature) {
  if (feature == Feature::sieges) return "This campaign is played without strongholds and siege trains.";
  if (feature == Feature::vassals)
    return "This campaign is played without vassals. To leave it, tell the coordinator.";
  if (feature == Feature::laurels) return "This campaign is played without Laurels.";
  return fmt::format("This campaign is played without {}.",
                     feature_names().at(static_cast<std::size_t>(feature)));
}

/// In the order of Feature.
constexpr auto words_of_features = std::to_array<std::string_view>({
    "fleet, fleets, navy, ship, ships, pirate, pirates, sail, sails, by sea",
    "card, cards, discard, discards",
    "temple, temples, shrine",
    "games",
    "stronghold, strongholds, fortify, fortifies, siege train/trains",
    "vassal, vassals, overlord",
    "experience, xp, honour, honours, reward, rewards",
    "laurels",
});

}  // namespace

std::optional<std::string> why_not_played(const Pack& pack, const Deed& deed) {
  if (pack.without.empty()) return std::nullopt;
  const auto feature = std::visit([&](const auto& order) { return feature_for(pack, order); }, deed);
  return feature && !pack.has(*feature) ? std::optional(played_without(*feature)) : std::nullopt;
}

std::optional<std::string> why_not_played(const Pack& pack, std::string_view sentence) {
  if (pack.without.empty()) return std::nullopt;
  using reader::Term;
  std::string line = " ";
  for (const reader::Word& word : reader::words_of(sentence, *pack.lexicon)) {
    const bool is_name =
        word.is_any({Term::place, Term::faction, Term::card, Term::unit_type}) && !word.mended;
    line += word.is(Term::fleet_id) ? "fleet " : is_name ? "name " : word.text + ' ';
  }
  // No card can be named, so only the verb tells of one.
  if (line.starts_with(" play ") || line.starts_with(" i play ")) line += "card ";
  for (const Feature feature : pack.without) {
    if (text::Phrases(words_of_features.at(static_cast<std::size_t>(feature))).in(line))
      return played_without(feature);
  }
  return std::nullopt;
}

}  // namespace cursus::map_campaign
