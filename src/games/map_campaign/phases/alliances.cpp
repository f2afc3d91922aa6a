#include "games/map_campaign/model/words.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/check.hpp"
#include "games/map_campaign/rules/treasury.hpp"

// Formal alliances, and the gifts that they allow.
namespace cursus::map_campaign {
namespace {

using Namings = std::set<std::pair<FactionId, FactionId>>;

void settle_alliance(Turn& turn, const Namings& named, FactionId one, FactionId other) {
  const bool was = turn.state[one].allies.contains(other);
  if (!was && !named.contains({one, other}) && !named.contains({other, one})) return;
  const std::string pair = faction_names(turn.pack, {one, other});
  if (named.contains({one, other}) && named.contains({other, one})) {
    turn.state[one].allies.insert(other);
    turn.state[other].allies.insert(one);
    turn.log.announce({one, other}, "alliance", rule::alliances,
                      fmt::format("{} {} for the year.", pair,
                                  was ? "renewed their formal alliance" : "made a formal alliance"));
    return;
  }
  turn.state[one].allies.erase(other);
  turn.state[other].allies.erase(one);
  if (was)
    turn.log.announce({one, other}, "alliance_ended", rule::alliances,
                      fmt::format("The alliance of {} lapsed.", pair));
  for (const auto& [suitor, wooed] : {std::pair(one, other), std::pair(other, one)}) {
    if (!named.contains({suitor, wooed})) continue;
    turn.log.confide(suitor, "failed", rule::alliances,
                     fmt::format("You named {} as an ally, but were not named in return.", turn.name(wooed)));
  }
}

void send_gift(Turn& turn, const Bill& bill, std::vector<std::pair<FactionId, int>>& received) {
  Entry& entry = *bill.entry;
  const Give& order = entry.as<Give>();
  if (bill.granted == 0) {
    strike(turn, entry, "The money had run out.");
    return;
  }
  if (bill.granted < order.rp) {
    turn.log.confide(
        entry.faction, "shrunk", rule::orders,
        fmt::format("The money ran out, so your gift of {} RP shrank to {}.", order.rp, bill.granted));
  }
  turn.state[entry.faction].rp -= bill.granted;
  received.emplace_back(order.faction, bill.granted);
  Event& event = turn.log.confide_to(
      seats_of(turn.pack, {entry.faction, order.faction}), "gift", rule::alliances,
      fmt::format("{} gave {} RP to {}.", turn.name(entry.faction), bill.granted, turn.name(order.faction)));
  event.facts["given"] = std::to_string(bill.granted);
}

}  // namespace

void check(Check& c, Ally& order) { c.require_rival(order.faction); }

void check(Check& c, Renounce& order) {
  if (order.faction) c.require_rival(*order.faction);
}

void check(Check& c, Give& order) {
  c.require_rival(order.faction);
  if (!friendly(c.state, c.faction, order.faction)) {
    refuse(
        "Only a formal ally can be given RP, and {} is not yours. An alliance made at a council allows gifts "
        "from {}.",
        c.name(order.faction), first_season(c.pack));
  }
  if (order.rp < 1) refuse("0 RP is nothing. Write 1 or more.");
}

void give_gifts(Turn& turn) {
  std::set<FactionId> givers;
  for (Entry* entry : turn.orders<Give>()) {
    if (admit(turn, *entry)) givers.insert(entry->faction);
  }
  if (turn.rehearsal) return;
  // Gifts arrive together, so none can be passed on in the same turn.
  std::vector<std::pair<FactionId, int>> received;
  for (const FactionId giver : givers) {
    const bool upkeep_follows = turn.state.season() == Season::council && turn.state.turn > 0;
    std::vector<Bill> bills = bills_of(turn, giver);
    grant(bills, turn.state[giver].rp, upkeep_follows ? upkeep_of(turn.pack, turn.state, giver) : 0);
    std::ranges::sort(bills, {}, &Bill::entry);
    for (const Bill& bill : bills) {
      if (std::holds_alternative<Give>(bill.entry->order.deed)) send_gift(turn, bill, received);
    }
  }
  for (const auto& [faction, rp] : received) turn.state[faction].rp += rp;
}

void form_alliances(Turn& turn) {
  Namings named;
  for (Entry* entry : turn.orders<Ally, Renounce>()) {
    const auto* ally = std::get_if<Ally>(&entry->order.deed);
    if (admit(turn, *entry) && ally != nullptr) named.emplace(entry->faction, ally->faction);
  }
  if (turn.rehearsal) return;
  const std::vector<FactionId> factions = factions_in_play(turn.state);
  for (const FactionId faction : factions) {
    if (turn.sent_orders.contains(faction)) continue;
    for (const FactionId ally : turn.state[faction].allies) named.emplace(faction, ally);
  }
  for (const FactionId one : factions) {
    for (const FactionId other : factions) {
      if (one < other) settle_alliance(turn, named, one, other);
    }
  }
}

}  // namespace cursus::map_campaign
