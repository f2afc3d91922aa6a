#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/text/phrasebook.hpp"
#include "cursus/text/talk.hpp"

// Sentences as rows of terms, for a rule set whose orders are short.
namespace cursus::text {

/// The terms that every glossary has. A grammar numbers its own from `first_term`.
enum CommonTerm {
  filler,  ///< "the", "please", a comma
  number,
  dash,
  hedge,  ///< "not", "if", "maybe": what is said around it is no order
  first_term,
};

/// A word or a phrase. One that is not known has no senses.
struct Phrase {
  std::string typed;
  std::vector<Sense> senses;

  [[nodiscard]] std::optional<int> as(int term) const;
};

/// A sentence, and how far it has been read. Fillers are passed over.
class Sentence {
 public:
  Sentence(std::string source, std::vector<Phrase> phrases, bool asks, Afterthought afterthought);

  [[nodiscard]] const std::string& source() const { return source_; }
  [[nodiscard]] bool asks() const { return asks_; }
  [[nodiscard]] Afterthought afterthought() const { return afterthought_; }
  /// It has words, and all of them are the grammar's.
  [[nodiscard]] bool is_all_known() const;
  /// The value of the first phrase with this term, wherever it stands.
  [[nodiscard]] std::optional<int> find(int term) const;

  [[nodiscard]] bool done() const { return place_of(0) == phrases_.size(); }
  [[nodiscard]] std::optional<int> peek(int term, std::size_t ahead = 0) const;
  std::optional<int> take(int term);
  /// The next phrase as it was typed, if it is not known.
  std::optional<std::string> take_unknown();
  /// A name as it was typed, whatever its words mean: up to a comma, "with", "and" or the end.
  std::string take_name();
  /// Throws a Refusal that quotes the next phrase, and goes on with `advice`.
  [[noreturn]] void stumble(std::string_view advice) const;

 private:
  [[nodiscard]] std::size_t place_of(std::size_t ahead) const;

  std::string source_;
  std::vector<Phrase> phrases_;
  std::map<int, int> first_values_;  ///< by term, so that find() does not walk a long sentence
  bool asks_;
  Afterthought afterthought_;
  std::size_t next_ = 0;
};

/// A grammar's phrases. It forgives case, accents, number words, bullets, wrapped lines, and a slip of the
/// keys that has one meaning and is not itself a word. Text in double quotes is one unknown phrase.
/// Courtesies and asides are left out, and a second thought is a sentence of its own.
class Glossary {
 public:
  Glossary();

  /// As phrases_of() takes them.
  void add(std::string_view patterns, int term, int value = 0);
  void add_name(std::string_view name, int term, int value = 0);
  /// A term that only names someone, and so may stand in an aside.
  void allow_in_asides(int term) { in_asides_.push_back(term); }
  [[nodiscard]] std::vector<Sentence> read(std::string_view text) const;

 private:
  [[nodiscard]] Bearing bearing_of(TokenRow row) const;

  Phrasebook book_;
  std::vector<int> in_asides_{filler, dash, hedge};
};

}  // namespace cursus::text
