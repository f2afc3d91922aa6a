#include "games/map_campaign/reader/weighing/ranking.hpp"

#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/rules/marching.hpp"

namespace cursus::map_campaign::reader {
namespace {

struct Candidate {
  std::vector<Order> orders;
  int weight = 0;
  bool fits = false;      ///< it uses every name and number, and adds no target or amount
  bool inferred = false;  ///< the position chose its force, so it counts only if it is legal
};

class Ranker {
 public:
  Ranker(const Gist& gist, const Scene& scene, FactionId writer, LegalOrders& legal)
      : gist_(gist), pack_(scene.pack), state_(scene.state), writer_(writer), legal_(legal) {}

  Ranking run() {
    if (!gist_.cards.empty() || (gist_.has(cue::card) && gist_.has(cue::play | cue::discard))) {
      cards();
    } else {
      diplomacy();
      works();
      if (gist_.own.size() == 2) pairs();
      if (gist_.own.size() < 2) {
        for (const ForceRef& force : choices(0)) orders_for(force);
      }
    }
    std::ranges::stable_sort(all_, std::greater{},
                             [](const Candidate& one) { return one.weight * 2 + (one.fits ? 1 : 0); });
    Ranking ranking;
    for (const Candidate& one : all_) std::ranges::copy(one.orders, std::back_inserter(ranking.others));
    if (all_.empty() || gist_.misfit || gist_.has(cue::vague | cue::alternative)) return ranking;
    const int top = all_.front().weight;
    std::erase_if(all_, [&](const Candidate& one) { return one.weight < top || !one.fits; });
    const bool tied = all_.size() > 1;
    const bool spent = legal_.is_spent();
    std::erase_if(all_, [&](const Candidate& one) {
      return (one.inferred || tied) && (spent || !legal_.checked(one.orders.front()));
    });
    if (all_.size() == 1) ranking.best = all_.front().orders;
    return ranking;
  }

 private:
  // How strongly the words speak for a kind of order.
  static constexpr int hinted = 1;
  static constexpr int implied = 2;
  static constexpr int said = 3;
  static constexpr int named = 4;

  [[nodiscard]] bool has(Cues cues) const { return gist_.has(cues); }
  [[nodiscard]] bool council() const { return state_.season() == Season::council; }
  /// With no verb to go by, any strange word may be the verb.
  [[nodiscard]] bool terse() const { return gist_.unknown == 0 && !has(cue::verbs); }
  [[nodiscard]] bool only(Cues allowed) const { return !has(cue::verbs & ~allowed); }

  [[nodiscard]] std::vector<ForceRef> choices(std::size_t index) const {
    if (index < gist_.own.size()) return gist_.own[index];
    std::vector<ForceRef> all;
    for (const Force* force : forces_of(state_, writer_)) all.push_back(force->ref());
    return all;
  }

  void add(Deed deed, int weight, bool fits, bool inferred = false) {
    all_.push_back({{Order{std::move(deed)}}, weight, fits, inferred});
  }

  [[nodiscard]] std::vector<PlaceId> places_but(std::optional<PlaceId> here) const {
    std::vector<PlaceId> places = gist_.places;
    std::erase(places, here);
    // In "attacks Carthage in Numidia" the first is a faction.
    if (places.size() > 1) {
      std::erase_if(places, [&](PlaceId place) {
        return std::ranges::any_of(gist_.factions,
                                   [&](FactionId one) { return pack_[one].id == pack_[place].id; });
      });
    }
    return places;
  }

  [[nodiscard]] Share share_of(const Force* force) const {
    const bool whole = force != nullptr && gist_.cu == force->cu && gist_.leave;
    return {whole ? std::nullopt : gist_.cu, gist_.leave};
  }

  void merges(const ForceRef& ref, const Force* force, const std::vector<PlaceId>& away) {
    if (has(cue::merge | cue::absorb)) {
      for (const Force* other : forces_of(state_, writer_)) {
        if (other != force && (away.empty() || contains(away, other->at)))
          add(Merge{ref, other->ref()}, said, away.size() == 1 && !gist_.own.empty(), true);
      }
    }
  }

  void musters(const ForceRef& ref, std::optional<PlaceId> at, bool stays, bool inferred) {
    if (has(cue::recruit | cue::build) && !has(cue::goods))
      add(Recruit{ref, gist_.cu, gist_.units}, said,
          stays && !has(cue::goal) && (gist_.cu || has(cue::recruit) || gist_.unknown == 0), inferred);
    if (has(cue::fortify) || (has(cue::stronghold) && has(cue::build)))
      add(Fortify{ref, at, gist_.cu, gist_.levels}, named, stays && !has(cue::goal), inferred);
    if (has(cue::split) && gist_.cu) add(Split{ref, *gist_.cu}, said, stays, inferred);
  }

  void sieges(const ForceRef& ref, std::optional<PlaceId> at, const std::vector<PlaceId>& away, bool fits,
              bool inferred) {
    if (has(cue::siege)) {
      add(Besiege{ref, away.size() == 1 ? std::optional(away.front()) : at}, named, fits && away.size() < 2,
          inferred);
    } else if (has(cue::go_on | cue::take | cue::attack) && away.empty()) {
      const bool plain = has(cue::go_on) ? only(cue::go_on | cue::take | cue::attack | cue::keep | cue::hold)
                                         : at.has_value();
      if (legal_.checked({Besiege{ref}})) add(Besiege{ref, at}, said, fits && plain, inferred);
    }
  }

  void holds(const ForceRef& ref, bool fits, bool inferred) {
    if (has(cue::hold) && !gist_.own.empty())
      add(Hold{ref}, implied, fits && !gist_.rival && only(cue::hold | cue::keep | cue::go_on), inferred);
  }

  void orders_for(const ForceRef& ref) {
    const Force* force = find_force(state_, ref);
    const std::optional<PlaceId> here = force == nullptr ? std::nullopt : std::optional(force->at);
    const bool inferred = gist_.own.empty() || gist_.own.front().size() > 1;
    const bool placed = !gist_.from || gist_.from == here;
    const std::vector<PlaceId> away = places_but(here);
    if (gist_.own.empty() && !placed) return;
    if (council()) {
      if (!gist_.own.empty() || away.empty()) upkeep(ref, force, placed && away.empty(), inferred);
      return;
    }
    marches(ref, force, away, placed && !gist_.rp && gist_.units.empty(), inferred);
    if (gist_.own.empty() && !away.empty()) return;
    const bool stays = placed && away.empty();
    const bool whole = !gist_.cu || (force != nullptr && gist_.cu == force->cu);
    const std::optional<PlaceId> at = gist_.places.size() == 1 && stays ? here : std::nullopt;
    sieges(ref, at, away, placed && whole, inferred);
    musters(ref, at, stays, inferred);
    if (has(cue::evade) && away.empty()) add(Evade{ref}, said, stays, inferred);
    holds(ref, stays && whole, inferred);
    merges(ref, force, away);
    if (!gist_.own.empty() && !has(cue::deeds) && away.empty()) {
      for (const Deed& deed : {Deed(Besiege{ref}), Deed(Hold{ref}), Deed(Recruit{ref, gist_.cu})})
        add(deed, 0, false);
    }
  }

  void marches_to_offer(const ForceRef& ref, const Force* force) {
    for (const PlaceId to : neighbours_of(pack_, force->at)) {
      const bool theirs = state_[to].owner && contains(gist_.factions, *state_[to].owner);
      const bool likely = is_attack(state_, writer_, to) == has(cue::attack | cue::take);
      add(March{ref, to, share_of(force)}, theirs ? implied : likely ? hinted : 0, false);
    }
  }

  void shipments(const ForceRef& ref, const Force* force, PlaceId to, bool attack, bool exact) {
    for (const ForceRef& other : choices(2)) {
      if (other.kind == ForceKind::fleet && ref.kind != ForceKind::fleet)
        add(Transport{other, ref, to, share_of(force), attack}, said, exact && !gist_.own.empty(), true);
      if (ref.kind == ForceKind::fleet && other.kind != ForceKind::fleet)
        add(Transport{ref, other, to, share_of(nullptr), attack}, said, false);
    }
  }

  void marches(const ForceRef& ref, const Force* force, std::vector<PlaceId> away, bool fits, bool inferred) {
    const Force* quarry =
        gist_.rival && gist_.rival->size() == 1 ? find_force(state_, gist_.rival->front()) : nullptr;
    if (away.empty() && quarry != nullptr && has(cue::attack)) away = {quarry->at};
    if (away.empty() && has(cue::travel) && force != nullptr && !gist_.own.empty()) {
      marches_to_offer(ref, force);
    }
    const bool goes = has(cue::travel) || (has(cue::go_on) && gist_.directed);
    const bool plain = only(cue::travel | cue::go_on | cue::keep | cue::evade | cue::split) &&
                       !has(cue::retreat) && !(has(cue::goal) && gist_.cu) &&
                       (goes || (!gist_.own.empty() && (terse() || gist_.directed)));
    if (!goes && gist_.own.empty() && !terse()) return;
    for (const PlaceId to : away) {
      const bool exact = fits && plain && away.size() == 1;
      const bool attack = has(cue::attack | cue::take) && !pack_[to].is_sea;
      const bool shipped = has(cue::carry) && !pack_[to].is_sea;
      if (!shipped) add(March{ref, to, share_of(force), attack}, goes ? said : implied, exact, inferred);
      if (shipped) shipments(ref, force, to, attack, exact);
    }
  }

  /// A transport or a merge.
  void pairs() {
    const bool inferred = gist_.own[0].size() > 1 || gist_.own[1].size() > 1;
    for (const ForceRef& first : gist_.own[0]) {
      for (const ForceRef& second : gist_.own[1]) {
        const bool afloat = first.kind == ForceKind::fleet;
        if (afloat != (second.kind == ForceKind::fleet)) {
          transport(afloat ? first : second, afloat ? second : first, inferred);
        } else if (first != second && has(cue::merge | cue::absorb | cue::build | cue::take)) {
          const Force* host = find_force(state_, second);
          const Force* guest = find_force(state_, first);
          const bool together = host != nullptr && guest != nullptr && host->at == guest->at;
          const bool swaps = has(cue::absorb) || (together && second.kind == ForceKind::garrison);
          const bool fits = has(cue::merge | cue::absorb) && host != nullptr && guest != nullptr &&
                            std::ranges::all_of(
                                gist_.places, [&](PlaceId at) { return at == host->at || at == guest->at; });
          add(swaps ? Merge{second, first, gist_.cu} : Merge{first, second, gist_.cu}, named, fits, inferred);
        }
      }
    }
  }

  void transport(const ForceRef& fleet, const ForceRef& cargo, bool inferred) {
    const Force* force = find_force(state_, cargo);
    if (force == nullptr) return;
    std::vector<PlaceId> goals = places_but(force->at);
    std::erase_if(goals, [&](PlaceId place) { return pack_[place].is_sea; });
    const bool fits = goals.size() == 1 && only(cue::travel | cue::absorb) &&
                      (has(cue::verbs) || gist_.directed) &&
                      (!gist_.from || gist_.from == force->at || pack_[*gist_.from].is_sea);
    const Force* ships = find_force(state_, fleet);
    if (goals.empty() && ships != nullptr && has(cue::travel)) goals = pack_[ships->at].land;
    for (const PlaceId to : goals)
      add(Transport{fleet, cargo, to, share_of(force), has(cue::attack)}, named, fits, inferred);
  }

  /// What a council does to a force that is there already.
  void upkeep(const ForceRef& ref, const Force* force, bool fits, bool inferred) {
    const bool afloat = ref.kind == ForceKind::fleet;
    if (gist_.ships && !afloat) return;
    const bool known = !gist_.own.empty() || gist_.ships || !gist_.places.empty();
    if (has(cue::train)) return add(SiegeTrain{ref}, named, fits && known && buys(), inferred);
    if (has(cue::goods & ~cue::pirates)) return;
    const bool fewer = has(cue::disband | cue::discard);
    std::optional<int> cu = gist_.cu;
    if (has(cue::goal) && force != nullptr) {
      const int goal = cu.value_or(afloat || fewer ? force->cu : pack_.figures.army_most_cu);
      cu = fewer ? force->cu - goal : goal - force->cu;
      if (cu <= 0) return;
    }
    const int price = pack_[writer_].traits.new_cu;
    if (!cu && gist_.rp && price > 0 && *gist_.rp % price == 0 && !fewer) cu = *gist_.rp / price;
    if (fewer)
      return add(Disband{ref, cu, has(cue::pirates)}, said, fits && known && (cu || gist_.unknown == 0),
                 inferred);
    if (has(cue::pirates) || (!cu && gist_.units.empty() && !has(cue::build | cue::recruit))) return;
    const bool wanted = has(cue::build | cue::recruit | cue::give | cue::goal) ||
                        gist_.unknown <= (gist_.bare_number ? 0 : 1);
    const bool counted = cu || !gist_.units.empty();
    if (!known && !counted) return;
    add(Build{ref, std::nullopt, counted ? cu : 1, gist_.units}, implied,
        fits && known && counted && wanted && gist_.factions.size() <= gist_.places.size() &&
            only(cue::build | cue::recruit | cue::give | cue::move | cue::take | cue::fortify),
        inferred);
  }

  [[nodiscard]] bool buys() const {
    return has(cue::build | cue::recruit | cue::give | cue::play | cue::polite)
               ? !has(cue::disband | cue::discard)
               : only(cue::hold | cue::fortify | cue::attack | cue::take) && gist_.unknown <= 2;
  }

  template <class Make>
  void at_places(Make make, bool fits) {
    std::vector<PlaceId> places = gist_.places;
    if (places.size() > 1) places = places_but(std::nullopt);
    const Force* force =
        gist_.own.size() == 1 && gist_.own[0].size() == 1 ? find_force(state_, gist_.own[0][0]) : nullptr;
    if (places.empty() && force != nullptr) places = {force->at};
    Candidate all{.weight = named, .fits = fits && !gist_.rp};
    for (const PlaceId place : places) all.orders.push_back({make(place)});
    if (!places.empty()) return all_.push_back(std::move(all));
    for (const PlaceId place : territories_of(state_, writer_)) add(make(place), named, false);
  }

  void pirates() {
    for (const Force* fleet : forces_of(state_, writer_)) {
      if (fleet->kind == ForceKind::fleet && gist_.places.empty())
        add(Hire{fleet->at, gist_.cu.value_or(1)}, named,
            gist_.cu && !gist_.own.empty() && contains(gist_.own[0], fleet->ref()) && buys());
    }
    for (const PlaceId sea : gist_.places)
      add(Hire{sea, gist_.cu.value_or(1)}, named, gist_.cu && gist_.places.size() == 1 && buys());
  }

  /// What is bought for a place, and temples.
  void works() {
    const bool one_each = !gist_.cu || (gist_.bare_number &&
                                        gist_.cu == std::max<int>(1, static_cast<int>(gist_.places.size())));
    if (has(cue::pirates) && !has(cue::disband | cue::discard)) {
      pirates();
    }
    if (has(cue::temple)) {
      const int count = gist_.bare_number ? std::clamp(gist_.cu.value_or(1), 1, 10) : 1;
      all_.push_back({std::vector<Order>(static_cast<std::size_t>(count), Order{Temple{}}), named,
                      buys() && gist_.cu.value_or(count) == count && gist_.own.empty()});
    }
    if (has(cue::games)) at_places([](PlaceId place) { return Games{place}; }, buys() && one_each);
    if (!council()) return;
    if (has(cue::stronghold) || (has(cue::fortify) && !gist_.cu))
      at_places([](PlaceId place) { return Stronghold{place}; }, buys() && one_each);
    if (has(cue::new_army)) {
      const std::optional<int> cu = gist_.cu;
      at_places([&](PlaceId place) { return Raise{place, cu, !gist_.own.empty(), gist_.units}; },
                buys() && gist_.places.size() == 1);
    } else if (gist_.cu && gist_.own.empty() && gist_.places.size() == 1 &&
               !has(cue::goods & ~cue::new_fleet) && !has(cue::disband | cue::give | cue::goal) && buys()) {
      const PlaceId place = gist_.places.front();
      const bool occupied = std::ranges::any_of(
          forces_at(state_, place), [&](const Force* force) { return force->faction == writer_; });
      add(Build{std::nullopt, place, gist_.cu}, occupied && !has(cue::new_fleet) ? hinted : implied,
          (!gist_.bare_number || has(cue::build)) && (!gist_.ships || pack_[place].is_sea));
    }
  }

  void diplomacy() {
    if (gist_.factions.empty() || !gist_.own.empty() || has(cue::goods)) return;
    const std::optional<int> rp = gist_.rp || !gist_.bare_number ? gist_.rp : gist_.cu;
    if (rp || has(cue::give)) {
      const bool gives = has(cue::give | cue::move) || (gist_.rp && terse());
      for (const FactionId faction : gist_.factions)
        add(Give{faction, rp.value_or(1)}, named, rp && gives && gist_.factions.size() == 1 && !gist_.from);
      return;
    }
    const bool ends = has(cue::renounce | cue::disband | cue::discard);
    const bool renews = has(cue::keep | cue::go_on | cue::merge) && council();
    if (!ends && !renews && !has(cue::ally) && !(council() && !has(cue::verbs))) return;
    Candidate all{.weight = said,
                  .fits = (ends || has(cue::ally) || (renews && gist_.unknown == 0)) && !has(cue::attack)};
    for (const FactionId faction : gist_.factions)
      all.orders.push_back({ends ? Deed(Renounce{faction}) : Deed(Ally{faction})});
    all_.push_back(std::move(all));
  }

  void cards() {
    const bool known = !gist_.cards.empty();
    const std::vector<CardId>& cards = known ? gist_.cards : state_[writer_].hand;
    if (has(cue::discard | cue::disband)) {
      Candidate all{.weight = named, .fits = known && !has(cue::play)};
      for (const CardId card : cards) all.orders.push_back({Discard{card}});
      if (!cards.empty()) all_.push_back(std::move(all));
      return;
    }
    const bool aimed = !gist_.own.empty() || gist_.rival || !gist_.places.empty() || !gist_.factions.empty();
    const bool meant = has(cue::play) || (aimed ? gist_.unknown <= 2 : gist_.unknown == 0);
    for (const CardId card : cards) play(card, known && cards.size() == 1 && meant);
  }

  void play(CardId card, bool fits) {
    const Effect effect = pack_[card].effect;
    const std::size_t before = all_.size();
    switch (aim_of(effect)) {
      case Aim::nothing: return add(Play{card}, named, fits);
      case Aim::faction:
        for (const FactionId faction : gist_.factions)
          add(Play{.card = card, .faction = faction}, named, fits && gist_.factions.size() == 1);
        break;
      case Aim::territory:
      case Aim::sea:
        for (const ForceRef& ref :
             gist_.places.empty() && gist_.own.size() == 1 ? gist_.own[0] : std::vector<ForceRef>{}) {
          if (const Force* force = find_force(state_, ref))
            add(Play{.card = card, .place = force->at}, said, false);
        }
        for (const PlaceId place : places_but(std::nullopt))
          add(Play{.card = card, .place = place}, named, fits && places_but(std::nullopt).size() == 1);
        for (const ForceRef& ref :
             gist_.places.empty() ? gist_.rival.value_or(std::vector<ForceRef>{}) : std::vector<ForceRef>{}) {
          if (const Force* force = find_force(state_, ref))
            add(Play{.card = card, .place = force->at}, named, fits && gist_.rival->size() == 1);
        }
        break;
      case Aim::own_unit: return;
      case Aim::land_force:
      case Aim::army:
      case Aim::own_army: {
        const std::vector<ForceRef> targets = targets_of(effect);
        for (const ForceRef& force : targets)
          add(Play{.card = card, .force = force}, named, fits && targets.size() == 1);
        break;
      }
    }
    if (all_.size() > before) return;
    for (Order& order : legal_.nearest({Play{card}})) add(std::move(order.deed), hinted, false);
  }

  [[nodiscard]] std::vector<ForceRef> targets_of(Effect effect) const {
    const bool harms = harms_a_force(effect);
    if (!harms && !gist_.own.empty()) return gist_.own.back();
    const std::vector<PlaceId> places = places_but(std::nullopt);
    std::vector<ForceRef> targets;
    for (const Force& force : state_.forces) {
      const bool described =
          gist_.rival ? contains(*gist_.rival, force.ref())
                      : (!places.empty() || !gist_.factions.empty()) && (force.faction != writer_) == harms &&
                            (gist_.factions.empty() || contains(gist_.factions, force.faction));
      if (described && force.kind != ForceKind::fleet && (places.empty() || contains(places, force.at)))
        targets.push_back(force.ref());
    }
    return targets;
  }

  const Gist& gist_;
  const Pack& pack_;
  const State& state_;
  FactionId writer_;
  LegalOrders& legal_;
  std::vector<Candidate> all_;
};

}  // namespace

Ranking rank_orders(const Gist& gist, const Scene& scene, FactionId writer, LegalOrders& legal) {
  const bool mixed = gist.own.size() == 2 && !gist.own[0].empty() && !gist.own[1].empty() &&
                     (gist.own[0][0].kind == ForceKind::fleet) != (gist.own[1][0].kind == ForceKind::fleet);
  const bool together = gist.has(cue::merge | cue::absorb | cue::carry) || !gist.cards.empty() ||
                        (mixed && !gist.places.empty());
  if (gist.own.size() < 2 || together) return Ranker(gist, scene, writer, legal).run();
  // "Army 1 and Army 3 attack Illyria" is an order for each.
  Ranking all;
  bool clear = !gist.cu && !gist.leave;
  for (const std::vector<ForceRef>& force : gist.own) {
    Gist one = gist;
    one.own = {force};
    const Ranking ranking = Ranker(one, scene, writer, legal).run();
    clear = clear && !ranking.best.empty();
    std::ranges::copy(ranking.best, std::back_inserter(all.best));
    std::ranges::copy(ranking.others, std::back_inserter(all.others));
  }
  if (!clear) all.best.clear();
  return all;
}

}  // namespace cursus::map_campaign::reader
