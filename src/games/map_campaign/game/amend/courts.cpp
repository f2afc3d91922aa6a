#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/position.hpp"
#include "games/map_campaign/game/amend/amend.hpp"
#include "games/map_campaign/game/start.hpp"
#include "games/map_campaign/model/standard_start.hpp"
#include "games/map_campaign/phases/sieges.hpp"
#include "games/map_campaign/rules/deck.hpp"

namespace cursus::map_campaign {
namespace {

void amend_treasury(Turn& turn, FactionId faction, const Input& input) {
  const auto set = input.find("rp");
  const auto added = input.find("add_rp");
  if (!set && !added) return;
  if (set && added) input.refuse(R"(give either "rp" or "add_rp", not both.)");
  int& rp = turn.state[faction].rp;
  const int before = rp;
  const int amount = set ? set->number(0, most_amended) : added->number(-most_amended, most_amended);
  rp = set ? amount : std::max(rp + amount, 0);
  const std::string whose = possessive(turn.pack, faction);
  turn.log.announce(
      {faction}, "amended", rule::upkeep,
      set           ? fmt::format("{} treasury was set anew.", whose)
      : amount >= 0 ? fmt::format("{} treasury gained {} RP.", whose, amount)
                    : fmt::format("{} treasury lost {} RP, or all it had if that was less.", whose, -amount));
  turn.log.confide(faction, "amended", rule::upkeep,
                   fmt::format("Your treasury had {} RP, and has {}.", before, rp));
}

/// If every copy is in a hand, it is a spare one. A refusal would tell where the others are.
void deal(Turn& turn, FactionId faction, CardId card) {
  std::vector<CardId>& discards = turn.state.discards;
  if (copies_in_deck(turn.pack, turn.state, card) <= 0 && contains(discards, card))
    discards.erase(std::ranges::find(discards, card));
  turn.state[faction].hand.push_back(card);
}

std::vector<CardId> cards_named(const Turn& turn, const Input& input, std::string_view key) {
  std::vector<CardId> cards;
  for (const Input& item : input.items(key)) {
    cards.push_back(read_card(turn.pack, item));
    if (const auto& card = turn.pack[cards.back()]; std::ranges::count(cards, cards.back()) > card.copies)
      item.refuse(fmt::format("the deck has only {} of {}.", card.copies, card.name));
  }
  return cards;
}

void amend_hand(Turn& turn, FactionId faction, const Input& input) {
  Court& court = turn.state[faction];
  const std::vector<CardId> before = court.hand;
  std::vector<std::string> done;
  if (input.find("hand")) {
    court.hand.clear();
    for (const CardId card : cards_named(turn, input, "hand")) deal(turn, faction, card);
    done.emplace_back("was set anew");
  }
  if (const auto cards = cards_named(turn, input, "remove_cards"); !cards.empty()) {
    for (const CardId card : cards) {
      if (contains(court.hand, card)) take_from_hand(court, card);
    }
    done.push_back(fmt::format("lost {} named by the coordinator, if held",
                               counted(static_cast<int>(cards.size()), "card")));
  }
  if (const auto cards = cards_named(turn, input, "add_cards"); !cards.empty()) {
    for (const CardId card : cards) deal(turn, faction, card);
    done.push_back(
        fmt::format("gained {} chosen by the coordinator", counted(static_cast<int>(cards.size()), "card")));
  }
  if (const int draws = input.number_or("draw_cards", 0, 1, turn.pack.figures.hand_limit); draws > 0) {
    for (int drawn = 0; drawn < draws; ++drawn) draw_card(turn, faction, "card", "You drew");
    done.push_back(fmt::format("gained {} from the deck", counted(draws, "card")));
  }
  if (done.empty()) return;
  turn.log.announce({faction}, "amended", rule::cards,
                    fmt::format("{} hand {}.", possessive(turn.pack, faction), listed(done)));
  turn.log.confide(faction, "amended", rule::cards,
                   fmt::format("You held {}, and hold {}.", card_names(turn.pack, before),
                               card_names(turn.pack, court.hand)));
}

FactionId read_other(const Turn& turn, const Input& input, FactionId self) {
  const FactionId other = read_playing(turn, input);
  if (other == self) input.refuse("must be another faction.");
  return other;
}

void amend_allies(Turn& turn, FactionId faction, const Input& list) {
  std::set<FactionId> allies;
  for (const Input& item : list.items()) allies.insert(read_other(turn, item, faction));
  for (const FactionId other : factions_in_play(turn.state)) {
    const bool allied = allies.contains(other);
    if (allied == turn.state[faction].allies.contains(other)) continue;
    turn.state[other].allies.erase(faction);
    if (allied) turn.state[other].allies.insert(faction);
    turn.log.announce({faction, other}, "amended", rule::alliances,
                      fmt::format("{} are {} allies.", faction_names(turn.pack, {faction, other}),
                                  allied ? "now" : "no longer"));
  }
  turn.state[faction].allies = std::move(allies);
}

void amend_allegiance(Turn& turn, FactionId faction, const Input& input) {
  Court& court = turn.state[faction];
  std::optional<FactionId> overlord;
  if (const auto named = input.find("vassal_of")) {
    overlord = read_other(turn, *named, faction);
    if (turn.state[*overlord].vassal_of)
      named->refuse(turn.name(*overlord) + " is a vassal, so it can have none.");
    if (std::ranges::count(turn.state.courts, std::optional(faction), &Court::vassal_of) > 0)
      named->refuse(turn.name(faction) + " has vassals, so it cannot be one. Free them first.");
  }
  if (overlord == court.vassal_of && court.status == Status::playing) return;
  court.vassal_of = overlord;
  court.status = Status::playing;
  court.defeated_by.reset();
  turn.log.announce({faction}, "amended", rule::vassals,
                    fmt::format("{} is now {}.", turn.name(faction),
                                overlord ? "the vassal of " + turn.name(*overlord) : "free"));
}

}  // namespace

FactionId read_playing(const Turn& turn, const Input& input) {
  const FactionId faction = read_seated(turn.pack, turn.state, input);
  if (!in_play(turn.state, faction)) input.refuse(turn.name(faction) + " has left the campaign.");
  return faction;
}

void amend_court(Turn& turn, FactionId faction, const Input& input) {
  input.only({"rp", "add_rp", "hand", "add_cards", "remove_cards", "draw_cards", "allies", "vassal_of"});
  amend_treasury(turn, faction, input);
  amend_hand(turn, faction, input);
  if (const auto allies = input.find("allies")) amend_allies(turn, faction, *allies);
  if (input.has("vassal_of")) amend_allegiance(turn, faction, input);
}

void seat_latecomer(Turn& turn, const Input& name) {
  const FactionId faction = read_faction(turn.pack, name);
  if (turn.state[faction].status != Status::left_out)
    name.refuse(turn.name(faction) + " has a seat already.");
  std::vector<PlaceId> homes = turn.pack[faction].homes;
  std::erase_if(homes, [&](PlaceId home) { return turn.pack[home].out_of_play; });
  if (homes.empty()) name.refuse(turn.name(faction) + " cannot join, since its homes are out of play.");
  std::erase_if(
      homes, [&](PlaceId home) { return turn.state[home].owner || battle_at(turn.state, home) != nullptr; });
  if (homes.empty()) {
    name.refuse(fmt::format("{} needs a home that is neutral and has no battle. Amend the owner of {} first.",
                            turn.name(faction), place_names(turn.pack, turn.pack[faction].homes, "or")));
  }
  const State start = standard_start(turn.pack);
  turn.state[faction] = start[faction];
  for (const PlaceId home : homes) {
    hand_over(turn.state, home, faction);
    turn.state[home].stronghold = std::max(turn.state[home].stronghold, start[home].stronghold);
  }
  for (const Force* usual : forces_of(start, faction)) {
    Force& force = turn.state.forces.emplace_back(*usual);
    if (force.kind != ForceKind::fleet && !contains(homes, force.at)) force.at = homes.front();
  }
  turn.log.announce({faction}, "joined", rule::orders,
                    fmt::format("{} joined the campaign, with {} and its starting forces and treasury.",
                                turn.name(faction), place_names(turn.pack, homes)));
  muster_faction(turn, faction);
}

}  // namespace cursus::map_campaign
