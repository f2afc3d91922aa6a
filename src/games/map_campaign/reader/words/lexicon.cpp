#include "games/map_campaign/reader/words/lexicon.hpp"

#include "cursus/text/english.hpp"
#include "cursus/text/tokens.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/words/terms.hpp"

namespace cursus::map_campaign::reader {
namespace {

text::Sense sense_of(Term term, std::size_t index) {
  return {static_cast<int>(term), static_cast<int>(index)};
}

std::string replaced(std::string name, std::string_view part, std::string_view by) {
  const std::size_t at = name.find(part);
  return at == std::string::npos ? name : name.replace(at, part.size(), by);
}

template <class Row>
std::vector<std::string> spellings_of(const Row& row) {
  std::vector<std::string> spellings{text::folded(row.name)};
  for (const std::string& alias : row.aliases) spellings.push_back(text::folded(alias));
  return spellings;
}

void add_places(Lexicon& lexicon, const Pack& pack) {
  for (const PlaceId place : pack.places.ids()) {
    const text::Sense sense = sense_of(Term::place, place.index);
    for (const std::string& name : spellings_of(pack[place])) {
      lexicon.names.add(name, sense);
      if (name.find(' ') == std::string::npos) continue;
      const std::string without_sea = replaced(replaced(name, " sea", ""), " ocean", "");
      lexicon.names.add(without_sea, sense);
      lexicon.names.add(replaced(name, " sea", " see"), sense);
      lexicon.names.add(replaced(without_sea, " ", ""), sense);
      if (name.starts_with("west ")) lexicon.names.add(replaced(name, "west", "w"), sense);
    }
  }
}

void add_factions_and_cards(Lexicon& lexicon, const Pack& pack) {
  for (const FactionId faction : pack.factions.ids()) {
    const text::Sense sense = sense_of(Term::faction, faction.index);
    for (const std::string& name : spellings_of(pack[faction])) lexicon.names.add(name, sense);
    lexicon.names.add(text::folded(pack[faction].adjective), sense);
  }
  for (const CardId card : pack.cards.ids()) {
    for (const std::string& name : spellings_of(pack[card])) {
      for (const std::string& form : {name, text::without_s(name), text::with_s(text::without_s(name)),
                                      replaced(name, "our", "or"), replaced(name, " the ", " ")}) {
        lexicon.names.add(form, sense_of(Term::card, card.index));
      }
    }
  }
}

void add_unit_type(Lexicon& lexicon, const std::string& key) {
  if (contains(lexicon.unit_types, key)) return;
  const text::Sense sense = sense_of(Term::unit_type, lexicon.unit_types.size());
  lexicon.names.add(key, sense);
  lexicon.names.add(text::with_s(key), sense);
  lexicon.unit_types.push_back(key);
}

void add_lists(Lexicon& lexicon, const Pack& pack) {
  for (const Faction& faction : pack.factions) {
    for (const tabletop::UnitType& type : faction.list.units) {
      const std::string key = type_key(type.name);
      add_unit_type(lexicon, key);
      // "Hoplites" for "Greek Hoplite". Allies are something else.
      if (!key.ends_with(" ally")) add_unit_type(lexicon, key.substr(key.rfind(' ') + 1));
    }
  }
  for (const auto* table : {&pack.honours, &pack.abilities}) {
    for (const Upgrade& upgrade : *table) {
      lexicon.names.add(text::folded(upgrade.name), sense_of(Term::upgrade, lexicon.upgrades.size()));
      lexicon.upgrades.push_back(upgrade.name);
    }
  }
}

/// A turn's sense is its place in the year.
void add_turns(Lexicon& lexicon, const Calendar& calendar) {
  lexicon.names.add("council", sense_of(Term::season, 0));
  for (std::size_t place = 0; place < calendar.names.size(); ++place) {
    const std::string name = text::folded(calendar.names[place]);
    const text::Sense sense = sense_of(Term::season, place);
    lexicon.names.add(name.starts_with("the ") ? name.substr(4) : name, sense);
    if (name == "fall" || name == "autumn") lexicon.names.add(name == "fall" ? "autumn" : "fall", sense);
  }
}

void add_own_name(Lexicon& lexicon, const std::string& name, OwnName bearer) {
  const std::string words = text::folded(name);
  lexicon.names.add(words.starts_with("the ") ? words.substr(4) : words,
                    sense_of(Term::own_name, lexicon.own_names.size()));
  lexicon.own_names.push_back(std::move(bearer));
}

}  // namespace

Lexicon lexicon_of(const Pack& pack) {
  Lexicon lexicon;
  add_places(lexicon, pack);
  add_factions_and_cards(lexicon, pack);
  add_lists(lexicon, pack);
  add_turns(lexicon, pack.calendar);
  return lexicon;
}

std::shared_ptr<const Lexicon> lexicon_for(const Pack& pack, const State& state,
                                           std::optional<FactionId> writer) {
  const auto seen = [&](const Force& force) {
    const Battle* battle = battle_at(state, force.at);
    return force.faction == writer || (battle != nullptr && contains(factions_in(*battle), force.faction) &&
                                       concerned_in(pack, *battle, writer));
  };
  std::shared_ptr<Lexicon> copy;
  const auto add = [&](const std::string& name, FactionId faction, const std::string& id) {
    if (name.empty()) return;
    if (!copy) copy = std::make_shared<Lexicon>(*pack.lexicon);
    add_own_name(*copy, name, {faction, id});
  };
  for (const Force* force : forces_where(state, seen)) {
    for (const Unit& unit : force->units) add(unit.name, force->faction, unit.id);
    if (force->general) add(force->general->name, force->faction, force->general->id);
  }
  return copy ? copy : pack.lexicon;
}

std::string type_key(std::string_view type) { return text::without_s(text::folded(type)); }

bool concerned_in(const Pack& pack, const Battle& battle, std::optional<FactionId> writer) {
  if (!writer) return true;
  const Seat& seat = pack[*writer].id;
  return contains(factions_in(battle), *writer) || battle.deputy == writer ||
         battle.attacker.stand_in == seat || battle.defender.stand_in == seat;
}

}  // namespace cursus::map_campaign::reader
