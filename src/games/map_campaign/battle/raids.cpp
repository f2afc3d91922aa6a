#include "games/map_campaign/battle/raids.hpp"

#include "games/map_campaign/battle/dates.hpp"
#include "games/map_campaign/battle/filings.hpp"

namespace cursus::map_campaign {
namespace {

bool has_part_in(const Battle& battle, FactionId faction) { return contains(factions_in(battle), faction); }

const Battle* raid_between(const std::vector<Battle>& raids, FactionId one, FactionId other) {
  const auto found = std::ranges::find_if(raids, [&](const Battle& raid) {
    return one != other && has_part_in(raid, one) && has_part_in(raid, other);
  });
  return found == raids.end() ? nullptr : &*found;
}

void erase_between(std::vector<Battle>& raids, FactionId one, FactionId other) {
  std::erase_if(raids,
                [&](const Battle& raid) { return has_part_in(raid, one) && has_part_in(raid, other); });
}

FactionId raider(const Actor& actor) {
  if (!actor.faction) refuse("A raid is between two players, who agree it themselves.");
  return *actor.faction;
}

void require_free_to_raid(const Turn& turn, FactionId faction) {
  const State& state = turn.state;
  if (!in_play(state, faction)) refuse("{} is not in the campaign.", turn.name(faction));
  for (const Battle* open : battles_and_raids(state)) {
    if (has_part_in(*open, faction))
      refuse("{} has {} to fight. A raid is for players who have no other game.", turn.name(faction),
             name_of(turn.pack, *open));
  }
  if (state.raids.this_season.contains(faction))
    refuse("{} has had its raid of this season.", turn.name(faction));
}

void open_raid(Turn& turn, const Actor& actor, Battle raid) {
  Raids& raids = turn.state.raids;
  raid.id = fmt::format("r{}", ++raids.last);
  for (const FactionId faction : factions_in(raid)) {
    raids.this_season.insert(faction);
    std::erase_if(raids.offers, [&](const Battle& offer) { return has_part_in(offer, faction); });
  }
  const Battle& opened = raids.open.emplace_back(std::move(raid));
  announce_about(turn, opened, "raid",
                 fmt::format("{} agreed to {}, at {} points a side.", seat_name(turn.pack, actor.seat),
                             name_of(turn.pack, opened), opened.raid_points));
  tell_the_table(turn, opened, "battle_sheet",
                 fmt::format("The sheet for {} ({}). {}", name_of(turn.pack, opened), opened.id,
                             at_stake_in_raid(turn.pack, opened)));
}

}  // namespace

std::vector<const Battle*> battles_and_raids(const State& state) {
  std::vector<const Battle*> all;
  for (const std::vector<Battle>* list : {&state.battles, &state.raids.open}) {
    for (const Battle& battle : *list) all.push_back(&battle);
  }
  return all;
}

const Battle* battle_or_raid(const State& state, std::string_view id) {
  const auto raid = std::ranges::find(state.raids.open, id, &Battle::id);
  return raid == state.raids.open.end() ? find_battle(state, id) : &*raid;
}

Battle* battle_or_raid(State& state, std::string_view id) {
  const auto raid = std::ranges::find(state.raids.open, id, &Battle::id);
  return raid == state.raids.open.end() ? find_battle(state, id) : &*raid;
}

int usual_raid_points(const Pack& pack) {
  return pack.figures.new_army_least_cu * pack.figures.points_per_cu;
}

std::string at_stake_in_raid(const Pack& pack, const Battle& raid) {
  return fmt::format(
      "Each side picks a fresh force of {} points. No force on the map is lost or moved. The winner gains {} "
      "RP, "
      "for {} a year at most.",
      raid.raid_points, pack.figures.raid_prize, counted(pack.figures.raid_prizes_a_year, "raid"));
}

bool accepts_offer(const State& state, FactionId faction, const Raid& order) {
  const Battle* offer = raid_between(state.raids.offers, faction, order.faction);
  return offer != nullptr && offer->defender.factions.front() == faction &&
         order.points.value_or(offer->raid_points) == offer->raid_points;
}

std::string check_raid(const Turn& turn, const Actor& actor, const Raid& order) {
  const Figures& figures = turn.pack.figures;
  const FactionId faction = raider(actor);
  if (!turn.state.options.raids)
    refuse("This campaign has no raids. The coordinator can turn the option on.");
  if (turn.state.season() == Season::council)
    refuse("There is no raiding at a council. Wait for the next season.");
  if (order.faction == faction) refuse("Name the other player in the raid.");
  for (const FactionId one : {faction, order.faction}) require_free_to_raid(turn, one);
  const int points = order.points.value_or(usual_raid_points(turn.pack));
  if (const int most = figures.army_most_cu * figures.points_per_cu;
      points < figures.points_per_cu || points > most)
    refuse("A raid is fought at {} to {} points a side.", figures.points_per_cu, most);
  const std::string date = order.date.empty() ? "" : " You propose " + order.date + " for it.";
  const Battle* offer = raid_between(turn.state.raids.offers, faction, order.faction);
  if (offer != nullptr && accepts_offer(turn.state, faction, order))
    return fmt::format("You agree to {}. {}{}", name_of(turn.pack, *offer),
                       at_stake_in_raid(turn.pack, *offer), date);
  if (offer != nullptr && offer->raid_points == points && order.date.empty())
    refuse("You have challenged {} already, and it is for them to answer.", turn.name(order.faction));
  return fmt::format("You challenge {0} to a raid at {1} points a side. It is on when {0} accepts.{2}",
                     turn.name(order.faction), points, date);
}

std::string check_raid(const Turn& turn, const Actor& actor, const CallOffRaid& order) {
  const Raids& raids = turn.state.raids;
  const Battle* raid = raid_between(raids.open, raider(actor), order.faction);
  if (raid != nullptr && raid->filing)
    refuse("A result of {} is in, so it cannot be called off.", name_of(turn.pack, *raid));
  if (raid == nullptr) raid = raid_between(raids.offers, raider(actor), order.faction);
  if (raid == nullptr) refuse("You have no raid with {}, nor the offer of one.", turn.name(order.faction));
  return fmt::format("You call off {}. Both of you can agree another.", name_of(turn.pack, *raid));
}

void carry_out_raid(Turn& turn, const Actor& actor, const Raid& order) {
  Raids& raids = turn.state.raids;
  const FactionId faction = raider(actor);
  const bool accepts = accepts_offer(turn.state, faction, order);
  if (accepts) {
    open_raid(turn, actor, *raid_between(raids.offers, faction, order.faction));
  } else {
    erase_between(raids.offers, faction, order.faction);
    raids.offers.push_back({.at = turn.pack[order.faction].homes.front(),
                            .attacker = {.factions = {faction}},
                            .defender = {.factions = {order.faction}},
                            .opened = turn.state.turn,
                            .due = turn.state.turn,
                            .may_put_off = false,
                            .raid_points = order.points.value_or(usual_raid_points(turn.pack))});
    announce_about(turn, raids.offers.back(), "raid_offered",
                   fmt::format("{} challenged {} to a raid, at {} points a side.", turn.name(faction),
                               turn.name(order.faction), raids.offers.back().raid_points));
  }
  if (turn.rehearsal) return;
  Battle& raid = (accepts ? raids.open : raids.offers).back();
  if (!order.date.empty()) return name_day(turn, actor, raid, day_named(turn, actor, raid, order.date));
  const std::optional<Day> offered = accepts ? raid.fixture.offered_to(false) : std::nullopt;
  if (offered && *offered >= actor.clock.day_of(turn.now)) name_day(turn, actor, raid, *offered);
}

void carry_out_raid(Turn& turn, const Actor& actor, const CallOffRaid& order) {
  Raids& raids = turn.state.raids;
  const FactionId faction = raider(actor);
  const Battle* agreed = raid_between(raids.open, faction, order.faction);
  const Battle raid = agreed != nullptr ? *agreed : *raid_between(raids.offers, faction, order.faction);
  erase_between(agreed != nullptr ? raids.open : raids.offers, faction, order.faction);
  for (const FactionId one : factions_in(raid)) {
    if (agreed != nullptr && raid.opened == turn.state.turn) raids.this_season.erase(one);
  }
  announce_about(turn, raid, "raid_off",
                 fmt::format("{} called off {}.", turn.name(faction), name_of(turn.pack, raid)));
}

void close_raid(Turn& turn, const std::string& id, const std::optional<Result>& result) {
  const Battle raid = *battle_or_raid(turn.state, id);
  std::erase_if(turn.state.raids.open, [&](const Battle& open) { return open.id == raid.id; });
  const std::string name = name_of(turn.pack, raid);
  if (!result || !result->winner) {
    announce_about(turn, raid, "raid_result", name + (result ? " was drawn." : " is void."));
    return;
  }
  const FactionId winner = *result->winner;
  int& prizes = turn.state.raids.prizes[winner];
  const int raid_prize = turn.pack.figures.raid_prize;
  const bool gains = prizes < turn.pack.figures.raid_prizes_a_year;
  if (gains) {
    ++prizes;
    turn.state[winner].rp += raid_prize;
  }
  announce_about(
      turn, raid, "raid_result",
      fmt::format("{} won {}, {}.", turn.name(winner), name,
                  gains ? fmt::format("and gained {} RP", raid_prize) : "but has had this year's prizes"))
      .facts["winner"] = turn.pack[winner].id;
}

void lapse_raids(Turn& turn) {
  Raids& raids = turn.state.raids;
  std::erase_if(raids.open, [&](Battle& raid) {
    raid.due = turn.state.turn + 1;
    if (raid.filing || raid.fixture.holds(turn.now)) return false;
    announce_about(turn, raid, "raid_off", name_of(turn.pack, raid) + " lapsed with no result.");
    return true;
  });
  raids.offers.clear();
  raids.this_season.clear();
  if (turn.state.season() == Season::council) raids.prizes.clear();
}

}  // namespace cursus::map_campaign
