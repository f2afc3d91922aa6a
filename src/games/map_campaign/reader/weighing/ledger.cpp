#include "games/map_campaign/reader/weighing/ledger.hpp"

#include <array>
#include <functional>
#include <utility>

#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/orders/legal.hpp"

namespace cursus::map_campaign::reader {
namespace {

/// What a player might call an order by.
struct Handles {
  Cues cues = 0;
  std::vector<ForceRef> forces;
  std::vector<PlaceId> places;
  std::optional<FactionId> faction;
  std::optional<CardId> card;
  std::optional<int> amount;
};

template <class Kind>
constexpr Cues cues_of_kind() {
  constexpr Cues buying = cue::build | cue::recruit;
  constexpr auto table = std::to_array<std::pair<std::size_t, Cues>>(
      {{place_in_deed<March>(), cue::travel},
       {place_in_deed<Transport>(), cue::travel},
       {place_in_deed<Hold>(), cue::hold},
       {place_in_deed<Besiege>(), cue::siege | cue::go_on | cue::take},
       {place_in_deed<Fortify>(), cue::fortify | cue::stronghold},
       {place_in_deed<Recruit>(), buying},
       {place_in_deed<Merge>(), cue::merge | cue::absorb},
       {place_in_deed<Split>(), cue::split},
       {place_in_deed<Evade>(), cue::evade},
       {place_in_deed<Retreat>(), cue::retreat},
       {place_in_deed<Hire>(), buying | cue::pirates},
       {place_in_deed<Ally>(), cue::ally},
       {place_in_deed<Renounce>(), cue::renounce},
       {place_in_deed<Give>(), cue::give | cue::move},
       {place_in_deed<Play>(), cue::play | cue::card},
       {place_in_deed<Discard>(), cue::discard | cue::card},
       {place_in_deed<Raise>(), buying | cue::new_army},
       {place_in_deed<Build>(), buying | cue::new_fleet},
       {place_in_deed<Stronghold>(), cue::build | cue::stronghold | cue::fortify},
       {place_in_deed<Games>(), cue::build | cue::games | cue::hold},
       {place_in_deed<Temple>(), cue::build | cue::temple},
       {place_in_deed<SiegeTrain>(), cue::build | cue::train},
       {place_in_deed<Disband>(), cue::disband}});
  for (const auto& [place, cues] : table) {
    if (place == place_in_deed<Kind>()) return cues;
  }
  return 0;
}

template <class Kind>
void note_handles(Handles& all, [[maybe_unused]] const Kind& deed, [[maybe_unused]] const Scene& scene) {
  [[maybe_unused]] const auto note_place = [&](std::optional<PlaceId> place) {
    if (place) all.places.push_back(*place);
  };
  all.cues = cues_of_kind<Kind>();
  if constexpr (requires { deed.force; }) {
    if (const std::optional<ForceRef> force = deed.force) all.forces.push_back(*force);
  }
  if constexpr (requires { deed.into; }) {
    if (deed.force.kind == ForceKind::garrison) all.forces.push_back(deed.into);
  }
  if constexpr (requires { deed.to; }) note_place(deed.to);
  if constexpr (requires { deed.place; }) note_place(deed.place);
  if constexpr (requires { deed.sea; }) note_place(deed.sea);
  if constexpr (requires { deed.faction; }) all.faction = deed.faction;
  if constexpr (requires { deed.card; }) all.card = deed.card;
  if constexpr (requires { deed.cu; }) all.amount = deed.cu;
  if constexpr (requires { deed.share; }) all.amount = deed.share.cu;
  if constexpr (requires { deed.rp; }) all.amount = deed.rp;
  if constexpr (std::is_same_v<Kind, Build>) {
    if (!deed.force && deed.place && scene.writer)
      all.forces.push_back(garrison_ref(*scene.writer, *deed.place));
  }
}

Handles handles_of(const Order& order, const Scene& scene) {
  Handles all{.forces = forces_ordered(order.deed)};
  std::visit([&](const auto& deed) { note_handles(all, deed, scene); }, order.deed);
  const Force* force = all.forces.empty() ? nullptr : find_force(scene.state, all.forces.front());
  if (force != nullptr && all.places.empty()) all.places.push_back(force->at);
  return all;
}

bool has_force_of(const Handles& order, const std::vector<ForceRef>& choices) {
  return std::ranges::find_first_of(order.forces, choices) != order.forces.end();
}

bool has_the_names(const Handles& order, const Gist& gist, const Scene& scene) {
  const auto is_of = [&](const std::vector<ForceRef>& choices) { return has_force_of(order, choices); };
  const bool faction = order.faction && contains(gist.factions, *order.faction);
  const bool at_home = std::ranges::any_of(order.forces, [&](const ForceRef& ref) {
    const Force* force = find_force(scene.state, ref);
    return !gist.own.empty() && force != nullptr && contains(gist.places, force->at);
  });
  const bool place = std::ranges::find_first_of(order.places, gist.places) != order.places.end() || at_home;
  const bool card = order.card && contains(gist.cards, *order.card);
  const bool afloat = std::ranges::count(order.forces, ForceKind::fleet, &ForceRef::kind) > 0;
  // A card that is played on a force is not that force's order.
  const bool as_card = !order.card || card || gist.has(cue::card | cue::play | cue::discard);
  return card || (as_card && gist.cards.empty() &&
                  (gist.own.empty() || std::ranges::any_of(gist.own, is_of)) && (!gist.ships || afloat) &&
                  (place || faction ||
                   (gist.places.empty() && (gist.factions.empty() || any_of(order.cues, cue::travel)))));
}

bool has_the_cues(const Handles& order, const Gist& gist) {
  if (gist.has(cue::goods)) return any_of(order.cues, gist.cues & cue::goods);
  if (gist.rp) return any_of(order.cues, cue::give);
  const Cues verbs = gist.cues & cue::verbs & ~cue::keep;
  if (order.card && !gist.cards.empty() && !gist.has(cue::play | cue::discard)) return true;
  return verbs == 0 ? !gist.cu || order.amount.has_value() : any_of(order.cues, verbs);
}

/// What a correction names, and has yet to find room for.
struct Alteration {
  const Gist& wanted;
  const Handles& handles;
  const Scene& scene;
  std::optional<PlaceId> place = wanted.places.empty() ? std::nullopt : std::optional(wanted.places.back());
  std::optional<FactionId> faction =
      wanted.factions.empty() ? std::nullopt : std::optional(wanted.factions.back());
  std::optional<int> amount = wanted.cu ? wanted.cu : wanted.rp;
  std::optional<int> leave = wanted.leave;
  std::optional<ForceRef> force = std::nullopt;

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
    if constexpr (requires { deed.to; }) {
      if (place && scene.pack[*place].is_sea == scene.pack[deed.to].is_sea) put(deed.to, place);
    }
    if constexpr (requires { deed.place; } && !std::is_same_v<Kind, Besiege> &&
                  !std::is_same_v<Kind, Fortify>) {
      if (std::optional<PlaceId>(deed.place).has_value()) put(deed.place, place);
    }
  }

  template <class Kind>
  void put_amount([[maybe_unused]] Kind& deed) {
    if constexpr (requires { deed.share; }) {
      if (deed.share.implied || amount || leave)
        deed.share = {std::exchange(amount, std::nullopt), std::exchange(leave, std::nullopt)};
    }
    if constexpr (requires { deed.units; }) {
      if (amount || force) deed.units.clear();
    }
    if constexpr (requires { deed.levels; }) deed.levels.reset();
    if constexpr (requires { deed.cu; }) {
      if (!wanted.rp) put(deed.cu, amount);
    }
    if constexpr (requires { deed.rp; }) put(deed.rp, amount);
  }

  template <class Kind>
  void put_force([[maybe_unused]] Kind& deed) {
    if constexpr (requires { deed.force; }) {
      if (std::optional<ForceRef>(deed.force).has_value()) put(deed.force, force);
    }
    if constexpr (std::is_same_v<Kind, Play>) {
      if (deed.force && wanted.rival && wanted.rival->size() == 1) deed.force = wanted.rival->front();
    }
  }
};

/// The order with what `wanted` names in it, if it has room for all of that.
std::optional<Order> with_changes(Order order, const Gist& wanted, const Scene& scene) {
  const Order before = order;
  const Handles handles = handles_of(order, scene);
  Alteration rest{wanted, handles, scene};
  if (!wanted.own.empty() && !has_force_of(handles, wanted.own.back())) {
    if (wanted.own.back().size() != 1) return std::nullopt;
    rest.force = wanted.own.back().front();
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
  if (rest.place || rest.faction || rest.amount || rest.leave || rest.force || order.deed == before.deed)
    return std::nullopt;
  return order;
}

}  // namespace

void Ledger::note(Cues cues) {
  changing_ =
      changing_ || any_of(cues, cue::change | cue::retract | cue::correct | cue::instead | cue::instead_of);
}

bool Ledger::share_a_matter(const Order& one, const Order& other) const {
  const Author author{scene_.pack, scene_.state, scene_.writer};
  const std::vector<std::string> keys = matter_of(author, one).keys;
  return std::ranges::find_first_of(keys, matter_of(author, other).keys) != keys.end();
}

void Ledger::add(Sentence sentence) {
  if (changing_ && sentence.order && !sentence.in_addition && scene_.writer) {
    const auto replaced = std::erase_if(script_.sentences, [&](const Sentence& earlier) {
      return earlier.order && earlier.source != sentence.source &&
             share_a_matter(*earlier.order, *sentence.order);
    });
    const auto is_replaced = [&](const Order& order) { return share_a_matter(order, *sentence.order); };
    if (replaced > 0 || (!latest() && std::ranges::any_of(scene_.standing, is_replaced))) retraction_.reset();
  }
  settle();
  changing_ = false;
  dropped_.reset();
  topic_.reset();
  script_.sentences.push_back(std::move(sentence));
}

std::optional<Order> Ledger::latest() const {
  const auto last = std::find_if(script_.sentences.rbegin(), script_.sentences.rend(),
                                 [](const Sentence& sentence) { return sentence.order.has_value(); });
  return last == script_.sentences.rend() ? std::nullopt : last->order;
}

std::vector<Order> Ledger::live() const {
  std::vector<Order> orders = script_.cancels_all ? std::vector<Order>{} : scene_.standing;
  for (const Sentence& sentence : script_.sentences) std::erase(orders, sentence.withdrawn);
  for (const Sentence& sentence : script_.sentences) {
    if (sentence.order) orders.push_back(*sentence.order);
  }
  return orders;
}

void Ledger::remove(const Order& order, const std::string& source) {
  std::erase_if(script_.sentences, [&](const Sentence& sentence) { return sentence.order == order; });
  if (!script_.cancels_all && contains(scene_.standing, order))
    script_.sentences.push_back({.source = source, .withdrawn = order});
  else if (!contains(script_.remarks, source))
    script_.remarks.push_back(source);
  dropped_ = order;
}

void Ledger::retract(std::string source, bool is_firm) {
  changing_ = true;
  if (dropped_) return;
  retraction_is_firm_ = is_firm || (retraction_ && retraction_is_firm_);
  retraction_ = std::move(source);
}

void Ledger::settle() {
  if (!retraction_) return;
  const std::string source = *std::exchange(retraction_, std::nullopt);
  if (!script_.sentences.empty()) {
    // What was not taken in the first place needs no taking back.
    if (const std::optional<Order> last = script_.sentences.back().order) remove(*last, source);
  } else if (const std::vector<Order> orders = live(); retraction_is_firm_ && orders.size() == 1) {
    remove(orders.front(), source);
  } else if (retraction_is_firm_ && !orders.empty()) {
    doubt(orders, source);
  }
}

void Ledger::cancel_all() {
  retraction_.reset();
  script_.sentences.clear();
  script_.cancels_all = true;
}

std::vector<Order> Ledger::matching(const Gist& described) const {
  std::vector<Order> found;
  for (const Order& order : live()) {
    const Handles handles = handles_of(order, scene_);
    if (has_the_names(handles, described, scene_) && has_the_cues(handles, described) &&
        !contains(found, order))
      found.push_back(order);
  }
  // "the 2 CU", where there are builds of 2 and of 3
  const auto has_amount = [&](const Order& order) {
    return handles_of(order, scene_).amount == described.cu;
  };
  if (described.cu && std::ranges::any_of(found, has_amount)) std::erase_if(found, std::not_fn(has_amount));
  return found;
}

bool Ledger::withdraw(const Gist& described, const std::string& source) {
  const std::vector<Order> found = matching(described);
  if (found.empty()) return false;
  const bool one_force = !described.own.empty() && described.own.front().size() == 1;
  const bool by_name =
      one_force || !described.places.empty() || !described.factions.empty() || !described.cards.empty();
  const bool plural = described.has(cue::all) || described.plural;
  if (found.size() > 1 && !by_name && !plural) {
    doubt(found, source);
  } else {
    for (const Order& order : found) remove(order, source);
  }
  retraction_.reset();
  changing_ = true;
  return true;
}

bool Ledger::withdraw_topic(const std::string& source) {
  if (!topic_) return false;
  Gist topic = *std::exchange(topic_, std::nullopt);
  topic.cues &= cue::goods;
  return (topic.names_something() || topic.cues != 0) && withdraw(topic, source);
}

bool Ledger::add_more(int cu, const std::string& source) {
  std::vector<Order> builds = live();
  std::erase_if(builds, [](const Order& order) { return !std::holds_alternative<Build>(order.deed); });
  if (builds.size() != 1) return false;
  const Build& old = std::get<Build>(builds.front().deed);
  add({.source = source, .order = Order{Build{old.force, old.place, cu}}, .in_addition = true});
  return true;
}

bool Ledger::doubt(const Gist& described, const std::string& source) {
  std::vector<Order> found = live();
  std::erase_if(found, [&](const Order& order) {
    return !has_the_names(handles_of(order, scene_), described, scene_);
  });
  if (!found.empty()) doubt(found, source);
  return !found.empty();
}

void Ledger::doubt(const std::vector<Order>& orders, const std::string& source, std::vector<Order> offers) {
  for (const Order& order : orders) {
    if (contains(scene_.standing, order) && !contains(script_.doubted, order))
      script_.doubted.push_back(order);
  }
  script_.sentences.push_back(
      {.source = source,
       .problem =
           R"(It is not clear which order this changes, so nothing was cancelled. Name it, as in "Cancel Army-1's order" or "Cancel the temple". To clear the sheet, write "Cancel all orders".)",
       .offers = std::move(offers)});
}

bool Ledger::correct(const Gist& wanted, const std::optional<Gist>& unwanted, const std::string& source) {
  std::vector<Order> orders = unwanted ? matching(*unwanted) : live();
  if (dropped_ && (!unwanted || orders.empty())) orders = {*dropped_};
  const auto is_named = [&](const Order& order) {
    return !wanted.own.empty() && has_force_of(handles_of(order, scene_), wanted.own.back());
  };
  if (std::ranges::any_of(orders, is_named) && (wanted.cu || !wanted.places.empty()))
    std::erase_if(orders, std::not_fn(is_named));
  std::vector<Order> old;
  std::vector<Order> changed;
  for (const Order& order : orders) {
    const std::optional<Order> other = with_changes(order, wanted, scene_);
    if (!other || (wanted.has(cue::deeds) && !has_the_cues(handles_of(order, scene_), wanted))) continue;
    old.push_back(order);
    changed.push_back(*other);
  }
  if (old.empty()) return false;
  retraction_.reset();
  if (old.size() > 1 && latest() != old.back()) {
    LegalOrders legal({scene_.pack, scene_.state, scene_.writer});
    for (std::size_t at = old.size(); at-- > 0;) {
      if (old.size() == 1 || legal.checked(changed[at])) continue;
      old.erase(old.begin() + static_cast<std::ptrdiff_t>(at));
      changed.erase(changed.begin() + static_cast<std::ptrdiff_t>(at));
    }
    if (old.size() > 1) {
      doubt(old, source, legal.first_of(changed));
      return true;
    }
  }
  if (!contains(scene_.standing, old.back()) || !share_a_matter(old.back(), changed.back()))
    remove(old.back(), source);
  std::erase(script_.remarks, source);
  add({.source = source, .order = changed.back()});
  return true;
}

void Ledger::make_room(const Order& order, const std::string& source) {
  std::vector<Order> orders = live();
  const auto is_replaced = [&](const Order& old) { return share_a_matter(old, order); };
  if (dropped_ || retraction_ || !scene_.writer || std::ranges::any_of(orders, is_replaced)) return;
  const Handles fresh = handles_of(order, scene_);
  std::erase_if(orders, [&](const Order& old) {
    const Handles handles = handles_of(old, scene_);
    return !any_of(handles.cues, fresh.cues) ||
           (any_of(fresh.cues, cue::travel) && handles.places != fresh.places);
  });
  if (orders.empty()) return;
  if (orders.size() == 1 || latest() == orders.back()) return remove(orders.back(), source);
  doubt(orders, source);
}

}  // namespace cursus::map_campaign::reader
