#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/phases/merges.hpp"
#include "games/map_campaign/phases/sieges.hpp"
#include "games/map_campaign/rules/marching.hpp"
#include "games/map_campaign/rules/odds.hpp"
#include "games/map_campaign/rules/rosters.hpp"
#include "games/map_campaign/rules/routes.hpp"
#include "games/map_campaign/sheet/encounter.hpp"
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

  /// The force, and the allied armies that would follow it there on foot.
  [[nodiscard]] std::vector<Arrival> column_of(const Force& force, int cu, bool on_foot) const {
    std::vector<Arrival> column{{&force, cu}};
    for (const Force* junior : on_foot ? followers_of(c.turn, force) : std::vector<Force*>{}) {
      if (!why_held_back(c.turn, *junior)) column.push_back({junior, junior->cu});
    }
    return column;
  }

  /// The sheet's other forces that are ordered to the same place.
  [[nodiscard]] std::vector<Arrival> others_bound_for(PlaceId to, const Force& first) const {
    std::vector<Arrival> others;
    const auto add = [&](const ForceRef& ref, const Share& share, const Force* fleet) {
      const Force* force = find_force(c.state, ref);
      if (force == nullptr || force == &first || force->at == to) return;
      const int cu = share.cu && !share.implied ? *share.cu : force->cu - share.leave.value_or(0);
      const int most = fleet == nullptr ? force->cu : std::min(force->cu, fleet->cu);
      std::ranges::copy(column_of(*force, std::clamp(cu, 1, most), fleet == nullptr),
                        std::back_inserter(others));
    };
    for (const Entry& entry : c.turn.entries) {
      if (entry.faction != c.faction || !applies(c.state, entry) || !goes_to(entry, to)) continue;
      if (const auto* march = std::get_if<March>(&entry.order.deed)) add(march->force, march->share, nullptr);
      if (const auto* trip = std::get_if<Transport>(&entry.order.deed))
        add(trip->cargo, trip->share, find_force(c.state, trip->fleet));
    }
    return others;
  }

  /// Whether an order would take a force there. It may not have been checked yet.
  [[nodiscard]] bool goes_to(const Entry& entry, PlaceId to) const {
    const auto is_legal = [&](auto order) {
      try {
        Check trial{.turn = c.turn, .faction = c.faction};
        check(trial, order);
        return true;
      } catch (const Refusal&) {
        return false;
      }
    };
    if (const auto* march = std::get_if<March>(&entry.order.deed)) return march->to == to && is_legal(*march);
    const auto* trip = std::get_if<Transport>(&entry.order.deed);
    return trip != nullptr && trip->to == to && is_legal(*trip);
  }

  [[nodiscard]] std::string names_of(const std::vector<Arrival>& arrivals, std::size_t from) const {
    std::vector<std::string> names;
    for (std::size_t i = from; i < arrivals.size(); ++i) names.push_back(c.name(*arrivals[i].force));
    return listed(names);
  }

  [[nodiscard]] std::string_view at_once(const Encounter& encounter) const {
    return encounter.overrun && !c.state.options.dice_battles
               ? " That is an overrun, which is rolled at once."
               : "";
  }

  /// The fight that waits there, if the enemy stays and dice decide.
  [[nodiscard]] std::string opposition(const Force& force, PlaceId to, int cu, bool on_foot) const {
    std::vector<Arrival> arrivals = column_of(force, cu, on_foot);
    std::string text;
    if (arrivals.size() > 1) {
      text = fmt::format(
          " {} follows, unless it is given an order of its own, or this is an attack and its player sends "
          "nothing.",
          names_of(arrivals, 1));
    }
    const std::optional<Encounter> alone = encounter_in(c, to, arrivals);
    if (!alone) return text;
    text += fmt::format(" {} has {} CU there{}; by dice you would win {} of such battles.{}",
                        c.name(alone->enemy), alone->enemy_cu, alone->enemy_militia ? ", and militia" : "",
                        percent(alone->chance), at_once(*alone));
    if (alone->support + alone->enemy_support > 0)
      text += fmt::format(" That counts {} points of support for you, and {} for the enemy.", alone->support,
                          alone->enemy_support);
    const std::size_t own_column = arrivals.size();
    std::ranges::copy(others_bound_for(to, force), std::back_inserter(arrivals));
    const auto together = arrivals.size() > own_column ? encounter_in(c, to, arrivals) : std::nullopt;
    if (!together) return text;
    return text + fmt::format(" With {} there too, you would win {}.{}", names_of(arrivals, own_column),
                              percent(together->chance), alone->overrun ? "" : at_once(*together));
  }

  [[nodiscard]] std::string blockade_of(const Force& fleet) const {
    const Force* enemy = hostile_force_in(c.state, fleet.at, fleet.faction);
    if (enemy == nullptr) return "";
    const std::optional<Encounter> fight = encounter_in(c, fleet.at, {{&fleet, fleet.cu}});
    if (fight && fight->overrun && fight->outnumbers) {
      return fmt::format(
          " {} is in the same sea. That is an overrun, and the transport goes ahead if you win it ({}).",
          c.name(*enemy), percent(fight->chance));
    }
    return fmt::format(" {} is in the same sea, and a fleet that has to fight carries nothing.",
                       c.name(*enemy));
  }

  [[nodiscard]] std::string by_way_of(const Force& force, PlaceId to) const {
    const auto via = route_of(c.pack, c.state, force, to);
    return via && !via->empty() ? ", by way of " + place_names(c.pack, *via) : "";
  }

  [[nodiscard]] std::string capture_of(const Force& force, PlaceId place) const {
    if (c.pack[place].is_sea || friendly_land(c.state, force.faction, place) ||
        !falls_on_entry(c.state, place))
      return "";
    return fmt::format(" It takes {} as soon as it holds it unopposed.", c.name(place));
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
    return fmt::format(
        "{} {} {} with {} CU{}{}{}{}{}{}", c.name(force), order.attack ? "attacks" : "moves to",
        c.name(order.to), cu, crosses_bridge(c.pack, force.at, order.to) ? ", over the land bridge" : "",
        by_way_of(force, order.to), those_who_stay(force, order.share), march_test(force, order.to),
        opposition(force, order.to, cu, true), capture_of(force, order.to));
  }

  std::string operator()(const Transport& order) const {
    const Force& fleet = c.force(order.fleet);
    const Force& cargo = c.force(order.cargo);
    const int cu = order.share.cu.value_or(cargo.cu);
    std::string text =
        fmt::format("{} transports {} with {} CU from {} to {}{}{}{}{}", c.name(fleet), c.name(cargo), cu,
                    c.name(cargo.at), c.name(order.to), order.attack ? ", as an attack" : "",
                    those_who_stay(cargo, order.share), needs(sailing_test(c.turn, fleet)),
                    opposition(cargo, order.to, cu, false));
    if (hostile_force_in(c.state, order.to, cargo.faction) != nullptr)
      text += " A beaten landing force is destroyed.";
    text += capture_of(cargo, order.to) + blockade_of(fleet);
    if (fleet.faction != cargo.faction) {
      text += fmt::format(" {} must order it too.",
                          c.name(fleet.faction == c.faction ? cargo.faction : fleet.faction));
    }
    return text;
  }

  std::string operator()(const Hold& order) const {
    return fmt::format("{} holds in {}.", c.name(order.force), c.name(c.force(order.force).at));
  }

  /// The sheet's forces that roll together with this one, itself included, and the allies that follow them.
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
    for (const Force* senior : std::vector(forces)) {
      for (const Force* junior : followers_of(c.turn, *senior)) {
        if (!friendly_land(c.state, junior->faction, force.at) && !why_held_back(c.turn, *junior))
          forces.push_back(junior);
      }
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
    if (falls_on_entry(c.state, force.at)) return (*this)(Hold{order.force}) + capture_of(force, force.at);
    if (c.turn.pending.fallen_strongholds.contains(force.at)) {
      return fmt::format(
          "{} besieges {} {}. Your card should bring the stronghold down, and subjugation starts next "
          "season.",
          c.name(force), c.name(force.at), who);
    }
    if (const int level = c.state[force.at].stronghold; level > 0) {
      // An ally's siege train is its secret.
      const auto has_train = [&](const Force* fellow) {
        return fellow->faction == c.faction && fellow->siege_train;
      };
      const int score =
          std::ranges::any_of(fellows, has_train) ? figures.siege_train_hit_on : figures.siege_hit_on;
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
    const Force& force = c.force(order.force);
    const std::optional<PlaceId> back =
        destination_of(c.turn, force) && !force.engaged ? force.at : force.came_from;
    if (order.to != back && !is_haven(c.pack, c.state, c.faction, order.to)) {
      return fmt::format(
          "If beaten, {} retreats to {} only if it can go neither back the way it came nor to {}.",
          c.name(force), c.name(order.to),
          force.kind == ForceKind::fleet ? "a friendly coast" : "friendly land");
    }
    return fmt::format("If beaten, {} retreats to {}, provided that way is open.", c.name(order.force),
                       c.name(order.to));
  }
};

}  // namespace

std::string read_back_field_order(const Check& c, const Deed& deed) {
  return words_for_deed<March, Retreat>(FieldReading{c}, deed);
}

}  // namespace cursus::map_campaign
