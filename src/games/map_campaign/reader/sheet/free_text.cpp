#include "games/map_campaign/reader/sheet/free_text.hpp"

#include <array>

#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/reader/meaning/meaning.hpp"
#include "games/map_campaign/reader/sheet/lines.hpp"
#include "games/map_campaign/reader/sheet/remarks.hpp"

namespace cursus::map_campaign::reader {
namespace {

constexpr std::string_view blanks = " \t\r\n";

/// The player's own words, and where in the source they end.
struct Verbatim {
  std::string text;
  std::size_t end = 0;
  bool is_exact = false;  ///< its blanks are meant, and so is having no words at all
};

Verbatim between(const Scene& scene, std::size_t begin, std::size_t end) {
  std::string_view part = scene.source.substr(begin, std::max(begin, end) - begin);
  part.remove_prefix(std::min(part.size(), part.find_first_not_of(blanks)));
  part = part.substr(0, part.find_last_not_of(blanks) + 1);
  return {text::valid_utf8(part),
          begin + static_cast<std::size_t>(part.data() - scene.source.substr(begin).data()) + part.size()};
}

/// «« text »», with as many guillemets as it takes for none in the text to close it.
std::optional<Verbatim> in_guillemets(std::string_view source, std::size_t begin) {
  constexpr std::string_view open = "«";
  if (!source.substr(begin).starts_with("««")) return std::nullopt;
  std::string close = " ";
  for (; source.substr(begin).starts_with(open); begin += open.size()) close += "»";
  const std::size_t end = source.find(close, begin + 1);
  if (end == std::string_view::npos || source[begin] != ' ') return std::nullopt;
  return Verbatim{text::valid_utf8(source.substr(begin + 1, end - begin - 1)), end + close.size(), true};
}

std::optional<Verbatim> in_quotes(const Scene& scene, std::size_t from) {
  using Pair = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Pair, 6> pairs{
      {{"\"", "\""}, {"“", "”"}, {"„", "“"}, {"«", "»"}, {"‘", "’"}, {"'", "'"}}};
  const std::size_t begin = std::min(scene.source.find_first_not_of(blanks, from), scene.source.size());
  if (auto exact = in_guillemets(scene.source, begin)) return exact;
  for (const auto& [open, close] : pairs) {
    if (!scene.source.substr(begin).starts_with(open)) continue;
    std::size_t end = scene.source.find(close, begin + open.size());
    // An apostrophe closes nothing.
    if (end != std::string_view::npos && scene.source.substr(end + close.size()).starts_with("s")) {
      end = scene.source.find(close, end + close.size());
    }
    if (end == std::string_view::npos) break;
    return Verbatim{between(scene, begin + open.size(), end).text, end + close.size()};
  }
  return std::nullopt;
}

std::size_t end_of_line(const Scene& scene, std::size_t from) {
  return std::min(scene.source.find_first_of("\r\n", from), scene.source.size());
}

/// To a closing quotation mark that ends its line, or else to the end of the paragraph or the list's item.
Verbatim take_passage(Cursor& cursor, const Scene& scene, std::size_t from, bool in_list) {
  std::optional<Verbatim> found = in_quotes(scene, from);
  if (!found || between(scene, found->end, end_of_line(scene, found->end)).text.size() > 1) {
    std::size_t last = from;
    const auto goes_on = [&](const Word& word) {
      const bool next_item = in_list && word.gap == Gap::item && word.begin > end_of_line(scene, last);
      return !next_item &&
             (word.gap <= Gap::item || (last == from && word.gap == Gap::paragraph &&
                                        between(scene, from, end_of_line(scene, from)).text.empty()));
    };
    for (; !cursor.done() && goes_on(cursor.peek()); cursor.advance()) last = cursor.peek().end;
    found = between(scene, from, end_of_line(scene, last));
  }
  while (!cursor.done() && cursor.peek().begin < found->end) cursor.advance();
  return *found;
}

/// "the result at Syracuse"
Clause parse_subject_matter(Cursor& cursor, const Scene& scene) {
  Clause clause;
  for (Cursor ahead = cursor; clause.phrases.size() < 6; cursor = ahead) {
    const std::vector<Phrase> phrases = parse_phrase(ahead, scene);
    if (phrases.size() != 1 || cursor.peek().gap > Gap::line) break;
    const Thing& thing = phrases.front().thing;
    const bool placed =
        thing.place && (phrases.front().role != role::direct || cursor.peek().gap < Gap::line);
    if (!placed && thing.noun != Noun::battle && thing.noun != Noun::result && thing.battle.empty()) break;
    clause.phrases.push_back(phrases.front());
  }
  return clause;
}

std::string claimed_battle(Frame& frame) {
  frame.take(Noun::battle);
  frame.take(Noun::result);
  const auto place = frame.place(role::any);
  const std::vector<Phrase> ids =
      frame.take(role::any, [](const Thing& thing) { return !thing.battle.empty(); });
  std::vector<std::string> battles;
  for (const LaurelsClaim& claim : frame.state()[frame.writer()].laurels) {
    if (place.value_or(claim.at) == claim.at && (ids.empty() || ids.front().thing.battle == claim.battle)) {
      battles.push_back(claim.battle);
    }
  }
  if (battles.empty()) {
    frame.refuse("You have no Laurels to claim" + (place ? " for " + place_name(frame.pack(), *place) : "") +
                 ". Send the petition once your table-top win is confirmed.");
  }
  return frame.single(battles, "battle that could be meant").value_or("");
}

/// A petition or a dispute. The cursor is past the word that says which.
std::optional<std::size_t> read_statement(Cursor& cursor, bool petition, const Cursor& start, Frame& frame) {
  const Scene& scene = frame.scene();
  const bool introduced = cursor.take_any({Term::colon, Term::dash, Term::comma, Term::because});
  const bool ended =
      !introduced && (cursor.take(Term::stop) || cursor.done() || cursor.peek().gap >= Gap::line);
  const std::size_t from = cursor.since(start).back().end;
  if (!introduced && !ended && !in_quotes(scene, from)) return std::nullopt;
  if (ended && !petition && !cursor.since(start).back().is(Term::stop) &&
      cursor.peek().is_any({Term::when, Term::proviso}))
    return std::nullopt;
  const Verbatim words = ended && !petition
                             ? Verbatim{"", from}
                             : take_passage(cursor, scene, from, start.peek().gap == Gap::item);
  frame.set_example(petition ? "Laurels for <place>: your account of the battle"
                             : "Dispute the result at <place>: your reason");
  if (petition && words.text.empty()) frame.lacks("why the gods should favour you");
  if (petition) frame.emit(Laurels{claimed_battle(frame), words.text});
  frame.take(Noun::result);
  if (!petition) frame.emit(Dispute{take_battle(frame), words.text});
  return std::max(from, words.end);
}

/// "(Name) the general of Army-1"
std::optional<Clause> parse_bearer(Cursor& cursor, const Scene& scene) {
  // What is in quotes after an id is the name, whatever its words mean.
  const bool by_id = cursor.peek().is(Term::unit_id) && in_quotes(scene, cursor.peek().end);
  Cursor bearer(by_id ? cursor.rest().first(1) : cursor.rest());
  const Cursor start = bearer;
  Clause clause{.phrases = parse_phrase(bearer, scene)};
  cursor.advance(bearer.since(start).size());
  if (by_id) return clause;
  if (clause.phrases.size() != 1 || clause.phrases.front().role != role::direct) return std::nullopt;
  if (!clause.phrases.front().thing.is_unit() && !clause.has(Noun::general)) return std::nullopt;
  Cursor ahead = cursor;
  const std::vector<Phrase> force = parse_phrase(ahead, scene);
  if (force.size() == 1 && force.front().thing.force && (force.front().role & (role::of | role::in)) != 0) {
    clause.phrases.push_back(force.front());
    cursor = ahead;
  }
  return clause;
}

std::size_t read_name(Cursor& cursor, const Cursor& start, Frame& frame) {
  const Scene& scene = frame.scene();
  frame.set_example("Name u3 'Victrix'");
  if (!in_quotes(scene, cursor.since(start).back().end) && !cursor.take_role(role::as | role::to)) {
    cursor.take_any({Term::colon, Term::dash, Term::comma});
  }
  const std::size_t from = cursor.since(start).back().end;
  std::optional<Verbatim> name = in_quotes(scene, from);
  while (name && !cursor.done() && cursor.peek().begin < name->end) cursor.advance();
  const bool closed = !cursor.since(start).empty() && name && cursor.since(start).back().is(Term::stop);
  const Words rest = closed ? Words{} : rest_of_name(cursor.rest(), name.has_value(), scene);
  cursor.advance(rest.size());
  const Words plain = !rest.empty() && rest.back().is(Term::stop) ? rest.first(rest.size() - 1) : rest;
  const bool more = first_of(plain, {Term::unit_id, Term::question, Term::proviso, Term::comma}) != nullptr ||
                    names_force(plain) || std::ranges::any_of(plain, [](const Word& word) {
                      return word.text == "if" || word.text == "and" || word.text == "not";
                    });
  if (name ? !plain.empty() : more)
    frame.refuse_like("It is not clear where the name ends. Put it in quotes, in a sentence of its own.");
  if (!name) name = between(scene, from, plain.empty() ? from : plain.back().end);
  if (name->text.empty() && !name->is_exact) frame.lacks("what the name is");
  frame.emit(Name{take_unit_id(frame, role::direct).value_or(""), name->text});
  return std::max(name->end, cursor.since(start).back().end);
}

std::optional<Clause> parse_naming(Cursor& cursor, const Scene& scene) {
  const bool imperative = cursor.take(Term::christen);
  std::optional<Clause> bearer = parse_bearer(cursor, scene);
  if (!imperative) cursor.skip({Term::modal, Term::be, Term::pad});
  return imperative || cursor.take(Term::named) ? bearer : std::nullopt;
}

}  // namespace

std::optional<Sentence> read_free_text(Cursor& cursor, const Scene& scene, Memory& memory) {
  Cursor ahead = cursor;
  for (int i = 0;
       i < 4 && ahead.take_any({Term::lead, Term::we, Term::pad, Term::modal, Term::comma, Term::also}); ++i)
    continue;
  Cursor titled = ahead;
  if (titled.peek().text == "claim") titled.advance();
  titled.take_any({Term::my, Term::the});
  const bool petition = titled.take(Term::laurels);
  Meant meant;
  std::optional<std::size_t> end;
  if (petition || ahead.take(Term::dispute)) {
    if (petition) ahead = titled;
    Frame frame(parse_subject_matter(ahead, scene), scene, memory, meant);
    end = read_statement(ahead, petition, cursor, frame);
    frame.finish();
  } else if (const std::optional<Clause> bearer = parse_naming(ahead, scene)) {
    Frame frame(*bearer, scene, memory, meant);
    end = read_name(ahead, cursor, frame);
    frame.finish();
  }
  if (!end) return std::nullopt;
  Sentence sentence{between(scene, cursor.peek().begin, *end).text, std::nullopt, meant.problem};
  if (meant.problem.empty()) sentence.order = meant.orders.front();
  cursor = ahead;
  return sentence;
}

}  // namespace cursus::map_campaign::reader
