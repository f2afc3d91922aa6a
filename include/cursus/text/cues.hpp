#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// The words that tell an order from talk, whatever the game.
namespace cursus::text {

enum class Mood : std::uint8_t {
  // These stop an order.
  negation,
  hedge,
  condition,
  alternative,
  later,     ///< "next year"
  past,      ///< "last turn", "was going to"
  reported,  ///< "he says"
  asking,    ///< "what", "how"

  // These do not.
  polite,    ///< "could you": a question that has it is a request
  reason,    ///< "because": the rest of its clause gives no order
  courtesy,  ///< means nothing, though it may have one of the words above in it: "if you don't mind"
};

struct MoodEntry {
  Mood mood;
  std::string_view patterns;  ///< as phrases_of takes them. The longest phrase counts
};

std::span<const MoodEntry> moods();

}  // namespace cursus::text
