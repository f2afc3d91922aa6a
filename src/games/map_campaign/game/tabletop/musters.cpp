#include "games/map_campaign/game/tabletop/musters.hpp"

#include "games/map_campaign/phases/builds.hpp"
#include "games/map_campaign/rules/rosters.hpp"

namespace cursus::map_campaign {
namespace {

struct LevyFinder {
  const Pack& pack;
  const State& state;
  FactionId faction;
  Trial trial{pack, state};
  std::vector<Levy> found;

  void offer(const auto& order, Levy levy) {
    levy.order = order;
    if (!trial.objection(faction, order)) found.push_back(std::move(levy));
  }

  /// A garrison has no limit, but a picker needs one.
  [[nodiscard]] int room_in(const Force& force) const {
    return pack.figures.army_most_cu - (force.kind == ForceKind::army ? force.cu : 0);
  }

  void for_force(const Force& force) {
    const std::string id = force_id(pack, force.ref());
    const std::string name = force_name(pack, force.ref());
    if (state.season() != Season::council) {
      offer(Recruit{.force = force.ref()},
            {.id = "recruit-" + id,
             .words = "Recruit",
             .title = "Recruit for " + name,
             .force = force,
             .listed_under = id,
             .most = std::min(room_in(force), pack[faction].traits.recruits_a_season)});
      return;
    }
    offer(Build{.force = force.ref()}, {.id = "build-" + id,
                                        .words = "Build more units",
                                        .title = "Build for " + name,
                                        .force = force,
                                        .listed_under = id,
                                        .most = room_in(force)});
    offer(Repick{.force = force.ref()},
          {.id = "repick-" + id,
           .words = "Pick its units again",
           .title = "Pick again for " + name,
           .force = {.faction = faction, .kind = force.kind, .number = force.number, .at = force.at},
           .listed_under = id,
           .least = force.cu,
           .most = force.cu,
           .general = force.general ? force.general->points : 0,
           .fills = true,
           .fixed = true});
  }

  void army_in(PlaceId place) {
    const std::string title = "Raise an army in " + pack[place].name;
    Levy levy{.id = "raise-" + pack[place].id,
              .words = title,
              .title = title,
              .force = new_army_in(pack, state, faction, place),
              .least = pack.figures.new_army_least_cu,
              .most = pack.figures.army_most_cu,
              .general = state[faction].spare_generals.empty() ? dearest_general(pack, faction) : 0,
              .fills = true};
    offer(Raise{.place = place}, levy);
    const Force* garrison = find_force(state, garrison_ref(faction, place));
    if (garrison == nullptr || garrison->cu >= levy.most) return;
    levy.id += "-with-garrison";
    levy.words = levy.title = title + ", taking in the garrison";
    levy.force.cu = levy.counted_in = garrison->cu;
    levy.force.units = garrison->units;
    levy.least = std::max(levy.least, garrison->cu + 1);
    offer(Raise{.place = place, .with_garrison = true}, levy);
  }

  void garrison_in(PlaceId place) {
    if (find_force(state, garrison_ref(faction, place)) != nullptr) return;
    const std::string title = "Build a garrison in " + pack[place].name;
    offer(Build{.place = place}, {.id = "build-" + pack[place].id,
                                  .words = title,
                                  .title = title,
                                  .force = {.faction = faction, .kind = ForceKind::garrison, .at = place},
                                  .most = pack.figures.army_most_cu});
  }
};

}  // namespace

std::vector<Levy> levies_of(const Pack& pack, const State& state, FactionId faction) {
  if (!gives_orders(state, faction) || !pack[faction].has_roster()) return {};
  LevyFinder finder{.pack = pack, .state = state, .faction = faction};
  for (const Force* force : forces_of(state, faction)) {
    if (force->kind != ForceKind::fleet) finder.for_force(*force);
  }
  if (state.season() == Season::council) {
    for (const PlaceId place : territories_of(state, faction)) finder.army_in(place);
    for (const PlaceId place : territories_of(state, faction)) finder.garrison_in(place);
  }
  return std::move(finder.found);
}

Json musters_of(const Pack& pack, const State& state, FactionId faction) {
  Json musters = Json::array();
  for (const Levy& levy : levies_of(pack, state, faction)) {
    musters.push_back({{"id", levy.id},
                       {"words", levy.words},
                       {"force", levy.listed_under.empty() ? Json() : Json(levy.listed_under)}});
  }
  return musters;
}

}  // namespace cursus::map_campaign
