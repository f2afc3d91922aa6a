#include <fmt/core.h>

#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/meaning/meaning.hpp"
#include "games/map_campaign/reader/words/vocabulary.hpp"

// Whatever is bought, other than troops for a force.
namespace cursus::map_campaign::reader {
namespace {

constexpr Role site = role::in | role::sake | role::on | role::direct | role::from;

const Traits& traits_of(Frame& frame) { return frame.pack()[frame.writer()].traits; }

/// "two strongholds in Italia and Etruria" are one in each, and "two games in Italia" two there.
template <class Target>
std::vector<Target> shared_out(Frame& frame, Noun noun, std::vector<Target> targets) {
  const auto count = static_cast<std::size_t>(frame.repeats(noun));
  frame.take(Noun::each);
  if (targets.size() == 1) return std::vector<Target>(count, targets.front());
  if (count > 1 && count != targets.size()) frame.refuse_like("It is not clear how many go where.");
  return targets;
}

int cost_of(int price, std::size_t count) { return price * static_cast<int>(count); }

void buy_temples(Frame& frame) {
  const int count = frame.repeats(Noun::temple);
  // A temple stands nowhere in particular, so its site is only colour.
  frame.take(role::in, [&](const Thing& thing) { return thing.place || thing.faction == frame.writer(); });
  frame.check_price(count * traits_of(frame).temple);
  for (int i = 0; i < count; ++i) frame.emit(Temple{});
}

void buy_games(Frame& frame) {
  frame.set_example(example_of(Verb::stage));
  const std::vector<PlaceId> places = shared_out(frame, Noun::games, frame.places(site));
  if (places.empty()) frame.lacks("where");
  frame.check_price(cost_of(traits_of(frame).games, places.size()));
  for (const PlaceId place : places) frame.emit(Games{place});
}

void buy_strongholds(Frame& frame) {
  frame.set_example("Build a stronghold in <territory>");
  const auto cu = frame.amount(Noun::cu, role::with | role::sake);
  const bool from_force = frame.clause().has_force(role::with | role::from | role::of);
  const bool with_troops = frame.take(Noun::cu, role::with) || cu || from_force;
  if (cu.value_or(1) != 1)
    frame.refuse("A stronghold takes 1 CU to build. Write \"with 1 CU\", or leave it out.");
  std::vector<PlaceId> places = frame.places(site);
  const auto near = places.empty() ? std::nullopt : std::optional(places.front());
  const auto builder =
      frame.single(frame.forces(role::subject | role::with | role::from | role::of, near), "force");
  if (builder && (builder->faction != frame.writer() || builder->number == every_other))
    frame.lacks("which force of yours builds it");
  if (const auto here = builder ? frame.whereabouts(*builder) : std::nullopt; here && !near) places = {*here};
  places = shared_out(frame, Noun::stronghold, places);
  if (places.empty()) frame.lacks("where");
  const Traits& traits = traits_of(frame);
  frame.check_price(cost_of(with_troops ? traits.stronghold_with_troops : traits.stronghold, places.size()));
  for (const PlaceId place : places)
    frame.emit(Stronghold{place, with_troops, with_troops ? builder : std::nullopt});
}

void buy_siege_trains(Frame& frame) {
  frame.set_example("Buy a siege train for Army-1");
  const std::vector<ForceRef> armies =
      shared_out(frame, Noun::siege_train, frame.actors(role::sake | role::to | role::direct));
  const auto from = frame.place(role::in | role::from);
  frame.check_price(cost_of(traits_of(frame).siege_train, armies.size()));
  for (const ForceRef& army : armies) frame.emit(SiegeTrain{army}, from);
}

void hire_pirates(Frame& frame) {
  frame.set_example(example_of(Verb::hire));
  auto cu = frame.amount(Noun::pirates, role::any);
  if (!cu) cu = frame.amount(Noun::cu, role::any);
  frame.take(Noun::pirates);
  const PlaceId sea = frame.need(frame.place(site | role::to), "in which sea");
  frame.check_price(cu.value_or(1) * traits_of(frame).pirate);
  frame.emit(Hire{sea, frame.need(cu, "how many")});
}

void raise_army(Frame& frame) {
  frame.set_example(example_of(Verb::raise));
  const PlaceId place = frame.need(take_site(frame), "where");
  const int count = frame.repeats(Noun::army);
  const auto is_garrison = [&](const Thing& thing) {
    return thing.force && thing.force->kind == ForceKind::garrison &&
           thing.force->at.value_or(place) == place;
  };
  const std::vector<Phrase> garrison =
      frame.take(role::with | role::from | role::direct | role::of, is_garrison);
  Raise raise{place, frame.amount(Noun::cu, role::any), !garrison.empty(), frame.units(role::any)};
  // "with the garrison and 2 CU" counts only the new ones.
  const bool added = std::ranges::any_of(frame.clause().phrases, [](const Phrase& phrase) {
    return phrase.listed && phrase.role == role::with && !phrase.thing.is_unit();
  });
  const Force* old = find_force(frame.state(), garrison_ref(frame.writer(), place));
  if (raise.with_garrison && raise.cu && added && old != nullptr) *raise.cu += old->cu;
  frame.take(Noun::general, role::with);
  frame.take(Noun::each);
  if (raise.cu && !raise.with_garrison) frame.check_price(count * *raise.cu * traits_of(frame).new_cu);
  for (int i = 0; i < count; ++i) frame.emit(raise);
}

/// "Raise Army-3", when there is none yet. The read-back gives the number that it will really have.
bool take_next_army(Frame& frame) {
  const auto is_new = [&](int number) {
    return find_force(frame.state(), {frame.writer(), ForceKind::army, number}) == nullptr;
  };
  return frame.verb() == Verb::raise && !frame
                                             .take(role::direct,
                                                   [&](const Thing& thing) {
                                                     return thing.force &&
                                                            thing.force->kind == ForceKind::army &&
                                                            is_new(thing.force->number.value_or(0)) &&
                                                            thing.force->number && !thing.force->owner;
                                                   })
                                             .empty();
}

}  // namespace

std::optional<PlaceId> take_site(Frame& frame) {
  std::vector<PlaceId> places = frame.places(site | role::to);
  // In "Raise army in Italia" the place was taken for part of a name.
  for (const Phrase& phrase : frame.clause().phrases) {
    const Thing& thing = phrase.thing;
    if (thing.noun && thing.force && thing.force->at) places.push_back(*thing.force->at);
  }
  return frame.single(places, "place");
}

void read_purchase(Frame& frame) {
  const Clause& clause = frame.clause();
  const auto buys = [&](Noun noun) {
    return clause.has(role::direct | role::on | role::with,
                      [&](const Thing& thing) { return thing.noun == noun; });
  };
  const bool walls = clause.has(Noun::stronghold) && clause.has_force(role::subject) &&
                     frame.state().season() != Season::council;
  if (clause.has(Noun::level) || walls) return read_fortify(frame);
  if (buys(Noun::temple)) return buy_temples(frame);
  if (buys(Noun::games)) return buy_games(frame);
  if (buys(Noun::stronghold)) return buy_strongholds(frame);
  if (buys(Noun::siege_train)) return buy_siege_trains(frame);
  if (clause.has(Noun::pirates)) return hire_pirates(frame);
  if (buys(Noun::army) || take_next_army(frame)) return raise_army(frame);
  read_troops(frame);
}

}  // namespace cursus::map_campaign::reader
