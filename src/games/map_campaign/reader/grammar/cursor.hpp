#pragma once

#include <optional>

#include "games/map_campaign/reader/words/words.hpp"

namespace cursus::map_campaign::reader {

/// A place in a sentence. It is cheap to copy, which is how the grammar looks ahead.
class Cursor {
 public:
  explicit Cursor(Words words) : rest_(words) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }
  [[nodiscard]] Words rest() const { return rest_; }
  /// Past the end there are words that mean nothing.
  [[nodiscard]] const Word& peek(std::size_t ahead = 0) const {
    static const Word nothing;
    return ahead < rest_.size() ? rest_[ahead] : nothing;
  }
  /// The words passed since `earlier`.
  [[nodiscard]] Words since(const Cursor& earlier) const {
    return earlier.rest_.first(earlier.rest_.size() - rest_.size());
  }

  void advance(std::size_t count = 1) { rest_ = rest_.subspan(std::min(count, rest_.size())); }

  bool take(Term term) { return advance_if(peek().is(term)); }
  template <class Value>
  bool take(Term term, Value value) {
    return advance_if(peek().is(term, value));
  }
  bool take_any(std::initializer_list<Term> terms) { return advance_if(peek().is_any(terms)); }
  void skip(std::initializer_list<Term> terms) {
    while (peek().is_any(terms)) advance();
  }
  /// A preposition that is one of `roles`.
  bool take_role(Role roles) {
    return advance_if((static_cast<Role>(peek().value(Term::preposition).value_or(0)) & roles) != 0);
  }

  template <class Value = int>
  std::optional<Value> take_value(Term term) {
    const std::optional<int> value = peek().value(term);
    if (!advance_if(value.has_value())) return std::nullopt;
    return static_cast<Value>(*value);
  }
  template <class AnyId>
  std::optional<AnyId> take_id(Term term) {
    const auto index = take_value<std::size_t>(term);
    return index ? std::optional(AnyId{*index}) : std::nullopt;
  }

 private:
  bool advance_if(bool wanted) {
    if (wanted) advance();
    return wanted;
  }

  Words rest_;
};

}  // namespace cursus::map_campaign::reader
