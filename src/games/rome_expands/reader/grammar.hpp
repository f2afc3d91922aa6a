#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/rome_expands/reader/reader.hpp"

namespace cursus::rome_expands {

using Tokens = std::span<const text::Token>;

/// One thing that a battle's result says.
enum class Fact {
  none,
  won,
  was_beaten,
  held,
  draw,
  lost,
  mounted,
  killed,
  lost_general,
  lost_camp,
  slew_general,
  took_camp
};

/// A run of words with its names and numbers taken out: "attack @ via @".
struct Shape {
  enum class Person { unsaid, first, third };

  std::vector<std::string> words;
  std::vector<PlaceId> names;
  std::vector<int> numbers;
  Person person = Person::unsaid;
  std::string stranger;  ///< the first word that is neither English nor a name
};

/// What one clause says: an order, or a fact of a result.
struct Clause {
  Sentence sentence;
  Fact fact = Fact::none;
  int count = 0;
  std::optional<int> mounted;
  std::optional<NationId> subject;
  Shape::Person person = Shape::Person::unsaid;
  std::vector<PlaceId> names;  ///< a fact's other names, which must fit its battle
};

// patterns.cpp
struct Pattern {
  const char* phrases;  ///< as text::phrases_of reads them. "@" is a name and "#" a number
  /// A letter for each of those in turn: to, other, vassal or third, mounted, aggression.
  std::string_view slots;
  Verb verb = Verb::hold;
  Prize prize = Prize::unsaid;
  Twist twist = Twist::none;
  Fact fact = Fact::none;
};
const Pattern* pattern_for(const std::string& words);
/// Every word of every pattern.
const text::Phrasebook& vocabulary();
/// Whether a word is what an order, or a result, turns on.
bool is_order_word(std::string_view word);
bool is_result_word(std::string_view word);

// shapes.cpp
/// Whether a word is in a list with a space between each two.
bool is_among(std::string_view word, std::string_view list);
Shape shape_of(const text::Phrasebook& names, Tokens tokens);
std::optional<Clause> clause_of(const Pack& pack, Shape shape);

// withdrawals.cpp
/// "Call off the attack on Syria", "don't ally with Egypt".
struct Withdrawal {
  std::vector<Verb> verbs;
  std::optional<PlaceId> name;
  bool forbids = false;  ///< it says "don't", which needs no order to take back
  std::size_t size = 0;  ///< in tokens

  [[nodiscard]] bool is_of(const Pack& pack, const Order& order) const;
};
std::optional<Withdrawal> withdrawal_in(const text::Phrasebook& names, Tokens tokens);

// result_draft.cpp
/// Gathers the facts of a text's results, a battle at a time.
class ResultDrafts {
 public:
  ResultDrafts(const State& state, std::vector<Sentence>& sentences) : state_(state), sentences_(sentences) {}

  /// `speaker` is who "we" are, and `subject` whom the clause before was about, which this keeps up to date.
  void add(const Clause& clause, const std::string& source, std::optional<NationId> speaker,
           std::optional<NationId>& subject);
  /// Part of a result was not understood, so none is taken.
  void spoil() { spoilt_ = true; }
  [[nodiscard]] bool is_begun() const { return !drafts_.empty(); }
  void finish();

 private:
  struct Draft {
    const Battle* battle = nullptr;
    std::size_t sentence = 0;
    bool has_outcome = false;
  };

  Draft& draft_for(const Battle& battle, const std::string& source);
  void note(Draft& draft, const Clause& clause, NationId subject);

  const State& state_;
  std::vector<Sentence>& sentences_;
  std::vector<Draft> drafts_;
  bool spoilt_ = false;
};

}  // namespace cursus::rome_expands
