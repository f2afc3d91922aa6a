// Takes out of a pack what it plays without, so that most rules find nothing to act on.

#include <nlohmann/json.hpp>

#include "cursus/text/tokens.hpp"
#include "games/map_campaign/files/pack_file.hpp"
#include "games/map_campaign/model/words.hpp"

namespace cursus::map_campaign {
namespace {

bool is_playable(const Pack& pack, Effect effect) {
  switch (effect) {
    case Effect::storm: return pack.has(Feature::fleets);
    case Effect::siege_train:
    case Effect::lower_stronghold: return pack.has(Feature::sieges);
    case Effect::free_vassal: return pack.has(Feature::vassals);
    case Effect::honour: return pack.has(Feature::experience) && has_rosters(pack);
    case Effect::ability: return pack.has(Feature::experience);
    default: return true;
  }
}

void play_without(Pack& pack, Feature feature) {
  if (pack.has(feature)) pack.without.push_back(feature);
}

void thin_the_deck(Pack& pack) {
  Table<CardId, Card> deck;
  for (const Card& card : pack.cards) {
    if (pack.has(Feature::cards) && is_playable(pack, card.effect)) deck.add(card);
  }
  if (deck.size() == 0 && pack.cards.size() > 0) play_without(pack, Feature::cards);
  pack.cards = std::move(deck);
  if (pack.has(Feature::cards)) return;
  pack.figures.first_draw = pack.figures.yearly_draw = 0;
  // A temple does nothing but draw a card.
  play_without(pack, Feature::temples);
}

/// A prize that the pack lacks gives way to one that it has.
void mend_the_laurels(Pack& pack) {
  const bool learns = pack.has(Feature::experience);
  if (!learns && !pack.has(Feature::cards)) play_without(pack, Feature::laurels);
  for (Favour& favour : pack.laurels) {
    if (favour == Favour::honour && !has_rosters(pack)) favour = Favour::ability;
    if ((favour == Favour::honour || favour == Favour::ability) && !learns) favour = Favour::card;
    if (favour == Favour::card && !pack.has(Feature::cards)) favour = Favour::ability;
  }
}

void close_the_market(const Pack& pack, Faction& faction) {
  Traits& traits = faction.traits;
  if (!pack.has(Feature::fleets)) {
    faction.starting_fleet.reset();
    traits.pirate = 0;
  }
  if (!pack.has(Feature::temples)) traits.temple = 0;
  if (!pack.has(Feature::games)) traits.games = 0;
  if (!pack.has(Feature::sieges)) traits.stronghold = traits.stronghold_with_troops = traits.siege_train = 0;
  if (!pack.has(Feature::sieges)) faction.capital_stronghold.reset();
  if (!pack.has(Feature::experience)) traits.general_abilities = 0;
}

}  // namespace

void read_without(const Input& manifest, Pack& pack) {
  for (const Input& item : manifest.items("without")) {
    const std::string name = text::folded(item.text());
    const auto known = std::ranges::find(feature_names(), name);
    const std::size_t index = known != feature_names().end()
                                  ? static_cast<std::size_t>(known - feature_names().begin())
                                  : item.one_of(feature_names());
    play_without(pack, static_cast<Feature>(index));
  }
  thin_the_deck(pack);
  mend_the_laurels(pack);
  for (Faction& faction : pack.factions) close_the_market(pack, faction);
  if (!pack.has(Feature::sieges)) pack.figures.capital_stronghold = 0;
  for (Place& place : pack.places) {
    if (!pack.has(Feature::sieges)) place.stronghold = 0;
    if (!pack.has(Feature::fleets)) place.deep = false;
  }
}

}  // namespace cursus::map_campaign
