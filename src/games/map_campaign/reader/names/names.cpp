#include "cursus/text/english.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/names/finder.hpp"

// Places, factions, cards and turns, by their names or by what people shorten them to.
namespace cursus::map_campaign::reader {
namespace {

/// Where the force that was last named can get to, or else where any of the writer's can.
std::vector<PlaceId> places_in_reach(const Finder& finder) {
  const Scene& scene = finder.scene;
  std::vector<ForceRef> named;
  for (const Item& item : finder.lately(5)) {
    if (item.is(Item::Kind::own)) named = item.forces;
  }
  if (finder.ahead(0).text.size() == 1) named.clear();
  std::vector<PlaceId> near;
  for (const Force* force : scene.own_forces()) {
    if (!named.empty() && !contains(named, force->ref())) continue;
    std::ranges::copy(neighbours_of(scene.pack, force->at), std::back_inserter(near));
    near.push_back(force->at);
  }
  if (scene.at_council() && scene.writer)
    std::ranges::copy(territories_of(scene.state, *scene.writer), std::back_inserter(near));
  return near;
}

/// "Athen" for "Athenians". Empty if the word is no name of a people.
std::string_view stem_of_people(std::string_view word) {
  for (const std::string_view ending : {"ians", "ian", "eans", "ans", "ese", "ites"}) {
    if (word.size() >= ending.size() + 4 && word.ends_with(ending))
      return word.substr(0, word.size() - ending.size());
  }
  return {};
}

/// Whether a word that is not known may be the start of a name.
bool may_be_shortened(const Word& word, const Finder& finder) {
  if (word.text.size() < 3 || word.text.front() < 'a') return false;
  const bool is_tagged = word.gap == Gap::none && !finder.scene.in_lower_case(word) && word.text.size() == 3;
  if (!word.senses.empty() && !word.mended) return is_tagged && !word.has(cues::verbs);
  return !text::is_english(word.text) ||
         (word.gap < Gap::line && !finder.scene.in_lower_case(word) && !finder.behind(1).has(cues::ends));
}

std::optional<FactionId> faction_in(const Finder& finder) {
  const Word& word = finder.ahead(0);
  if (const auto faction = word.value(Term::faction)) return FactionId{static_cast<std::size_t>(*faction)};
  if (word.text.size() < 3 || word.is(Term::place)) return std::nullopt;
  const Cues before = cues_in(finder.lately(4));
  const bool is_short =
      (before.has(Cue::ally | Cue::give) || has_kind(finder.lately(2), Item::Kind::card) ||
       finder.ahead(1).is_any({Term::army_id, Term::fleet_id}) || finder.ahead(1).text == "-0" ||
       spelt_as(finder.ahead(1), {"bt", "beat", "won", "lost", "loses", "def"}) ||
       spelt_as(finder.behind(1).word(), {"bt", "beat", "def"})) &&
      !finder.behind(1).has(Cue::in) &&
      (word.has(Cue::he) ? !finder.scene.in_lower_case(word)
                         : may_be_shortened(word, finder) ||
                               (word.senses.empty() && finder.behind(1).has(Cue::ally | Cue::with)));
  const Pack& pack = finder.scene.pack;
  for (const FactionId faction : pack.factions.ids()) {
    const std::string& id = pack[faction].id;
    const bool is_owner =
        word.text.size() == id.size() + 1 && word.text.starts_with(id) && word.text.back() == 's';
    if (is_owner || (is_short && id.starts_with(word.text))) return faction;
  }
  return std::nullopt;
}

bool is_sea(const Word& word, const Scene& scene) {
  const auto place = word.value(Term::place);
  return place && scene.pack[PlaceId{static_cast<std::size_t>(*place)}].is_sea;
}

/// "my capital", "Rome's capital"
bool find_capital(Finder& finder) {
  const Item& owner = finder.behind(finder.behind(1).has(Cue::possessive) ? 2 : 1);
  std::optional<FactionId> faction = owner.faction;
  if (owner.has(Cue::my | Cue::the | Cue::in | Cue::to)) faction = finder.scene.writer;
  for (const Item& item : finder.lately(12)) {
    if (owner.has(Cue::he) && item.faction) faction = item.faction;
  }
  return faction && !finder.scene.pack[*faction].homes.empty() &&
         finder.add({.kind = Item::Kind::name, .place = finder.scene.pack[*faction].homes.front()}, 1);
}

/// The first turn from this year on that fits. It may be past. `place` is in the year, or -1 for any.
int turn_named(const Scene& scene, int place, const std::optional<int>& year) {
  const Calendar& calendar = scene.pack.calendar;
  const int now = scene.state.turn;
  const int turns = calendar.year.turns;
  const int here = calendar.year.place_of(now);
  const int years = year ? (*year - calendar.year_of(now)) * (calendar.era == Era::bc ? -1 : 1) : 0;
  const int start = now - here + years * turns;
  if (place < 0) return years == 0 ? now : start;
  // A council that is named after it has met is the next.
  return place == 0 && !year && here > 0 ? start + turns : start + place;
}

}  // namespace

std::optional<PlaceId> place_in(const Finder& finder, const Word& word) {
  if (const auto place = word.value(Term::place)) return PlaceId{static_cast<std::size_t>(*place)};
  if (word.is_any({Term::faction, Term::unit_type, Term::own_name, Term::card}) && !word.mended)
    return std::nullopt;
  const std::string_view people = word.cues.empty() || word.mended ? stem_of_people(word.text) : "";
  // "The Sicily lot"
  const bool is_of_a_force = &word == &finder.ahead(0) && word.senses.empty() && word.text.size() > 4 &&
                             (finder.ahead(1).has(Cue::soldiers) || finder.ahead(1).is(Term::force));
  if (people.empty() && !is_of_a_force && !may_be_shortened(word, finder)) return std::nullopt;
  std::optional<PlaceId> found;
  for (const PlaceId place : places_in_reach(finder)) {
    const std::string& id = finder.scene.pack[place].id;
    const bool is_part = word.text.size() > 4 && id.find('-' + word.text) != std::string::npos;
    if (!id.starts_with(people.empty() ? word.text : people) && !is_part) continue;
    if (found && found != place) return std::nullopt;
    found = place;
  }
  return found;
}

bool find_card(Finder& finder) {
  const Word& word = finder.ahead(0);
  const Scene& scene = finder.scene;
  const std::vector<CardId> hand = scene.writer ? scene.state[*scene.writer].hand : std::vector<CardId>{};
  const bool is_played = cues_in(finder.lately(3)).has(Cue::play | Cue::discard | Cue::card);
  if (const auto card = word.value(Term::card)) {
    const CardId id{static_cast<std::size_t>(*card)};
    const bool is_verb =
        word.has(cues::verbs) && !is_played &&
        (finder.behind(1).is(Item::Kind::own) ||
         (finder.ahead(1).is(Term::place) && !(contains(hand, id) && is_sea(finder.ahead(1), scene))));
    const bool is_unit = word.is(Term::unit_type) && !is_played &&
                         (!contains(hand, id) || finder.behind(1).word().is(Term::number));
    return !is_verb && !is_unit && (contains(hand, id) || !word.mended || is_played) &&
           finder.add({.kind = Item::Kind::card, .card = id}, 1);
  }
  if (word.text.size() < 4 || (!word.senses.empty() && !word.mended) || word.is(Term::place)) return false;
  // "mercs", "the harvest", "Traitor"
  const std::string stem = text::without_s(word.text);
  for (const CardId id : hand) {
    const std::string name = text::folded(scene.pack[id].name);
    const bool is_start = name.starts_with(word.text + ' ') && word.text.size() > 5;
    if (is_start || name.ends_with(' ' + word.text) ||
        (name.starts_with(stem) && !text::is_english(word.text)))
      return finder.add({.kind = Item::Kind::card, .card = id}, 1);
  }
  return false;
}

bool find_name(Finder& finder) {
  const Word& word = finder.ahead(0);
  if (word.has(Cue::capital)) return find_capital(finder);
  if (word.mended && word.text.size() < 5 && word.is(Term::faction)) return false;
  Item item{.kind = Item::Kind::name, .faction = faction_in(finder)};
  if (!item.faction || word.is(Term::place)) item.place = place_in(finder, word);
  return (item.place || item.faction) && finder.add(std::move(item), 1);
}

bool find_turn(Finder& finder) {
  std::size_t size = 0;
  int place = finder.ahead(0).value(Term::season).value_or(-1);
  const Item& before = finder.behind(1);
  // "Fall", "spring", "March" and "May" are verbs too.
  const bool is_noun = before.has(Cue::in | Cue::sake | Cue::the | Cue::of | Cue::orders) ||
                       spelt_as(before.word(), {"next", "until", "till", "come"}) ||
                       finder.ahead(1).has(Cue::colon | Cue::orders) || finder.ahead(1).is(Term::number);
  const bool is_verb = !finder.ahead(0).cues.empty() || spelt_as(finder.ahead(0), {"fall", "spring"});
  if (finder.ahead(0).mended || (is_verb && !is_noun) || (place == 0 && !is_noun)) place = -1;
  if (place >= 0)
    size = finder.ahead(1).has(Cue::of | Cue::comma) && finder.ahead(2).is(Term::number) ? 2 : 1;
  std::optional<int> year = finder.ahead(size).value(Term::number);
  const auto era = finder.ahead(size + 1).value(Term::era);
  // "Spring 250" has a year in it, and "Spring, 2 CU" has not.
  if (year && (era || (place >= 0 && *year > 99))) {
    if (era == 1 && finder.scene.pack.calendar.era == Era::bc) year = 1 - *year;
    size += era ? 2U : 1U;
    if (place < 0 && finder.ahead(size).is(Term::season))
      place = finder.ahead(size++).value(Term::season).value_or(-1);
  } else {
    year.reset();
    size = place >= 0 ? 1 : 0;
  }
  if (size == 0) return false;
  const int turn = turn_named(finder.scene, place, year);
  const int now = finder.scene.state.turn;
  const Cues cues = turn == now ? Cue::filler : turn > now ? Cue::later : Cue::past;
  return finder.add({.kind = Item::Kind::turn, .cues = cues, .count = turn}, size);
}

}  // namespace cursus::map_campaign::reader
