#include "games/map_campaign/reader/sheet/ledger.hpp"

#include <functional>
#include <set>
#include <utility>

#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign::reader {
namespace {

/// The force that a deed is an order for, if it is for one.
ForceRef* force_in(Deed& deed) {
  return std::visit(
      [](auto& kind) -> ForceRef* {
        if constexpr (requires { kind.force.number; }) return &kind.force;
        return nullptr;
      },
      deed);
}

std::set<ForceRef> busy_forces(std::vector<Order> orders) {
  std::set<ForceRef> busy;
  for (Order& order : orders) {
    // These two go with any other order.
    if (std::holds_alternative<Evade>(order.deed) || std::holds_alternative<Retreat>(order.deed)) continue;
    for (const ForceRef& force : forces_ordered(order.deed)) busy.insert(force);
    if (const ForceRef* force = force_in(order.deed)) busy.insert(*force);
  }
  return busy;
}

}  // namespace

void Ledger::note(Cues cues) {
  changing_ =
      changing_ || cues.has(Cue::change | Cue::retract | Cue::correct | Cue::instead | Cue::instead_of);
}

bool Ledger::share_a_matter(const Order& one, const Order& other) const {
  const Author author{scene_.pack, scene_.state, scene_.writer};
  return matter_of(author, one).is_shared_with(matter_of(author, other));
}

void Ledger::add(Sentence sentence) {
  // To say it twice is not to order it twice.
  const auto is_the_same = [&](const Sentence& earlier) {
    return earlier.order && std::holds_alternative<Besiege>(earlier.order->deed) &&
           earlier.order->when == sentence.order->when &&
           forces_ordered(earlier.order->deed) == forces_ordered(sentence.order->deed);
  };
  if (sentence.order && std::holds_alternative<Besiege>(sentence.order->deed))
    std::erase_if(script_.sentences, is_the_same);
  if (changing_ && sentence.order && !sentence.in_addition && scene_.writer) {
    const auto is_replaced = [&](const Order& order) { return share_a_matter(order, *sentence.order); };
    const auto replaced = std::erase_if(script_.sentences, [&](const Sentence& earlier) {
      return earlier.order && earlier.source != sentence.source && is_replaced(*earlier.order);
    });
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
  for (const Sentence& sentence : script_.sentences) {
    if (sentence.withdrawn) std::erase(orders, *sentence.withdrawn);
  }
  for (const Sentence& sentence : script_.sentences) {
    if (sentence.order) orders.push_back(*sentence.order);
  }
  return orders;
}

void Ledger::remove(const Order& order, const std::string& source) {
  dropped_ = order;
  taken_back_.push_back(order);
  std::erase_if(script_.sentences, [&](const Sentence& sentence) { return sentence.order == dropped_; });
  if (!script_.cancels_all && contains(scene_.standing, *dropped_))
    script_.sentences.push_back({.source = source, .withdrawn = dropped_});
  else if (!contains(script_.remarks, source))
    script_.remarks.push_back(source);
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
    const std::string last = script_.sentences.back().source;
    while (!script_.sentences.empty() && script_.sentences.back().source == last) {
      const std::optional<Order> order = script_.sentences.back().order;
      if (!order) break;
      remove(*order, source);
    }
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

std::vector<Order> Ledger::matching(const Description& described) const {
  std::vector<Order> found;
  for (const Order& order : live()) {
    if (is_of_the_kind(order, described) && has_the_names(order, described, scene_) &&
        !contains(found, order))
      found.push_back(order);
  }
  // "the 2 CU", where there are builds of 2 and of 3
  const auto has_amount = [&](const Order& order) { return amount_of(order) == described.number; };
  if (described.number && std::ranges::any_of(found, has_amount))
    std::erase_if(found, std::not_fn(has_amount));
  return found;
}

bool Ledger::withdraw(const Description& described, const std::string& source) {
  const std::vector<Order> found = matching(described);
  if (found.empty()) return false;
  const bool is_by_name =
      described.has_names() && (described.forces.empty() || described.forces.front().size() == 1);
  if (found.size() > 1 && !is_by_name && (!described.is_plural || described.has(Cue::from))) {
    doubt(found, source);
  } else {
    for (const Order& order : found) remove(order, source);
  }
  retraction_.reset();
  changing_ = true;
  return true;
}

bool Ledger::doubt(const Description& described, const std::string& source) {
  std::vector<Order> found = live();
  std::erase_if(found, [&](const Order& order) {
    return described.has_names() ? !has_the_names(order, described, scene_)
                                 : !is_of_the_kind(order, described);
  });
  if (!found.empty()) doubt(found, source);
  return !found.empty();
}

void Ledger::doubt(const std::vector<Order>& orders, const std::string& source, std::vector<Order> offers) {
  for (const Order& order : orders) {
    if (contains(scene_.standing, order) && !contains(script_.doubted, order))
      script_.doubted.push_back(order);
  }
  doubts_.push_back({source, orders, live()});
  script_.sentences.push_back(
      {.source = source,
       .problem =
           R"(It is not clear which order this changes, so nothing was cancelled. Name it, as in "Cancel Army-1's order". To clear the sheet, write "Cancel all orders".)",
       .offers = std::move(offers)});
}

bool Ledger::correct(const Description& wanted, const std::optional<Description>& unwanted,
                     const std::string& source, bool firm) {
  std::vector<Order> orders = unwanted ? matching(*unwanted) : live();
  if (dropped_ && (!unwanted || orders.empty())) orders = {*dropped_};
  const auto is_named = [&](const Order& order) {
    return !wanted.forces.empty() && has_the_names(order, {.forces = wanted.forces}, scene_);
  };
  if (std::ranges::any_of(orders, is_named) && (wanted.number || !wanted.places.empty()))
    std::erase_if(orders, std::not_fn(is_named));
  const Description kind{.cues = wanted.cues & (cues::weighty | Cue::ally | Cue::card),
                         .cards = wanted.cards};
  std::vector<std::pair<Order, Order>> changes;
  for (const Order& order : orders) {
    const std::optional<Order> other = with_changes(order, wanted, scene_);
    if (other && is_of_the_kind(order, kind) && (wanted.cards.empty() || has_the_names(order, kind, scene_)))
      changes.emplace_back(order, *other);
  }
  const auto is_legal = [&](const auto& change) {
    return !legal_.is_spent() && legal_.checked(change.second);
  };
  if (!firm || (changes.size() > 1 && std::ranges::any_of(changes, is_legal)))
    std::erase_if(changes, std::not_fn(is_legal));
  if (changes.empty()) return false;
  retraction_.reset();
  if (changes.size() > 1 && latest() != changes.back().first) {
    std::vector<Order> old;
    std::vector<Order> offers;
    for (const auto& change : changes) {
      old.push_back(change.first);
      offers.push_back(change.second);
    }
    doubt(old, source, legal_.first_of(offers));
    return true;
  }
  const auto& [old, changed] = changes.back();
  if (!contains(scene_.standing, old) || !share_a_matter(old, changed)) remove(old, source);
  std::erase(script_.remarks, source);
  add({.source = source, .order = changed});
  return true;
}

void Ledger::make_room(const Order& order, const std::string& source, bool same_kind) {
  std::vector<Order> orders = live();
  const auto is_replaced = [&](const Order& old) { return share_a_matter(old, order); };
  if (dropped_ || !scene_.writer || std::ranges::any_of(orders, is_replaced)) return;
  std::erase_if(orders, [&](const Order& old) { return old == order || !are_alike(old, order, scene_); });
  const auto is_of_its_kind = [&](const Order& old) { return old.deed.index() == order.deed.index(); };
  if (same_kind || std::ranges::any_of(orders, is_of_its_kind))
    std::erase_if(orders, std::not_fn(is_of_its_kind));
  if (orders.empty()) return;
  retraction_.reset();
  if (orders.size() == 1 || latest() == orders.back()) return remove(orders.back(), source);
  doubt(orders, source);
}

void Ledger::suspect(std::string source, std::vector<Order> orders) {
  hints_.push_back({.source = std::move(source), .offers = std::move(orders)});
}

void Ledger::offer_what_was_hinted() {
  const std::vector<Order> now = live();
  for (Sentence& hint : hints_) {
    const auto is_settled = [&](const Order& order) {
      const auto is_on_it = [&](const Order& other) {
        return share_a_matter(order, other) || other.deed == order.deed;
      };
      return std::ranges::any_of(now, is_on_it) || std::ranges::any_of(taken_back_, is_on_it);
    };
    if (std::ranges::any_of(hint.offers, is_settled) ||
        std::ranges::count(script_.sentences, hint.source, &Sentence::source) > 0)
      continue;
    std::erase(script_.remarks, hint.source);
    hint.problem = "It is not clear whether this is an order, so none was taken from it.";
    script_.sentences.push_back(std::move(hint));
  }
}

void Ledger::clear_doubts() {
  const std::vector<Order> now = live();
  for (const Doubt& doubt : doubts_) {
    const auto is_settled = [&](const Order& order) {
      const auto replaces = [&](const Order& fresh) {
        return !contains(doubt.live, fresh) && share_a_matter(fresh, order);
      };
      return !contains(now, order) || std::ranges::any_of(now, replaces);
    };
    if (std::ranges::none_of(doubt.orders, is_settled)) continue;
    std::erase_if(script_.doubted, [&](const Order& order) { return contains(doubt.orders, order); });
    std::erase_if(script_.sentences, [&](const Sentence& one) {
      return one.source == doubt.source && !one.order && !one.withdrawn;
    });
    script_.remarks.push_back(doubt.source);
  }
}

void Ledger::order_the_others() {
  const auto is_for_others = [](Sentence& sentence) {
    const ForceRef* force = sentence.order ? force_in(sentence.order->deed) : nullptr;
    return force != nullptr && force->number == every_other;
  };
  if (std::ranges::none_of(script_.sentences, is_for_others)) return;
  const std::set<ForceRef> busy = busy_forces(live());
  std::vector<Sentence> sentences;
  std::set<std::string> for_others;
  for (Sentence& sentence : script_.sentences) {
    if (!sentence.order || !is_for_others(sentence)) {
      sentences.push_back(std::move(sentence));
      continue;
    }
    for_others.insert(sentence.source);
    ForceRef& force = *force_in(sentence.order->deed);
    const ForceKind kind = force.kind;
    for (const Force* idle : scene_.own_forces()) {
      force = idle->ref();
      if (idle->kind == kind && !busy.contains(force)) sentences.push_back(sentence);
    }
  }
  for (const std::string& source : for_others) {
    if (!scene_.standing.empty() && std::ranges::count(sentences, source, &Sentence::source) == 0)
      script_.warnings.push_back(
          {source, "Those forces all have their orders already, so this adds nothing."});
  }
  script_.sentences = std::move(sentences);
}

}  // namespace cursus::map_campaign::reader
