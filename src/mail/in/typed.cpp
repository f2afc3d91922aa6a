#include "mail/in/typed.hpp"

#include <algorithm>
#include <vector>

#include "cursus/core/strings.hpp"
#include "cursus/render/marks.hpp"
#include "cursus/text/tokens.hpp"
#include "mail/in/damage.hpp"
#include "mail/in/languages.hpp"
#include "mail/in/openings.hpp"
#include "mail/in/parts.hpp"
#include "mail/in/plain.hpp"

namespace cursus::mail {
namespace {

std::vector<Line> lines_of(std::string_view text) {
  const std::vector<std::string_view> sources = lines_in(text);
  return {sources.begin(), sources.end()};
}

/// Each line and each word takes many times its size while it is read.
std::string within_limits(std::string_view text, bool& is_cut) {
  std::string kept;
  for (std::size_t count = 0; count < most_lines && !text.empty(); ++count) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    is_cut = is_cut || end > longest_line;
    kept.append(text::valid_utf8(text.substr(0, std::min(end, longest_line)))) += '\n';
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  is_cut = is_cut || !text.empty();
  return kept;
}

bool is_first_line(const Line& line) {
  static const std::string words = text::folded(render::first_line);
  return line.has(words);
}

bool is_last_line(const Line& line) {
  static const std::string words = text::folded(render::last_line);
  return line.has(words);
}

bool is_postscript(const Line& line) {
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{" ps ", " p s ", " pps ", " p p s ", " postscript "},
      [&](std::string_view start) { return line.words.starts_with(start); });
}

bool is_device_signature(const Line& line) {
  constexpr std::size_t most_words = 9;
  const bool is_short = static_cast<std::size_t>(std::ranges::count(line.words, ' ')) <= most_words + 1;
  return is_short && !line.has("army") && !line.has("fleet") &&
         std::ranges::any_of(device_signatures(), [&](const std::string& start) {
           return line.words.find(start) == 1 && line.has(start);
         });
}

/// The text with `with` for each stretch from `start` to the next `end`.
std::string with_each_replaced(std::string_view text, std::string_view start, std::string_view end,
                               std::string_view with) {
  std::string result;
  for (std::size_t at = text.find(start); at != std::string_view::npos; at = text.find(start)) {
    const std::size_t last = text.find(end, at);
    if (last == std::string_view::npos) break;
    result.append(text.substr(0, at)).append(with);
    text.remove_prefix(last + end.size());
  }
  return result.append(text);
}

/// Less what a program writes in the place of a picture: "[image: map.png]", "[cid:...]", "<image001.png>".
std::string without_pictures(std::string_view line) {
  std::string text(line);
  for (const std::string_view start : {"[image:", "[cid:", "[Image", "[Inline image", "<image", "<IMG_"})
    text = with_each_replaced(text, start, start.front() == '[' ? "]" : ">", " ");
  constexpr std::string_view placeholder = "\uFFFC";
  return with_each_replaced(text, placeholder, placeholder, "   ");
}

/// Less the target that Outlook writes after a link's words: "Bruttium<https://example.org/bruttium>".
std::string without_link_targets(std::string text) {
  for (const std::string_view start : {"<http://", "<https://", "<mailto:", "<tel:"}) {
    std::string kept;
    std::size_t from = 0;
    for (std::size_t at = text.find(start, 1); at != std::string::npos;) {
      const std::size_t end = text.find_first_of("> ", at);
      if (end == std::string::npos) break;
      if (text[end] == '>' && text[at - 1] != ' ') {
        kept.append(text, from, at - from);
        from = end + 1;
      }
      at = text.find(start, end);
    }
    text = kept.append(text, from);
  }
  return text;
}

class QuoteReader {
 public:
  QuoteReader(std::string_view text, std::string_view author)
      : author_(author),
        sent_(lines_of(text)),
        rest_text_(render::without_our_words(text)),
        rest_(lines_of(rest_text_)),
        half_marked_text_(render::half_marked_words(text)),
        half_marked_(lines_in(half_marked_text_)) {
    rest_.resize(sent_.size(), Line(""));
    half_marked_.resize(sent_.size());
  }

  Typed read() {
    while (at_ < sent_.size()) {
      if (sent_[at_].is_quoted) {
        pass_quoted(1);
      } else if (const auto opening = opening_at(std::span(rest_).subspan(at_))) {
        pass_opening(*opening);
      } else if (is_first_line(sent_[at_])) {
        pass_our_mail();
      } else {
        take_line();
      }
    }
    typed_.text = trimmed(typed_.text);
    return std::move(typed_);
  }

 private:
  void end_paragraph() {
    if (!typed_.text.empty() && !typed_.text.ends_with("\n\n")) typed_.text += '\n';
  }

  void pass_quoted(std::size_t lines) {
    at_ += lines;
    typed_.has_quote = true;
    in_signature_ = false;
    end_paragraph();
  }

  void keep(std::string_view line) {
    (in_signature_ ? typed_.aside : typed_.text).append(without_link_targets(without_pictures(line))) += '\n';
  }

  void take_line() {
    const Line& line = rest_[at_];
    if (const std::string_view words = trimmed(half_marked_[at_]); !words.empty())
      typed_.aside.append(words) += '\n';
    if (line.text == "--") in_signature_ = true;
    if (is_postscript(line)) in_signature_ = false;
    const bool is_rule = line.words == " " && line.text.find_first_not_of("-_=*~ ") == std::string_view::npos;
    if (is_rule || is_device_signature(line)) {
      end_paragraph();
    } else if (has_fallen_out()) {
      typed_.aside.append(line.text) += '\n';
    } else {
      keep(trimmed(line.source));
    }
    ++at_;
  }

  /// Some programs wrap a long quoted line, and give its second half no ">".
  [[nodiscard]] bool has_fallen_out() const {
    constexpr std::size_t narrowest = 70;
    constexpr std::size_t widest = 80;
    if (at_ == 0 || !rest_[at_ - 1].is_quoted) return false;
    const std::string_view above = rest_[at_ - 1].text;
    const std::string_view line = rest_[at_].text;
    const bool was_full =
        above.size() <= widest && above.size() + 1 + std::min(line.find(' '), line.size()) > narrowest;
    const bool goes_on = at_ + 1 < sent_.size() && sent_[at_ + 1].is_quoted;
    return was_full && std::string_view(".!?:)").find(above.back()) == std::string_view::npos &&
           (goes_on || is_small(line.front()));
  }

  void pass_opening(const Opening& opening) {
    if (!opening.typed.empty()) keep(opening.typed);
    const auto lines = std::span(sent_).subspan(at_, opening.lines);
    const auto named = std::ranges::find_if(
        lines, [](const Line& line) { return line.text.find('@') != std::string_view::npos; });
    const bool is_own = named != lines.end() && !author_.empty() && !named->words.starts_with(" to ") &&
                        lower_case(named->text).find(author_) != std::string_view::npos;
    const bool starts_ours = std::ranges::any_of(lines, is_first_line);
    pass_quoted(opening.lines);
    while (at_ < sent_.size() && sent_[at_].text.empty()) ++at_;
    // The sender's earlier mail may itself have begun with a quoted line.
    const bool is_marked =
        at_ < sent_.size() && sent_[at_].is_quoted && !opening.runs_on && !(opening.is_header && is_own);
    if (is_marked) return;
    if (starts_ours && !is_own) return pass_to_last_line();
    pass_unmarked(is_own);
  }

  /// A quotation with no marks has no end, unless it is of a mail of ours and nothing else.
  void pass_unmarked(bool is_own) {
    constexpr std::size_t most_lines_of_headers = 8;
    const std::size_t limit = is_own ? at_ : std::min(at_ + most_lines_of_headers, sent_.size());
    for (; at_ < limit && !sent_[at_].is_quoted; ++at_) {
      if (opening_at(std::span(rest_).subspan(at_))) break;
      if (is_first_line(sent_[at_])) return pass_our_mail();
    }
    at_ = sent_.size();
  }

  /// The last one, as a letter inside could hold the same words.
  [[nodiscard]] std::size_t last_line() const {
    const auto last =
        std::find_if(sent_.rbegin(), sent_.rend() - static_cast<std::ptrdiff_t>(at_), is_last_line);
    return last == sent_.rend() - static_cast<std::ptrdiff_t>(at_)
               ? sent_.size()
               : static_cast<std::size_t>(sent_.rend() - last) - 1;
  }

  void pass_to_last_line() { pass_quoted(std::min(last_line() + 1, sent_.size()) - at_); }

  /// While our lines keep their marks, whatever else stands among them is an answer.
  void pass_our_mail() {
    if (sent_[at_].text.find(render::opening_mark) == std::string_view::npos) return pass_to_last_line();
    if (!rest_[at_].text.empty()) keep(rest_[at_].text);
    pass_quoted(1);
  }

  std::string_view author_;
  std::vector<Line> sent_;
  std::string rest_text_;
  std::vector<Line> rest_;  ///< the same lines, less our own words
  std::string half_marked_text_;
  std::vector<std::string_view> half_marked_;  ///< of each line, what was taken for ours by one mark alone
  std::size_t at_ = 0;
  bool in_signature_ = false;
  Typed typed_;
};

}  // namespace

Typed typed_in(std::string_view text, std::string_view author) {
  bool is_cut = false;
  const std::string restored = with_marks_restored(within_limits(text, is_cut));
  Typed typed = QuoteReader(restored, author).read();
  typed.is_cut = is_cut;
  return typed;
}

}  // namespace cursus::mail
