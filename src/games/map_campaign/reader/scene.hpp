#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/map_campaign/model/orders.hpp"
#include "games/map_campaign/reader/words/words.hpp"

namespace cursus::map_campaign::reader {

/// What a text is read against.
struct Scene {
  const Pack& pack;
  const State& state;
  std::optional<FactionId> writer;
  const Lexicon& lexicon;
  std::string_view source;
  const std::vector<Order>& standing;  ///< the sheet that the text amends

  [[nodiscard]] bool at_council() const { return state.season() == Season::council; }
  /// None for the coordinator.
  [[nodiscard]] std::vector<const Force*> own_forces() const;

  /// The words as they were typed.
  [[nodiscard]] std::string typed(Words words) const;
  /// The same on one line, in quotes, for a message.
  [[nodiscard]] std::string quoted(Words words) const;
  [[nodiscard]] bool in_lower_case(const Word& word) const { return reader::in_lower_case(word, source); }
};

/// Past the end there are words that mean nothing.
const Word& word_at(Words words, std::size_t at);
bool spelt_as(const Word& word, std::initializer_list<std::string_view> choices);

/// The list's own spelling of a type of unit, from its `type_key`.
std::string type_name(const Pack& pack, FactionId faction, const std::string& key);
/// ` Write it like "example".`
std::string advice(std::string_view example);

}  // namespace cursus::map_campaign::reader
