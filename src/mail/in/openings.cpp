#include "mail/in/openings.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "cursus/core/strings.hpp"
#include "cursus/text/tokens.hpp"
#include "mail/in/languages.hpp"

namespace cursus::mail {
namespace {

using Lines = std::span<const Line>;

constexpr std::size_t longest_opening_line = 400;
constexpr auto nowhere = std::string_view::npos;

/// Whether the text has this shape somewhere, with "9" for any digit.
bool has_shape(std::string_view text, std::string_view shape) {
  const auto fits = [](char letter, char wanted) {
    return wanted == '9' ? is_digit(letter) : letter == wanted;
  };
  return std::search(text.begin(), text.end(), shape.begin(), shape.end(), fits) != text.end();
}

bool has_any_of(const Line& line, const Phrases& phrases) {
  return std::ranges::any_of(phrases, [&](const std::string& phrase) { return line.has(phrase); });
}

/// What an attribution is made of.
struct Signs {
  bool date = false;
  bool clock = false;
  bool address = false;
  bool verb = false;

  void add(const Line& line) {
    date = date || has_shape(line.words, " 2099 ") || has_shape(line.text, "9/99/99") ||
           has_shape(line.text, "9/9/99") || has_shape(line.text, "9.99.99") ||
           has_shape(line.text, "9-99-99");
    clock = clock || has_shape(line.text, "9:99");
    address = address || line.text.find('@') != nowhere;
    verb = verb || has_any_of(line, verbs_of_writing()) ||
           std::ranges::any_of(unspaced_verbs(),
                               [&](const std::string& word) { return line.text.find(word) != nowhere; });
  }
  [[nodiscard]] int count() const {
    return (date ? 1 : 0) + (clock ? 1 : 0) + (address ? 1 : 0) + (verb ? 1 : 0);
  }
};

Signs signs_in(Lines lines) {
  Signs signs;
  for (const Line& line : lines) signs.add(line);
  return signs;
}

bool ends_in_colon(std::string_view text) {
  text = text.substr(0, text.find_last_not_of("*_ ") + 1);
  return text.ends_with(':') || text.ends_with("：");
}

bool precedes_quote(Lines rest) {
  const Lines near = rest.first(std::min<std::size_t>(rest.size(), 5));
  const auto next = std::ranges::find_if(near, [](const Line& line) { return !line.text.empty(); });
  return next != near.end() && next->is_quoted;
}

/// The player's own "Here is what I wrote at 19:05:" or "Orders of 14/01/2027, 19:05:".
bool is_own_heading(Lines lines, const Signs& signs) {
  return !signs.address && !(signs.verb && signs.count() >= 3) &&
         std::ranges::any_of(lines, [](const Line& line) {
           return line.has("i") || line.has("we") || line.has("orders") || line.has("deadline");
         });
}

bool is_attribution(Lines lines, Lines rest) {
  const Signs signs = signs_in(lines);
  const std::string_view last = lines.back().text;
  const bool quote_follows = precedes_quote(rest);
  if (is_own_heading(lines, signs) && !(quote_follows && signs.verb && ends_in_colon(last))) return false;
  if (ends_in_colon(last)) {
    // Orders are in English, so "schrieb" is a program's word, where "The consul writes:" may be a player's.
    const Line& line = lines.back();
    const bool is_english = line.has("wrote") || line.has("writes") || line.has("quoting");
    const bool short_form =
        signs.verb && lines.size() == 1 && (quote_follows || !is_english || line.words.ends_with(" wrote "));
    return short_form || signs.count() >= (signs.verb || signs.address || quote_follows ? 2 : 3);
  }
  // Some programs write no colon, and wrapping can leave a French one on the next line.
  const bool ends_in_verb = std::ranges::any_of(verbs_of_writing(), [&](const std::string& verb) {
    return lines.back().words.ends_with(' ' + verb + ' ');
  });
  if (ends_in_verb && signs.count() >= 3) return rest.empty() || !rest.front().text.starts_with(':');
  if (last.ends_with("--")) return signs.verb && signs.count() >= 2;
  return signs.address && signs.date &&
         (last.ends_with(">>>") || (quote_follows && (signs.verb || last.ends_with('>'))));
}

/// Some programs put no line break between the answer and "On Monday, 11 January".
std::string_view typed_before(std::string_view text) {
  const std::vector<text::Token> tokens = text::tokenise(text);
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const char initial = text[tokens[i].begin];
    if (!is_capital(initial) || std::ranges::count(words_before_dates(), tokens[i].text) == 0) continue;
    const Line before(text.substr(0, tokens[i].begin));
    const Line after(text.substr(tokens[i].begin));
    // A later "On" has as many signs before it, and no more dates after it.
    if (signs_in({&before, 1}).count() > 0 || !signs_in({&after, 1}).date) break;
    return before.text.substr(0, before.text.find_last_not_of("-_ ") + 1);
  }
  return {};
}

/// Yahoo's plain text goes on with the quotation after "wrote:".
bool runs_into_quote(const Line& line) {
  const std::size_t colon = line.text.rfind(": ", longest_opening_line - 1);
  if (colon == nowhere) return false;
  const Line start(line.text.substr(0, colon));
  const Signs signs = signs_in({&start, 1});
  return signs.verb && signs.count() >= 3;
}

std::optional<Opening> attribution_at(Lines lines) {
  const Line& first = lines.front();
  if (runs_into_quote(first))
    return Opening{
        .lines = 1, .typed = typed_before(first.text.substr(0, longest_opening_line)), .runs_on = true};
  if (signs_in(lines.first(1)).count() == 0) return std::nullopt;
  for (std::size_t size = 1; size <= std::min<std::size_t>(3, lines.size()); ++size) {
    const Line& last = lines[size - 1];
    if (last.text.empty() || last.text.size() > longest_opening_line || (last.is_quoted && size == 1)) break;
    // A wrapped address can leave its ">" at the start of a line.
    if (last.is_quoted && !(signs_in({&last, 1}).verb && last.text.size() < 20)) break;
    // The next line may open the quotation all by itself.
    if (const Signs rest = signs_in(lines.subspan(1, size - 1));
        rest.date && rest.count() >= 3 && signs_in(lines.first(1)).count() < 2)
      break;
    if (is_attribution(lines.first(size), lines.subspan(size)))
      return Opening{.lines = size, .typed = typed_before(first.text)};
  }
  return std::nullopt;
}

/// The folded label of "From: Ann" or "*Von :* Ann"; empty if the line has none.
std::string label_of(const Line& line) {
  constexpr std::size_t longest_label = 32;
  const std::size_t colon = std::min(line.text.find(':'), line.text.find("："));
  if (line.is_quoted || colon > longest_label) return "";
  const std::string label = text::folded(line.text.substr(0, colon));
  return std::ranges::any_of(label, is_digit) ? "" : label;
}

bool is_among(const std::string& label, const Phrases& phrases) {
  return std::ranges::count(phrases, label) > 0;
}

/// How many lines look like a mail's headers. A value may wrap, and HTML may leave blank lines between them.
std::size_t extent_of_headers(Lines lines, std::set<std::string>& labels) {
  std::size_t size = 0;
  for (std::size_t i = 0; i < std::min<std::size_t>(lines.size(), 20) && i <= size + 2; ++i) {
    const std::string label = label_of(lines[i]);
    const bool known = is_among(label, labels_of_author()) || is_among(label, other_labels());
    if (label.empty() || (!known && i != size)) continue;
    if (!labels.insert(label).second) break;
    size = i + 1;
  }
  return size;
}

std::size_t headers_at(Lines lines) {
  const std::string first = label_of(lines.front());
  const bool known = is_among(first, labels_of_author()) || is_among(first, other_labels());
  if (first.empty() || (!known && lines.front().text.find('@') == nowhere)) return 0;
  std::set<std::string> labels;
  const std::size_t size = extent_of_headers(lines, labels);
  // "From: Italia" and "To: Bruttium" have neither an address nor a date.
  const Signs signs = signs_in(lines.first(size));
  const auto count_of = [&](const Phrases& phrases) {
    return std::ranges::count_if(labels, [&](const std::string& label) { return is_among(label, phrases); });
  };
  const auto authors = count_of(labels_of_author());
  if (!known) return labels.size() >= 3 && signs.date && signs.clock && authors == 0 ? size : 0;
  // Someone who heads their orders like a memo does not write "Sent:".
  const bool dated = (signs.date && signs.clock) || count_of(labels_of_sending()) > 0;
  const bool ours =
      std::ranges::any_of(lines.first(size), [](const Line& line) { return line.text.find('[') != nowhere; });
  return authors + count_of(other_labels()) >= 2 && (signs.address || (authors > 0 && (dated || ours))) ? size
                                                                                                        : 0;
}

/// "-----Original Message-----". A phone may put it in the middle of a line.
std::optional<Opening> banner_at(const Line& line) {
  if (line.is_quoted) return std::nullopt;
  for (const std::string& banner : banners()) {
    if (!line.has(banner)) continue;
    if (line.words.size() == banner.size() + 2) return Opening{.lines = 1, .is_header = true};
    const std::size_t rule = std::min(line.text.find("--"), line.text.find("__"));
    if (rule != nowhere && Line(line.text.substr(rule)).words.find(banner) == 1)
      return Opening{.lines = 1, .typed = line.text.substr(0, rule), .is_header = true};
  }
  return std::nullopt;
}

}  // namespace

Line::Line(std::string_view line) : source(line), words(" ") {
  const std::vector<text::Token> tokens = text::tokenise(source);
  if (tokens.empty()) return;
  text = source.substr(tokens.front().begin, tokens.back().end - tokens.front().begin);
  for (const text::Token& token : tokens) {
    if (token.kind != text::TokenKind::mark) (words += token.text) += ' ';
  }
  const auto is_initials = [&] {
    const std::string_view start = text.substr(0, text.find('>'));
    return start.size() < text.size() && start.size() <= 4 && std::ranges::all_of(start, is_capital);
  };
  // GroupWise's attribution stands between two ">>>", and a table's row between bars.
  const bool is_framed =
      (text.starts_with(">>> ") && text.ends_with(" >>>")) || std::ranges::count(text, '|') > 1;
  is_quoted = text.starts_with('|') || text.starts_with(">>> ")
                  ? !is_framed
                  : tokens.front().text == ">" || text.starts_with("&gt;") || is_initials();
}

bool Line::has(std::string_view phrase) const {
  for (std::size_t at = words.find(phrase); at != nowhere; at = words.find(phrase, at + 1)) {
    if (at > 0 && words[at - 1] == ' ' && words[at + phrase.size()] == ' ') return true;
  }
  return false;
}

std::optional<Opening> opening_at(Lines lines) {
  if (lines.empty() || lines.front().text.empty() || lines.front().is_quoted) return std::nullopt;
  if (std::optional<Opening> banner = banner_at(lines.front())) {
    const std::size_t next = lines.size() > 2 && lines[1].text.empty() ? 2 : 1;
    if (const std::size_t size = next < lines.size() ? headers_at(lines.subspan(next)) : 0; size > 0)
      banner->lines = next + size;
    return banner;
  }
  if (const std::size_t size = headers_at(lines); size > 0) return Opening{.lines = size, .is_header = true};
  return attribution_at(lines);
}

}  // namespace cursus::mail
