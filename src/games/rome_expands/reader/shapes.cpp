// From tokens to a shape, and from a shape to what it says.

#include <fmt/format.h>

#include "cursus/text/english.hpp"
#include "cursus/text/numbers.hpp"
#include "games/rome_expands/reader/grammar.hpp"

namespace cursus::rome_expands {
namespace {

constexpr std::string_view fillers =
    "the a an my our its his their own 's please will shall now just hereby also this";

/// The one known word that a typed one is, or is a slip for. Otherwise it stays as it is.
std::string known_word(const text::Phrasebook& names, const std::string& word) {
  const auto knows = [&](const std::string& one) { return vocabulary().knows(one) || names.knows(one); };
  if (knows(word) || is_among(word, fillers)) return word;
  if (std::string single = text::without_s(word); knows(single)) return single;
  for (const std::string_view ending : {"s", "es"}) {
    std::string stem = word.substr(0, word.size() - std::min(ending.size(), word.size()));
    if (word.ends_with(ending) && vocabulary().knows(stem)) return stem;
  }
  if (text::is_english(word)) return word;
  std::vector<text::NearMiss> near = names.near_misses(word);
  for (const std::string& spelling : {word, text::without_s(word)})
    std::ranges::copy(vocabulary().near_misses(spelling), std::back_inserter(near));
  if (near.empty()) return word;
  const text::NearMiss best = *std::ranges::min_element(near, {}, &text::NearMiss::slips);
  const auto is_rival = [&](const text::NearMiss& other) {
    const auto* meaning = names.find(best.word);
    const auto* rival = names.find(other.word);
    return other.slips == best.slips && other.word != best.word &&
           (meaning == nullptr || rival == nullptr || *meaning != *rival);
  };
  return std::ranges::any_of(near, is_rival) ? word : best.word;
}

/// The longest name that starts at `at`, which is then moved to its last word.
std::optional<PlaceId> name_at(const text::Phrasebook& names, const std::vector<std::string>& words,
                               std::size_t& at) {
  std::optional<PlaceId> found;
  std::string phrase;
  for (std::size_t end = at; end < words.size(); ++end) {
    phrase.append(phrase.empty() ? "" : " ").append(words[end]);
    const std::vector<text::Sense>* senses = names.find(phrase);
    if (senses == nullptr) break;
    if (senses->size() != 1) continue;
    found = PlaceId{static_cast<std::size_t>(senses->front().value)};
    at = end;
  }
  return found;
}

/// "I'll" is "I will", and all that matters of "won't" is its "not".
void spell_out(const std::string& stem, std::string_view ending, std::vector<std::string>& words) {
  if (ending != "t") words.push_back(stem);
  for (const auto& [brief, whole] :
       {std::pair("t", "not"), {"ll", "will"}, {"d", "would"}, {"m", "am"}, {"re", "are"}, {"ve", "have"}}) {
    if (ending == brief) words.emplace_back(whole);
  }
}

std::vector<std::string> plain_words(const text::Phrasebook& names, Tokens tokens) {
  std::vector<std::string> words;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const text::Token& token = tokens[i];
    const bool signs = token.text == "-" && !token.glued && i + 1 < tokens.size() && tokens[i + 1].glued &&
                       tokens[i + 1].kind == text::TokenKind::digits;
    if (const std::size_t cut = token.text.find('\'');
        token.kind == text::TokenKind::word && cut != std::string::npos && cut > 0) {
      spell_out(token.text.substr(0, cut), token.text.substr(cut + 1), words);
    } else if (token.kind == text::TokenKind::word) {
      words.push_back(text::number_from_word(token.text) ? token.text : known_word(names, token.text));
    } else if (token.kind == text::TokenKind::digits || signs || token.text == "/") {
      words.push_back(token.text);
    } else if (token.text == "->" || token.text == "&") {
      words.emplace_back(token.text == "&" ? "and" : "to");
    }
  }
  return words;
}

/// Takes the first of these phrases out of a shape, at its start or anywhere. Gives the name in it, if any.
class Trimmer {
 public:
  explicit Trimmer(Shape& shape) : shape_(shape) {}

  bool lead(std::initializer_list<std::string_view> phrases) { return take(phrases, 1); }
  bool anywhere(std::initializer_list<std::string_view> phrases) {
    return take(phrases, shape_.words.size());
  }
  std::optional<PlaceId> name;

 private:
  bool take(std::initializer_list<std::string_view> phrases, std::size_t starts) {
    auto& words = shape_.words;
    for (const std::string_view phrase : phrases) {
      const auto length = std::ranges::count(phrase, ' ') + 1;
      for (auto at = words.begin();
           words.end() - at >= length && at - words.begin() < static_cast<std::ptrdiff_t>(starts); ++at) {
        if (!phrase.starts_with(*at) || fmt::format("{}", fmt::join(at, at + length, " ")) != phrase)
          continue;
        if (phrase.ends_with('@')) {
          const auto named = shape_.names.begin() + std::count(words.begin(), at, "@");
          name = *named;
          shape_.names.erase(named);
        }
        words.erase(at, at + length);
        return true;
      }
    }
    return false;
  }

  Shape& shape_;
};

const Pattern* match(const Shape& shape) {
  return pattern_for(fmt::format("{}", fmt::join(shape.words, " ")));
}

void take_ways(Shape& shape, Sentence& sentence) {
  Trimmer trim(shape);
  Order& order = sentence.order;
  if (!shape.words.empty() && shape.words.front() == "sail") {
    shape.words.front() = "move";
    order.way = Way::sea;
  }
  trim.anywhere({"with army", "with whole army"});
  if (trim.anywhere({"by sea"})) order.way = Way::sea;
  if (order.way == Way::any && trim.anywhere({"by land", "overland"})) order.way = Way::land;
  if (trim.anywhere({"via @", "through @", "by way of @"})) order.via = trim.name;
  if (trim.anywhere({"from @"})) sentence.from = trim.name;
}

bool fill_slots(const Pack& pack, const Pattern& pattern, const Shape& shape, Sentence& sentence) {
  Order& order = sentence.order;
  std::size_t names = 0;
  std::size_t numbers = 0;
  for (const char slot : pattern.slots) {
    if (slot == 'm' || slot == 'a') {
      (slot == 'm' ? order.mounted : order.aggression) = shape.numbers.at(numbers++);
    } else if (slot == 't' || slot == 'f') {
      (slot == 't' ? order.to : sentence.from) = shape.names.at(names++);
    } else if (!((slot == 'o' ? order.other : order.third) = pack.places[shape.names.at(names++)].home_of)) {
      return false;
    }
  }
  return true;
}

/// "Never send a contingent" is the one negation that is an order, as it is a standing answer.
bool turn_about(Order& order) {
  using enum Verb;
  for (const auto& [yes, no] : {std::pair(swap, keep_card),
                                {grant_leave, refuse_leave},
                                {grant_passage, refuse_passage},
                                {levy, spare},
                                {send_contingent, withhold}}) {
    if (order.verb != yes) continue;
    order.verb = no;
    return order.always = true;
  }
  return false;
}

}  // namespace

bool is_among(std::string_view word, std::string_view list) {
  for (std::size_t at = list.find(word); at != std::string_view::npos && !word.empty();
       at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

Shape shape_of(const text::Phrasebook& names, Tokens tokens) {
  const std::vector<std::string> words = plain_words(names, tokens);
  Shape shape;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& word = words[at];
    if (const auto name = name_at(names, words, at)) {
      shape.names.push_back(*name);
      shape.words.emplace_back("@");
    } else if (const auto number = text::number_from_word(word)) {
      shape.numbers.push_back(*number);
      shape.words.emplace_back("#");
    } else if (is_among(word, "i we") || (shape.words.empty() && is_among(word, "my our"))) {
      shape.person = Shape::Person::first;
    } else if (shape.words.empty() && is_among(word, "he she they his their")) {
      shape.person = Shape::Person::third;
    } else if (!is_among(word, fillers) &&
               !(word == "field" && at + 1 < words.size() && words[at + 1] == "army")) {
      shape.words.push_back(word);
      if (shape.stranger.empty() && !vocabulary().knows(word) && !text::is_english(word))
        shape.stranger = word;
    }
  }
  return shape;
}

std::optional<Clause> clause_of(const Pack& pack, Shape shape) {
  Clause clause{.person = shape.person};
  Order& order = clause.sentence.order;
  Trimmer trim(shape);
  if (trim.lead({"@"}) && !(clause.subject = pack.places[*trim.name].home_of)) return std::nullopt;
  trim.lead({"army"});
  trim.lead({"want to", "wish to", "would like to", "choose to", "am going to", "are going to"});
  const bool never = trim.lead({"never"});
  order.always = !never && (trim.lead({"always"}) || trim.anywhere({"always"}));
  const bool if_attacked =
      trim.anywhere({"if attacked", "when attacked", "if am attacked", "if are attacked"});
  trim.anywhere({"season", "turn"});
  if (match(shape) == nullptr) take_ways(shape, clause.sentence);
  const Pattern* pattern = match(shape);
  if (pattern == nullptr || !fill_slots(pack, *pattern, shape, clause.sentence)) return std::nullopt;
  order.verb = pattern->verb;
  order.prize = pattern->prize;
  order.always = order.always || if_attacked;
  clause.sentence.twist = pattern->twist;
  clause.fact = pattern->fact;
  const bool travels = pattern->twist == Twist::none && pattern->fact == Fact::none &&
                       (order.verb == Verb::command || is_move(order));
  if ((order.via || order.way != Way::any || (clause.sentence.from && pattern->slots != "f")) && !travels)
    return std::nullopt;
  if (if_attacked && facts_of(order.verb).answers != Ask::reaction) return std::nullopt;
  if (never && !turn_about(order)) return std::nullopt;
  if (order.always && (pattern->twist != Twist::none || pattern->fact != Fact::none)) return std::nullopt;
  if (clause.fact == Fact::none)
    return shape.person == Shape::Person::third ? std::nullopt : std::optional(clause);
  clause.names = shape.names;
  if (!shape.numbers.empty()) clause.count = shape.numbers.front();
  if (shape.numbers.size() > 1) clause.mounted = shape.numbers.back();
  return clause;
}

}  // namespace cursus::rome_expands
