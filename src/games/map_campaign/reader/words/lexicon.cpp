#include "games/map_campaign/reader/words/lexicon.hpp"

#include "cursus/core/rewording.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/text/english.hpp"
#include "cursus/text/tokens.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/model/words.hpp"
#include "games/map_campaign/reader/words/layout.hpp"
#include "games/map_campaign/reader/words/vocabulary.hpp"

namespace cursus::map_campaign::reader {
namespace {

text::Sense sense_of(Term term, std::size_t index) {
  return {static_cast<int>(term), static_cast<int>(index)};
}

std::string replaced(std::string name, std::string_view part, std::string_view by) {
  const std::size_t at = name.find(part);
  return at == std::string::npos ? name : name.replace(at, part.size(), by);
}

using Respellings = std::initializer_list<std::pair<std::string_view, std::string_view>>;

std::string respelt(std::string name, Respellings changes) {
  for (const auto& [part, by] : changes) name = replace_all(name, part, by);
  return name;
}

/// A name as it is typed on an English keyboard. Folding has taken off every accent that can come off.
std::vector<std::string> typings_of(const std::string& name) {
  const Respellings letters{{"ø", "o"}, {"æ", "ae"}, {"œ", "oe"}, {"ł", "l"},
                            {"đ", "d"}, {"ð", "d"},  {"þ", "th"}, {"ı", "i"}};
  const Respellings umlauts{{"ä", "ae"}, {"ö", "oe"}, {"ü", "ue"}, {"ø", "oe"},
                            {"å", "aa"}, {"Ä", "ae"}, {"Ö", "oe"}, {"Ü", "ue"}};
  std::vector<std::string> forms{text::folded(name), text::folded(respelt(name, umlauts)),
                                 text::folded(respelt(name, {{"&", " and "}}))};
  const auto add_each = [&](const auto& change) {
    for (std::size_t i = 0, size = forms.size(); i < size; ++i) forms.push_back(change(forms[i]));
    std::ranges::sort(forms);
    forms.erase(std::unique(forms.begin(), forms.end()), forms.end());
  };
  add_each([&](const std::string& form) { return respelt(form, letters); });
  add_each([](const std::string& form) { return respelt(form, {{" 's", "s"}, {"'", ""}}); });
  add_each([](const std::string& form) {
    return form.starts_with("st ")      ? "saint" + form.substr(2)
           : form.starts_with("saint ") ? "st" + form.substr(5)
                                        : form;
  });
  // The dot of "St. Albans" would end a sentence, if it were no part of the name.
  add_each([&](const std::string& form) { return form.starts_with("st ") ? "st ." + form.substr(2) : form; });
  add_each([](const std::string& form) { return form.starts_with("the ") ? form.substr(4) : form; });
  if (name.find_first_of(".,&()/") != std::string::npos) {
    std::string marked;
    for (const Piece& piece : without_layout(name)) marked += (marked.empty() ? "" : " ") + piece.token.text;
    forms.push_back(std::move(marked));
  }
  return forms;
}

template <class Row>
std::vector<std::string> spellings_of(const Row& row) {
  std::vector<std::string> spellings = typings_of(row.name);
  for (const std::string& alias : row.aliases)
    std::ranges::move(typings_of(alias), std::back_inserter(spellings));
  return spellings;
}

/// Notes a name that the reader would take for something else, unless it is settled first.
void add_proper_name(Lexicon& lexicon, const std::string& name, text::Sense sense) {
  const bool is_number = !name.empty() && std::ranges::all_of(name, is_digit);
  if (is_number && sense.term == static_cast<int>(Term::season)) return;
  (is_number ? lexicon.numbers : lexicon.names).add(name, sense);
  const bool is_english = vocabulary().knows(name) && !is_number;
  if (is_english) lexicon.english_names.insert(name);
  if (is_english || std::ranges::any_of(name, is_digit)) lexicon.is_plain = false;
}

void add_places(Lexicon& lexicon, const Pack& pack) {
  for (const PlaceId place : pack.places.ids()) {
    const text::Sense sense = sense_of(Term::place, place.index);
    for (const std::string& name : spellings_of(pack[place])) {
      add_proper_name(lexicon, name, sense);
      if (name.find(' ') == std::string::npos || name.find_first_of("0123456789.") != std::string::npos)
        continue;
      const std::string without_sea = replaced(replaced(name, " sea", ""), " ocean", "");
      // "North" is seldom the North Sea.
      if (!pack.own_period || !vocabulary().knows(without_sea)) lexicon.names.add(without_sea, sense);
      lexicon.names.add(replaced(name, " sea", " see"), sense);
      lexicon.names.add(replaced(without_sea, " ", ""), sense);
      if (name.starts_with("west ")) lexicon.names.add(replaced(name, "west", "w"), sense);
    }
  }
}

void add_factions_and_cards(Lexicon& lexicon, const Pack& pack) {
  for (const FactionId faction : pack.factions.ids()) {
    const text::Sense sense = sense_of(Term::faction, faction.index);
    for (const std::string& name : spellings_of(pack[faction])) add_proper_name(lexicon, name, sense);
    for (const std::string& name : typings_of(pack[faction].adjective)) add_proper_name(lexicon, name, sense);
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
void add_turns(Lexicon& lexicon, const Pack& pack) {
  const Calendar& calendar = pack.calendar;
  if (!contains(calendar.ids, "council")) lexicon.names.add("council", sense_of(Term::season, 0));
  for (std::size_t place = 0; place < calendar.names.size(); ++place) {
    const text::Sense sense = sense_of(Term::season, place);
    for (const std::string& name : typings_of(calendar.names[place])) {
      if (name == "fall" || name == "autumn") lexicon.names.add(name == "fall" ? "autumn" : "fall", sense);
      const bool is_usual = is_one_of(name, {"council", "spring", "summer", "fall", "autumn", "winter"});
      is_usual ? lexicon.names.add(name, sense) : add_proper_name(lexicon, name, sense);
    }
  }
}

void add_own_word(Lexicon& lexicon, const std::string& own, std::string_view engines) {
  const std::string meant = text::folded(engines);
  for (const std::string& word : typings_of(own)) {
    // "Next turn" means what it always does.
    if (meant.empty() || word == meant || (meant.starts_with("season") && vocabulary().knows(word))) continue;
    lexicon.words.add(word, {0, static_cast<int>(lexicon.own_words.size())});
    lexicon.own_words.push_back({word, meant});
  }
}

void add_own_words(Lexicon& lexicon, const Pack& pack) {
  for (const EngineNoun& noun : engine_nouns()) {
    const std::string_view one = noun.one.empty() ? noun.many : noun.one;
    const Rewording::Noun own = pack.words->noun_for(one);
    if (own.one == one) continue;
    add_own_word(lexicon, own.one, one);
    add_own_word(lexicon, own.many, noun.many);
    const std::string initial = text::folded(initial_of(own.one));
    if ((one == "army" || one == "fleet") &&
        (!pack.has(Feature::fleets) || (initial != "a" && initial != "f")))
      lexicon.initials.emplace(initial, one.substr(0, 1));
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
  add_turns(lexicon, pack);
  if (pack.words) add_own_words(lexicon, pack);
  if (pack.own_period) lexicon.is_plain = false;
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
