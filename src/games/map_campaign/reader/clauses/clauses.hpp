#pragma once

#include <vector>

#include "games/map_campaign/reader/ranking/ranking.hpp"

namespace cursus::map_campaign::reader {

/// What parts a clause from the one before, weakest first.
enum class Break : std::uint8_t {
  none,
  weak,     ///< nothing, as between orders that are run together
  purpose,  ///< "(moves to Epirus) to cover the border"
  soft,     ///< a comma, "and", a bracket
  line,
  stop,
};

/// The words of one order, or of one remark.
struct Clause {
  Gist gist;
  std::vector<Candidate> readings;  ///< of its own words alone
  Break opener = Break::stop;

  // Set by scope_moods.
  int sentence = 0;
  Cues stops;                         ///< its own, and those of other clauses that reach it
  bool is_aside = false;              ///< a reason, a purpose, or something in brackets
  bool is_condition = false;          ///< "if Gaul attacks"
  const Clause* condition = nullptr;  ///< that it waits on
  bool is_otherwise = false;          ///< it waits on the opposite of that

  [[nodiscard]] const Item& first() const { return gist.items.front(); }
  [[nodiscard]] const Item& last() const { return gist.items.back(); }
  [[nodiscard]] Words words() const { return words_in(gist.items); }
  [[nodiscard]] bool reads_as_order() const { return !readings.empty() && readings.front().is_whole(); }
};

/// Where a paragraph may be cut, and where it must.
struct Cut {
  Break kind = Break::none;
  bool is_forced = false;
};

/// One for each item: what comes before it.
std::vector<Cut> cuts_in(Items paragraph, const Scene& scene);

/// Cuts a paragraph where that makes the best orders of it. Each way that is tried spends one of `tries`, and
/// the clauses stop short if those run out.
std::vector<Clause> clauses_of(Items paragraph, const Scene& scene, int& tries);

/// In a polite request, "could" and "might" cast no doubt.
void soften_requests(std::span<Item> paragraph);

/// Settles how far each negation, doubt, condition and question reaches.
void scope_moods(std::span<Clause> paragraph);

}  // namespace cursus::map_campaign::reader
