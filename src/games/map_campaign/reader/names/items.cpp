
#include "cursus/core/strings.hpp"
#include "cursus/text/addresses.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/names/finder.hpp"

namespace cursus::map_campaign::reader {
namespace {

using ItemKind = Item::Kind;

/// Passes over "[12/03, 21:14] Sam:", which starts a line that was pasted from a chat.
bool skip_stamp(Finder& finder) {
  constexpr std::size_t longest = 60;
  const Word& first = finder.ahead(0);
  if (first.gap < Gap::line) return false;
  std::string_view line = finder.scene.source.substr(first.begin, longest);
  line = line.substr(0, line.find('\n'));
  const std::size_t colon = line.find(':');
  if (colon == 0 || colon == std::string_view::npos || colon + 2 >= line.size() ||
      !is_digit(line[colon - 1]) || !is_digit(line[colon + 1]) || !is_digit(line[colon + 2]))
    return false;
  const std::size_t after_name = line.find(": ", colon);
  const std::size_t bracket = line.find(']', colon);
  const std::size_t end = first.begin + (after_name != std::string_view::npos ? after_name
                                         : bracket != std::string_view::npos  ? bracket
                                                                              : colon + 2);
  std::size_t size = 0;
  for (; finder.at + size < finder.words.size() && finder.ahead(size).begin <= end; ++size) {
    const Word& word = finder.ahead(size);
    if (word.begin < first.begin + colon && word.is_any({Term::force, Term::army_id})) return false;
  }
  return finder.add({.cues = Cue::stop}, size);
}

/// A web or mail address names nothing, whatever words are in it.
bool skip_address(Finder& finder) {
  constexpr std::size_t longest = 2000;
  const Word& first = finder.ahead(0);
  if (first.gap == Gap::none) return false;
  std::string_view address = finder.scene.source.substr(first.begin, longest);
  address = address.substr(0, address.find_first_of(" \t\r\n"));
  if (!text::is_address_or_link(address)) return false;
  std::size_t size = 1;
  while (finder.at + size < finder.words.size() && finder.ahead(size).begin < first.begin + address.size())
    ++size;
  return finder.add({.cues = Cue::stop}, size);
}

/// "As" gives a reason in "as it is weak", and none in "as my ally".
bool gives_reason(const Finder& finder) {
  constexpr Cues offices = Cue::ally | Cue::serve | Cue::stand_in | Cue::appoint | Cue::give;
  if (finder.ahead(0).text == "which") return !finder.ahead(1).has(cues::weighty | Cue::move | Cue::modal);
  if (finder.ahead(0).text != "as") return true;
  if (finder.ahead(1).has(cues::verbs) && finder.ahead(1).text.ends_with("ing")) return false;
  for (std::size_t next = 1; next <= 3 && !finder.ahead(next).has(Cue::be | cues::marks); ++next) {
    if (finder.ahead(next).has(offices)) return false;
  }
  return !finder.ahead(1).has(Cue::a) && !finder.ahead(1).is(Term::number);
}

/// "No, Illyria" and "no 5 CU" take something back, and "no temple" forbids it.
bool is_second_thought(const Finder& finder) {
  const Word& next = finder.ahead(1);
  return next.gap >= Gap::line ||
         next.has(cues::marks | cues::second_thoughts | Cue::we | Cue::to | Cue::send) ||
         next.is_any({Term::number, Term::place, Term::army_id, Term::fleet_id}) ||
         (next.is(Term::force) && finder.ahead(2).is(Term::number));
}

/// "Is off to Thrace" and "drops down to Baetica" take nothing back.
bool is_going(const Finder& finder) {
  const Word& word = finder.ahead(0);
  if (word.text.ends_with(" off") &&
      (word.text.starts_with("is") || word.text.starts_with("are") || word.text.starts_with("'s")))
    return finder.ahead(1).gap < Gap::line && finder.ahead(1).has(Cue::to | cues::verbs);
  for (std::size_t next = 1; word.text.starts_with("drop") && next <= 2; ++next) {
    if (finder.ahead(next).has(Cue::to | Cue::in | Cue::on) &&
        !finder.ahead(next - 1).has(cues::deeds - Cue::shed))
      return true;
  }
  return false;
}

/// The cues of a verb that the words round it turn into something else, if this is one.
std::optional<Cues> cues_of_turned_verb(const Finder& finder) {
  const Word& word = finder.ahead(0);
  const Word& next = finder.ahead(1);
  if (word.has(Cue::renounce | Cue::merge) && word.text != "merger" &&
      word.text.find(' ') == std::string::npos && finder.behind(1).has(cues::articles | Cue::others))
    return Cues{};
  if (word.text.starts_with("dissolv") && next.is(Term::number)) return Cue::disband;
  if (word.text == "i wish" && next.has(Cue::to)) return Cue::we | Cue::wish;
  // "Take the Storm back"
  if (word.text == "take" && next.has(Cue::the | Cue::my) &&
      (finder.ahead(2).is(Term::card) || finder.ahead(2).has(cues::goods)) &&
      spelt_as(finder.ahead(3), {"back", "off", "out"}))
    return Cue::cancel;
  if (spelt_as(word, {"until", "till"}) && cues_in(finder.lately(5)).has(Cue::siege | Cue::go_on))
    return Cue::reason;
  return std::nullopt;
}

/// The cues of a word that is spelt as something else is, if this is one.
std::optional<Cues> cues_of_homonym(const Finder& finder) {
  const Word& word = finder.ahead(0);
  const Word& next = finder.ahead(1);
  const bool after_force = finder.behind(1).is(ItemKind::own) && word.gap < Gap::line;
  if (const std::optional<Cues> turned = cues_of_turned_verb(finder)) return turned;
  if (word.text == "form") return next.is(Term::place) ? Cue::from : Cue::build;
  if (word.text == "taking" && next.is(Term::place)) return Cue::take;
  if (word.text == "towards") return finder.scene.at_council() ? Cue::spend : Cue::to;
  if (word.text == "sub") return after_force ? Cue::siege : Cue::give;
  if (word.text == "+") return next.is(Term::number) ? Cue::build : Cue::joint;
  if (word.text == "too" && next.is(Term::place)) return Cue::to;
  if (word.text == "train" && finder.scene.at_council() && !next.is(Term::number) && !next.has(Cue::a))
    return Cue::train;
  if (spelt_as(word, {"c", "h", "turns"}) && !after_force && !finder.behind(1).is(ItemKind::name))
    return Cues{};
  // A stop in a telegram.
  if (word.text == "stop" && word.gap < Gap::line && finder.scene.typed(Words(&word, 1)) == "STOP")
    return Cue::stop;
  return std::nullopt;
}

/// Settles the words that are a verb in one place and something else in another.
Cues cues_as_placed(const Finder& finder) {
  const Word& word = finder.ahead(0);
  const Item& before = finder.behind(1);
  if (word.has(Cue::reason) && !gives_reason(finder)) return word.text == "as" ? Cue::filler : Cue::it;
  if (word.has(Cue::possessive) && !before.names_something()) return Cue::be;
  if (word.has(Cue::others) && word.has(Cue::hold)) return before.has(Cue::the) ? Cue::others : Cue::hold;
  if (word.has(Cue::soldiers) && before.has(Cue::my | Cue::it | Cue::possessive | Cue::the))
    return Cue::soldiers;
  if (spelt_as(word, {"tell", "ask", "warn", "inform", "remind"}) && finder.ahead(1).is(Term::faction))
    return Cue::reported;
  if (word.text == "stands" && cues_in(finder.lately(5)).has(Cue::result)) return Cue::uphold;
  if (word.has(Cue::cancel) && is_going(finder))
    return word.text.starts_with("drop") ? Cue::send : Cue::modal;
  // "Attacks Pontus to stop them"
  if (word.has(Cue::cancel) && before.word().text == "to" &&
      cues_in(finder.lately(8)).has(cues::travel | Cue::siege | Cue::hold | cues::goods))
    return {};
  if (word.text == "no" && is_second_thought(finder)) return Cue::retract;
  if (word.text == "wait" && finder.opens() && finder.ahead(1).has(cues::marks | Cue::we)) return Cue::change;
  return cues_of_homonym(finder).value_or(word.cues);
}

void add_word(Finder& finder) {
  const Word& word = finder.ahead(0);
  Cues cues = cues_as_placed(finder);
  // "2.5 CU", "5-7 CU", and a number too long to be one.
  const bool breaks_number = word.text == ".0" || (word.text == "-0" && !finder.scene.at_council()) ||
                             (word.text == "-0" && finder.behind(1).is(ItemKind::amount));
  if (breaks_number || (is_digit(word.text.front()) && word.senses.empty())) cues = Cue::vague;
  if (word.text == "which is" && finder.behind(1).names_something()) cues = Cue::reason;
  if (cues.empty() && !word.mended &&
      word.is_any({Term::measure, Term::season, Term::ordinal, Term::upgrade}))
    cues = Cue::filler;
  finder.add({.cues = cues}, 1);
}

bool find_battle_id(Finder& finder) {
  const Word& word = finder.ahead(0);
  return word.is(Term::battle_id) && finder.add({.kind = ItemKind::battle, .id = word.text}, 1);
}

void note_role(std::span<Item> items, std::size_t at) {
  constexpr Cues passed = cues::articles | Cue::filler | Cue::all | Cue::others | Cue::more | Cue::please;
  constexpr Cues governing = cues::roles | cues::verbs | Cue::goal;
  Item& item = items[at];
  std::size_t before = at;
  const auto step_back = [&] {
    while (before > 0 && at - before < 8 && item_at(items, before - 1).has(passed) &&
           !item_at(items, before - 1).has(governing) && !item_at(items, before - 1).names_something())
      --before;
  };
  step_back();
  // "Up to a respectable 6 CU"
  if (item.is(ItemKind::amount) && item_at(items, before - 1).is_unknown() &&
      item_at(items, before - 2).has(Cue::a))
    before -= 2;
  const Item& governor = item_at(items, before - 1);
  if (!governor.names_something()) item.role = governor.cues & governing;
  const bool is_new_entry = item.word().gap == Gap::item && governor.kind == item.kind;
  if (!governor.has(Cue::joint | Cue::comma) && !is_new_entry) return;
  if (governor.has(Cue::then)) return;
  while (before > 0 && at - before < 8 && item_at(items, before - 1).has(Cue::joint | Cue::comma)) --before;
  const Item& first = item_at(items, before - 1);
  item.is_listed = first.kind == item.kind;
  item.role = item.is_listed ? first.role : Cues{};
}

}  // namespace

Items Finder::lately(std::size_t most) const {
  std::size_t size = 0;
  while (size < most && !behind(size + 1).has(cues::ends)) ++size;
  return Items(items).last(size);
}

bool Finder::add(Item item, std::size_t size, std::size_t absorbed) {
  const Word* first = absorbed == 0 ? &words[at] : behind(absorbed).words.data();
  items.resize(items.size() - absorbed);
  at += size;
  item.words = Words(first, words.data() + at);
  items.push_back(std::move(item));
  return true;
}

std::vector<Item> items_of(Words words, const Scene& scene) {
  Finder finder{words, scene};
  finder.items.reserve(words.size());
  while (finder.at < words.size()) {
    if (!skip_stamp(finder) && !skip_address(finder) && !find_turn(finder) && !find_own_or_rival(finder) &&
        !find_card(finder) && !find_name(finder) && !find_amount(finder) && !find_battle_id(finder))
      add_word(finder);
  }
  for (std::size_t at = 0; at < finder.items.size(); ++at) {
    if (finder.items[at].names_something()) note_role(finder.items, at);
    // "*Celtiberia" corrects the line above it.
    const Word& word = finder.items[at].word();
    const std::string_view line = scene.source.substr(word.begin, 40);
    if (finder.items[at].names_something() && word.begin > 0 && scene.source[word.begin - 1] == '*' &&
        line.substr(0, line.find('\n')).find('*') == std::string_view::npos)
      finder.items[at].cues |= Cue::correct;
  }
  return std::move(finder.items);
}

const Item& item_at(Items items, std::size_t at) {
  static const Item none{.words = Words(&word_at({}, 0), 1), .cues = Cue::stop};
  return at < items.size() ? items[at] : none;
}

Cues cues_in(Items items) {
  Cues cues;
  for (const Item& item : items) cues |= item.cues;
  return cues;
}

bool has_kind(Items items, Item::Kind kind) {
  return std::ranges::find(items, kind, &Item::kind) != items.end();
}

Words words_in(Items items) {
  if (items.empty()) return {};
  return {items.front().words.data(), items.back().words.data() + items.back().words.size()};
}

}  // namespace cursus::map_campaign::reader
