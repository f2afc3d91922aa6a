#pragma once

#include <string>

#include "games/map_campaign/reader/grammar/syntax.hpp"

// Telling talk from an order that went wrong, and saying what went wrong.
namespace cursus::map_campaign::reader {

/// "Army-1", "2nd Fleet", "the garrison".
bool names_force(Words words);
/// A force, and a verb after it.
bool tells_whom_what(Words words);
/// A place, a faction, a force, a unit, or something that can be bought.
bool has_game_word(Words words);
/// "if" or "when", but not the "on" of "on victory".
bool is_if(const Word& word);
/// A negation, a question, a condition, a hedge or another time.
bool is_doubtful(Words words);

/// Whether a sentence starts with "and", or has "also" or the like in it.
bool says_also(Words words);

/// Whether words that give no order must be answered with a problem.
bool looks_like_order(Words words);
/// Whether they may be part of a battle's result, which must then not be filed without them.
bool looks_like_result(Words words);

/// Why the grammar stopped at `unread`, and what to write instead.
std::string explain(Words sentence, Words unread, const Scene& scene);

}  // namespace cursus::map_campaign::reader
