#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/sheet/results.hpp"

// Who is spoken of in the report of a battle.
namespace cursus::map_campaign::reader {
namespace {

/// The faction that the writer fights for, as itself or as a stand-in.
std::optional<FactionId> our_side(const Scene& scene, const Battle* battle) {
  if (battle == nullptr || (scene.writer && contains(factions_in(*battle), *scene.writer)))
    return scene.writer;
  const Seat seat = scene.writer ? scene.pack[*scene.writer].id : Seat(coordinator_seat);
  for (const Side* side : {&battle->attacker, &battle->defender}) {
    if (side->stand_in == seat) return side->factions.front();
  }
  return std::nullopt;
}

Party known(std::optional<FactionId> faction) { return {faction.value_or(FactionId{}), !faction}; }

Party their_side(const Scene& scene, const Battle* battle) {
  const std::vector<FactionId> foes = foes_in(battle, our_side(scene, battle));
  return known(foes.size() == 1 ? std::optional(foes.front()) : std::nullopt);
}

Party pronoun(const Word& word, const Scene& scene, const Battle* battle, const Memory& memory) {
  const auto ours = our_side(scene, battle);
  if (word.text == "it" || !ours) return known(memory.loser);
  // After "Rome won", Rome's own player may mean either side by "they".
  return memory.loser == ours && memory.loser_named ? known(std::nullopt) : their_side(scene, battle);
}

Party parse_speaker(Cursor& cursor, const Scene& scene, const Battle* battle, const Memory& memory) {
  cursor.take(Term::the);
  const Word& word = cursor.peek();
  const Word& next = cursor.peek(1);
  const bool owns_fate = next.is_any({Term::losses, Term::victory, Term::defeat});
  if (const auto faction = cursor.take_id<FactionId>(Term::faction)) return {faction};
  cursor.advance();
  if (word.is(Term::we) || word.is(Term::noun, Noun::us) || (owns_fate && word.is(Term::my))) {
    return known(our_side(scene, battle));
  }
  if (word.is(Term::enemy)) return their_side(scene, battle);
  if (word.is(Term::my) && cursor.take(Term::enemy)) return their_side(scene, battle);
  const bool owns_unit = next.is_any({Term::noun, Term::unit_type, Term::number, Term::unit_id});
  return word.is(Term::it) && !owns_unit ? pronoun(word, scene, battle, memory) : Party{};
}

}  // namespace

Party parse_party(Cursor& cursor, const Scene& scene, const Battle* battle, const Memory& memory) {
  Cursor ahead = cursor;
  Party party;
  if (const std::vector<Mention> forces = parse_forces(ahead, scene); forces.size() == 1) {
    party = forces.front().hostile ? their_side(scene, battle)
                                   : known(forces.front().owner ? forces.front().owner : scene.writer);
  } else {
    ahead = cursor;
    party = parse_speaker(ahead, scene, battle, memory);
  }
  if (!party.faction) return party;
  ahead.take(Term::possessive);
  cursor = ahead;
  return party;
}

std::vector<FactionId> foes_in(const Battle* battle, std::optional<FactionId> faction) {
  if (battle == nullptr || !faction || !contains(factions_in(*battle), *faction)) return {};
  return (contains(battle->attacker.factions, *faction) ? battle->defender : battle->attacker).factions;
}

}  // namespace cursus::map_campaign::reader
