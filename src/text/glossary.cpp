#include <algorithm>
#include <span>

#include "cursus/text/english.hpp"
#include "cursus/text/numbers.hpp"
#include "cursus/text/sentences.hpp"
#include "cursus/text/tokens.hpp"

namespace cursus::text {
namespace {

bool is_stop(TokenRow tokens, std::size_t at) {
  const Token& token = tokens[at];
  if (token.text != "." && token.text != "!" && token.text != "?" && token.text != ";") return false;
  const bool in_a_number = token.text == "." && token.glued && at + 1 < tokens.size() &&
                           tokens[at + 1].glued && tokens[at + 1].kind == TokenKind::digits;
  return !in_a_number;
}

/// A line goes on in the next if it is long enough to have been wrapped, or plainly unfinished.
bool runs_on(const Token& last, std::size_t line_begin, const Token& next) {
  constexpr std::size_t shortest_wrapped = 60;
  if (next.breaks > 1 || next.text == "*" || next.text == "-" || last.text == ")") return false;
  if (const auto mood = mood_at({&last, 1}); mood && mood->stops()) return true;
  return last.end - line_begin >= shortest_wrapped || last.text == "," || last.text == "and" ||
         last.text == "of" || last.text == "with" || last.text == "to";
}

/// Where the quotation that opens at `at` closes, if it does so on its line.
std::optional<std::size_t> closing_quote(TokenRow tokens, std::size_t at) {
  if (tokens[at].text != "\"") return std::nullopt;
  for (std::size_t end = at + 1; end < tokens.size() && tokens[end].breaks == 0; ++end) {
    if (tokens[end].text == "\"") return end;
  }
  return std::nullopt;
}

bool is_list_mark(TokenRow tokens, std::size_t at) {
  if (tokens[at].breaks == 0) return false;
  if (tokens[at].text == "*" || tokens[at].text == "-") return true;
  return tokens[at].kind == TokenKind::digits && at + 1 < tokens.size() && tokens[at + 1].text == ")";
}

std::vector<TokenRow> sentence_rows(TokenRow tokens) {
  std::vector<TokenRow> rows;
  std::size_t begin = 0;
  std::size_t line_begin = 0;
  const auto close = [&](std::size_t end) {
    if (end > begin) rows.push_back(tokens.subspan(begin, end - begin));
    begin = end;
  };
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].breaks > 0) {
      if (at > 0 && !runs_on(tokens[at - 1], line_begin, tokens[at])) close(at);
      line_begin = tokens[at].begin;
    }
    if (at == begin && is_list_mark(tokens, at)) {
      if (tokens[at].kind == TokenKind::digits) ++at;
      begin = at + 1;
    } else if (const auto quote = closing_quote(tokens, at)) {
      at = *quote;
    } else if (is_stop(tokens, at)) {
      while (at + 1 < tokens.size() && tokens[at + 1].glued && is_stop(tokens, at + 1)) ++at;
      close(at + 1);
    }
  }
  close(tokens.size());
  return rows;
}

std::string mended(const Phrasebook& book, const Token& token) {
  constexpr std::size_t shortest = 4;
  if (token.kind != TokenKind::word || token.text.size() < shortest || book.knows(token.text) ||
      is_english(token.text))
    return token.text;
  const std::vector<NearMiss> near = book.near_misses(token.text);
  if (near.empty()) return token.text;
  const auto best = std::ranges::min_element(near, {}, &NearMiss::slips);
  const auto* meaning = book.find(best->word);
  const bool one_meaning = std::ranges::all_of(near, [&](const NearMiss& other) {
    const auto* its = book.find(other.word);
    return &other == &*best || other.slips > best->slips ||
           (its != nullptr && meaning != nullptr && !its->empty() && *its == *meaning);
  });
  return one_meaning ? best->word : token.text;
}

/// The senses of the phrase that starts a row, and how many tokens it takes.
struct Found {
  std::vector<Sense> senses;
  std::size_t size = 1;
};

Found number_at(TokenRow row) {
  // "1,250" is one number, and "60,100" two.
  const bool thousands = row.size() > 2 && row[0].text.size() == 1 && row[1].text == "," && row[1].glued &&
                         row[2].glued && row[2].kind == TokenKind::digits && row[2].text.size() == 3;
  const auto value = number_from_digits(thousands ? row[0].text + row[2].text : row[0].text);
  if (!value) return {};
  return {.senses = {{number, *value}}, .size = thousands ? 3U : 1U};
}

Found phrase_at(const Phrasebook& book, TokenRow row) {
  Found found = row[0].kind == TokenKind::digits ? number_at(row) : Found{};
  std::string words;
  for (std::size_t size = 1; size <= row.size(); ++size) {
    const Token& token = row[size - 1];
    if (size > 1 && token.text == "-" && token.glued) continue;
    words += (size > 1 ? " " : "") + mended(book, token);
    const auto* senses = book.find(words);
    if (senses == nullptr) break;
    if (!senses->empty()) found = {*senses, size};
  }
  // The grammar's own phrase comes first, as in "failed to avoid battle", but "wont" is no slip for "won".
  const std::size_t own = !found.senses.empty() && book.knows(row[0].text) ? found.size : 0;
  if (const auto mood = mood_at(row); mood && mood->stops() && mood->size > own)
    return {{{hedge}}, mood->size};
  return found;
}

Sentence sentence_of(const Phrasebook& book, std::string_view text, const Thought& thought,
                     const Gist& gist) {
  const auto typed = [&](TokenRow part) {
    std::string words(text.substr(part.front().begin, part.back().end - part.front().begin));
    std::erase(words, '\r');
    std::ranges::replace(words, '\n', ' ');
    return words;
  };
  TokenRow row = gist.words;
  std::vector<Phrase> phrases;
  while (!row.empty()) {
    const auto quote = closing_quote(row, 0);
    const Found found = quote ? Found{.size = *quote + 1} : phrase_at(book, row);
    if (quote != 1)
      phrases.push_back({typed(quote ? row.subspan(1, *quote - 1) : row.first(found.size)), found.senses});
    row = row.subspan(found.size);
  }
  return {typed(thought.written), std::move(phrases), gist.asks, thought.afterthought};
}

}  // namespace

Glossary::Glossary() {
  add("the/a/an/and/of/with/please/also/then/now/just/its/their/our/my/his/her/'s/:/(/)/ps", filler);
  book_.add(",", {filler});
  add("-", dash);
  add("will/should/hope/wish/nearly/almost", hedge);
  for (int value = 0; value <= largest_in_words; ++value) book_.add(cardinal_words(value), {number, value});
}

void Glossary::add(std::string_view patterns, int term, int value) {
  for (const std::string& phrase : phrases_of(patterns)) book_.add(phrase, {term, value});
}

void Glossary::add_name(std::string_view name, int term, int value) {
  book_.add(folded(name), {term, value});
}

Bearing Glossary::bearing_of(TokenRow row) const {
  Bearing bearing = Bearing::none;
  while (!row.empty()) {
    const Found found = phrase_at(book_, row);
    if (found.senses.empty() && row[0].kind == TokenKind::word && !is_english(row[0].text))
      bearing = Bearing::names;
    row = row.subspan(found.size);
    if (found.senses.empty()) continue;
    const int term = found.senses.front().term;
    if (std::ranges::count(in_asides_, term) == 0) return Bearing::facts;
    if (term >= first_term) bearing = Bearing::names;
  }
  return bearing;
}

std::vector<Sentence> Glossary::read(std::string_view text) const {
  const std::vector<Token> tokens = tokenise(text);
  std::vector<Sentence> sentences;
  const BearingOf bearing = [&](TokenRow row) { return bearing_of(row); };
  for (const TokenRow row : sentence_rows(tokens)) {
    for (const Thought& thought : thoughts_in(row))
      sentences.push_back(sentence_of(book_, text, thought, gist_of(thought.words, bearing)));
  }
  return sentences;
}

}  // namespace cursus::text
