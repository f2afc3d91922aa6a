#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/ranking/candidates.hpp"

// What a council does to a force that is there already.
namespace cursus::map_campaign::reader {
namespace {

constexpr Cues with_upkeep =
    Cue::let | Cue::play | Cue::take | Cue::move | Cue::keep | Cue::go_on | Cue::support;

/// "up to 10", "Army-1 to 10 CU"
const Item* goal_in(const Gist& gist) {
  const auto found = std::ranges::find_if(gist.amounts, [&](const Item* amount) {
    return amount->measure <= Measure::ships && amount->role.has(Cue::goal | Cue::to) &&
           (amount->role.has(Cue::goal) || !gist.own.empty());
  });
  return found == gist.amounts.end() ? nullptr : *found;
}

/// How many CU more or fewer, from a number, a size to reach or a sum of money. None if it does not say.
std::optional<int> take_change(Candidate& candidate, const Proposals& proposals, const Actor& actor,
                               int sign) {
  const Gist& gist = proposals.gist;
  const Item* goal = goal_in(gist);
  const auto written = std::ranges::find_if(gist.amounts, [&](const Item* amount) {
    return amount != goal && amount->measure <= Measure::ships &&
           !gist.beside(*amount, -1).has(Cue::open | Cue::from);
  });
  if (actor.force != nullptr && goal != nullptr) {
    const int change = sign * (candidate.count(goal).value_or(0) - actor.force->cu);
    for (const Item* amount : gist.amounts) {
      if (amount->count == change || amount->count == actor.force->cu) candidate.use(amount);
    }
    return change;
  }
  if (written != gist.amounts.end()) {
    for (const Item* size : gist.amounts) {
      if (actor.force != nullptr && size->count == actor.force->cu && gist.beside(*size, -1).has(Cue::open))
        candidate.use(size);
    }
    return candidate.count(*written);
  }
  if (gist.has(Cue::goal) && sign > 0 && actor.force != nullptr && actor.ref.kind == ForceKind::army &&
      gist.amounts.empty())
    return proposals.scene.pack.figures.army_most_cu - actor.force->cu;
  return take_cu(candidate, proposals);
}

void give_in_place(Candidate& candidate, const Proposals& proposals, const Actor& actor, Deed deed) {
  candidate.orders.push_back(
      {.deed = std::move(deed), .from = take_station(candidate, proposals.gist, actor)});
}

void build(Proposals& proposals, const Actor& actor) {
  const Gist& gist = proposals.gist;
  const bool is_said = gist.has(cues::buying | Cue::goal | Cue::wish | Cue::polite);
  const Item* amount = gist.amount({Measure::cu, Measure::ships, Measure::bare});
  const bool is_plain = amount != nullptr && gist.unknown <= (amount->measure == Measure::bare ? 1 : 5);
  const bool is_afloat = gist.amount({Measure::ships}) != nullptr;
  if ((!is_said && !is_plain) || (is_afloat && actor.ref.kind != ForceKind::fleet && actor.named_by.empty()))
    return;
  if (actor.named_by.empty() && (amount == nullptr || !gist.places.empty())) return;
  if (amount == nullptr && !gist.has(Cue::build | Cue::recruit | Cue::goal | Cue::spend)) return;
  Candidate& candidate = add_for(proposals, actor, is_said ? said : implied,
                                 cues::buying | with_upkeep | Cue::fortify | Cue::merge | Cue::new_fleet);
  Build order{.force = actor.ref,
              .cu = take_change(candidate, proposals, actor, 1),
              .units = take_units(candidate, proposals)};
  const Item* money = gist.amount({Measure::rp});
  const int price = proposals.scene.pack[proposals.writer()].traits.new_cu;
  if (money != nullptr && price > 0 && money->count.value_or(1) % price == 0 && order.units.empty()) {
    if (!order.cu) order.cu = money->count.value_or(0) / price;
    if (money->count == *order.cu * price) candidate.use(money);
  }
  if (order.cu.value_or(order.units.empty() ? 0 : 1) <= 0) {
    candidate.lacks("how many CU", "Build 2 CU for Army-1");
    order.cu = 1;
  }
  if (actor.named_by.empty() && !is_afloat)
    candidate.lacks("which force they are for", "Build 2 CU for Army-1");
  const bool is_taken_away =
      actor.named_by.size() == 1 && actor.named_by.front()->role.has(Cue::from | Cue::in) && !is_said;
  if (is_taken_away) candidate.lacks("whether they are built or disbanded", "Disband 1 CU from Army-1");
  give_in_place(candidate, proposals, actor, std::move(order));
}

void disband(Proposals& proposals, const Actor& actor) {
  const Gist& gist = proposals.gist;
  const bool is_afloat = gist.amount({Measure::ships}) != nullptr || gist.has(Cue::pirates);
  if (actor.named_by.empty() && is_afloat && actor.ref.kind != ForceKind::fleet) return;
  Candidate& candidate = add_for(
      proposals, actor, said + 1,
      with_upkeep | Cue::disband | Cue::shed | Cue::discard | Cue::renounce | Cue::pirates | Cue::send);
  const std::optional<int> cu = take_change(candidate, proposals, actor, -1);
  if (actor.named_by.empty() && !is_afloat) candidate.lacks("which force", "Disband 1 CU from Army-1");
  const bool is_in_part =
      gist.verb != nullptr && (gist.verb->word().text.starts_with("reduc") ||
                               spelt_as(gist.verb->word(), {"trim", "cut", "shrink", "slim", "downsize"}));
  if (cu ? *cu <= 0 : is_in_part || gist.unknown > 2)
    candidate.lacks("how many CU", "Disband 1 CU from Army-1");
  give_in_place(candidate, proposals, actor, Disband{actor.ref, cu, gist.has(Cue::pirates)});
}

/// "Take 2 CU off Army-3"
bool is_taken_off(const Gist& gist) {
  return gist.has(Cue::take) && gist.own.size() == 1 && gist.own.front()->role.has(Cue::from | Cue::in) &&
         !gist.amounts.empty() && !gist.has(Cue::to);
}

void siege_train(Proposals& proposals, const Actor& actor) {
  const Gist& gist = proposals.gist;
  if (!gist.has(cues::buying | Cue::wish | Cue::polite) && gist.unknown > 2) return;
  Candidate& candidate =
      add_for(proposals, actor, said + 1, cues::buying | with_upkeep | Cue::train | Cue::vague);
  if (const Item* one = gist.amount({Measure::bare}); one != nullptr && one->count == 1) candidate.use(one);
  if (actor.named_by.empty()) candidate.lacks("which army it is for", "Buy a siege train for Army-1");
  give_in_place(candidate, proposals, actor, SiegeTrain{actor.ref});
}

void repick(Proposals& proposals, const Actor& actor) {
  Candidate& candidate = add_for(proposals, actor, said + 2, cues::buying | with_upkeep | Cue::repick);
  Repick order{actor.ref, take_units(candidate, proposals)};
  if (order.units.empty() && !proposals.gist.has(Cue::usual))
    candidate.lacks("which units", "Army-1 re-picks 4 <unit> and 2 <unit>");
  candidate.give(std::move(order));
}

}  // namespace

void propose_upkeep(Proposals& proposals, const Actor& actor) {
  const Gist& gist = proposals.gist;
  if (gist.has(Cue::train)) return siege_train(proposals, actor);
  if (gist.has(Cue::repick) && !actor.named_by.empty()) return repick(proposals, actor);
  const Item* goal = goal_in(gist);
  const bool shrinks = goal != nullptr && actor.force != nullptr && goal->count < actor.force->cu &&
                       !gist.has(Cue::build) && gist.items.size() > 2;
  const bool is_aimed = !actor.named_by.empty() || !gist.amounts.empty() || gist.has(Cue::pirates);
  const bool sheds =
      proposals.scene.at_council() && (shrinks || is_taken_off(gist) || gist.has(Cue::shed | Cue::discard) ||
                                       (gist.has(Cue::defeat) && !gist.amounts.empty()));
  if (is_aimed && (gist.has(Cue::disband) || sheds)) return disband(proposals, actor);
  if (proposals.scene.at_council()) build(proposals, actor);
}

}  // namespace cursus::map_campaign::reader
