#include "games/map_campaign/reader/words/layout.hpp"

#include <algorithm>

#include "cursus/core/strings.hpp"
#include "cursus/text/numbers.hpp"

namespace cursus::map_campaign::reader {
namespace {

using text::Token;
using text::TokenKind;

bool among(const Token& token, std::initializer_list<std::string_view> choices) {
  return is_one_of(token.text, choices);
}

bool ends_sentence(const Token& token) { return among(token, {".", "!", "?", ";"}); }

bool wants_number(const Token& token) {
  return among(token, {"army", "fleet", "armies", "fleets", "#", "with", "and", "of", "leaving", "leaves"});
}

class Sweeper {
 public:
  explicit Sweeper(std::string_view source) : tokens_(text::tokenise(source)) {}

  std::vector<Piece> sweep() {
    while (at_ < tokens_.size()) {
      note_gap();
      if (ahead(0).breaks > 0 && ahead(0).text == ">") {
        skip_quoted_line();
      } else if (const std::size_t size = bullet(); size > 0) {
        at_ += size;
        gap_ = std::max(gap_, Gap::item);
      } else {
        if (!is_ornament() && !repeats_stop()) keep();
        ++at_;
      }
    }
    return std::move(pieces_);
  }

 private:
  [[nodiscard]] const Token& ahead(std::size_t count) const {
    static const Token end{.kind = TokenKind::mark, .breaks = 2};
    return at_ + count < tokens_.size() ? tokens_[at_ + count] : end;
  }
  [[nodiscard]] const Token& behind() const { return at_ == 0 ? ahead(tokens_.size()) : tokens_[at_ - 1]; }

  void note_gap() {
    const Token& token = ahead(0);
    if (token.breaks > 0) numbered_line_ = 0;
    const Gap on_one_line = token.glued ? Gap::none : Gap::space;
    const Gap over_lines = token.breaks == 1 ? Gap::line : Gap::paragraph;
    gap_ = std::max(gap_, token.breaks == 0 ? on_one_line : over_lines);
  }

  void skip_quoted_line() {
    ++at_;
    while (ahead(0).breaks == 0) ++at_;
    gap_ = Gap::quotation;
  }

  /// How many tokens make the bullet or the number of a list's item here.
  std::size_t bullet() {
    const Token& first = ahead(0);
    const bool opening = gap_ >= Gap::line || ends_sentence(pieces_.back().token);
    if (first.text == "*" && !first.glued && !ahead(1).glued) return 1;
    if (opening && among(first, {"-", "+", "="}) && !(first.glued && gap_ < Gap::line)) return 1;
    if (gap_ > Gap::line && among(first, {"#", "->"})) return 1;
    if (opening && first.text == "[" && ahead(1).text == "]") return 2;
    if (opening && among(first, {"(", "["}) && is_label(ahead(1)) && among(ahead(2), {")", "]"})) return 3;
    return is_numbering(opening) ? 2 : 0;
  }

  static bool is_label(const Token& token) {
    if (token.kind == TokenKind::digits) return token.text.size() <= 2;
    return token.kind == TokenKind::word && ((token.text.size() == 1 && token.text < "j") ||
                                             among(token, {"ii", "iii", "iv", "v", "vi", "x"}));
  }

  bool is_numbering(bool opening) {
    if (!is_label(ahead(0)) || ahead(2).breaks > 0 || ahead(1).breaks > 0) return false;
    const bool spaced_dash = ahead(1).text == "-" && !ahead(2).glued;
    if (!spaced_dash && !among(ahead(1), {".", ")", ":", "/"})) return false;
    if (ahead(2).glued && (ahead(2).kind != TokenKind::word || ahead(2).text.size() == 1)) return false;
    if (gap_ <= Gap::line && (wants_number(pieces_.back().token) || in_brackets_)) return false;
    const int number = text::number_from_digits(ahead(0).text).value_or(0);
    const bool next_on_line = numbered_line_ > 0 && number == numbered_line_ + 1 && !ahead(0).glued;
    if (!opening && !next_on_line && pieces_.back().token.text != ":") return false;
    numbered_line_ = number;
    return true;
  }

  [[nodiscard]] bool is_ornament() const {
    const Token& token = ahead(0);
    if (among(token, {"to", "the", "with", "in", ">"}) && token.text == behind().text && gap_ <= Gap::line)
      return true;
    if (token.kind != TokenKind::mark) return false;
    if (among(token, {"*", "_", "\"", "'"})) return true;
    const Token& next = ahead(1);
    if (token.text == "-" && next.kind == TokenKind::digits && among(behind(), {"army", "fleet"}))
      return true;
    if (!token.glued || behind().kind == TokenKind::mark) return false;
    if (token.text == "-") return next.glued && next.kind != TokenKind::mark && !between_digits();
    if (token.text == "/") return behind().text == "w";
    return token.text == "." && is_abbreviation();
  }

  [[nodiscard]] bool between_digits() const {
    return ahead(0).glued && behind().kind == TokenKind::digits && ahead(1).glued &&
           ahead(1).kind == TokenKind::digits;
  }

  [[nodiscard]] bool is_abbreviation() const {
    const Token& next = ahead(1);
    if (among(behind(), {"no", "nr", "army", "fleet"})) {
      return next.kind == TokenKind::digits && (next.breaks == 0 || among(behind(), {"no"})) &&
             !among(ahead(2), {".", ")"});
    }
    if (among(behind(), {"w", "vs", "g", "def"})) return true;
    if (among(behind(), {"cont", "subj"}))
      return next.breaks == 0 && next.text.size() > 1 && next.text != "army";
    if (behind().kind != TokenKind::word || behind().text.size() > 1) return false;
    if (next.glued) return next.kind == TokenKind::word && next.text.size() == 1;
    // The last dot of "C.U." ends the sentence too, unless that plainly goes on.
    return among(next, {"to", "for", "in", "from", "behind", "into", "at", "of"});
  }

  /// "?!" and "..." are one stop, and a question if any of them is.
  bool repeats_stop() {
    if (gap_ > Gap::space || !ends_sentence(ahead(0)) || !ends_sentence(pieces_.back().token)) return false;
    Token& stop = pieces_.back().token;
    if (ahead(0).text == "?") stop.text = "?";
    stop.end = ahead(0).end;
    return true;
  }

  void keep() {
    Token token = ahead(0);
    // Neither a decimal point nor a minus sign may pass for punctuation.
    const bool minus = token.text == "-" && ahead(1).glued && ahead(1).kind == TokenKind::digits;
    if (minus || (token.text == "." && between_digits())) token.text += "0";
    if (token.text == "+" && !token.glued && ahead(1).glued && ahead(1).kind == TokenKind::digits)
      token.text = "add";
    if (token.text == "/" && !token.glued) token.text = "|";
    if (gap_ > Gap::line || among(token, {"(", ")"})) in_brackets_ = token.text == "(";
    pieces_.push_back({std::move(token), gap_});
    gap_ = Gap::none;
  }

  std::vector<Token> tokens_;
  std::vector<Piece> pieces_;
  std::size_t at_ = 0;
  Gap gap_ = Gap::paragraph;  ///< stays so until there is a piece
  int numbered_line_ = 0;     ///< the last item's number on this line
  bool in_brackets_ = false;
};

}  // namespace

std::vector<Piece> without_layout(std::string_view source) { return Sweeper(source).sweep(); }

}  // namespace cursus::map_campaign::reader
