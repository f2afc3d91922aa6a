#include <array>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "games/map_campaign/reader/meaning/frame.hpp"
#include "games/map_campaign/reader/sheet/remarks.hpp"
#include "games/map_campaign/reader/words/vocabulary.hpp"

// What a player is told about a sentence that the grammar could not finish.
namespace cursus::map_campaign::reader {
namespace {

std::optional<Verb> verb_in(Words words) {
  for (const Word& word : words) {
    if (word.is(Term::urge) && &word != &words.back()) continue;
    const auto verb = word.value(Term::verb) ? word.value(Term::verb) : word.value(Term::done);
    if (verb && !word.is(Term::card)) return static_cast<Verb>(*verb);
  }
  return std::nullopt;
}

/// Why a sentence is no order, however well it is put.
std::optional<std::string> why_no_order(Words sentence, Words unread, const Scene& scene) {
  const auto quote = [&](const Word* word) { return scene.quoted(Words(word, 1)); };
  if (first_of(sentence, {Term::question}) != nullptr) return "A question is not an order.";
  if (const Word* word = first_of(sentence, {Term::retraction})) {
    return fmt::format("{} takes this back, so it is not an order.", quote(word));
  }
  if (const Word* word = first_of(unread, {Term::negation})) {
    return fmt::format("With {} in it this is not an order. Say only what is to be done.", quote(word));
  }
  if (const Word* word = first_of(unread, {Term::elsewhen})) {
    return fmt::format("Orders are for this turn only, and this says {}.", quote(word));
  }
  if (unread.front().is(Term::season) || (unread.size() > 1 && unread[1].is(Term::season))) {
    return "Orders are for this turn only, and this names another.";
  }
  const Word* condition = first_of(unread.first(1), {Term::when, Term::if_met});
  if (condition != nullptr && !condition->is_any({Term::preposition, Term::modal})) {
    return "An order cannot wait on that. Only a card can wait for an attack or a move, and only a force in "
           "a battle for its result.";
  }
  if (const Word* word = first_of(unread, {Term::proviso, Term::hedge})) {
    return fmt::format("With {} in it this is not a firm order.", quote(word));
  }
  if (unread.front().is(Term::done)) return "This tells what has happened, so it is not an order.";
  return std::nullopt;
}

template <class Rows>
std::string near_names(const Word& word, const Rows& rows) {
  std::vector<std::string> near;
  for (const auto& row : rows) {
    const std::string name = text::folded(row.name);
    const bool part = word.text.size() > 3 && name.find(word.text) != std::string::npos;
    if (part || (word.text.size() < 30 && nearest(word.text, {name}))) near.push_back(row.name);
  }
  return near.empty() || near.size() > 4 ? "" : fmt::format(" Did you mean {}?", listed(near, "or"));
}

/// The word that stopped the grammar, past any preposition or article that was waiting for it.
const Word& culprit_in(Words unread) {
  Cursor cursor(unread);
  while (cursor.rest().size() > 1 && !cursor.peek(1).is(Term::stop) &&
         cursor.take_any({Term::preposition, Term::the, Term::a, Term::my})) {
  }
  return cursor.peek();
}

/// One verb buys many things, so the thing says more.
std::string_view example_for(Words sentence, std::optional<Verb> verb) {
  constexpr std::array<std::pair<Noun, std::string_view>, 6> purchases{
      {{Noun::temple, "Build a temple"},
       {Noun::games, "Hold games in <territory>"},
       {Noun::siege_train, "Buy a siege train for Army-1"},
       {Noun::pirates, "Hire 2 pirates in <sea>"},
       {Noun::alliance, "Ally with <faction>"},
       {Noun::stronghold, "Build a stronghold in <territory>"}}};
  const bool of_force = verb >= Verb::move && verb < Verb::build && verb != Verb::hold;
  for (const auto& purchase : purchases) {
    const auto names_it = [&](const Word& word) { return word.is(Term::noun, purchase.first); };
    if (!of_force && verb != Verb::renounce && std::ranges::any_of(sentence, names_it))
      return purchase.second;
  }
  return example_of(verb.value_or(Verb::hold));
}

}  // namespace

std::string explain(Words sentence, Words unread, const Scene& scene) {
  const std::optional<Verb> verb = verb_in(sentence);
  const std::string instead = advice(example_for(sentence, verb));
  if (const auto reason = why_no_order(sentence, unread, scene)) return *reason + instead;
  const Word& word = culprit_in(unread);
  const std::string quoted = scene.quoted(Words(&word, 1));
  const bool unknown = word.senses.empty() || word.mended;
  const bool after_verb = verb_in(Words(sentence.data(), &word)).has_value();
  if (unknown && after_verb && (verb == Verb::play || verb == Verb::discard) &&
      first_of(sentence, {Term::card}) == nullptr) {
    return fmt::format("There is no card called {}.{}{}", quoted, near_names(word, scene.pack.cards),
                       instead);
  }
  if (unknown && after_verb && verb <= Verb::besiege && verb != Verb::hold &&
      first_of(Words(sentence.data(), &word), {Term::place}) == nullptr) {
    return fmt::format("{} is not a place on the map.{}{}", quoted, near_names(word, scene.pack.places),
                       instead);
  }
  if (!verb && names_force(sentence)) {
    return fmt::format(
        "{} is not an order that a force knows. It can move, attack, hold, besiege, fortify, recruit, merge "
        "or transport.{}",
        quoted, instead);
  }
  return fmt::format("It is not clear what {} means here.{}{}", quoted,
                     unknown ? near_names(word, scene.pack.places) : "", instead);
}

}  // namespace cursus::map_campaign::reader
