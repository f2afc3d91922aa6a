#pragma once

#include <cstdint>

// What a word or a set phrase can be to the grammar. One word may be several of these.
namespace cursus::map_campaign::reader {

enum class Term : std::uint8_t {
  // These carry a value.
  number,
  ordinal,
  roman,
  verb,         ///< a Verb in the present, or in "-ing"
  done,         ///< a Verb's past participle
  preposition,  ///< a Role
  noun,         ///< a Noun
  force,        ///< a ForceKind
  forces,       ///< a ForceKind, or any_kind
  army_id,      ///< "A1"
  fleet_id,
  place,
  faction,
  card,
  unit_type,  ///< an index into Lexicon::unit_types
  own_name,   ///< an index into Lexicon::own_names
  upgrade,    ///< an index into Lexicon::upgrades
  season,
  era,      ///< -1 for BC, 1 for AD
  outcome,  ///< an Outcome: "wins", "is beaten"

  // Parts of noun phrases.
  unit_id,
  battle_id,
  the,
  my,
  a,
  we,
  it,
  anyone,
  enemy,
  possessive,
  all,
  others,
  except,
  fresh,     ///< "new", "more"
  numbered,  ///< "#", "No."
  times,
  unit_of,
  land_of,  ///< "the province of", before a place
  stays,
  behind,  ///< "in garrison"

  // What joins and ends.
  also,
  comma,
  colon,
  dash,
  open,
  close,
  stop,
  question,

  // What goes round a verb.
  pad,   ///< means nothing anywhere
  lead,  ///< means nothing before a clause
  urge,  ///< "I want", before "Army-1 to attack"
  modal,
  be,
  when,
  if_met,  ///< "if intercepted", which evading takes for granted
  otherwise,
  because,
  now,  ///< "this", before a season

  // Table-top results.
  won,
  lost,
  beat,
  lost_to,
  drew,
  victory,
  defeat,
  losses,
  destroyed,
  none,
  decisive,
  has,

  // Orders that end in the player's own words.
  laurels,
  dispute,
  christen,
  named,

  // What tells an order from talk.
  negation,
  hedge,
  proviso,   ///< "unless": it ties what follows to what went before
  elsewhen,  ///< "last turn"
  asking,
  greeting,
  farewell,
  retraction,
  heading,
  dangling,    ///< no sentence ends in it
  continuing,  ///< asked for by no rule: having a sense is what lets a wrapped line start with it
};

inline constexpr int any_kind = -1;

/// The grammar tests ranges of these, such as from `move` to `take` for a journey. A new one goes at the end.
enum class Verb : std::uint8_t {
  move,
  attack,
  sail,
  carry,
  land,
  board,
  send,
  take,
  conquer,
  hold,
  besiege,
  support,
  fortify,
  convert,
  recruit,
  merge,
  absorb,
  command,
  split,
  evade,
  retreat,
  withdraw,
  let,
  forbid,
  build,
  raise,
  reinforce,
  hire,
  stage,
  spend,
  use,
  disband,
  reduce,
  repick,
  ally,
  renew,
  renounce,
  give,
  play,
  discard,
  drop,
  roll,
  settle,
  keep,
  quit,
  serve,
  confirm,
  accept,
  uphold,
  put,
  put_off,
  fight,
  stand_in,
  reclaim,
  appoint,
  judge,
  nothing,   ///< "no orders"
  cancel,    ///< "cancel all orders"
  needless,  ///< asks for what happens anyway
  finished,  ///< "no further orders"
  concede,
};

/// Those from `army` to `alliance` are what can be bought or made, and are tested as a range.
enum class Noun : std::uint8_t {
  bare,  ///< a number by itself
  cu,
  ships,
  rp,
  points,
  level,
  pirates,
  stands,
  everything,
  rest,
  each,
  it,
  us,
  army,  ///< a new one, as are the next two
  fleet,
  garrison,
  temple,
  stronghold,
  games,
  siege_train,
  alliance,
  by_sea,
  siege,
  nobody,
  passage,
  card,
  general,
  honour,
  unreliable,
  newer,
  older,
  campaign,
  vassal,
  battle,
  result,
  ruling,
  dice,
  delay,
  stand_in,
  deputy,
  coordinator,
  myself,
  spare_general_stays,
  usual_units,
};

/// What a phrase is to its clause. Bits, so that a verb can ask for any of several.
using Role = unsigned;
namespace role {
inline constexpr Role subject = 1U << 0U;
inline constexpr Role direct = 1U << 1U;
inline constexpr Role to = 1U << 2U;
inline constexpr Role on = 1U << 3U;
inline constexpr Role in = 1U << 4U;
inline constexpr Role from = 1U << 5U;
inline constexpr Role with = 1U << 6U;
inline constexpr Role of = 1U << 7U;
inline constexpr Role sake = 1U << 8U;  ///< "for"
inline constexpr Role by = 1U << 9U;
inline constexpr Role aboard = 1U << 10U;
inline constexpr Role leaving = 1U << 11U;
inline constexpr Role as = 1U << 12U;
inline constexpr Role under = 1U << 13U;
inline constexpr Role aside = 1U << 14U;  ///< in brackets after the subject
inline constexpr Role any = ~0U;
}  // namespace role

}  // namespace cursus::map_campaign::reader
