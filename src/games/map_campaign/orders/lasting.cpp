#include "games/map_campaign/orders/lasting.hpp"

#include "games/map_campaign/rules/check.hpp"
#include "games/map_campaign/rules/routes.hpp"

namespace cursus::map_campaign {
namespace {

constexpr std::size_t most_legs = 12;

/// The force that a lasting order is for, and where this turn's part takes it or keeps it.
struct Objective {
  ForceRef force;
  std::optional<PlaceId> goal;
};

std::optional<Objective> objective_of(const Deed& deed) {
  if (const auto* march = std::get_if<March>(&deed)) return Objective{march->force, march->to};
  if (const auto* trip = std::get_if<Transport>(&deed)) return Objective{trip->cargo, trip->to};
  if (const auto* siege = std::get_if<Besiege>(&deed)) return Objective{siege->force, siege->place};
  if (const auto* evade = std::get_if<Evade>(&deed)) return Objective{evade->force, std::nullopt};
  return std::nullopt;
}

Share* share_in(Deed& deed) {
  if (auto* march = std::get_if<March>(&deed)) return &march->share;
  auto* trip = std::get_if<Transport>(&deed);
  return trip == nullptr ? nullptr : &trip->share;
}

std::string legs_in_words(const Pack& pack, const std::vector<Leg>& legs) {
  std::string words;
  for (const Leg& leg : legs)
    words += fmt::format(", then {} {}", leg.until_taken ? "takes" : "moves to", place_name(pack, leg.to));
  return words;
}

void require_fitting_kind(const Author& author, const Order& order, const Objective& objective) {
  const Lasting& lasting = order.lasting;
  if (std::holds_alternative<Evade>(order.deed) ? lasting != Lasting{.always = true} : lasting.always)
    refuse("Only a fleet's evasion can be for always, and it leads nowhere.");
  if (objective.force.faction != author.faction)
    refuse("Only its own player can give {} an order that lasts.", full_name(author.pack, objective.force));
  const bool takes = lasting.until_taken || std::ranges::any_of(lasting.then, &Leg::until_taken);
  if (takes && objective.force.kind == ForceKind::fleet)
    refuse("A fleet takes no land. It can transport an army that does.");
  if (lasting.then.size() > most_legs) refuse("A route can go on for {} more places at most.", most_legs);
}

/// Follows one order through the turn that has just ended.
class Follower {
 public:
  Follower(const Author& author, Order order, const Objective& objective, const Events& seen)
      : author_(author), order_(std::move(order)), ref_(objective.force), goal_(objective.goal) {
    const std::string key = force_key(pack_, ref_);
    for (const Event& event : seen) {
      const auto force = event.facts.find("force");
      if (force == event.facts.end() || force->second != key) continue;
      if (event.kind == "retreat") retreated_ = driven_back_ = true;
      // Its player gave the order after the retreat, or for it.
      if (event.kind == "activation" || event.kind == "blunder" || event.kind == "moved")
        driven_back_ = false;
      // A garrison takes the name of the place that it has come to.
      if (event.kind == "moved" && ref_.kind == ForceKind::garrison && goal_) ref_.at = *goal_;
    }
  }

  NextPart run() {
    const Force* force = find_force(state_, ref_);
    if (force == nullptr)
      return ended("{} is no more: it was lost, or has joined another force, or has lost its general.",
                   name());
    if (!goal_) return in_its_season(*force);
    const Battle* battle = battle_at(state_, force->at);
    if (order_.when && battle != nullptr && battle->opened < state_.turn - 1) return in_its_season(*force);
    if (order_.when == Outcome::defeat && !retreated_)
      return ended("It was for a defeat, and there was none.");
    if (driven_back_ || (order_.when == Outcome::victory && retreated_))
      return ended("{} was driven back to {}.", name(), place_name(pack_, force->at));
    order_.when.reset();
    if (force->at == *goal_) return go_on_from(*force);
    if (std::holds_alternative<Besiege>(order_.deed))
      return ended("{} is no longer in {}.", name(), place_name(pack_, *goal_));
    return try_again(*force, *goal_);
  }

 private:
  template <class... Args>
  static NextPart ended(fmt::format_string<Args...> why, Args&&... args) {
    return {.why = capitalised(fmt::format(why, std::forward<Args>(args)...))};
  }

  [[nodiscard]] std::string name() const { return force_name(pack_, ref_); }

  [[nodiscard]] NextPart no_more_to_take(PlaceId place) const {
    if (state_[place].owner == ref_.faction)
      return ended("It is done: {} is yours.", place_name(pack_, place));
    return ended("{} is friendly land now, so there is nothing to take.", place_name(pack_, place));
  }

  NextPart try_again(const Force& force, PlaceId goal) {
    const Lasting& lasting = order_.lasting;
    if (lasting.until_taken && lasting.then.empty() && friendly_land(state_, force.faction, goal))
      return no_more_to_take(goal);
    if (Share* share = share_in(order_.deed); share != nullptr && (share->implied || share->cu > force.cu)) {
      share->cu.reset();
      share->implied = false;
    }
    return in_its_season(force);
  }

  NextPart go_on_from(const Force& force) {
    Lasting& lasting = order_.lasting;
    if (lasting.until_taken && !friendly_land(state_, force.faction, force.at)) {
      if (!std::holds_alternative<Besiege>(order_.deed)) order_.deed = Besiege{ref_, force.at};
      return in_its_season(force);
    }
    if (lasting.then.empty()) {
      return lasting.until_taken
                 ? no_more_to_take(force.at)
                 : ended("It is done: {} has reached {}.", name(), place_name(pack_, force.at));
    }
    const Leg leg = lasting.then.front();
    lasting.then.erase(lasting.then.begin());
    lasting.until_taken = leg.until_taken;
    lasting.until_there = !lasting.until_taken && lasting.then.empty();
    order_.deed = March{.force = ref_, .to = leg.to};
    goal_ = leg.to;
    return in_its_season(force);
  }

  [[nodiscard]] NextPart in_its_season(const Force& force) const {
    const auto waiting = [&](const std::string& why) { return NextPart{order_, true, capitalised(why)}; };
    if (!belongs_to_turn(order_.deed, state_.season())) {
      return waiting(fmt::format("Forces take no orders in this turn, so it goes on in {}.",
                                 turn_name(pack_, state_.turn + 1)));
    }
    if (pinned(state_, force)) return waiting(name() + " is pinned until its battle is fought.");
    if (goal_ && goal_ != force.at && pack_[*goal_].mountain && state_.season() == Season::winter)
      return waiting(fmt::format("The mountains of {} are closed in this turn.", place_name(pack_, *goal_)));
    return {order_};
  }

  const Author& author_;
  const Pack& pack_ = author_.pack;
  const State& state_ = author_.state;
  Order order_;
  ForceRef ref_;
  std::optional<PlaceId> goal_;
  bool retreated_ = false;
  bool driven_back_ = false;
};

}  // namespace

std::string with_lasting_words(const Author& author, const Order& order, std::string sentence) {
  const Lasting& lasting = order.lasting;
  if (const auto* evade = std::get_if<Evade>(&order.deed); evade != nullptr && lasting.always)
    return force_name(author.pack, evade->force) + " always evades";
  if (lasting.until_taken)
    sentence += std::holds_alternative<Besiege>(order.deed) ? " until it falls" : ", and takes it";
  if (lasting.until_there) sentence += ", until it gets there";
  return sentence + legs_in_words(author.pack, lasting.then);
}

std::string lasting_read_back(const Author& author, const Order& order) {
  const Lasting& lasting = order.lasting;
  if (lasting.always) return " It does so in every season, until you take the order back.";
  if (lasting.until_there) return " It tries in each season until it gets there.";
  std::string words;
  if (lasting.until_taken) {
    words = std::holds_alternative<Besiege>(order.deed)
                ? " It keeps on in each season until the land is taken."
            : author.state.options.capture_on_entry
                ? " Once there, it besieges any stronghold until the land is taken."
                : " Once there, it besieges and subjugates until the land is taken.";
  }
  if (lasting.then.empty()) return words;
  constexpr std::string_view first_joint = ", then";
  return fmt::format("{} After that it{}.", words,
                     legs_in_words(author.pack, lasting.then).substr(first_joint.size()));
}

std::optional<std::string> check_lasting(const Author& author, Order& order) {
  Lasting& lasting = order.lasting;
  if (!lasting.any()) return std::nullopt;
  const std::optional<Objective> objective = objective_of(order.deed);
  if (!objective)
    refuse("Only a move, an attack, a transport, a siege or an evasion can last beyond this turn.");
  require_fitting_kind(author, order, *objective);
  const Force* force = find_force(author.state, objective->force);
  if (force == nullptr) return std::nullopt;  // the check of this turn's part says so
  const bool is_there = std::holds_alternative<March>(order.deed) && objective->goal == force->at;
  if (is_there && lasting.until_taken) order.deed = Besiege{objective->force, force->at};
  // A siege that leads on to another place has to end first.
  if (std::holds_alternative<Besiege>(order.deed)) lasting.until_taken = true;
  if (lasting.until_taken || !lasting.then.empty()) lasting.until_there = false;

  PlaceId from = objective->goal.value_or(force->at);
  for (auto leg = lasting.then.begin(); leg != lasting.then.end(); from = (leg++)->to) {
    Force there = *force;
    there.at = from;
    const std::vector<PlaceId> next = reach_of(author.pack, author.state, there);
    if (contains(next, leg->to)) continue;
    const std::string why = fmt::format(
        "{} cannot go on from {} to {}, so its order ends there. It {} {}.",
        force_name(author.pack, objective->force), place_name(author.pack, from),
        place_name(author.pack, leg->to), author.state.options.march > 1 ? "can reach" : "borders",
        next.empty() ? "nothing that it could enter" : place_names(author.pack, next));
    lasting.then.erase(leg, lasting.then.end());
    return capitalised(why);
  }
  return std::nullopt;
}

NextPart next_part(const Author& author, const Order& order, const Events& seen) {
  const std::optional<Objective> objective = objective_of(order.deed);
  if (!objective) return {};
  return Follower(author, order, *objective, seen).run();
}

}  // namespace cursus::map_campaign
