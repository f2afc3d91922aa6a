#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/meaning/meaning.hpp"
#include "games/map_campaign/reader/words/vocabulary.hpp"

// What is done about an open battle, other than reporting it.
namespace cursus::map_campaign::reader {
namespace {

std::vector<std::string> battles_named(Frame& frame) {
  std::vector<std::string> ids;
  for (const Phrase& phrase :
       frame.take(role::any, [](const Thing& thing) { return !thing.battle.empty(); })) {
    ids.push_back(phrase.thing.battle);
    if (find_battle(frame.state(), ids.back()) == nullptr) {
      frame.refuse(fmt::format("There is no open battle {}. Name the battle by its place.", ids.back()));
    }
  }
  for (const PlaceId place : frame.places(role::in | role::of | role::sake | role::direct | role::on |
                                          role::from | role::subject)) {
    const Battle* battle = battle_at(frame.state(), place);
    if (battle != nullptr) ids.push_back(battle->id);
    if (battle == nullptr) {
      frame.refuse(fmt::format("No battle is open in {}. Name the place on the battle's sheet.",
                               place_name(frame.pack(), place)));
    }
  }
  return ids;
}

std::string only_battle(Frame& frame) {
  std::vector<const Battle*> battles;
  std::vector<PlaceId> places;
  for (const Battle& battle : frame.state().battles) {
    if (!concerned_in(frame.pack(), battle, frame.scene().writer)) continue;
    battles.push_back(&battle);
    places.push_back(battle.at);
  }
  if (battles.size() == 1) return battles.front()->id;
  frame.refuse(battles.empty() ? "You have no open battle, so there is nothing to settle."
                               : fmt::format("This does not say which battle. Add its place: {}.",
                                             place_names(frame.pack(), places, "or")));
  return "";
}

std::optional<Seat> take_seat(Frame& frame) {
  constexpr Role named = role::subject | role::direct | role::by | role::to;
  if (frame.take(Noun::coordinator, named)) return Seat(coordinator_seat);
  const auto faction = frame.faction(named);
  return faction ? std::optional(frame.pack()[*faction].id) : std::nullopt;
}

/// A heading makes a ruling only of what is said about its own battle.
bool is_under_ruling(const Frame& frame, const std::string& battle) {
  return frame.memory().ruling && battle == frame.memory().battle;
}

}  // namespace

std::string take_battle(Frame& frame, Role against) {
  frame.take(Noun::battle);
  // "the battle against Gaul" names no place, though Carthage could be one.
  const auto foe = frame.clause().verb == Verb::play ? std::nullopt : frame.faction(against);
  std::string id = frame.single(battles_named(frame), "battle").value_or(frame.memory().battle);
  if (id.empty()) id = only_battle(frame);
  const Battle* battle = find_battle(frame.state(), id);
  if (foe && battle != nullptr && !contains(factions_in(*battle), *foe)) {
    frame.refuse(
        fmt::format("{} is not in that battle. Name the battle by its place.", frame.pack()[*foe].name));
  }
  return id;
}

bool judges(const Scene& scene, const std::string& battle) {
  const Battle* open = find_battle(scene.state, battle);
  if (open == nullptr) return false;
  if (scene.writer) return open->deputy == scene.writer;
  const bool stands_in =
      open->attacker.stand_in == coordinator_seat || open->defender.stand_in == coordinator_seat;
  return !stands_in || (open->filing && open->filing->disputed);
}

void read_confirm(Frame& frame) {
  frame.set_example(example_of(Verb::confirm));
  frame.take(Noun::result);
  frame.take(Noun::it, role::direct);
  const bool ruling = frame.take(Noun::ruling) || frame.verb() == Verb::uphold;
  const std::string battle = take_battle(frame);
  if (!ruling && frame.take(Noun::stand_in, role::as)) return frame.emit(Confirm{battle});
  if (ruling || is_under_ruling(frame, battle) || judges(frame.scene(), battle))
    return frame.emit(Ruling{battle, Verdict::uphold});
  frame.emit(Confirm{battle});
}

void read_dice(Frame& frame) {
  frame.set_example(example_of(Verb::roll));
  const bool dice = frame.take(Noun::dice);
  frame.take(Noun::it, role::direct | role::sake);
  const bool ruling = frame.take(Noun::ruling);
  // "Settle the battle at Syracuse" may mean on the table.
  if (!dice && frame.verb() != Verb::roll) frame.lacks("that the dice are to decide");
  const std::string battle = take_battle(frame);
  if (ruling || is_under_ruling(frame, battle) || judges(frame.scene(), battle))
    return frame.emit(Ruling{battle, Verdict::dice});
  frame.emit(RollNow{battle});
}

void read_put_off(Frame& frame) {
  frame.take(Noun::delay);
  frame.take(Noun::it, role::direct);
  frame.emit(PutOff{take_battle(frame)});
}

/// It cannot be taken back, and people also concede points and whole campaigns. So it must name a battle.
void read_concession(Frame& frame) {
  const Clause& clause = frame.clause();
  if (clause.passive || clause.has_any(role::subject)) frame.lacks("that it is you who concede");
  const auto names_battle = [](const Phrase& phrase) {
    const Thing& thing = phrase.thing;
    return (thing.place && phrase.role != role::to) || !thing.battle.empty() ||
           (thing.noun == Noun::battle && phrase.words.back().text != "game");
  };
  const auto is_admission = [](const Phrase& phrase) { return phrase.words.front().text == "that"; };
  if (std::ranges::any_of(clause.phrases, is_admission) ||
      (frame.memory().battle.empty() && std::ranges::none_of(clause.phrases, names_battle)))
    frame.lacks("which battle is conceded");
  frame.emit(Concede{take_battle(frame, role::to | role::with | role::on)});
}

void read_stand_in(Frame& frame) {
  frame.set_example(example_of(Verb::stand_in));
  const bool called_so = frame.take(Noun::stand_in) || frame.verb() == Verb::stand_in;
  const bool for_us = !frame
                           .take(role::sake | role::direct,
                                 [&](const Thing& thing) {
                                   return thing.noun == Noun::us || (!thing.place && thing.faction &&
                                                                     thing.faction == frame.scene().writer);
                                 })
                           .empty();
  frame.take(Noun::it, role::direct);
  if (frame.take(Noun::myself) || frame.verb() == Verb::renounce || frame.verb() == Verb::reclaim) {
    if (frame.verb() == Verb::renounce && !called_so) frame.lacks("what is to end");
    return frame.emit(StandIn{take_battle(frame), ""});
  }
  const Seat seat = frame.need(take_seat(frame), "who stands in");
  if (!called_so && !for_us) frame.lacks("that it is in your place");
  frame.emit(StandIn{take_battle(frame), seat});
}

void read_deputy(Frame& frame) {
  frame.set_example(example_of(Verb::judge));
  frame.take(Noun::deputy);
  frame.take(Noun::result);
  const FactionId deputy = frame.need(frame.faction(role::subject | role::direct), "who is to rule");
  frame.emit(Deputy{take_battle(frame), deputy});
}

}  // namespace cursus::map_campaign::reader
