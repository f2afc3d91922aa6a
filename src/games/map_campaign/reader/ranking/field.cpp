#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/ranking/candidates.hpp"
#include "games/map_campaign/rules/marching.hpp"
#include "games/map_campaign/rules/routes.hpp"

// What one force does in a season.
namespace cursus::map_campaign::reader {
namespace {

/// These go with any order of a force.
constexpr Cues with_a_force =
    Cue::go_on | Cue::keep | Cue::let | Cue::play | Cue::get | Cue::fight | Cue::support;
constexpr Cues staying = with_a_force | Cue::hold | Cue::vague;

class FieldOrders {
 public:
  FieldOrders(Proposals& proposals, const Actor& actor)
      : proposals_(proposals), gist_(proposals.gist), scene_(proposals.scene), actor_(actor) {}

  void propose() {
    march();
    siege();
    if (gist_.has(Cue::fortify) || (gist_.has(Cue::stronghold) && gist_.has(cues::buying | Cue::play)))
      fortify();
    if (gist_.has(Cue::recruit) || (gist_.has(Cue::build | Cue::get | Cue::more) && !gist_.has(cues::goods)))
      recruit();
    if (gist_.has(Cue::evade) && (actor_.ref.kind == ForceKind::fleet || !actor_.is_guess)) evade();
    if (gist_.has(Cue::split)) split();
    if (!actor_.named_by.empty()) hold();
  }

 private:
  /// At a council these can only be mistakes, and lose to its own orders.
  Candidate& add(int weight, Cues explains) {
    return add_for(proposals_, actor_, weight + (scene_.at_council() ? unlikely : 0), explains);
  }

  /// A guess at a force that is not where the words say is no reading at all.
  void give_staying(Candidate& candidate, Deed deed, std::optional<PlaceId> station, bool as_origin = true) {
    if (actor_.is_guess && station && station != actor_.place()) return proposals_.all.pop_back();
    if (actor_.force != nullptr) {
      for (const Item* size : gist_.amounts) {
        if (size->measure <= Measure::ships && size->count == actor_.force->cu) candidate.use(size);
      }
    }
    candidate.orders.push_back({.deed = std::move(deed), .from = as_origin ? station : std::nullopt});
  }

  [[nodiscard]] bool is_abroad() const {
    return actor_.force != nullptr && actor_.ref.kind != ForceKind::fleet &&
           !friendly_land(scene_.state, actor_.ref.faction, actor_.force->at);
  }

  [[nodiscard]] bool is_origin(const Item& place) const {
    // A retreat, or a later step of a route, may lead back to where the force stands now.
    const bool is_refuge = gist_.has(Cue::retreat | Cue::then) && place.role.has(Cue::to | Cue::take);
    return (place.place == actor_.place() && !is_refuge) || place.role.has(Cue::from | Cue::leaving) ||
           contains(actor_.named_by, &place);
  }

  /// The place that the words point at most plainly. One that is a faction too gives way to one that is not.
  [[nodiscard]] const Item* goal() const {
    const Item* best = nullptr;
    int most = 0;
    for (const Item* place : gist_.places) {
      if (is_origin(*place) || place->is_listed || place->role.has(Cue::by)) continue;
      const bool is_afloat = scene_.pack[place->place.value_or(PlaceId{})].is_sea;
      const int pointed = (place->role.has(Cue::to | cues::travel) ? 8 : 4) + (place->faction ? 0 : 1) +
                          (is_afloat == (actor_.ref.kind == ForceKind::fleet) ? 5 : 0) +
                          (borders(place->place) ? 5 : 0);
      if (pointed > most) best = place;
      most = std::max(most, pointed);
    }
    return best;
  }

  [[nodiscard]] bool borders(std::optional<PlaceId> place) const {
    if (actor_.force == nullptr || !place) return false;
    const Place& here = scene_.pack[actor_.force->at];
    if (here.is_sea) return contains(here.seas, *place);
    return contains(here.land, *place) || contains(here.bridges, *place);
  }

  std::optional<PlaceId> take_origin(Candidate& candidate, const Item* goal) const {
    std::optional<PlaceId> origin;
    for (const Item* place : gist_.places) {
      const bool is_stated =
          place->role.has(Cue::in) && (gist_.is_before_verb(*place) || gist_.has(Cue::leaving));
      if (place == goal || origin || !(is_origin(*place) || is_stated)) continue;
      origin = candidate.use(place)->place;
    }
    return origin;
  }

  void march() {
    const Item* to = goal();
    const bool goes = gist_.has(cues::travel | Cue::retreat);
    if (to == nullptr) return goes ? march_with_no_goal() : void();
    const bool is_directed = to->role.has(Cue::to);
    // With no verb to go by, a force and a place are a march unless much else is said.
    const bool is_plain = !gist_.has(Cue::hold) && !actor_.named_by.empty() &&
                          gist_.unknown <= (is_directed ? 6 : 3) &&
                          !to->role.has(Cue::sake | Cue::of | Cue::support | Cue::keep);
    if (!goes && !is_plain && !(gist_.has(Cue::leaving) && !actor_.named_by.empty())) return;
    const PlaceId place = to->place.value_or(PlaceId{});
    const bool is_afloat = actor_.ref.kind == ForceKind::fleet;
    if (!scene_.pack[place].is_sea && (gist_.has(Cue::sail) || gist_.has(Cue::carry)) &&
        !(borders(place) && to->role.has(Cue::to) && !gist_.has(Cue::sail) && !is_afloat &&
          gist_.unknown > 0))
      return shipment(*to);
    if (actor_.is_guess && is_afloat != scene_.pack[place].is_sea) return;
    Candidate& candidate =
        add((goes ? said : implied) + (borders(place) ? 1 : 0),
            cues::travel | with_a_force | Cue::hold | Cue::evade | Cue::retreat | Cue::build);
    candidate.use(to);
    give_march(candidate, *to);
  }

  void give_march(Candidate& candidate, const Item& to) {
    const PlaceId place = to.place.value_or(PlaceId{});
    const bool is_land = !scene_.pack[place].is_sea;
    const bool attacks = is_land && (gist_.has(Cue::attack) || to.role.has(Cue::take));
    Order order{March{actor_.ref, place, take_share(candidate, proposals_, actor_.force), attacks}};
    order.from = take_origin(candidate, &to);
    order.lasting.until_taken = is_land && is_to_be_taken(gist_, to);
    order.lasting.until_there = gist_.has(Cue::lasting) && !order.lasting.until_taken;
    by_way_of(candidate, order);
    if (gist_.has(Cue::retreat)) order = {Retreat{actor_.ref, place}};
    candidate.orders.push_back(std::move(order));
    if (gist_.has(Cue::evade)) candidate.give(Evade{actor_.ref});
  }

  /// "to Athens by way of Thessaly"
  void by_way_of(Candidate& candidate, Order& order) const {
    auto& march = std::get<March>(order.deed);
    for (const Item* place : gist_.places) {
      if (!place->role.has(Cue::by) || !place->place || !borders(place->place) || borders(march.to)) continue;
      order.lasting = {.then = {{march.to, order.lasting.until_taken}}};
      march.to = *place->place;
      candidate.use(place);
    }
  }

  /// Only one of the fleet and its cargo is named. The fleet may be the only one that can do it.
  void shipment(const Item& to) {
    const bool is_afloat = actor_.ref.kind == ForceKind::fleet;
    if (actor_.named_by.empty()) return;
    for (const Force* other : scene_.own_forces()) {
      if ((other->kind == ForceKind::fleet) == is_afloat) continue;
      Candidate& candidate = add(said, cues::travel | with_a_force);
      candidate.is_guess = true;
      candidate.use(&to);
      const Share share = take_share(candidate, proposals_, is_afloat ? nullptr : actor_.force);
      candidate.orders.push_back(
          {.deed = Transport{is_afloat ? actor_.ref : other->ref(), is_afloat ? other->ref() : actor_.ref,
                             to.place.value_or(PlaceId{}), share, gist_.has(Cue::attack)},
           .from = take_origin(candidate, &to)});
      if (is_afloat) candidate.lacks("whom the fleet carries", "Fleet-1 transports Army-1 to <territory>");
    }
  }

  void march_with_no_goal() {
    if (actor_.named_by.empty()) return;
    Candidate& candidate = add(implied, cues::travel | with_a_force | Cue::retreat);
    const Share share = take_share(candidate, proposals_, actor_.force);
    const bool attacks = gist_.has(Cue::attack | Cue::take);
    const Force* quarry = gist_.rivals.size() == 1 && gist_.rivals.front()->forces.size() == 1
                              ? find_force(scene_.state, gist_.rivals.front()->forces.front())
                              : nullptr;
    if (quarry != nullptr && attacks && quarry->at != actor_.place()) {
      candidate.use(gist_.rivals.front());
      return candidate.give(March{actor_.ref, quarry->at, share, !scene_.pack[quarry->at].is_sea});
    }
    const bool is_there = std::ranges::any_of(gist_.places, [&](const Item* place) {
      return place->place && place->place == actor_.place() && !gist_.is_before_verb(*place) &&
             !place->role.has(Cue::from | Cue::leaving | Cue::in);
    });
    candidate.lacks(is_there ? "where to, since the force is there already" : "where to",
                    actor_.ref.kind == ForceKind::fleet ? "Fleet-1 moves to <sea>"
                    : attacks                           ? "Army-1 attacks <territory>"
                                                        : "Army-1 moves to <territory>");
    if (actor_.force == nullptr) return;
    std::vector<PlaceId> near = reach_of(scene_.pack, scene_.state, *actor_.force);
    std::ranges::stable_sort(near, std::greater{}, [&](PlaceId to) { return likeness(to, attacks); });
    for (const PlaceId to : near) candidate.give(March{actor_.ref, to, share});
  }

  /// How well a neighbour fits what little was said.
  [[nodiscard]] int likeness(PlaceId to, bool attacks) const {
    const auto owns = [&](const Item* faction) { return faction->faction == scene_.state[to].owner; };
    const bool is_spelt =
        gist_.stranger != nullptr &&
        scene_.pack[to].id.find(gist_.stranger->word().text.substr(0, 4)) != std::string::npos;
    return (is_spelt ? 4 : 0) + (std::ranges::any_of(gist_.factions, owns) ? 2 : 0) +
           (is_attack(scene_.state, actor_.ref.faction, to) == attacks ? 1 : 0);
  }

  void siege() {
    const bool names_here = std::ranges::any_of(gist_.places, [&](const Item* place) {
      return place->place == actor_.place() && !place->role.has(Cue::from | Cue::leaving | Cue::to);
    });
    const bool is_named = !actor_.named_by.empty();
    // Whatever a force does to the hostile land that it stands in, other than wait, is to take it.
    const bool is_implied =
        is_abroad() && goal() == nullptr &&
        ((gist_.has(Cue::go_on | Cue::lasting) && (is_named || names_here)) ||
         (is_named && gist_.has(Cue::keep) && gist_.has(Cue::stronghold)) ||
         (gist_.has(Cue::attack | Cue::take) &&
          (names_here || (is_named && gist_.has(Cue::stronghold | Cue::it)))) ||
         (names_here && is_named && gist_.unknown > 0 && !gist_.has(Cue::hold | Cue::recruit | Cue::move)));
    if (!gist_.has(Cue::siege) && !is_implied) return;
    Candidate& candidate = add(said, staying | Cue::siege | Cue::attack | Cue::take | Cue::stronghold |
                                         Cue::build | Cue::send | Cue::move);
    Besiege siege{actor_.ref, take_station(candidate, gist_, actor_)};
    if (gist_.has(Cue::support) && gist_.factions.size() == 1)
      siege.support = candidate.use(gist_.factions.front())->faction;
    if (gist_.stranger != nullptr && gist_.places.empty() &&
        gist_.beside(*gist_.stranger, -1).has(Cue::siege) && !scene_.in_lower_case(gist_.stranger->word()))
      candidate.lacks("where", "Army-1 besieges <territory>");
    const std::size_t count = proposals_.all.size();
    give_staying(candidate, siege, siege.place, false);
    if (proposals_.all.size() == count) candidate.orders.back().lasting.until_taken = gist_.has(Cue::lasting);
  }

  void fortify() {
    // "Strengthen Army-1" is about the army.
    const bool is_of_troops = !gist_.has(Cue::stronghold) && !actor_.named_by.empty() &&
                              actor_.named_by.front()->role.has(Cue::build);
    // At a council, "a fort in Umbria and 2 CU for Army-1" are two purchases.
    if (is_of_troops || (scene_.at_council() && !gist_.has(Cue::fortify))) return;
    Candidate& candidate = add(said + 1, staying | cues::buying | Cue::fortify | Cue::stronghold | Cue::move);
    const std::optional<PlaceId> station = take_station(candidate, gist_, actor_);
    const std::optional<int> cu = take_cu(candidate, proposals_);
    give_staying(candidate, Fortify{actor_.ref, station, cu, candidate.count(gist_.amount({Measure::level}))},
                 station, false);
  }

  void recruit() {
    const bool is_counted = !gist_.amounts.empty() || !gist_.units.empty();
    const bool is_meant =
        gist_.has(Cue::recruit) ||
        ((is_counted || gist_.has(Cue::soldiers)) && gist_.has(Cue::build | Cue::get | Cue::more) &&
         (is_counted || !actor_.named_by.empty())) ||
        (gist_.has(Cue::build) && !actor_.named_by.empty() &&
         (gist_.unknown == 0 || gist_.has(Cue::soldiers)));
    if (!is_meant || (actor_.is_guess && actor_.ref.kind == ForceKind::fleet)) return;
    Candidate& candidate =
        add(gist_.has(Cue::recruit) ? said : implied, staying | cues::buying | Cue::take | Cue::absorb);
    const std::optional<PlaceId> station = take_station(candidate, gist_, actor_);
    Recruit recruit{actor_.ref, take_cu(candidate, proposals_), take_units(candidate, proposals_)};
    const Item* money = gist_.amount({Measure::rp});
    const int price = scene_.pack[proposals_.writer()].traits.new_cu;
    if (money != nullptr && money->count == price * recruit.cu.value_or(1)) {
      candidate.use(money);
      if (recruit.units.empty()) recruit.cu = recruit.cu.value_or(1);
    }
    const Item* amount = gist_.amount({Measure::cu, Measure::ships, Measure::bare});
    if ((gist_.has(Cue::goal) || (amount != nullptr && amount->role.has(Cue::to))) && recruit.cu &&
        actor_.force != nullptr && *recruit.cu > actor_.force->cu)
      *recruit.cu -= actor_.force->cu;
    if (gist_.has(Cue::general) && gist_.verb != nullptr && gist_.beside(*gist_.verb, 1).has(Cue::a) &&
        recruit.units.empty() && !recruit.cu)
      recruit.units = {{"General", 1}};
    give_staying(candidate, std::move(recruit), station);
  }

  void evade() {
    if (goal() != nullptr && goal()->role.has(Cue::to)) return;
    Candidate& candidate = add(said, with_a_force | Cue::evade | Cue::vague);
    for (const Item* place : gist_.places) {
      if (place->place == actor_.place()) candidate.use(place);
    }
    candidate.orders.push_back({.deed = Evade{actor_.ref}, .lasting = {.always = gist_.has(Cue::lasting)}});
  }

  void split() {
    Candidate& candidate = add(said, with_a_force | Cue::split | Cue::new_fleet | Cue::build);
    const std::optional<int> cu = take_cu(candidate, proposals_);
    if (!cu) candidate.lacks("how many CU", "Fleet-1 splits off 2 CU");
    give_staying(candidate, Split{actor_.ref, cu.value_or(1)}, take_station(candidate, gist_, actor_));
  }

  void hold() {
    const bool is_left = gist_.has(Cue::leaving | Cue::keep) && gist_.amounts.empty() && gist_.unknown <= 1 &&
                         !gist_.has(cues::travel) && goal() == nullptr;
    if (!gist_.has(Cue::hold | Cue::nothing) && !is_left) return;
    Candidate& candidate = add(said - 1, staying | Cue::passage | Cue::nothing);
    give_staying(candidate, Hold{actor_.ref}, take_station(candidate, gist_, actor_));
  }

  Proposals& proposals_;
  const Gist& gist_;
  const Scene& scene_;
  const Actor& actor_;
};

}  // namespace

void propose_field_orders(Proposals& proposals, const Actor& actor) {
  FieldOrders(proposals, actor).propose();
}

}  // namespace cursus::map_campaign::reader
