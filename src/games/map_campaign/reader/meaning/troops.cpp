#include "games/map_campaign/reader/meaning/meaning.hpp"
#include "games/map_campaign/reader/words/vocabulary.hpp"

// CU and units that are recruited, built, picked again or disbanded.
namespace cursus::map_campaign::reader {
namespace {

constexpr Role goods = role::direct | role::with | role::of | role::by | role::on;

struct Troops {
  std::optional<int> cu;
  std::vector<Pick> units;
  bool ships = false;
};

Troops take_troops(Frame& frame) {
  Troops troops{.ships = frame.clause().has(Noun::ships) || frame.clause().has(Noun::fleet)};
  troops.cu = frame.amount(troops.ships && !frame.clause().has(Noun::cu) ? Noun::ships : Noun::cu, goods);
  if (!troops.cu) troops.cu = frame.amount(Noun::bare, role::direct);
  frame.take(goods, [](const Thing& thing) { return thing.noun == Noun::cu && !thing.count; });
  troops.units = frame.units(goods | role::as);
  return troops;
}

bool is_recruiting(const Frame& frame) {
  const bool council = frame.state().season() == Season::council;
  if (frame.verb() == Verb::recruit) return !council || frame.clause().has_force(role::subject);
  return !council && frame.verb() != Verb::build;
}

void recruit(Frame& frame, Troops troops) {
  frame.set_example(example_of(Verb::recruit));
  const std::vector<ForceRef> actors =
      frame.actors(role::direct | role::sake | role::to | role::with | role::in);
  const auto from = frame.place(role::in | role::from);
  const int price = frame.pack()[frame.writer()].traits.new_cu;
  if (!troops.cu && troops.units.empty() && price == 1) troops.cu = frame.amount(Noun::rp, role::any);
  frame.check_price(troops.cu.value_or(1) * price);
  frame.take(Noun::each);
  for (const ForceRef& force : actors) frame.emit(Recruit{force, troops.cu, troops.units}, from);
}

void build_in_place(Frame& frame, const Troops& troops) {
  if (frame.amount(Noun::fleet, role::any).value_or(1) != 1)
    frame.refuse_like("Give each fleet a sentence of its own.");
  frame.take(Noun::fleet);
  const bool garrison = frame.take(Noun::garrison);
  const PlaceId place = frame.need(take_site(frame), "for which force, or where");
  if (frame.pack()[place].is_sea ? garrison : troops.ships) {
    frame.refuse("Ships are built in a sea, and garrisons in a territory. Name the one that you mean.");
  }
  frame.emit(Build{std::nullopt, place, troops.cu, troops.units});
}

void build(Frame& frame, const Troops& troops) {
  frame.set_example(example_of(Verb::build));
  if (!troops.cu && troops.units.empty()) frame.lacks("what to build, or how many CU");
  if (troops.cu) frame.check_price(*troops.cu * frame.pack()[frame.writer()].traits.new_cu);
  const bool for_force = frame.clause().has(
      role::any, [](const Thing& thing) { return (thing.force && !thing.noun) || thing.noun == Noun::it; });
  if (!for_force && !frame.memory().headed) return build_in_place(frame, troops);
  const std::vector<ForceRef> actors = frame.actors(role::direct | role::sake | role::to | role::in);
  const auto from = frame.place(role::in | role::from);
  if (!frame.take(Noun::each) && actors.size() > 1) {
    frame.refuse("It is not clear how the CU are shared out. Add \"each\", or give each force a sentence.");
  }
  for (const ForceRef& force : actors) {
    if (force.number == every_other) frame.refuse("It is not clear which the others are. Name each force.");
    if (troops.ships && force.kind != ForceKind::fleet) frame.refuse_like("Ships can join only a fleet.");
    frame.emit(Build{force, std::nullopt, troops.cu, troops.units}, from);
  }
}

}  // namespace

void read_troops(Frame& frame) {
  Troops troops = take_troops(frame);
  // "Army-1 gets" or "Army-1 starts" is no order, as "Army-1 recruits" is.
  const bool unsaid = !troops.cu && troops.units.empty() && !frame.clause().has(Noun::cu);
  if (unsaid && frame.verb() != Verb::recruit) frame.lacks("what to build, or how many CU");
  if (is_recruiting(frame) && !troops.ships) return recruit(frame, std::move(troops));
  build(frame, troops);
}

void read_disband(Frame& frame) {
  const bool pirates = frame.clause().has(Noun::pirates);
  auto cu = frame.amount(pirates ? Noun::pirates : Noun::cu, role::direct | role::by);
  if (!cu) cu = frame.amount(Noun::ships, role::direct);
  if (!cu) cu = frame.amount(Noun::bare, role::direct);
  frame.take(Noun::pirates, role::direct);
  const bool part = frame.clause().has_force(role::from | role::of | role::in);
  if (part && !cu && !pirates && !frame.take(Noun::everything)) frame.lacks("how many CU");
  const std::vector<ForceRef> actors = frame.actors(role::direct | role::from | role::of | role::in);
  const auto from = frame.place(role::in | role::from);
  if (!frame.take(Noun::each) && cu && actors.size() > 1) {
    frame.refuse("It is not clear how the CU are shared out. Add \"each\", or give each force a sentence.");
  }
  for (const ForceRef& force : actors) frame.emit(Disband{force, cu, pirates}, from);
}

void read_repick(Frame& frame) {
  const std::vector<ForceRef> actors = frame.actors(role::direct | role::sake);
  const std::vector<Pick> units = frame.units(role::direct | role::with | role::as | role::to | role::of);
  if (units.empty() && !frame.take(Noun::usual_units)) frame.lacks("which units");
  frame.take(Noun::each);
  const auto from = frame.place(role::from);
  for (const ForceRef& force : actors) frame.emit(Repick{force, units}, from);
}

}  // namespace cursus::map_campaign::reader
