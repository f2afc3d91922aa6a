#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "cursus/text/cues.hpp"
#include "cursus/text/tokens.hpp"

// Takes the talk off a sentence, for a reader that must understand every word of what is left.
namespace cursus::text {

using TokenRow = std::span<const Token>;

struct MoodPhrase {
  Mood mood = Mood::courtesy;
  std::size_t size = 0;  ///< in tokens

  /// The past is left to the reader, since a battle's result is told in it.
  [[nodiscard]] bool stops() const { return mood <= Mood::asking && mood != Mood::past; }
};

/// The longest phrase of moods() that starts a row.
std::optional<MoodPhrase> mood_at(TokenRow row);
bool has_mood(TokenRow row, std::initializer_list<Mood> any);

/// What a part of a sentence does to the order before it.
enum class Afterthought {
  none,
  amends,     ///< "actually", "sorry": it replaces that order, if it is one itself
  withdraws,  ///< "no wait", "scrap that", "make that"
  qualifies,  ///< "Maybe.", "But only if he stays."
  retracts,   ///< "ignore my last mail", which leaves this one's orders alone
};

struct Thought {
  TokenRow written;
  TokenRow words;  ///< without those of the afterthought
  Afterthought afterthought = Afterthought::none;
};

/// A sentence, cut where its writer thinks again.
std::vector<Thought> thoughts_in(TokenRow sentence);

/// The most that some words have to do with a game.
enum class Bearing { none, names, orders, facts };
using BearingOf = std::function<Bearing(TokenRow)>;

/// Whether words that follow an order leave it as it is, and give no other.
bool is_aside(TokenRow clause, const BearingOf& bearing_of);

struct Gist {
  std::vector<Token> words;
  bool asks = false;  ///< it is a question, and no request
};

/// Without greetings, courtesies, reasons and asides. Whatever may stop or change an order is left in.
Gist gist_of(TokenRow sentence, const BearingOf& bearing_of);

}  // namespace cursus::text
