#include "games/map_campaign/reader/sheet/headings.hpp"

#include <fmt/core.h>

#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/sheet/lines.hpp"
#include "games/map_campaign/reader/sheet/remarks.hpp"

namespace cursus::map_campaign::reader {
namespace {

/// Whether a line is made only of what titles are made of.
bool is_title(Words line) {
  const auto fits = [](const Word& word) {
    return word.is_any({Term::heading, Term::faction, Term::season, Term::era, Term::number,
                        Term::preposition, Term::now, Term::my, Term::the, Term::possessive, Term::comma,
                        Term::dash, Term::open, Term::close, Term::stop, Term::be, Term::greeting,
                        Term::elsewhen, Term::pad}) ||
           word.text == "these";
  };
  const bool titled = first_of(line, {Term::heading, Term::season, Term::era}) != nullptr ||
                      (line.size() <= 4 && !line.back().is(Term::stop) && !line.front().is(Term::greeting) &&
                       first_of(line, {Term::elsewhen}) != nullptr);
  return titled && std::ranges::all_of(line, fits) &&
         (!line.front().is(Term::greeting) || line.front().text.starts_with("here"));
}

/// In "Sorry I missed last turn, here are my orders", only the end announces anything.
Words announcement_in(Words heading) {
  for (std::size_t at = heading.size(); at-- > 1;) {
    const bool fresh_start = heading[at].text.starts_with("here ") || heading[at].gap == Gap::line;
    if (fresh_start && heading.front().is(Term::greeting) && !heading.front().text.starts_with("here"))
      return heading.subspan(at);
  }
  return heading;
}

Heading weigh(Words words, const Scene& scene) {
  Heading heading{.size = words.size(), .announces_orders = first_of(words, {Term::heading}) != nullptr};
  const Words said = announcement_in(words);
  const bool for_us = std::ranges::any_of(
      said, [&](const Word& word) { return scene.writer && word.is(Term::faction, scene.writer->index); });
  if (first_of(said, {Term::faction}) != nullptr && !for_us && scene.writer) {
    heading.objection = fmt::format(
        "This comes under {}, which is about another faction. Put your own orders under a heading of their "
        "own.",
        scene.quoted(said));
  } else if (is_doubtful(said)) {
    heading.objection = fmt::format(
        "This comes under {}, so it is not taken as an order. If it is one, give it a paragraph of its own.",
        scene.quoted(said));
  }
  for (Cursor cursor(said); !cursor.done();) {
    const std::optional<TurnName> turn = parse_turn(cursor);
    if (!turn) cursor.advance();
    heading.names_turn = heading.names_turn || turn;
    if (turn && !is_this_turn(*turn, scene)) {
      heading.objection = fmt::format(
          "The heading {} is for another turn. This one is {}: change the heading, and send the orders "
          "again.",
          scene.quoted(said), turn_id(scene.pack, scene.state.turn));
    }
  }
  return heading;
}

/// "Here is what Rome does:" reaches to its colon, wherever it was wrapped.
std::size_t wrapped_announcement(Words passage) {
  const Word* colon = first_of(passage, {Term::colon});
  if (colon == nullptr || !passage.front().text.starts_with("here")) return 0;
  const Words words(passage.data(), colon + 1);
  return looks_like_order(words) ? 0 : words.size();
}

/// "Hi all," or "Sorry this is late -" before an order, or a name and a comma on a line of their own.
std::size_t greeting_size(Words passage) {
  for (std::size_t at = 1; at < passage.size(); ++at) {
    const bool parted =
        passage[at - 1].is_any({Term::comma, Term::dash}) || (passage[at].is(Term::also) && at > 2);
    if (!parted) continue;
    const Words start = passage.first(at);
    const bool alone = passage[at].gap == Gap::line && at <= 4 && start.back().is(Term::comma);
    const bool greets = start.front().is_any({Term::greeting, Term::farewell});
    const bool conditional = std::ranges::any_of(start, is_if);
    const bool harmless = !is_doubtful(start) || (start.front().text == "sorry" && at > 3 && !conditional);
    return (alone || greets) && harmless && !looks_like_order(start) && (greets || !has_game_word(start)) ? at
                                                                                                          : 0;
  }
  return 0;
}

}  // namespace

std::optional<Heading> parse_heading(Words passage, const Scene& scene) {
  const Words start = start_of(passage);
  const Words line = first_line(start);
  if (const Word* colon = first_of(start.first(names_force(line) ? line.size()
                                                                 : std::max(unreadable_extent(start, scene),
                                                                            wrapped_announcement(start))),
                                   {Term::colon})) {
    const Words words(line.data(), colon + 1);
    if (!names_force(words) &&
        (is_title(words.first(words.size() - 1).empty() ? words : words.first(words.size() - 1)) ||
         !looks_like_order(words) || is_doubtful(words)))
      return weigh(words, scene);
  }
  if (start.back().is(Term::stop) && is_title(start)) return weigh(start, scene);
  if (is_title(line)) return weigh(line, scene);
  if (const Word* dash = first_of(line, {Term::dash}); dash != nullptr && dash != line.data()) {
    if (const Words words(line.data(), dash + 1); is_title(words)) return weigh(words, scene);
  }
  const std::size_t greeting = greeting_size(start);
  return greeting > 0 ? std::optional(Heading{greeting}) : std::nullopt;
}

std::optional<BattleHeading> parse_battle_heading(Words passage, const Scene& scene) {
  BattleHeading heading;
  Cursor cursor(passage);
  while (heading.battle.phrases.size() < 5) {
    Cursor ahead = cursor;
    std::vector<Phrase> phrases = parse_phrase(ahead, scene);
    if (phrases.size() != 1) break;
    Thing& thing = phrases.front().thing;
    const bool title = thing.noun == Noun::battle || thing.noun == Noun::result || thing.noun == Noun::ruling;
    const bool placed =
        heading.battle.has(role::any, [](const Thing& named) { return named.place.has_value(); });
    if (!title && (placed || (thing.battle.empty() && !thing.place))) break;
    if (!title && thing.faction && phrases.front().role == role::direct && cursor.peek().gap >= Gap::line)
      break;
    heading.ruling = heading.ruling || thing.noun == Noun::ruling;
    if (title) thing.noun = Noun::battle;
    // "Ruling on Carthage" names the place.
    if (thing.place) thing.faction.reset();
    heading.battle.phrases.push_back(phrases.front());
    cursor = ahead;
  }
  const bool titled = heading.battle.has(Noun::battle) ||
                      heading.battle.has(role::any, [](const Thing& thing) { return !thing.battle.empty(); });
  const bool labelled = cursor.take_any({Term::colon, Term::dash});
  const bool ends = labelled || cursor.take_any({Term::comma, Term::stop}) || cursor.done() ||
                    (cursor.peek().gap >= Gap::line &&
                     !cursor.peek().is_any({Term::verb, Term::be, Term::done, Term::modal}));
  if (!titled || !ends || (!labelled && heading.battle.phrases.size() == 1 && !heading.ruling))
    return std::nullopt;
  heading.size = cursor.since(Cursor(passage)).size();
  return heading;
}

std::optional<Mention> parse_force_heading(Words line, const Scene& scene) {
  Cursor cursor(line);
  if (cursor.take(Term::heading) && !cursor.take_role(role::sake | role::to)) return std::nullopt;
  const std::vector<Phrase> subject = parse_subject(cursor, scene);
  cursor.skip({Term::colon, Term::dash, Term::stop, Term::heading, Term::possessive});
  if (subject.empty() || !subject.front().thing.force || !cursor.done()) return std::nullopt;
  const Mention& force = *subject.front().thing.force;
  const Force* found = scene.writer && force.kind && force.number
                           ? find_force(scene.state, {*scene.writer, *force.kind, *force.number})
                           : nullptr;
  // A heading has nowhere to pass on a place or a size, so they must be right.
  const bool true_to_life = std::ranges::all_of(std::span(subject).subspan(1), [&](const Phrase& phrase) {
    return found != nullptr && phrase.thing.place == found->at;
  });
  return true_to_life && force.extent == Extent::one ? std::optional(force) : std::nullopt;
}

}  // namespace cursus::map_campaign::reader
