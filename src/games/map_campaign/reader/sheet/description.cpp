#include "games/map_campaign/reader/sheet/description.hpp"

#include <array>
#include <utility>

#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/orders/table.hpp"

namespace cursus::map_campaign::reader {
namespace {

/// What a player might call an order by.
struct Handles {
  std::vector<ForceRef> forces;
  std::vector<PlaceId> places;
  std::optional<FactionId> faction;
  std::optional<CardId> card;
  std::optional<int> amount;
};

Cues cues_of_kind(const Deed& deed) {
  constexpr Cues making = Cue::build | Cue::recruit | Cue::spend | Cue::get;
  static constexpr auto table = std::to_array<std::pair<std::size_t, Cues>>(
      {{place_in_deed<March>(), cues::travel | Cue::retreat},
       {place_in_deed<Transport>(), cues::travel},
       {place_in_deed<Hold>(), Cue::hold},
       {place_in_deed<Besiege>(), Cue::siege | Cue::go_on | Cue::take},
       {place_in_deed<Fortify>(), Cue::fortify | Cue::stronghold},
       {place_in_deed<Recruit>(), making},
       {place_in_deed<Merge>(), Cue::merge | Cue::absorb},
       {place_in_deed<Split>(), Cue::split},
       {place_in_deed<Evade>(), Cue::evade},
       {place_in_deed<Retreat>(), Cue::retreat},
       {place_in_deed<LetPass>(), Cue::passage},
       {place_in_deed<Hire>(), making | Cue::pirates},
       {place_in_deed<Ally>(), Cue::ally | Cue::renew},
       {place_in_deed<Renounce>(), Cue::renounce},
       {place_in_deed<Give>(), Cue::give | Cue::send},
       {place_in_deed<Play>(), Cue::play | Cue::card},
       {place_in_deed<Discard>(), Cue::discard | Cue::card},
       {place_in_deed<Raise>(), making | Cue::new_army},
       {place_in_deed<Build>(), making | Cue::new_fleet | Cue::give | Cue::send},
       {place_in_deed<Stronghold>(), making | Cue::stronghold | Cue::fortify},
       {place_in_deed<Games>(), making | Cue::games},
       {place_in_deed<Temple>(), making | Cue::temple},
       {place_in_deed<SiegeTrain>(), making | Cue::train},
       {place_in_deed<Disband>(), Cue::disband}});
  const auto* const found = std::ranges::find(table, deed.index(), &std::pair<std::size_t, Cues>::first);
  return found == table.end() ? Cues{} : found->second;
}

template <class Kind>
void note_handles(Handles& all, [[maybe_unused]] const Kind& deed) {
  [[maybe_unused]] const auto note_place = [&](std::optional<PlaceId> place) {
    if (place) all.places.push_back(*place);
  };
  if constexpr (requires { std::optional<ForceRef>(deed.force); }) {
    if (const std::optional<ForceRef> force = deed.force) all.forces.push_back(*force);
  }
  if constexpr (requires { deed.into; }) {
    if (deed.force.kind == ForceKind::garrison) all.forces.push_back(deed.into);
  }
  if constexpr (requires { PlaceId(deed.to); }) note_place(deed.to);
  if constexpr (requires { deed.place; }) note_place(deed.place);
  if constexpr (requires { deed.sea; }) note_place(deed.sea);
  if constexpr (requires { deed.faction; }) all.faction = deed.faction;
  if constexpr (requires { deed.card; }) all.card = deed.card;
  if constexpr (requires { deed.cu; }) all.amount = deed.cu;
  if constexpr (requires { deed.share; }) all.amount = deed.share.cu;
  if constexpr (requires { deed.rp; }) all.amount = deed.rp;
}

Handles handles_of(const Order& order) {
  Handles all{.forces = forces_ordered(order.deed)};
  std::visit([&](const auto& deed) { note_handles(all, deed); }, order.deed);
  return all;
}

/// With the place where its force stands, if it names no other, and the garrison that a build is for.
Handles handles_of(const Order& order, const Scene& scene) {
  Handles all = handles_of(order);
  const Force* force = all.forces.empty() ? nullptr : find_force(scene.state, all.forces.front());
  if (force != nullptr && all.places.empty()) all.places.push_back(force->at);
  if (std::holds_alternative<Build>(order.deed) && all.forces.empty() && !all.places.empty() && scene.writer)
    all.forces.push_back(garrison_ref(*scene.writer, all.places.front()));
  return all;
}

template <class List>
bool overlap(const List& one, const List& other) {
  return std::ranges::find_first_of(one, other) != one.end();
}

/// What a correction names, and has yet to find room for.
struct Alteration {
  const Description& wanted;
  const Handles& handles;
  const Scene& scene;
  std::optional<PlaceId> place = wanted.places.empty() ? std::nullopt : std::optional(wanted.places.back());
  std::optional<FactionId> faction =
      wanted.factions.empty() ? std::nullopt : std::optional(wanted.factions.back());
  std::optional<int> amount = wanted.number;
  std::optional<ForceRef> force = std::nullopt;
  std::optional<ForceRef> rival = wanted.rival;

  static void put(auto& field, auto& value) {
    if (value) field = *std::exchange(value, std::nullopt);
  }

  template <class Kind>
  void put_target([[maybe_unused]] Kind& deed) {
    if constexpr (requires { deed.faction; }) {
      if (faction && handles.faction) place.reset();
      if (handles.faction) put(deed.faction, faction);
    }
    if (place) faction.reset();
    if constexpr (requires { PlaceId(deed.to); }) {
      if (place && scene.pack[*place].is_sea == scene.pack[deed.to].is_sea) put(deed.to, place);
    }
    if constexpr (requires { deed.sea; }) {
      if (place && scene.pack[*place].is_sea) put(deed.sea, place);
    }
    if constexpr (requires { deed.place; } && !std::is_same_v<Kind, Besiege> &&
                  !std::is_same_v<Kind, Fortify>) {
      if (std::optional<PlaceId>(deed.place).has_value()) put(deed.place, place);
    }
  }

  template <class Kind>
  void put_amount([[maybe_unused]] Kind& deed) {
    if constexpr (requires { deed.rp; }) {
      if (wanted.measure == Measure::rp || wanted.measure == Measure::bare) put(deed.rp, amount);
    }
    if (wanted.measure > Measure::ships) return;
    if constexpr (requires { deed.share; }) {
      if (deed.share.implied || amount) deed.share = {};
      put(wanted.is_left ? deed.share.leave : deed.share.cu, amount);
    }
    if constexpr (requires { deed.units; }) {
      if (amount || force) deed.units.clear();
    }
    if constexpr (requires { deed.levels; }) deed.levels.reset();
    if constexpr (requires { deed.cu; }) put(deed.cu, amount);
  }

  template <class Kind>
  void put_force([[maybe_unused]] Kind& deed) {
    if constexpr (requires { std::optional<ForceRef>(deed.force); }) {
      if (std::optional<ForceRef>(deed.force).has_value()) put(deed.force, force);
    }
    if constexpr (std::is_same_v<Kind, Transport>) {
      if (force) put(force->kind == ForceKind::fleet ? deed.fleet : deed.cargo, force);
    }
    if constexpr (std::is_same_v<Kind, Play>) {
      if (deed.force) put(deed.force, rival);
    }
  }
};

}  // namespace

Description description_in(const Gist& gist) {
  Description described{.cues = gist.cues};
  for (const Item* own : gist.own) described.forces.push_back(own->forces);
  for (const Item* place : gist.places) described.places.push_back(place->place.value_or(PlaceId{}));
  for (const Item* faction : gist.factions)
    described.factions.push_back(faction->faction.value_or(FactionId{}));
  for (const Item* card : gist.cards) described.cards.push_back(card->card);
  if (!gist.rivals.empty() && gist.rivals.back()->forces.size() == 1)
    described.rival = gist.rivals.back()->forces.front();
  if (!gist.amounts.empty()) {
    described.number = gist.amounts.back()->count;
    described.measure = gist.amounts.back()->measure;
    described.is_left = gist.amounts.back()->role.has(Cue::leaving);
  }
  for (const Item& item : gist.items) {
    described.is_plural = described.is_plural || item.has(Cue::all) || item.means_all ||
                          (item.has(cues::deeds) && item.word().text.ends_with('s'));
    if (item.has(Cue::cancel) && item.word().text.find("card") != std::string::npos)
      described.cues |= Cue::card;
    // "the money", "the ships"
    if (item.is(Item::Kind::word) && item.word().is(Term::measure, Measure::rp)) described.cues |= Cue::give;
  }
  return described;
}

bool has_the_names(const Order& order, const Description& described, const Scene& scene) {
  const Handles handles = handles_of(order, scene);
  if (!described.cards.empty()) return handles.card && contains(described.cards, *handles.card);
  if (described.rival && described.forces.empty() && !handles.card)
    return contains(handles.forces, *described.rival) || overlap(handles.places, described.places);
  // A card that is played on a force is not that force's order.
  if (handles.card && !described.has(Cue::card | Cue::play | Cue::discard) &&
      (!described.forces.empty() || !described.has_names()))
    return false;
  const auto is_ordered = [&](const std::vector<ForceRef>& choices) {
    return overlap(handles.forces, choices);
  };
  const bool starts_there = std::ranges::any_of(handles.forces, [&](const ForceRef& ref) {
    const Force* force = find_force(scene.state, ref);
    return !described.forces.empty() && force != nullptr && contains(described.places, force->at);
  });
  const bool is_afloat = std::ranges::count(handles.forces, ForceKind::fleet, &ForceRef::kind) > 0;
  const bool has_target = overlap(handles.places, described.places) || starts_there ||
                          (handles.faction && contains(described.factions, *handles.faction));
  const bool needs_none = described.places.empty() &&
                          (described.factions.empty() || (!described.forces.empty() && !handles.faction));
  return (described.forces.empty() || std::ranges::any_of(described.forces, is_ordered)) &&
         (described.measure != Measure::ships || is_afloat) && (has_target || needs_none);
}

bool is_of_the_kind(const Order& order, const Description& described) {
  const Cues kind = cues_of_kind(order.deed);
  if (!described.cards.empty())
    return !described.has(Cue::play | Cue::discard) || kind.has(described.cues - Cue::card);
  if (described.has(cues::goods - Cue::passage)) return kind.has(described.cues & cues::goods);
  if (described.number && described.measure == Measure::rp) return kind.has(Cue::give);
  const Cues weighty = described.cues & (cues::weighty | Cue::ally);
  const Cues verbs =
      weighty.empty()
          ? described.cues & (cues::verbs - Cue::keep - Cue::shed - Cue::let - Cue::get - Cue::go_on)
          : weighty;
  return verbs.empty() ? !described.number || amount_of(order).has_value() : kind.has(verbs);
}

std::optional<int> amount_of(const Order& order) { return handles_of(order).amount; }

std::optional<Order> with_changes(Order order, const Description& wanted, const Scene& scene) {
  const Order before = order;
  const Handles handles = handles_of(order, scene);
  Alteration rest{wanted, handles, scene};
  if (!wanted.forces.empty() && !overlap(handles.forces, wanted.forces.back())) {
    if (wanted.forces.back().size() != 1) return std::nullopt;
    rest.force = wanted.forces.back().front();
  }
  if (rest.place && contains(handles.places, *rest.place) && (rest.amount || rest.force)) rest.place.reset();
  std::visit(
      [&](auto& deed) {
        rest.put_target(deed);
        rest.put_amount(deed);
        rest.put_force(deed);
      },
      order.deed);
  order.from.reset();
  if (rest.place || rest.faction || rest.amount || rest.force || rest.rival || order.deed == before.deed)
    return std::nullopt;
  return order;
}

bool are_alike(const Order& one, const Order& other, const Scene& scene) {
  const Cues shared = cues_of_kind(one.deed) & cues_of_kind(other.deed);
  return shared.has(Cue::move) ? handles_of(one, scene).places == handles_of(other, scene).places
                               : !shared.empty();
}

}  // namespace cursus::map_campaign::reader
