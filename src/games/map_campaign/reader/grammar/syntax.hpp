#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/map_campaign/model/orders.hpp"
#include "games/map_campaign/reader/grammar/cursor.hpp"

// A sentence is clauses, and a clause is a verb with phrases in any order.
namespace cursus::map_campaign::reader {

/// What a text is read against.
struct Scene {
  const Pack& pack;
  const State& state;
  std::optional<FactionId> writer;
  const Lexicon& lexicon;
  std::string_view source;
  const std::vector<Order>& standing;  ///< the sheet that the text amends

  /// The words as they were typed.
  [[nodiscard]] std::string typed(Words words) const;
  /// Whether a word starts with a small letter, as a wrapped line may and a new sentence seldom does.
  [[nodiscard]] bool in_lower_case(const Word& word) const {
    return source[word.begin] >= 'a' && source[word.begin] <= 'z';
  }
  /// The same on one line, in quotes, for a message.
  [[nodiscard]] std::string quoted(Words words) const;
};

enum class Extent : std::uint8_t { one, all, others };

/// A force as it was described. Which one that is may depend on the rest of the clause.
struct Mention {
  std::optional<FactionId> owner;  ///< only if written
  bool hostile = false;            ///< "the enemy army"
  std::optional<ForceKind> kind;
  std::optional<int> number;
  std::optional<PlaceId> at;
  Extent extent = Extent::one;
  std::vector<ForceRef> except;
};

/// A noun phrase. "Carthage" is both a place and a faction until a verb asks for one.
struct Thing {
  std::optional<Mention> force;
  std::optional<PlaceId> place;
  std::optional<FactionId> faction;
  std::optional<CardId> card;
  std::optional<Noun> noun;
  std::optional<int> count;
  std::optional<FactionId> owner;  ///< "Gaul's general", "my stand-in"
  std::optional<Mention> whose;    ///< "Army-1's general"
  std::string unit_id;
  std::string unit_type;  ///< as `type_key` gives it
  std::string upgrade;
  std::string battle;

  [[nodiscard]] bool is_unit() const { return !unit_id.empty() || !unit_type.empty(); }
};

struct Phrase {
  Role role = role::direct;
  Thing thing;
  Words words;
  bool listed = false;  ///< it follows "and" or a comma, and shares the role of the phrase before
};

/// A condition: the outcome of a battle, or a rival's move.
struct Proviso {
  std::optional<Outcome> outcome;  ///< none for a move, and for "otherwise"
  bool otherwise = false;
  bool leads = false;  ///< it comes before its clause
  bool any_move = false;
  std::optional<Thing> who;
  std::optional<Thing> where;
  std::optional<FactionId> against;  ///< "anything of Gaul's"
  Words words;
};

struct Clause {
  std::optional<Verb> verb;
  std::vector<Phrase> phrases;
  std::optional<Proviso> proviso;
  bool passive = false;
  bool dependent = false;  ///< nothing parts it from the clause before: "waits to attack", "moves evading"

  template <class Test>
  [[nodiscard]] bool has(Role roles, Test test) const {
    return std::ranges::any_of(
        phrases, [&](const Phrase& phrase) { return (phrase.role & roles) != 0 && test(phrase.thing); });
  }
  [[nodiscard]] bool has_any(Role roles) const {
    return has(roles, [](const Thing&) { return true; });
  }
  [[nodiscard]] bool has(Noun noun) const {
    return has(role::any, [&](const Thing& thing) { return thing.noun == noun; });
  }
  [[nodiscard]] bool has_force(Role roles = role::any) const {
    return has(roles, [](const Thing& thing) { return thing.force.has_value(); });
  }
  [[nodiscard]] std::ptrdiff_t forces_named() const {
    return std::ranges::count_if(phrases,
                                 [](const Phrase& phrase) { return phrase.thing.force.has_value(); });
  }
  [[nodiscard]] bool has_kind(ForceKind kind, Role roles = role::any) const {
    return has(roles, [&](const Thing& thing) { return thing.force && thing.force->kind == kind; });
  }
};

struct Parse {
  std::vector<Clause> clauses;
  Words unread;  ///< from the first word that the grammar could not place
};

// Each of these moves the cursor only if it finds what it looks for.

/// "Gaul's Army-1", "the garrison of Italia", "Armies 1 and 2", "all other fleets".
std::vector<Mention> parse_forces(Cursor& cursor, const Scene& scene);
/// One thing, or several for "Armies 1 and 2".
std::vector<Thing> parse_things(Cursor& cursor, const Scene& scene);
/// A thing with its preposition, and what belongs with it, as in "leaving 2 CU in Italia".
std::vector<Phrase> parse_phrase(Cursor& cursor, const Scene& scene);
/// The same before a verb: "Army-1 (Italia, 9 CU)".
std::vector<Phrase> parse_subject(Cursor& cursor, const Scene& scene);
std::optional<Proviso> parse_proviso(Cursor& cursor, const Scene& scene);

struct TurnName {
  std::optional<Season> season;
  std::optional<int> year;  ///< BC, so that 1 AD is 0
};
/// "spring", "Spring 250 BC", "250bc-spring".
std::optional<TurnName> parse_turn(Cursor& cursor);
bool is_this_turn(const TurnName& name, const Scene& scene);

Parse parse_sentence(Words words, const Scene& scene);

}  // namespace cursus::map_campaign::reader
