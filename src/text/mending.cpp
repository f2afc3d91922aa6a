#include <algorithm>
#include <initializer_list>

#include "cursus/core/strings.hpp"
#include "cursus/text/saved.hpp"

namespace cursus::text {
namespace {

using Marks = std::initializer_list<std::string_view>;

/// Copies a text from its start, with changes.
class Mender {
 public:
  explicit Mender(std::string_view text) : rest_(text) { mended_.reserve(text.size()); }

  std::string json() {
    while (!rest_.empty()) {
      if (take_odd_space() || take_json_comment()) continue;
      const char next = rest_.front();
      if (next == ' ' || next == '\t' || next == '\n') {
        copy(1);
        continue;
      }
      if (next == ':' && in_quotes_) lower_the_last();
      const bool closes = next == '}' || next == ']';
      if (closes && last_ < mended_.size() && mended_[last_] == ',') mended_[last_] = ' ';
      last_ = mended_.size();
      in_quotes_ = take_quoted();
      if (in_quotes_) continue;
      copy(1);
      if (next == ';') mended_.back() = ',';
    }
    return std::move(mended_);
  }

  std::string toml() {
    while (!rest_.empty()) {
      if (take_odd_space() || copy_between("#", "\n") || copy_between(R"(""")", R"(""")") ||
          copy_between("'''", "'''") || copy_between("'", "'") || take_quoted())
        continue;
      if (skip({"‘", "’"})) {
        mended_ += '\'';
        while (!rest_.empty() && rest_.front() != '\n' && !skip({"’", "'"})) copy(1);
        mended_ += '\'';
      } else {
        copy(1);
      }
    }
    return std::move(mended_);
  }

 private:
  bool skip(Marks marks) {
    const auto* const found =
        std::ranges::find_if(marks, [&](std::string_view mark) { return rest_.starts_with(mark); });
    if (found != marks.end()) rest_.remove_prefix(found->size());
    return found != marks.end();
  }

  void copy(std::size_t size) {
    size = std::min(size, rest_.size());
    mended_.append(rest_.substr(0, size));
    rest_.remove_prefix(size);
  }

  bool copy_between(std::string_view opening, std::string_view closing) {
    if (!rest_.starts_with(opening)) return false;
    copy(std::min(rest_.find(closing, opening.size()), rest_.size()) + closing.size());
    return true;
  }

  /// What a web page or a word processor leaves in pasted text.
  bool take_odd_space() {
    if (!skip({"\u00A0", "\u202F", "\u2009", "\u3000", "\u200B", "\uFEFF"})) return false;
    mended_ += ' ';
    return true;
  }

  bool take_json_comment() {
    const bool in_a_block = rest_.starts_with("/*");
    if (!in_a_block && !rest_.starts_with("//") && !rest_.starts_with('#')) return false;
    const std::size_t end = in_a_block ? rest_.find("*/", 2) : rest_.find('\n');
    if (in_a_block && end == std::string_view::npos) {
      copy(rest_.size());
      return true;
    }
    const std::string_view comment = rest_.substr(0, in_a_block ? end + 2 : end);
    mended_.append(1, ' ').append(static_cast<std::size_t>(std::ranges::count(comment, '\n')), '\n');
    rest_.remove_prefix(comment.size());
    return true;
  }

  /// A text that opens with a straight quote keeps its curly ones.
  bool take_quoted() {
    const bool curly = skip({"“", "”", "„"});
    if (!curly && !skip({"\""})) return false;
    mended_ += '"';
    while (!rest_.empty() && rest_.front() != '\n') {
      if (skip({"\""}) || (curly && skip({"”", "“"}))) {
        mended_ += '"';
        break;
      }
      copy(rest_.front() == '\\' ? 2 : 1);
    }
    return true;
  }

  void lower_the_last() {
    for (std::size_t at = last_; at < mended_.size(); ++at) mended_[at] = lower_case(mended_[at]);
  }

  std::string_view rest_;
  std::string mended_;
  std::size_t last_ = std::string::npos;  ///< where the last mark or quoted text starts in mended_
  bool in_quotes_ = false;                ///< whether it is the latter
};

}  // namespace

std::string mended_json(std::string_view text) { return Mender(text).json(); }

std::string mended_toml(std::string_view text) { return Mender(text).toml(); }

}  // namespace cursus::text
