#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace cursus {

/// Puts a pack's own nouns in place of an engine's, with their number, capitals and "a" or "an".
/// A text is reworded once: a pack's word for one thing may be the engine's word for another.
class Rewording {
 public:
  struct Noun {
    std::string one;
    std::string many;
  };
  /// If `from` has one spelling for both, as "CU" has, the words before it give the number.
  struct Swap {
    Noun from;
    Noun to;
  };
  /// What a person wrote, and a text may repeat.
  struct Typed {
    std::vector<std::string> passages;  ///< each stays as it is wherever it stands
    std::string text;                   ///< any part of it stays as it is between double quotes
  };

  /// `names` are the pack's own, which stay as they are.
  Rewording(const std::vector<Swap>& swaps, const std::vector<std::string>& names);

  /// The same, with more names that stay as they are.
  [[nodiscard]] Rewording keeping(const std::vector<std::string>& names) const;

  [[nodiscard]] std::string text(std::string_view source) const { return text(source, {}); }
  [[nodiscard]] std::string text(std::string_view source, const Typed& typed) const;
  /// Leaves code and the targets of links alone.
  [[nodiscard]] std::string markdown(std::string_view source) const;
  /// A Mustache template of HTML. Leaves the tags of both alone.
  [[nodiscard]] std::string html(std::string_view source) const;

  [[nodiscard]] bool changes(std::string_view source) const { return text(source) != source; }
  /// The pack's noun for one of the engine's, which is that noun itself if the pack has none.
  [[nodiscard]] Noun noun_for(std::string_view engines) const;
  /// "1 mark", from the pack's "marks".
  [[nodiscard]] std::string amount(long count, std::string_view many) const;
  /// The same for any two that reword alike.
  [[nodiscard]] const std::string& signature() const { return signature_; }

 private:
  enum class Number { one, many, either };
  struct Form {
    std::string spelling;
    Number number = Number::one;
    Noun to;
  };
  /// For each byte of a text, whether it must stay.
  using Kept = std::vector<bool>;

  [[nodiscard]] std::string rewritten(std::string_view source, Kept kept, bool is_html) const;
  [[nodiscard]] std::pair<const Form*, std::size_t> form_at(std::string_view source, std::size_t at) const;

  std::vector<Form> forms_;  ///< the longest first
  std::vector<std::string> names_;
  std::string signature_;
};

/// A word's first letter, as a capital, for a counter.
std::string initial_of(std::string_view word);

/// With no rewording, the text as it is.
inline std::string reworded(const std::shared_ptr<const Rewording>& words, std::string text) {
  return words ? words->text(text) : std::move(text);
}

/// "3 RP", "1 mark".
inline std::string amount_of(const std::shared_ptr<const Rewording>& words, long count,
                             std::string_view unit) {
  return words ? words->amount(count, unit) : std::to_string(count).append(" ").append(unit);
}

}  // namespace cursus
