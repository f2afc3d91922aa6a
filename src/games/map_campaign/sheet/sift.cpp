#include <fmt/format.h>

#include "games/map_campaign/model/words.hpp"
#include "games/map_campaign/orders/legal.hpp"
#include "games/map_campaign/orders/table.hpp"
#include "games/map_campaign/sheet/review.hpp"

namespace cursus::map_campaign {
namespace {

void reject(Sentence& sentence, std::string why) {
  sentence.order.reset();
  sentence.problem = capitalised(std::move(why));
}

std::string why_not_now(const Pack& pack, const State& state, const Deed& deed) {
  if (state.season() == Season::council) {
    return fmt::format(
        "This turn is a council, so forces have no orders until {}. Now is the time to build, disband and "
        "ally, or "
        "to write \"No orders\".",
        first_season(pack));
  }
  const std::string now = fmt::format(" In a season, an army can recruit{}.",
                                      pack.has(Feature::fleets) ? " and pirates can be hired" : "");
  return fmt::format("That is done at a council, which follows {}.{}", last_season(pack),
                     std::holds_alternative<Build>(deed) ? now : "");
}

/// An order for victory or for defeat needs a battle to go by.
void check_proviso(const Pack& pack, const State& state, FactionId writer, Sentence& sentence, Order& order) {
  if (std::holds_alternative<Retreat>(order.deed) && order.when == Outcome::defeat) order.when.reset();
  if (!order.when) return;
  const std::vector<ForceRef> forces = forces_ordered(order.deed);
  if (forces.empty())
    return reject(sentence,
                  "Only a force's move, siege, recruiting or the like can depend on how its battle ends. "
                  "Leave the condition out.");
  for (const ForceRef& ref : forces) {
    const Force* force = ref.faction == writer ? find_force(state, ref) : nullptr;
    if (force == nullptr) continue;
    if (battle_at(state, force->at) != nullptr || force->outcome == order.when) return;
    if (force->outcome) {
      return reject(
          sentence,
          fmt::format("The battle of {} is over, and it {}. Leave the condition out.", force_name(pack, ref),
                      force->outcome == Outcome::victory ? "held the field" : "left the field"));
    }
  }
  reject(sentence, fmt::format("{} awaits no battle. An order for victory or for defeat is given in the turn "
                               "after a battle opens.",
                               name_for(pack, writer, forces.back())));
}

/// "Army-1 merges with the garrison" beside it is the garrison's order, which leaves the army free to march.
void turn_merge_round(const State& state, Order& order) {
  auto* merge = std::get_if<Merge>(&order.deed);
  if (merge == nullptr || merge->force.faction != merge->into.faction ||
      merge->into.kind != ForceKind::garrison)
    return;
  const Force* army = find_force(state, merge->force);
  if (army != nullptr && army->kind == ForceKind::army && army->at == merge->into.at)
    std::swap(merge->force, merge->into);
}

/// What an order must be the only one about, in words that fit "two orders for ...".
std::vector<std::string> sole_subjects(const Author& author, const Deed& deed) {
  Subjects subjects = subjects_of(author, deed);
  if (subjects.twice != Twice::contends) return {};
  for (const ForceRef& force : forces_ordered(deed))
    subjects.words.push_back(name_for(author.pack, author.faction.value(), force));
  return subjects.words;
}

struct Claim {
  Sentence* sentence;
  Order* order;
};

/// "Army-1 attacks Bruttium. If it loses, it recruits" gives one order for each outcome.
bool are_alternatives(const std::vector<Claim>& claims) {
  if (claims.size() != 2) return false;
  std::optional<Outcome>& one = claims[0].order->when;
  std::optional<Outcome>& other = claims[1].order->when;
  if (one == other) return false;
  if (!one) one = opposite_of(other.value());
  if (!other) other = opposite_of(one.value());
  return true;
}

void add_alliance_claims(const Pack& pack, const std::vector<Claim>& all,
                         std::map<std::string, std::vector<Claim>>& claims) {
  for (const Claim& renouncing : all) {
    const auto* renounce = std::get_if<Renounce>(&renouncing.order->deed);
    if (renounce == nullptr || !renounce->faction) continue;
    for (const Claim& allying : all) {
      const auto* ally = std::get_if<Ally>(&allying.order->deed);
      if (ally != nullptr && ally->faction == renounce->faction)
        claims["an alliance with " + pack[ally->faction].name] = {allying, renouncing};
    }
  }
}

/// Orders that contend for one thing make one problem, and none of them stands.
void strike_contenders(const Author& author, std::vector<Sentence>& sentences) {
  std::vector<Claim> all;
  std::map<std::string, std::vector<Claim>> claims;
  for (Sentence& sentence : sentences) {
    if (!sentence.order) continue;
    all.push_back({&sentence, &*sentence.order});
    std::vector<std::string> subjects = sole_subjects(author, sentence.order->deed);
    subjects.erase(std::unique(subjects.begin(), subjects.end()), subjects.end());
    for (const std::string& subject : subjects) claims[subject].push_back(all.back());
  }
  add_alliance_claims(author.pack, all, claims);
  std::erase_if(claims,
                [](const auto& entry) { return entry.second.size() < 2 || are_alternatives(entry.second); });
  for (const auto& [subject, contenders] : claims) {
    const bool told =
        std::ranges::all_of(contenders, [](const Claim& claim) { return !claim.sentence->order; });
    if (told) continue;
    Sentence& first = *std::ranges::find_if(contenders, [](const Claim& claim) {
                         return claim.sentence->order.has_value();
                       })->sentence;
    std::vector<std::string> sources;
    std::vector<Order> either;
    for (const Claim& claim : contenders) {
      if (claim.sentence->order && either.size() < most_offers) either.push_back(*claim.sentence->order);
      if (!contains(sources, claim.sentence->source)) sources.push_back(claim.sentence->source);
      claim.sentence->order.reset();
    }
    first.source = fmt::to_string(fmt::join(sources, " "));
    reject(first, contenders.size() == 2
                      ? fmt::format("There are two orders for {}, so neither stands. Keep one.", subject)
                      : fmt::format("There are {} orders for {}, so none of them stands. Keep one.",
                                    contenders.size(), subject));
    first.offers = LegalOrders(author).first_of(either);
  }
}

}  // namespace

void sift(const Pack& pack, const State& state, FactionId writer, std::vector<Sentence>& sentences) {
  for (Sentence& sentence : sentences) {
    if (!sentence.order) continue;
    if (!belongs_to_turn(sentence.order->deed, state.season())) {
      reject(sentence, why_not_now(pack, state, sentence.order->deed));
      continue;
    }
    turn_merge_round(state, *sentence.order);
    check_proviso(pack, state, writer, sentence, *sentence.order);
  }
  strike_contenders({pack, state, writer}, sentences);
}

}  // namespace cursus::map_campaign
