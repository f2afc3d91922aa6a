#include "games/map_campaign/phases/sieges.hpp"
#include "games/map_campaign/rules/marching.hpp"
#include "games/map_campaign/rules/odds.hpp"
#include "games/map_campaign/rules/rosters.hpp"
#include "games/map_campaign/sheet/read_back.hpp"

// The read-backs of a season's orders to forces.
namespace cursus::map_campaign {
namespace {

struct FieldReading {
  const Check& c;

  static std::string needs(Test test) {
    return fmt::format(" Needs {} or less ({}).", test.need, percent(chance_at_most(test.need)));
  }

  [[nodiscard]] std::string those_who_stay(const Force& force, const Share& share) const {
    const int stay = force.cu - share.cu.value_or(force.cu);
    if (stay == 0) return ".";
    std::vector<std::string> named;
    named.reserve(share.leave_units.size());
    for (const Pick& pick : share.leave_units)
      named.push_back(pick.count == 1 ? pick.unit : fmt::format("{} {}", pick.count, pick.unit));
    return fmt::format("; {} CU {} in {}{}{}.", stay, stay == 1 ? "stays" : "stay", c.name(force.at),
                       force.kind == ForceKind::fleet ? " as a new fleet" : "",
                       named.empty() ? "" : ", with " + listed(named));
  }

  /// The fight that waits there, if the enemy stays and dice decide.
  [[nodiscard]] std::string opposition(FactionId faction, PlaceId to, int cu) const {
    const Force* enemy = hostile_force_in(c.state, to, faction);
    if (enemy == nullptr) return "";
    const Figures& figures = c.pack.figures;
    int ours = cu;
    int theirs = 0;
    for (const Force* force : forces_at(c.state, to)) {
      if (friendly(c.state, faction, force->faction)) ours += force->cu;
      if (!friendly(c.state, faction, force->faction) && friendly(c.state, enemy->faction, force->faction))
        theirs += force->cu;
    }
    const int most = c.pack[to].is_sea ? most_cu_in_one_order : figures.side_most_cu;
    const bool we_defend = c.state[to].owner == faction;
    const bool they_hold = c.state[to].owner == enemy->faction;
    const int our_dice = std::min(ours, most) + (we_defend ? figures.militia_cu : 0);
    const int their_dice = std::min(theirs, most) + (they_hold ? figures.militia_cu : 0);
    const double chance = we_defend ? 1 - chance_to_win(figures, their_dice, our_dice)
                                    : chance_to_win(figures, our_dice, their_dice);
    return fmt::format(" {} has {} CU there{}; by dice you would win {} of such battles.",
                       c.name(enemy->faction), theirs,
                       they_hold && figures.militia_cu > 0 ? ", and militia" : "", percent(chance));
  }

  [[nodiscard]] std::string march_test(const Force& force, PlaceId to) const {
    if (force.kind == ForceKind::fleet) return needs(sailing_test(c.turn, force));
    const std::string test =
        contains(c.turn.pending.forced_marches, &force)
            ? " Needs no roll (100%)."
            : needs(activation_test(c.pack, force, to, is_attack(c.state, force.faction, to)));
    return test + (c.pack[to].mountain ? " The mountains cost an attrition roll." : "");
  }

  std::string operator()(const March& order) const {
    const Force& force = c.force(order.force);
    const int cu = order.share.cu.value_or(force.cu);
    return fmt::format("{} {} {} with {} CU{}{}{}{}", c.name(force), order.attack ? "attacks" : "moves to",
                       c.name(order.to), cu,
                       crosses_bridge(c.pack, force.at, order.to) ? ", over the land bridge" : "",
                       those_who_stay(force, order.share), march_test(force, order.to),
                       opposition(force.faction, order.to, cu));
  }

  std::string operator()(const Transport& order) const {
    const Force& fleet = c.force(order.fleet);
    const Force& cargo = c.force(order.cargo);
    const int cu = order.share.cu.value_or(cargo.cu);
    std::string text =
        fmt::format("{} transports {} with {} CU from {} to {}{}{}{}{}", c.name(fleet), c.name(cargo), cu,
                    c.name(cargo.at), c.name(order.to), order.attack ? ", as an attack" : "",
                    those_who_stay(cargo, order.share), needs(sailing_test(c.turn, fleet)),
                    opposition(cargo.faction, order.to, cu));
    if (hostile_force_in(c.state, order.to, cargo.faction) != nullptr)
      text += " A beaten landing force is destroyed.";
    if (const Force* enemy = hostile_force_in(c.state, fleet.at, fleet.faction)) {
      text += fmt::format(" {} is in the same sea, and a fleet that has to fight carries nothing.",
                          c.name(*enemy));
    }
    if (fleet.faction != cargo.faction) {
      text += fmt::format(" {} must order it too.",
                          c.name(fleet.faction == c.faction ? cargo.faction : fleet.faction));
    }
    return text;
  }

  std::string operator()(const Hold& order) const {
    return fmt::format("{} holds in {}.", c.name(order.force), c.name(c.force(order.force).at));
  }

  /// The sheet's forces that roll together with this one, itself included.
  [[nodiscard]] std::vector<const Force*> fellow_besiegers(const Force& force, const Besiege& order) const {
    std::vector<const Force*> forces{&force};
    for (const Entry& entry : c.turn.entries) {
      const auto* other = std::get_if<Besiege>(&entry.order.deed);
      if (other == nullptr || entry.struck || other->support != order.support || !applies(c.state, entry))
        continue;
      const Force* fellow = find_force(c.state, other->force);
      const bool joins = fellow != nullptr && fellow->faction == c.faction && fellow->at == force.at &&
                         other->place.value_or(force.at) == force.at;
      if (joins && !contains(forces, fellow)) forces.push_back(fellow);
    }
    return forces;
  }

  std::string operator()(const Besiege& order) const {
    const Force& force = c.force(order.force);
    const Figures& figures = c.pack.figures;
    const std::vector<const Force*> fellows = fellow_besiegers(force, order);
    const int dice = cu_of(fellows);
    const std::string who =
        fmt::format("with {} CU{}{}", force.cu, dice > force.cu ? fmt::format(", {} in all", dice) : "",
                    order.support ? ", in support of " + c.name(*order.support) : "");
    const FactionId leader = order.support.value_or(c.faction);
    if (c.turn.pending.fallen_strongholds.contains(force.at)) {
      return fmt::format(
          "{} besieges {} {}. Your card should bring the stronghold down, and subjugation starts next "
          "season.",
          c.name(force), c.name(force.at), who);
    }
    if (const int level = c.state[force.at].stronghold; level > 0) {
      const int score = std::ranges::any_of(fellows, &Force::siege_train) ? figures.siege_train_hit_on
                                                                          : figures.siege_hit_on;
      const int hits = siege_hits_needed(c.state, force.at, leader);
      return fmt::format("{} besieges the level {} stronghold of {} {}. Needs {} on {}+ to {} it ({}).",
                         c.name(force), level, c.name(force.at), who, counted(hits, "hit"), score,
                         c.state.options.siege_points || level == 1 ? "take" : "lower",
                         percent(chance_of_hits(dice, score, hits)));
    }
    const int hits = subjugation_points_needed(c.state, force.at, leader);
    return fmt::format("{} subjugates {} {}. Needs {} on {}+ to take it this season ({}).", c.name(force),
                       c.name(force.at), who, counted(hits, "hit"), figures.subjugate_on,
                       percent(chance_of_hits(dice, figures.subjugate_on, hits)));
  }

  std::string operator()(const Fortify& order) const {
    const Force& force = c.force(order.force);
    const int cu = order.cu.value_or(0);
    return fmt::format("{} fortifies {} with {} CU, which raises its stronghold to level {}.{}",
                       c.name(force), c.name(force.at), cu,
                       c.state[force.at].stronghold + cu / c.traits().cu_to_fortify,
                       cu == force.cu ? " That is all of it." : "");
  }

  std::string operator()(const Recruit& order) const {
    const Force& force = c.force(order.force);
    const int cu = order.cu.value_or(0);
    return fmt::format("{} recruits {} CU in {}: {}.", c.name(force), cu, c.name(force.at),
                       describe_purchase(c.pack, purchase_for(c.pack, c.state, force, cu, order.units),
                                         order.units.empty() ? 0 : cu));
  }

  std::string operator()(const Merge& order) const {
    const Force& force = c.force(order.force);
    const Force& into = c.force(order.into);
    if (into.faction != c.faction) {
      return fmt::format(
          "{} merges with {}, if {} orders it too. The larger leads, and the other follows it unless given "
          "an order of its own.",
          c.name(force), c.name(into), c.name(into.faction));
    }
    const bool marches = force.at != into.at && !destination_of(c.turn, into);
    std::string text;
    if (force.kind == into.kind) {
      text = fmt::format("{} joins {} in {}, making {} CU.", c.name(force), c.name(into), c.name(into.at),
                         force.cu + into.cu);
    } else {
      const Force& army = force.kind == ForceKind::army ? force : into;
      text = fmt::format("{} picks up {} CU of {}, making {}.", c.name(army), order.cu.value_or(0),
                         c.name(&army == &force ? into : force), army.cu + order.cu.value_or(0));
    }
    if (force.general && into.general) {
      text += fmt::format(" The general of {} {}.", c.name(order.takes_command ? into : force),
                          order.as_leader ? "stays as a leader" : "goes home to wait for a new army");
    }
    return marches
               ? fmt::format("{} First {} moves there.{}", text, c.name(force), march_test(force, into.at))
               : text;
  }

  std::string operator()(const Split& order) const {
    return fmt::format("{} CU of {} become a new fleet in {}.", order.cu, c.name(order.force),
                       c.name(c.force(order.force).at));
  }

  std::string operator()(const Evade& order) const {
    return fmt::format("{} tries to evade any hostile fleet this season.{}", c.name(order.force),
                       needs(sailing_test(c.turn, c.force(order.force))));
  }

  std::string operator()(const Retreat& order) const {
    return fmt::format("If beaten, {} retreats to {}, provided that way is open.", c.name(order.force),
                       c.name(order.to));
  }
};

}  // namespace

std::string read_back_field_order(const Check& c, const Deed& deed) {
  return words_for_deed<March, Retreat>(FieldReading{c}, deed);
}

}  // namespace cursus::map_campaign
