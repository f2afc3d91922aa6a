// The orders that are open to a nation, for buttons, the map and the bot.

#include <fmt/format.h>

#include "cursus/core/wording.hpp"
#include "games/rome_expands/counsel/counsel.hpp"

namespace cursus::rome_expands {
namespace {

std::vector<Order> lawful(const State& state, NationId nation, std::vector<Order> orders) {
  std::erase_if(orders, [&](const Order& order) { return objection(state, {nation, order}).has_value(); });
  return orders;
}

bool is_foe(const State& state, NationId nation, NationId other) {
  return other != nation && !at_peace(state, nation, other);
}

bool is_relievable(const State& state, NationId nation, NationId besieger) {
  const Siege* siege = siege_by(state, besieger);
  return siege != nullptr && may_relieve(state, nation, *siege);
}

void add_attacks_in(const State& state, NationId nation, PlaceId place, std::vector<Order>& orders) {
  for (const NationId foe : state.powers.ids()) {
    const bool present = state[foe].playing && state[foe].army.at == place;
    const bool land = may_take(state, nation, foe, place, false);
    const bool capital = may_take(state, nation, foe, place, true);
    if (!(present || land || capital) || !is_foe(state, nation, foe)) continue;
    // The shortest sentence that means it: the country's own nation need not be named.
    const bool plain = state.nation(foe).home == place && siege_by(state, nation) == nullptr;
    if (land) {
      orders.push_back({.verb = Verb::attack,
                        .to = place,
                        .other = plain ? std::nullopt : std::optional(foe),
                        .prize = plain ? Prize::unsaid : Prize::territory});
    }
    if (capital) orders.push_back({.verb = Verb::attack, .to = place, .prize = Prize::capital});
    const Duty duty = state[foe].round.duty;
    if (present && (is_relievable(state, nation, foe) ||
                    (!land && !capital && duty != Duty::battle && duty != Duty::supporting)))
      orders.push_back({.verb = Verb::attack_army, .other = foe});
  }
}

std::string assault_note(const State& state, const Deed& deed) {
  const Assault assault = assault_of(state, deed);
  const int ours = strength_of(state[deed.nation].army);
  const int theirs = strength_of(state[assault.foe].army);
  const bool relief = assault.kind == Assault::Kind::relief;
  std::vector<std::string> notes;
  if (assault.kind == Assault::Kind::card) {
    notes.push_back(shows_black_joker(state, deed.nation) ? "siege 100%, by the black joker"
                                                          : "siege " + percent(siege_odds(0, false)));
  }
  if (assault.kind != Assault::Kind::card)
    notes.push_back(fmt::format("{} {}", relief ? "relieves" : "in", state.name(assault.at)));
  notes.push_back(is_unopposed(state, assault)
                      ? "its army cannot come"
                      : fmt::format("battle {} v {}, {}", ours, theirs,
                                    percent(battle_odds(state, deed.nation, assault))));
  std::ranges::copy(hazards_of(state, deed.nation, assault.route), std::back_inserter(notes));
  return fmt::format("{}", fmt::join(notes, "; "));
}

std::string reaction_note(const State& state, const Deed& deed) {
  const NationId attacker = *decision_for(state, deed).other;
  const int ours = strength_of(state[deed.nation].army);
  const int theirs = strength_of(state[attacker].army);
  const Verb verb = deed.order.verb;
  std::vector<std::string> notes{
      verb == Verb::give_battle
          ? fmt::format("{} v {}, {} to hold if rolled", ours, theirs, percent(1 - dice_odds(theirs, ours)))
          : fmt::format("{} {}", state.name(attacker),
                        siege_words(state, attacker, siege_by(state, attacker)->seasons,
                                    verb == Verb::support_siege))};
  if (verb == Verb::support_siege) notes.emplace_back("half the army falls with the city");
  if (verb != Verb::take_siege)
    std::ranges::copy(
        hazards_of(state, deed.nation, *way_to_defend(state, deed.nation, state[attacker].army.at)),
        std::back_inserter(notes));
  return fmt::format("{}", fmt::join(notes, "; "));
}

std::string supply_note(const State& state, NationId nation) {
  const int gain = std::min(supply_of(state, nation), full_army - state[nation].army.elements);
  const Supply line = supply_line(state, nation);
  if (gain == 0) return "at full strength";
  if (line == Supply::cut) return "cut off, so it gains nothing";
  return fmt::format("gains {}{}", counted(gain, "element"),
                     line == Supply::by_sea ? " by sea, storm 17%" : "");
}

}  // namespace

std::vector<Order> attacks_open(const State& state, NationId nation) {
  std::vector<Order> orders;
  if (strength_of(state[nation].army) == 1) return orders;
  for (const PlaceId place : state.pack->places.ids()) {
    if (find_route(state, nation, {place})) add_attacks_in(state, nation, place, orders);
  }
  // Holding is how a siege goes on.
  if (siege_by(state, nation) != nullptr)
    std::erase_if(orders, [&](const Order& order) { return assault_of(state, {nation, order}).goes_on; });
  return orders;
}

std::vector<Order> moves_open(const State& state, NationId nation) {
  std::vector<Order> orders{{.verb = Verb::hold}};
  if (objection(state, {nation, orders.front()})) return {};
  if (siege_by(state, nation) != nullptr) orders.push_back({.verb = Verb::lift_siege});
  orders.push_back({.verb = Verb::go_defensive});
  std::ranges::copy(attacks_open(state, nation), std::back_inserter(orders));
  for (const PlaceId place : within_reach(state, nation)) orders.push_back({.verb = Verb::move, .to = place});
  return lawful(state, nation, std::move(orders));
}

std::vector<Order> answers_to(const State& state, const Decision& decision) {
  if (decision.ask == Ask::move) return moves_open(state, decision.nation);
  std::vector<Order> orders;
  for (const NationId vassal :
       decision.ask == Ask::swap ? swappable(state, decision.nation) : std::vector<NationId>{})
    orders.push_back({.verb = Verb::swap, .other = vassal});
  for (std::size_t number = 0; number < verb_ids().size(); ++number) {
    const auto verb = static_cast<Verb>(number);
    if (facts_of(verb).answers != decision.ask || verb == Verb::swap || verb == Verb::report) continue;
    // Going without makes sense only where supplies could bring a storm.
    if (verb == Verb::go_without && (supply_line(state, decision.nation) != Supply::by_sea ||
                                     state[decision.nation].army.elements == full_army))
      continue;
    orders.push_back({.verb = verb, .other = decision.other});
  }
  return lawful(state, decision.nation, std::move(orders));
}

std::vector<Order> treacheries_open(const State& state, NationId nation) {
  if (state[nation].round.card != black_joker) return {};
  std::vector<Order> orders{{.verb = Verb::open_gates}};
  for (const auto& entry : state.relations) {
    const auto [one, other] = entry.first;
    if (one == nation || other == nation) {
      orders.push_back({.verb = Verb::betray, .other = one == nation ? other : one});
    } else {
      orders.push_back({.verb = Verb::betray, .other = one, .third = other});
    }
  }
  return lawful(state, nation, std::move(orders));
}

std::vector<Order> commands_open(const State& state, NationId overlord) {
  std::vector<Order> orders;
  for (const NationId vassal : vassals_of(state, overlord)) {
    if (state[vassal].round.moved) continue;
    orders.push_back({.verb = Verb::levy, .other = vassal});
    for (Order order : attacks_open(state, vassal)) {
      order.verb = Verb::command;
      order.third = vassal;
      orders.push_back(std::move(order));
    }
  }
  return lawful(state, overlord, std::move(orders));
}

std::string note_on(const State& state, const Deed& deed) {
  const NationId nation = deed.nation;
  const Siege* siege = siege_by(state, nation);
  switch (deed.order.verb) {
    using enum Verb;
    case move: return fmt::format("{}", fmt::join(hazards_of(state, nation, march_of(state, deed)), "; "));
    case attack:
    case attack_army:
    case relieve: return assault_note(state, deed);
    case command: return assault_note(state, commanded(deed));
    case hold:
      return siege == nullptr ? ""
                              : "the siege goes on, and " + siege_words(state, nation, siege->seasons, false);
    case go_defensive: {
      std::vector<std::string> notes = hazards_of(state, nation, way_home(state, deed));
      notes.insert(notes.begin(),
                   state[nation].army.elements < full_army ? "at home, +1 element" : "at home");
      return fmt::format("{}", fmt::join(notes, "; "));
    }
    case give_battle:
    case support_siege:
    case take_siege: return reaction_note(state, deed);
    case levy:
      return decision_of(state, nation, Ask::levy, deed.order.other) == nullptr
                 ? "it holds, and sends one to any battle of its overlord's"
                 : counted(contingent_size(state,
                                           *decision_of(state, nation, Ask::levy, deed.order.other)->other),
                           "element");
    case send_contingent: return counted(contingent_size(state, nation), "element");
    case roll: {
      const Battle& battle = *battle_of(state, nation);
      if (battle.prestige) return "calls it off";
      return fmt::format("{} wins {} of the time", state.name(battle.attacker),
                         percent(dice_odds(side_strength(state, battle, battle.attacker),
                                           side_strength(state, battle, battle.defender))));
    }
    case resupply: return supply_note(state, nation) + (siege == nullptr ? "" : "; the siege ends");
    case keep_siege: return supply_note(state, nation) + "; then the siege costs 1";
    case go_without: return "no storm, and no elements";
    case open_gates:
      return "the black joker takes " + prize_name(state, state[nation].army.at, siege->capital);
    case betray: return "plays the black joker";
    default: return "";
  }
}

}  // namespace cursus::rome_expands
