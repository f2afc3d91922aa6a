#include "games/map_campaign/phases/merges.hpp"
#include "games/map_campaign/rules/deck.hpp"
#include "games/map_campaign/rules/treasury.hpp"
#include "games/map_campaign/sheet/review.hpp"

namespace cursus::map_campaign {
namespace {

void warn_of_idle_armies(const State& before, Turn& turn, FactionId writer, std::vector<Problem>& warnings) {
  for (const Force* army : idle_forces(before, turn, writer)) {
    if (!army->general) continue;
    const std::string name = force_name(turn.pack, army->ref());
    warnings.push_back({name, fmt::format("{} has no order, so it holds in {}.", name, turn.name(army->at))});
  }
}

void warn_of_overspending(Turn& turn, FactionId writer, const Script& script,
                          std::vector<Problem>& warnings) {
  const int funds = turn.state[writer].rp;
  const int upkeep = turn.pending.upkeep_due[writer];
  std::vector<Bill> bills = bills_of(turn, writer);
  grant(bills, funds, upkeep);
  long total = 0;
  int gifts = 0;
  for (const Bill& bill : bills) {
    total += bill.price.total();
    if (std::holds_alternative<Give>(bill.entry->order.deed)) gifts += bill.granted;
  }
  if (upkeep > funds - gifts) {
    warnings.push_back({"", fmt::format("Upkeep is {} RP and you will have {}, so some CU will go unpaid and "
                                        "be lost. To choose which, disband them.",
                                        upkeep, funds - gifts)});
  }
  const auto short_of_money =
      std::ranges::find_if(bills, [](const Bill& bill) { return bill.granted < bill.price.count; });
  if (short_of_money == bills.end()) return;
  warnings.push_back({script.sentences[short_of_money->entry->line].source,
                      fmt::format("These orders cost {} RP, and you will have {}{}. They are paid for in the "
                                  "order written, and the money runs out at this one.",
                                  total, std::max(funds - upkeep, 0), upkeep > 0 ? " after upkeep" : "")});
}

void warn_of_a_wasted_march(Turn& turn, std::vector<Problem>& warnings) {
  for (const Force* army : turn.pending.forced_marches) {
    const auto marches = [&](const Entry* entry) {
      return forces_ordered(entry->order.deed).front() == army->ref();
    };
    if (std::ranges::any_of(turn.orders<March, Merge>(), marches)) continue;
    warnings.push_back({"", fmt::format("{} makes no march by land, so your card would be spent for nothing.",
                                        turn.own_name(*army))});
  }
}

void warn_of_lapsing_alliances(Turn& turn, FactionId writer, std::vector<Problem>& warnings) {
  std::set<FactionId> forgotten = turn.state[writer].allies;
  for (Entry* entry : turn.orders<Ally>()) forgotten.erase(entry->as<Ally>().faction);
  for (Entry* entry : turn.orders<Renounce>()) {
    const std::optional<FactionId> faction = entry->as<Renounce>().faction;
    std::erase_if(forgotten, [&](FactionId ally) { return !faction || ally == faction; });
  }
  for (const FactionId ally : forgotten) {
    warnings.push_back(
        {"", fmt::format("Your alliance with {0} lapses at this council, unless you write \"Ally with {0}\".",
                         turn.name(ally))});
  }
}

void warn_of_a_full_hand(const State& before, Turn& turn, FactionId writer, std::vector<Problem>& warnings) {
  std::vector<CardId> cut = before[writer].hand;
  const auto account_for = [&](CardId card) {
    if (const auto held = std::ranges::find(cut, card); held != cut.end()) cut.erase(held);
  };
  if (std::ssize(cut) <= turn.pack.figures.hand_limit) return;
  for (const CardId card : turn.state[writer].hand) account_for(card);
  for (Entry* entry : turn.orders<Discard>()) account_for(entry->as<Discard>().card);
  for (Entry* entry : turn.orders<Play>()) account_for(entry->as<Play>().card);
  if (cut.empty()) return;
  warnings.push_back(
      {"",
       fmt::format("A hand holds {}, so you will lose {}. To choose, write \"Discard\" and a card's name.",
                   counted(turn.pack.figures.hand_limit, "card"), card_names(turn.pack, cut))});
}

}  // namespace

std::vector<const Force*> idle_forces(const State& before, const Turn& rehearsal, FactionId writer) {
  if (before.season() == Season::council) return {};
  std::vector<ForceRef> busy;
  for (const Entry& entry : rehearsal.entries) {
    if (entry.struck && entry.order.when != Outcome::defeat) continue;
    for (const ForceRef& force : forces_ordered(entry.order.deed)) busy.push_back(force);
    const auto* merge = std::get_if<Merge>(&entry.order.deed);
    if (merge != nullptr && !entry.done) busy.push_back(merge->into);
  }
  return forces_where(before, [&](const Force& force) {
    return force.faction == writer && force.kind != ForceKind::garrison && !force.senior &&
           !pinned(before, force) && !contains(busy, force.ref());
  });
}

std::optional<Budget> budget_for(const State& before, Turn& rehearsal, FactionId writer,
                                 const Script& script) {
  const bool council = before.season() == Season::council;
  const std::vector<Bill> bills = bills_of(rehearsal, writer);
  if (!council && bills.empty()) return std::nullopt;
  Budget budget{.unit = "RP", .lines = {{"In the treasury", before[writer].rp}}};
  // A rehearsal collects, but buys on credit.
  const int income = rehearsal.state[writer].rp - before[writer].rp;
  const std::string not_yet = council && before.turn == 0 ? " (none at the first council)" : "";
  if (council || income != 0) budget.lines.push_back({"Income" + not_yet, income});
  if (council) budget.lines.push_back({"Upkeep" + not_yet, -rehearsal.pending.upkeep_due[writer]});
  for (const Bill& bill : bills) {
    budget.lines.push_back({script.sentences[bill.entry->line].source, -bill.price.total()});
  }
  return budget;
}

std::vector<Problem> warnings_for(const State& before, Turn& rehearsal, FactionId writer,
                                  const Script& script) {
  std::vector<Problem> warnings;
  const bool has_orders =
      std::ranges::any_of(rehearsal.entries, [](const Entry& entry) { return !entry.struck; });
  if ((!has_orders && !script.no_orders) || !in_play(rehearsal.state, writer)) return warnings;
  if (before.season() == Season::council) {
    warn_of_lapsing_alliances(rehearsal, writer, warnings);
  } else if (!script.no_orders) {
    warn_of_idle_armies(before, rehearsal, writer, warnings);
  }
  warn_of_overspending(rehearsal, writer, script, warnings);
  warn_of_a_wasted_march(rehearsal, warnings);
  warn_of_a_full_hand(before, rehearsal, writer, warnings);
  return warnings;
}

}  // namespace cursus::map_campaign
