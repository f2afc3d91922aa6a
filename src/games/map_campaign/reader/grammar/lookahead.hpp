#pragma once

#include "games/map_campaign/reader/grammar/syntax.hpp"

// Where one clause ends and the next begins.
namespace cursus::map_campaign::reader {

enum class Joint : std::uint8_t { none, pause, also };

/// Passes punctuation, "and" and padding, and says how strongly they part the words on either side.
Joint skip_joints(Cursor& cursor, const Scene& scene);

/// Whether a verb comes next, perhaps after "we will" or "to".
bool verb_follows(Cursor cursor);

/// Whether what comes next is a new clause, rather than more of `clause`.
bool opens_clause(const Cursor& cursor, const Clause& clause, Joint joint, const Scene& scene);

/// Whether `next` starts a clause that borrows the verb: "Build a temple and a stronghold in Italia".
bool borrows_verb(const Clause& clause, const Phrase& next, Joint joint);

/// Whether `next` goes on with the list that `last` is in.
bool continues_list(const Phrase& last, const Phrase& next);

}  // namespace cursus::map_campaign::reader
