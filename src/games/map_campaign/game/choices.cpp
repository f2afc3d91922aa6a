#include "games/map_campaign/game/board.hpp"
#include "games/map_campaign/phases/sieges.hpp"
#include "games/map_campaign/rules/check.hpp"
#include "games/map_campaign/rules/marching.hpp"
#include "games/map_campaign/rules/routes.hpp"

namespace cursus::map_campaign {
namespace {

using Offers = std::vector<Choices::Choice>;

/// Proposes every plain order, and keeps those that a sheet's checks admit.
class Chooser {
 public:
  Chooser(const Pack& pack, State state, FactionId faction)
      : pack_(pack), rehearsal_(pack, std::move(state)), faction_(faction) {}

  Choices all() {
    const bool council = state_.season() == Season::council;
    Choices choices;
    for (const Force* force : forces_of(state_, faction_)) {
      Offers& offers = choices.pieces[force_id(pack_, force->ref())];
      if (council) {
        offer_upkeep(offers, *force);
        if (!pack_[force->at].is_sea) offer_works(offers, force->at);
        continue;
      }
      offer_staying(offers, *force);
      offer_marches(offers, *force);
      offer_crossings(offers, *force);
    }
    if (!council) return choices;
    for (const PlaceId place : territories_of(state_, faction_))
      offer_works(choices.places[pack_[place].id], place);
    return choices;
  }

 private:
  void offer(Offers& offers, Deed deed, Choices::Choice choice) {
    Entry entry{.faction = faction_, .order = {.deed = std::move(deed)}};
    rehearsal_.turn.pending.ordered.clear();
    if (!admit(rehearsal_.turn, entry)) return;
    choice.sentence = sentence_for({pack_, state_, faction_}, entry.order);
    choice.reading = std::move(entry.verdict);
    offers.push_back(std::move(choice));
  }

  [[nodiscard]] std::string name(const Force& force) const { return force_name(pack_, force.ref()); }

  static int most_left_by(const Force& force) {
    return force.kind == ForceKind::army ? std::min(force.cu - 1, 2) : 0;
  }
  static Share leaving(int cu) { return cu > 0 ? Share{.leave = cu} : Share{}; }

  void offer_staying(Offers& offers, const Force& force) {
    const ForceRef ref = force.ref();
    const int level = pack_[faction_].traits.cu_to_fortify;
    offer(offers, Hold{ref}, {"Hold"});
    if (!falls_on_entry(state_, force.at))
      offer(offers, Besiege{ref}, {state_[force.at].stronghold > 0 ? "Besiege" : "Subjugate"});
    for (int cu = 1; cu <= std::min(pack_[faction_].traits.recruits_a_season, 3); ++cu)
      offer(offers, Recruit{.force = ref, .cu = cu}, {fmt::format("Recruit {} CU", cu)});
    if (level > 0) offer(offers, Fortify{.force = ref, .cu = level}, {"Fortify"});
    for (const Force* other : forces_at(state_, force.at)) {
      if (other->faction != faction_ || other->kind == ForceKind::garrison) continue;
      offer(offers, Merge{ref, other->ref()}, {"Join " + name(*other)});
    }
    if (force.kind == ForceKind::fleet) offer(offers, Hire{force.at, 1}, {"Hire a pirate"});
  }

  void offer_marches(Offers& offers, const Force& force) {
    for (const PlaceId to : reach_of(pack_, state_, force)) {
      const bool attack = force.kind != ForceKind::fleet && is_attack(state_, faction_, to);
      for (int cu = 0; cu <= most_left_by(force); ++cu) {
        offer(offers, March{.force = force.ref(), .to = to, .share = leaving(cu), .attack = attack},
              {.label = pack_[to].name, .to = pack_[to].id, .attack = attack, .leaves = cu});
      }
    }
  }

  /// Every trip on which `force` is the fleet or the cargo.
  void offer_crossings(Offers& offers, const Force& force) {
    const bool sails = force.kind == ForceKind::fleet;
    for (const Force* other : forces_of(state_, faction_)) {
      const Force& fleet = sails ? force : *other;
      const Force& cargo = sails ? *other : force;
      if (fleet.kind != ForceKind::fleet || !contains(pack_[fleet.at].land, cargo.at)) continue;
      for (const PlaceId to : pack_[fleet.at].land) {
        for (int cu = 0; cu <= most_left_by(cargo); ++cu) {
          // What the fleet cannot carry stays behind anyway.
          if (cu > 0 && cargo.cu - cu > fleet.cu) continue;
          offer(offers, Transport{.fleet = fleet.ref(), .cargo = cargo.ref(), .to = to, .share = leaving(cu)},
                {.label = fmt::format("{}, with {}", pack_[to].name, name(*other)),
                 .to = pack_[to].id,
                 .attack = is_attack(state_, faction_, to),
                 .by_sea = true,
                 .leaves = cu,
                 .with = force_id(pack_, other->ref())});
        }
      }
    }
  }

  void offer_upkeep(Offers& offers, const Force& force) {
    const ForceRef ref = force.ref();
    for (const int cu : {1, 2})
      offer(offers, Build{.force = ref, .cu = cu}, {fmt::format("Build {} CU", cu)});
    offer(offers, SiegeTrain{ref}, {"Buy a siege train"});
    offer(offers, Disband{.force = ref, .cu = 1}, {"Disband 1 CU"});
  }

  void offer_works(Offers& offers, PlaceId place) {
    offer(offers, Raise{.place = place, .cu = pack_.figures.new_army_least_cu}, {"Raise an army"});
    if (find_force(state_, garrison_ref(faction_, place)) == nullptr)
      offer(offers, Build{.place = place, .cu = 1}, {"Build a garrison"});
    offer(offers, Stronghold{place}, {"Build a stronghold"});
    offer(offers, Games{place}, {"Hold games"});
    if (place == pack_[faction_].homes.front()) offer(offers, Temple{}, {"Build a temple"});
  }

  const Pack& pack_;
  Rehearsal rehearsal_;
  const State& state_ = rehearsal_.state;
  FactionId faction_;
};

}  // namespace

Choices choices_of(const Pack& pack, const State& state, FactionId faction) {
  if (state.over || !in_play(state, faction)) return {};
  return Chooser(pack, state, faction).all();
}

}  // namespace cursus::map_campaign
