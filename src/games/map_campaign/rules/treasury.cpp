#include "games/map_campaign/rules/treasury.hpp"

#include "games/map_campaign/rules/check.hpp"

namespace cursus::map_campaign {
namespace {

void cut_by(Deed& deed, int fewer) {
  if (auto* hire = std::get_if<Hire>(&deed)) hire->cu -= fewer;
  if (auto* recruit = std::get_if<Recruit>(&deed)) recruit->cu = recruit->cu.value_or(1) - fewer;
  if (auto* build = std::get_if<Build>(&deed)) build->cu = build->cu.value_or(1) - fewer;
  if (auto* raise = std::get_if<Raise>(&deed)) raise->cu = raise->cu.value_or(1) - fewer;
}

/// What each order will really cost, found on a copy: one that is going to lapse must take no money.
std::vector<Bill> try_out(const Turn& turn, const std::vector<Entry*>& entries,
                          void (*carry_out)(Turn&, Entry&)) {
  State copy = turn.state;
  Turn trial(turn.pack, copy, throw_away_dice(), turn.now);
  std::vector<Bill> bills;
  for (Entry* entry : entries) {
    Entry tried = *entry;
    if (!admit(trial, tried)) continue;
    bills.push_back({.entry = entry, .price = price_of(trial, tried)});
    carry_out(trial, tried);
  }
  std::ranges::sort(bills, {}, [](const Bill& bill) { return bill.entry->line; });
  return bills;
}

void cut_to_funds(Turn& turn, FactionId faction, const std::vector<Entry*>& all,
                  void (*carry_out)(Turn&, Entry&)) {
  long total = 0;
  for (const Entry* entry : all) total += entry->faction == faction ? price_of(turn, *entry).total() : 0;
  if (total <= turn.state[faction].rp) return;

  std::vector<Entry*> entries = all;
  std::erase_if(entries, [&](const Entry* entry) { return entry->faction != faction; });
  std::vector<Bill> bills = try_out(turn, entries, carry_out);
  grant(bills, turn.state[faction].rp);
  for (const Bill& bill : bills) {
    if (bill.granted == bill.price.count) continue;
    Entry& entry = *bill.entry;
    if (bill.granted == 0) {
      strike(turn, entry, fmt::format("It costs {} RP, and the money had run out.", bill.price.total()));
      continue;
    }
    cut_by(entry.order.deed, price_of(turn, entry).count - bill.granted);
    turn.log.confide(faction, "shrunk", rule::orders,
                     fmt::format("The money ran out, so your order {} shrank from {} CU to {}.",
                                 gist(turn, entry), bill.price.count, bill.granted));
  }
}

}  // namespace

std::vector<Bill> bills_of(Turn& turn, FactionId faction) {
  std::vector<Bill> bills;
  for (Entry& entry : turn.entries) {
    if (entry.faction != faction || entry.struck || !applies(turn.state, entry)) continue;
    const Price price = entry.price.total() > 0 ? entry.price : price_of(turn, entry);
    if (price.total() > 0) bills.push_back({.entry = &entry, .price = price});
  }
  std::ranges::sort(bills, {}, [](const Bill& bill) { return bill.entry->line; });
  return bills;
}

void grant(std::vector<Bill>& bills, int funds, int upkeep) {
  bool builds_wait = false;
  for (Bill& bill : bills) {
    const bool gift = std::holds_alternative<Give>(bill.entry->order.deed);
    // What an earlier build was granted is there only if the upkeep before it can be paid.
    const int free = std::max(gift && !builds_wait ? funds : funds - upkeep, 0);
    bill.granted =
        bill.price.each == 0 ? bill.price.count : std::min(bill.price.count, free / bill.price.each);
    if (bill.granted < bill.price.least) bill.granted = 0;
    funds -= bill.granted * bill.price.each;
    builds_wait = builds_wait || (!gift && bill.granted > 0);
  }
}

void spend(Turn& turn, const std::vector<Entry*>& entries, void (*carry_out)(Turn&, Entry&)) {
  if (entries.empty()) return;
  // A sheet that overspends still stands, with a warning, so a rehearsal buys on credit.
  if (!turn.rehearsal) {
    for (const FactionId faction : turn.sent_orders) cut_to_funds(turn, faction, entries, carry_out);
  }
  for (Entry* entry : entries) {
    if (!admit(turn, *entry)) continue;
    entry->price = price_of(turn, *entry);
    const int cost = entry->price.total();
    int& rp = turn.state[entry->faction].rp;
    if (!turn.rehearsal && cost > rp) {
      strike(turn, *entry, fmt::format("It costs {} RP, and {} were left.", cost, rp));
      continue;
    }
    carry_out(turn, *entry);
    if (turn.rehearsal || cost == 0) continue;
    rp -= cost;
    if (turn.log.muted()) continue;
    turn.log
        .confide(entry->faction, "paid", rule::upkeep,
                 fmt::format("You paid {} RP {}, which left {}.", cost, gist(turn, *entry), rp))
        .facts["rp"] = std::to_string(-cost);
  }
}

int income_of(const State& state, FactionId faction) {
  int income = 0;
  for (const Territory& territory : state.territories) {
    if (territory.owner == faction && !territory.famine) income += territory.rp;
  }
  return income;
}

int upkeep_of(const Pack& pack, const State& state, FactionId faction) {
  const Traits& traits = pack[faction].traits;
  int upkeep = 0;
  for (const Force* force : forces_of(state, faction)) {
    upkeep += (force->cu - force->pirates) * traits.upkeep + force->pirates * traits.pirate_upkeep;
  }
  return upkeep;
}

}  // namespace cursus::map_campaign
