#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/text/phrasebook.hpp"
#include "cursus/text/tokens.hpp"
#include "games/rome_expands/model/facts.hpp"

namespace cursus::rome_expands {

/// Words whose meaning depends on what the nation has been asked, which is settled when their turn comes.
enum class Twist { none, yes, no, accept, no_orders };

/// An order as it was written, or a sentence that gave none and deserves a word.
struct Sentence {
  std::string source;
  Order order;  ///< its `nation` is whom the text says it is for
  Twist twist = Twist::none;
  std::optional<PlaceId> from;
  std::string problem;
  std::string warning;
  std::string id;
  bool in_words = true;  ///< as opposed to a program's order, which leaves nothing to the moment
};

/// English to orders. It settles what the words mean, and not what is legal. Safe to share between threads.
class Reader {
 public:
  explicit Reader(const Pack& pack);

  /// `writer` is none for the coordinator.
  [[nodiscard]] std::vector<Sentence> read(const State& state, std::optional<NationId> writer,
                                           std::string_view text) const;

 private:
  text::Phrasebook names_;
};

/// Says in the order itself what a sentence left to the moment: who acts, and what "yes" is. Throws a
/// Refusal.
Order in_context(const State& state, std::optional<NationId> writer, const Sentence& sentence);

/// An order in the words of a button or an event, which leave out whose it is and what goes without saying.
std::string sentence_of(const State& state, const Order& order);
/// The sentence that reads back as that very order.
std::string whole_sentence_of(const State& state, const Order& order);

}  // namespace cursus::rome_expands
