#include "games/map_campaign/reader/words/own_words.hpp"

#include <algorithm>

#include "cursus/core/strings.hpp"
#include "cursus/text/english.hpp"
#include "cursus/text/numbers.hpp"
#include "games/map_campaign/reader/words/vocabulary.hpp"

namespace cursus::map_campaign::reader {
namespace {

bool has_term(const std::vector<text::Sense>& senses, Term term) {
  return std::ranges::count(senses, static_cast<int>(term), &text::Sense::term) > 0;
}

/// Whether the shared English inflects it.
bool is_a_verb(const std::string& word) {
  const std::string stem = word.ends_with("ing") ? "" : text::without_s(word);
  return word.size() > 1 && vocabulary().knows(word) &&
         (stem.empty() || vocabulary().knows(text::with_ing(stem)));
}

class Settler {
 public:
  Settler(std::string_view source, const Lexicon& lexicon)
      : source_(source), lexicon_(lexicon), pieces_(without_layout(source)) {}

  std::vector<SettledPiece> settle() {
    settled_.reserve(pieces_.size());
    while (at_ < pieces_.size()) {
      if (lexicon_.is_plain) {
        take(1);
      } else {
        settle_next();
      }
    }
    return std::move(settled_);
  }

 private:
  struct Match {
    std::size_t size = 0;
    std::vector<text::Sense> senses;
  };

  void settle_next() {
    const Match name = longest_in(lexicon_.names, at_);
    const Match word = own_word();
    // "1 legion with 1 Legion"
    const bool is_unit = name.size == word.size && has_term(name.senses, Term::unit_type) && stands_out();
    if (word.size > 0 && word.size >= name.size && !is_unit) return take_own_word(word);
    if (name.size > 0) return take_name(name);
    if (const auto* numbered = lexicon_.numbers.find(text(0)); numbered != nullptr && is_numbered_place()) {
      take(1).name = *numbered;
    } else if (!take_initial()) {
      take(1);
    }
  }

  [[nodiscard]] Match longest_in(const text::Phrasebook& book, std::size_t from) const {
    Match match;
    std::string phrase;
    for (std::size_t i = from; i < pieces_.size() && (i == from || pieces_[i].gap <= Gap::line); ++i) {
      const auto* senses = book.find(phrase += pieces_[i].token.text);
      if (senses == nullptr) break;
      if (!senses->empty()) match = {i + 1 - from, *senses};
      phrase += ' ';
    }
    return match;
  }

  /// Empty past the end of the paragraph.
  [[nodiscard]] std::string text(std::size_t ahead) const {
    const std::size_t i = at_ + ahead;
    return i < pieces_.size() && (ahead == 0 || pieces_[i].gap <= Gap::line) ? pieces_[i].token.text : "";
  }
  /// As it was settled, and empty before the start of the line.
  [[nodiscard]] std::string before(std::size_t back) const {
    if (back > settled_.size() || pieces_[at_].gap > Gap::line) return "";
    return settled_[settled_.size() - back].token.text;
  }
  static bool is_digits(const std::string& word) { return !word.empty() && is_digit(word[0]); }

  [[nodiscard]] bool has_capital() const { return is_capital(source_[pieces_[at_].token.begin]); }
  [[nodiscard]] bool opens_sentence() const {
    return pieces_[at_].gap >= Gap::line || is_one_of(before(1), {".", "!", "?", ";", ":"});
  }
  /// It has a capital that neither the start of a sentence nor a text in capitals accounts for.
  [[nodiscard]] bool stands_out() const {
    const text::Token& token = pieces_[at_].token;
    const char second = token.end - token.begin > 1 ? source_[token.begin + 1] : ' ';
    return has_capital() && !opens_sentence() && !is_capital(second);
  }
  /// "Army-1", "A1" or "u3" comes just before.
  [[nodiscard]] bool follows_subject() const {
    return is_digits(before(1)) && is_one_of(before(2), {"army", "fleet", "a", "f", "u", "g"});
  }
  [[nodiscard]] bool follows_preposition(std::size_t back = 1) const {
    return is_one_of(before(back), {"to", "into", "in", "at", "from", "on", "onto", "of", "via", "through",
                                    "towards", "toward", "for", "with", "against", "->"});
  }

  SettledPiece& take(std::size_t size) {
    SettledPiece& piece = settled_.emplace_back(SettledPiece{pieces_[at_]});
    for (std::size_t i = 1; i < size; ++i) piece.token.text += ' ' + text(i);
    piece.token.end = pieces_[at_ + size - 1].token.end;
    at_ += size;
    return piece;
  }

  [[nodiscard]] Match own_word() const {
    Match word = longest_in(lexicon_.words, at_);
    const std::string typed = text(0);
    if (word.size == 1 && !is_own_sense(typed)) return {};
    if (word.size > 0 || typed.size() < 5 || vocabulary().knows(typed) || lexicon_.names.knows(typed) ||
        text::is_english(typed))
      return word;
    for (const text::NearMiss& miss : lexicon_.words.near_misses(typed)) {
      const auto* senses = lexicon_.words.find(miss.word);
      if (senses != nullptr && !senses->empty()) return {1, *senses};
    }
    return word;
  }

  /// A pack's word may be one that orders use too: "a keep" and "keep besieging", "3 points" and "lost 300
  /// points".
  [[nodiscard]] bool is_own_sense(const std::string& typed) const {
    if (!vocabulary().knows(typed)) return true;
    if (is_one_of(typed, {"point", "points", "stand", "stands", "base", "bases"}) && tells_of_losses())
      return false;
    if (before(1) == "usual") return false;
    const bool is_counted = is_digits(before(1)) && !follows_subject();
    return !is_a_verb(typed) || is_counted || (is_digits(text(1)) && !follows_subject()) ||
           is_one_of(before(1), {"a",     "an",   "the", "my",      "our",   "your",  "his",    "its",
                                 "their", "'s",   "new", "another", "each",  "every", "both",   "all",
                                 "no",    "more", "one", "two",     "three", "first", "second", "third"});
  }

  [[nodiscard]] bool tells_of_losses() const {
    constexpr std::size_t farthest = 12;
    for (std::size_t back = 1; back <= farthest && !is_one_of(before(back), {"", ".", "!", "?"}); ++back) {
      if (is_one_of(before(back), {"lost", "lose", "loses", "losing", "losses", "casualties"})) return true;
    }
    return false;
  }

  void take_own_word(const Match& word) {
    const std::string& engines =
        lexicon_.own_words.at(static_cast<std::size_t>(word.senses.front().value)).engines;
    const std::size_t space = engines.find(' ');
    SettledPiece piece = take(word.size);
    settled_.back().token.text = engines.substr(0, space);
    settled_.back().is_no_name = true;
    if (space == std::string::npos) return;
    piece.token.text = engines.substr(space + 1);
    piece.gap = Gap::space;
    settled_.push_back(std::move(piece));
  }

  /// "H1" for Host-1. A letter that also starts an id is a force's only as a capital.
  bool take_initial() {
    const auto force = lexicon_.initials.find(text(0));
    if (force == lexicon_.initials.end() || !is_digits(text(1)) || pieces_[at_ + 1].gap != Gap::none ||
        (is_one_of(text(0), {"u", "g", "m", "b"}) && !has_capital()))
      return false;
    SettledPiece& piece = take(1);
    piece.token.text = force->second;
    piece.is_no_name = true;
    return true;
  }

  void take_name(Match name) {
    const auto is_proper = [](const text::Sense& sense) {
      const auto term = static_cast<Term>(sense.term);
      return term == Term::place || term == Term::faction || term == Term::season;
    };
    const bool is_code = name.size == 2 && text(0).size() == 1 && is_digits(text(1));
    const bool is_english = name.size == 1 && lexicon_.english_names.contains(text(0));
    // Any other name is left to the reader, which mends its slips and finds the longest phrase.
    if (std::ranges::none_of(name.senses, is_proper) || (name.size == 1 && !is_english)) {
      for (std::size_t i = 0; i < name.size; ++i) take(1);
      return;
    }
    if (has_term(name.senses, Term::season) && (is_english || is_digits(text(0)))) {
      const bool is_turn = is_turn_name();
      std::erase_if(name.senses, [&](const text::Sense& sense) {
        return (sense.term == static_cast<int>(Term::season)) != is_turn;
      });
      if (is_turn) return void(take(name.size).name = std::move(name.senses));
    }
    if (name.senses.empty() || (is_code && !is_grid_name()) || (is_english && !is_meant_as_name())) {
      take(1).is_no_name = true;
    } else {
      take(name.size).name = std::move(name.senses);
    }
  }

  /// "March 1455", "orders for May", "May: ...", but not "Army-1 may march".
  [[nodiscard]] bool is_turn_name() const {
    const std::size_t next = is_one_of(text(1), {",", "of"}) ? 2 : 1;
    const std::string year = text(next) == "year" ? "1000" : text(next);
    if (is_digits(year) && year.size() > 2) return true;
    if (is_one_of(text(1), {"orders", "turn", "moves"})) return true;
    if (is_digits(before(1)) && before(1).size() > 2) return true;
    const bool ends_line = at_ + 1 == pieces_.size() || pieces_[at_ + 1].gap >= Gap::line;
    if (opens_sentence()) return text(1) == ":" || (ends_line && pieces_[at_].gap >= Gap::line);
    const bool is_place_too = has_term(longest_in(lexicon_.names, at_).senses, Term::place);
    return is_one_of(before(1), {"this", "next", "last", "until", "till", "before", "after", "since"}) ||
           (is_one_of(before(1), {"for", "in", "by"}) && (!is_place_too || before(2) == "orders"));
  }

  /// G1 may be a place or a general, and "a 1 CU garrison" is in no grid.
  [[nodiscard]] bool is_grid_name() const {
    if (pieces_[at_ + 1].gap != Gap::none) return !is_one_of(text(0), {"a", "i"}) || stands_out();
    if (!is_one_of(text(0), {"u", "g", "m"})) return true;
    if (is_one_of(before(1), {"lost", "lose", "loses", "name", "rename", "call"}) ||
        is_one_of(before(2), {"roll", "stand", "stands"}))
      return false;
    if (has_capital()) return true;
    return (follows_preposition() && !is_one_of(before(1), {"on", "with"})) ||
           (is_a_verb(before(1)) && !tells_of_losses());
  }

  /// For a name that orders use as a word: "Army-1 marches to the Marches", "Battle of Battle".
  [[nodiscard]] bool is_meant_as_name() const {
    const std::string typed = text(0);
    const bool leads_to_place = has_term(longest_in(lexicon_.names, at_ + 1).senses, Term::place);
    if (follows_subject() && is_a_verb(typed)) return false;
    if (is_one_of(text(1), {"of", "at"}) && has_term(longest_in(lexicon_.names, at_ + 2).senses, Term::place))
      return false;
    if (stands_out()) return true;
    if (leads_to_place || (is_one_of(text(1), {"to", "into", "on"}) && before(1) != "from")) return false;
    if (follows_preposition() || (before(1) == "the" && follows_preposition(2))) return true;
    if (is_a_verb(before(1)))
      return !is_a_verb(typed) || !is_one_of(before(1), {"keep", "keeps", "stay", "stays"});
    return is_one_of(text(1), {"'s", "won", "lost", "beat", "garrison", "army", "fleet"}) &&
           !is_a_verb(typed);
  }

  /// A hex that is known only by its number.
  [[nodiscard]] bool is_numbered_place() const {
    if (text(0).starts_with('0')) return true;
    const bool counts = longest_in(lexicon_.words, at_ + 1).size > 0 ||
                        has_term(longest_in(lexicon_.names, at_ + 1).senses, Term::unit_type) ||
                        is_one_of(text(1), {"cu", "rp", "points", "stand", "stands", "more", "behind"});
    return !counts && ((follows_preposition() && before(1) != "with") ||
                       is_one_of(text::without_s(before(1)),
                                 {"attack", "invade", "besiege", "subjugate", "take", "enter"}));
  }

  std::string_view source_;
  const Lexicon& lexicon_;
  std::vector<Piece> pieces_;
  std::vector<SettledPiece> settled_;
  std::size_t at_ = 0;
};

}  // namespace

std::vector<SettledPiece> settled_pieces(std::string_view source, const Lexicon& lexicon) {
  return Settler(source, lexicon).settle();
}

std::string in_engine_words(std::string_view source, const Lexicon& lexicon) {
  if (lexicon.own_words.empty()) return std::string(source);
  std::string plain;
  std::size_t copied = 0;
  for (const SettledPiece& piece : settled_pieces(source, lexicon)) {
    if (!piece.is_no_name && piece.token.begin >= copied) continue;
    if (piece.token.begin >= copied) {
      plain += source.substr(copied, piece.token.begin - copied);
    } else {
      plain += ' ';
    }
    plain += piece.token.text;
    copied = piece.token.end;
  }
  return plain.append(source.substr(copied));
}

}  // namespace cursus::map_campaign::reader
