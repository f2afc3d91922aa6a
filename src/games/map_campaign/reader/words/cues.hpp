#pragma once

#include <cstddef>
#include <cstdint>

// What a word or an idiom hints at, wherever in a clause it stands. One word may hint at several things.
namespace cursus::map_campaign::reader {

// clang-format off
enum class Cue : std::uint8_t {
  // As text::Mood has them. A filler is a known word that bears on nothing.
  negation, hedge, condition, alternative, later, past, reported, asking, polite, reason, filler,
  // What is to be done. "Shed" is to get rid of an order, troops, a card or an ally.
  move, attack, take, sail, carry, send, siege, go_on, hold, recruit, build, fortify, merge, absorb, split,
  evade, retreat, disband, repick, ally, renew, renounce, give, get, spend, play, discard, keep, let, support,
  command, shed,
  // What is said of a battle, a defeat or a unit.
  confirm, agree, concede, yield, quit, serve, roll, put_off, stand_in, fight, uphold, appoint, dispute,
  laurels, christen, named,
  // What can be had.
  temple, stronghold, games, train, pirates, new_army, new_fleet, card, passage,
  // Other nouns.
  general, honour, unreliable, newer, older, leader, usual, battle, result, ruling, coordinator, myself,
  capital, soldiers, victory, defeat, orders,
  // Prepositions. "Sake" is "for".
  to, on, in, from, with, of, sake, by, under, leaving,
  // Round a noun. "He" is any pronoun that may stand for a player.
  the, my, a, we, us, it, he, there, anyone, enemy, possessive, all, others, except, each, more, big, small,
  behind, times, numbered,
  // Round a verb.
  be, modal, wish, please, vague, goal, lasting, likewise, repeat, nothing, finished,
  // What joins and ends. A tag is "would you" or "OK" before a question mark.
  joint, contrast, then, otherwise, comma, colon, dash, open, close, stop, question, tag, greeting,
  // Changes of mind.
  cancel, change, retract, correct, instead, instead_of, last_mail, afresh,
};
// clang-format on

/// A set of cues.
class Cues {
 public:
  constexpr Cues() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): one cue is a set of cues
  constexpr Cues(Cue cue) : low_(bit(cue, 0)), middle_(bit(cue, 1)), high_(bit(cue, 2)) {}

  [[nodiscard]] constexpr bool empty() const { return (low_ | middle_ | high_) == 0; }
  /// Whether it has any of them.
  [[nodiscard]] constexpr bool has(const Cues& other) const {
    return ((low_ & other.low_) | (middle_ & other.middle_) | (high_ & other.high_)) != 0;
  }
  friend constexpr Cues operator|(const Cues& one, const Cues& other) {
    return {one.low_ | other.low_, one.middle_ | other.middle_, one.high_ | other.high_};
  }
  friend constexpr Cues operator&(const Cues& one, const Cues& other) {
    return {one.low_ & other.low_, one.middle_ & other.middle_, one.high_ & other.high_};
  }
  friend constexpr Cues operator-(const Cues& one, const Cues& other) {
    return {one.low_ & ~other.low_, one.middle_ & ~other.middle_, one.high_ & ~other.high_};
  }
  constexpr Cues& operator|=(const Cues& other) { return *this = *this | other; }
  constexpr Cues& operator-=(const Cues& other) { return *this = *this - other; }
  constexpr bool operator==(const Cues&) const = default;

  /// Every cue from `first` to `last`.
  static constexpr Cues between(Cue first, Cue last) {
    Cues all;
    for (auto cue = static_cast<unsigned>(first); cue <= static_cast<unsigned>(last); ++cue)
      all |= static_cast<Cue>(cue);
    return all;
  }

 private:
  constexpr Cues(std::uint64_t low, std::uint64_t middle, std::uint64_t high)
      : low_(low), middle_(middle), high_(high) {}
  static constexpr std::uint64_t bit(Cue cue, unsigned word) {
    const auto place = static_cast<unsigned>(cue);
    return place / 64 == word ? std::uint64_t{1} << place % 64 : 0;
  }

  std::uint64_t low_ = 0;
  std::uint64_t middle_ = 0;
  std::uint64_t high_ = 0;
};

constexpr Cues operator|(Cue one, Cue other) { return Cues(one) | Cues(other); }

namespace cues {
inline constexpr Cues unsure = Cue::hedge | Cue::alternative | Cue::later | Cue::reported | Cue::asking;
/// What stops an order.
inline constexpr Cues stops = unsure | Cue::negation | Cue::condition | Cue::past;
inline constexpr Cues verbs = Cues::between(Cue::move, Cue::shed);
inline constexpr Cues acts = Cues::between(Cue::confirm, Cue::appoint);
inline constexpr Cues goods = Cues::between(Cue::temple, Cue::passage);
inline constexpr Cues deeds = verbs | acts | goods;
inline constexpr Cues travel = Cue::move | Cue::attack | Cue::take | Cue::sail | Cue::carry | Cue::send;
inline constexpr Cues buying = Cue::build | Cue::recruit | Cue::get | Cue::spend | Cue::give | Cue::send;
/// These seldom have an everyday sense, so an order that does not account for one is in doubt.
inline constexpr Cues weighty = Cue::attack | Cue::carry | Cue::siege | Cue::recruit | Cue::fortify |
                                Cue::merge | Cue::split | Cue::evade | Cue::retreat | Cue::disband |
                                Cue::renounce | Cue::discard | (goods - Cue::card - Cue::passage);
inline constexpr Cues roles = Cues::between(Cue::to, Cue::leaving);
inline constexpr Cues marks = Cues::between(Cue::comma, Cue::question);
inline constexpr Cues ends = Cue::stop | Cue::question;
inline constexpr Cues articles = Cue::the | Cue::my | Cue::a;
inline constexpr Cues second_thoughts = Cues::between(Cue::cancel, Cue::afresh);
/// No sentence ends in one of these.
inline constexpr Cues unfinished = (roles - Cue::leaving) | articles | Cue::we | Cue::joint | Cue::contrast |
                                   Cue::comma | Cue::modal | Cue::be | Cue::wish | Cue::open | Cue::numbered |
                                   Cue::possessive | Cue::otherwise | Cue::polite | Cue::reason | Cue::vague |
                                   Cue::instead_of | (stops - Cue::later - Cue::past);
}  // namespace cues

}  // namespace cursus::map_campaign::reader
