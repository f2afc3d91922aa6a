#include "games/map_campaign/orders/legal.hpp"

#include <cmath>

#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/rules/check.hpp"
#include "games/map_campaign/rules/routes.hpp"

namespace cursus::map_campaign {
namespace {

constexpr int most_tries = 2000;

/// Proposes the orders that differ from one in a single part.
class Varier {
 public:
  Varier(const Author& author, FactionId faction)
      : pack_(author.pack), state_(author.state), faction_(faction), forces_(forces_of(state_, faction)) {}

  template <class Kind>
  std::vector<Deed> of(const Kind& deed) {
    if constexpr (requires { deed.cu; }) fewer(deed, [](Kind& other) -> auto& { return other.cu; });
    if constexpr (requires { deed.rp; }) fewer(deed, [](Kind& other) -> auto& { return other.rp; });
    if constexpr (requires { deed.share; }) {
      Kind whole = deed;
      whole.share = {};
      all_.emplace_back(whole);
    }
    in_kind(deed);
    if constexpr (requires { deed.force.number; }) {
      for (const Force* force : forces_) {
        Kind other = deed;
        other.force = force->ref();
        if (force->kind == deed.force.kind) all_.emplace_back(other);
      }
    }
    if constexpr (std::is_same_v<Kind, March>) {
      const Force* force = find_force(state_, deed.force);
      for (const PlaceId to :
           force == nullptr ? std::vector<PlaceId>{} : by_distance(reach_of(pack_, state_, *force), deed.to))
        all_.emplace_back(March{deed.force, to});
    }
    return std::move(all_);
  }

 private:
  template <class Kind, class Field>
  void fewer(Kind deed, Field field) {
    const std::optional<int> written = field(deed);
    for (int count = std::min(written.value_or(0) - 1, pack_.figures.army_most_cu); count > 0; --count) {
      field(deed) = count;
      all_.emplace_back(deed);
    }
  }

  [[nodiscard]] std::vector<PlaceId> by_distance(std::vector<PlaceId> places, PlaceId from) const {
    std::ranges::stable_sort(places, {}, [&](PlaceId place) {
      return std::hypot(pack_[place].longitude - pack_[from].longitude,
                        pack_[place].latitude - pack_[from].latitude);
    });
    return places;
  }

  template <class Kind>
  void elsewhere(Kind deed) {
    for (const PlaceId place : by_distance(territories_of(state_, faction_), deed.place)) {
      deed.place = place;
      all_.emplace_back(deed);
    }
  }

  void in_kind(const March& march) {
    const Force* force = find_force(state_, march.force);
    if (force != nullptr && force->at == march.to) all_.emplace_back(Besiege{march.force});
    for (const Force* other : forces_) {
      all_.emplace_back(Transport{other->ref(), march.force, march.to, march.share});
      all_.emplace_back(Transport{march.force, other->ref(), march.to});
    }
  }
  void in_kind(const Transport& trip) {
    all_.emplace_back(March{trip.cargo, trip.to});
    for (const Force* other : forces_) all_.emplace_back(Transport{trip.fleet, other->ref(), trip.to});
  }
  void in_kind(const Besiege& siege) {
    if (siege.place) all_.emplace_back(March{siege.force, *siege.place});
    all_.emplace_back(Besiege{siege.force});
  }
  void in_kind(const Recruit& recruit) {
    all_.emplace_back(Build{.force = recruit.force, .cu = recruit.cu.value_or(1)});
  }
  void in_kind(const Build& build) {
    if (build.force) all_.emplace_back(Recruit{*build.force});
    if (build.force && find_force(state_, *build.force) != nullptr) return;
    for (const Force* force : forces_) all_.emplace_back(Build{.force = force->ref(), .cu = build.cu});
  }
  void in_kind(const Stronghold& works) { elsewhere(works); }
  void in_kind(const Games& games) { elsewhere(games); }
  void in_kind(Raise raise) {
    elsewhere(raise);
    raise.cu = pack_.figures.new_army_least_cu;
    all_.emplace_back(raise);
  }
  void in_kind(const Play& play) {
    if (play.force || play.place || play.faction) return;
    const bool harms = harms_a_force(pack_[play.card].effect);
    const Aim aim = aim_of(pack_[play.card].effect);
    std::vector<PlaceId> near;
    for (const Force* force : forces_) {
      near.push_back(force->at);
      std::ranges::copy(neighbours_of(pack_, force->at), std::back_inserter(near));
    }
    for (const PlaceId place : near) {
      if (aim == Aim::sea || (aim == Aim::territory && !friendly_land(state_, faction_, place)))
        all_.emplace_back(Play{.card = play.card, .place = place});
      for (const Force* force : forces_at(state_, place)) {
        if (aim >= Aim::land_force && friendly(state_, faction_, force->faction) != harms)
          all_.emplace_back(Play{.card = play.card, .force = force->ref()});
      }
    }
  }
  template <class Kind>
  void in_kind(const Kind& /*deed*/) {}

  const Pack& pack_;
  const State& state_;
  FactionId faction_;
  std::vector<const Force*> forces_;
  std::vector<Deed> all_;
};

}  // namespace

LegalOrders::LegalOrders(const Author& author) : author_(author) {}
LegalOrders::~LegalOrders() = default;

bool LegalOrders::is_spent() const { return tries_ > most_tries; }

std::optional<Order> LegalOrders::checked(const Order& order) {
  if (!author_.faction || !in_play(author_.state, *author_.faction) ||
      !belongs_to_turn(order.deed, author_.state.season()))
    return std::nullopt;
  ++tries_;
  if (!rehearsal_) rehearsal_ = std::make_unique<Rehearsal>(author_.pack, author_.state);
  rehearsal_->turn.pending.ordered.clear();
  Entry entry{.faction = *author_.faction, .order = {.deed = order.deed}};
  if (!admit(rehearsal_->turn, entry)) return std::nullopt;
  entry.order.when = order.when;
  return entry.order;
}

std::vector<Order> LegalOrders::first_of(const std::vector<Order>& orders) {
  std::vector<Order> legal;
  for (const Order& order : orders) {
    if (legal.size() == most_offers || is_spent()) break;
    const std::optional<Order> passed = checked(order);
    if (passed && !contains(legal, *passed)) legal.push_back(*passed);
  }
  return legal;
}

std::vector<Order> LegalOrders::nearest(const Order& order) {
  if (!author_.faction || is_spent()) return {};
  std::vector<Order> others;
  if (order.from) others.push_back({order.deed, order.when});
  const auto vary = [&](const auto& deed) { return Varier(author_, *author_.faction).of(deed); };
  for (Deed& deed : std::visit(vary, order.deed)) {
    if (deed != order.deed) others.push_back({std::move(deed), order.when});
  }
  return first_of(others);
}

}  // namespace cursus::map_campaign
