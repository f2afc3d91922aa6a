#pragma once

#include <cstdint>
#include <vector>

#include "games/map_campaign/reader/words/words.hpp"

// What a word or an idiom hints at, wherever in a clause it stands.
namespace cursus::map_campaign::reader {

using Cues = std::uint64_t;

namespace cue {
constexpr Cues bit(unsigned place) { return Cues{1} << place; }

// What is to be done.
inline constexpr Cues move = bit(0), attack = bit(1), take = bit(2), siege = bit(3), go_on = bit(4),
                      hold = bit(5), recruit = bit(6), build = bit(7), fortify = bit(8), merge = bit(9),
                      absorb = bit(10), carry = bit(11), split = bit(12), evade = bit(13), retreat = bit(14),
                      disband = bit(15), ally = bit(16), renounce = bit(17), give = bit(18), play = bit(19),
                      discard = bit(20), keep = bit(21);
inline constexpr Cues verbs = bit(22) - 1;
inline constexpr Cues travel = move | attack | take | carry | retreat;

// What is to be bought.
inline constexpr Cues temple = bit(22), stronghold = bit(23), games = bit(24), train = bit(25),
                      pirates = bit(26), new_army = bit(27), new_fleet = bit(28), card = bit(29);
inline constexpr Cues goods = bit(30) - bit(22);
inline constexpr Cues deeds = verbs | goods;

// What stops an order.
inline constexpr Cues negation = bit(30), hedge = bit(31), condition = bit(32), alternative = bit(33),
                      later = bit(34), past = bit(35), reported = bit(36), asking = bit(37),
                      statement = bit(38), vague = bit(39);

// What parts clauses, or qualifies one.
inline constexpr Cues reason = bit(40), joint = bit(41), contrast = bit(42), then = bit(43),
                      leaving = bit(44), goal = bit(45), more = bit(46), lasting = bit(47), polite = bit(48),
                      likewise = bit(49), all = bit(50);

// Changes of mind.
inline constexpr Cues cancel = bit(51), change = bit(52), retract = bit(53), correct = bit(54),
                      instead = bit(55), instead_of = bit(56), last_mail = bit(57);

// What acts at once, and so is only ever offered.
inline constexpr Cues agree = bit(58), yield = bit(59);

/// A known word that bears on nothing, or the rest of an idiom.
inline constexpr Cues filler = bit(60);
}  // namespace cue

constexpr bool any_of(Cues cues, Cues wanted) { return (cues & wanted) != 0; }

/// One for each word. An idiom's cues are on its first word.
std::vector<Cues> cues_of(Words words);

}  // namespace cursus::map_campaign::reader
