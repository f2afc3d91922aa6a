#pragma once

#include <cstddef>

#include "games/map_campaign/reader/grammar/syntax.hpp"

// Where sentences end. A stop, a bullet or a blank line is sure to end one. A line break may be the end of
// a sentence that has no stop, or only the place where a mail program wrapped it.
namespace cursus::map_campaign::reader {

/// As much as any judgement about a line needs, which keeps reading linear.
Words start_of(Words words);

/// The words from the first to the next sure end, with any afterthought that changes them.
Words passage_at(Words words, const Scene& scene);

/// Whether a sentence could end before `words[at]`, by the words on either side alone.
bool may_end_before(Words words, std::size_t at);

/// The words up to the first place where a sentence could end.
Words first_line(Words words);

/// Whether the words that follow a good sentence are more likely the rest of it than a new one.
bool carries_on(Words before, Words after, const Scene& scene);

/// How many words belong to a sentence that cannot be read, so that its tail is never taken for an order.
std::size_t unreadable_extent(Words passage, const Scene& scene);

/// The rest of a sentence that gives a name.
Words rest_of_name(Words words, bool quoted, const Scene& scene);

}  // namespace cursus::map_campaign::reader
