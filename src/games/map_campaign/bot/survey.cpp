#include "games/map_campaign/bot/survey.hpp"

#include <algorithm>
#include <array>

#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/rules/odds.hpp"

namespace cursus::map_campaign::bot {
namespace {

constexpr int seasons_to_reap = 12;
constexpr double longest_march = 7;
constexpr double least_chance_to_land = 0.72;
constexpr double least_chance_for_a_home = 0.4;

int seasons_left_in(const Outlook& outlook) {
  if (!outlook.options.years) return 100;
  const Year& year = outlook.pack.calendar.year;
  const int seasons_a_year = year.turns - 1;
  const int played =
      year.years_before(outlook.turn) * seasons_a_year + std::max(year.place_of(outlook.turn) - 1, 0);
  return std::max(*outlook.options.years * seasons_a_year - played, 0);
}

double hit_chance(int score) { return std::clamp(7 - score, 1, 6) / 6.0; }

}  // namespace

Lore::Lore(const Pack& pack)
    : neighbours_(pack), borders_(pack), most_(pack.figures.side_most_cu + pack.figures.militia_cu) {
  for (const PlaceId place : pack.places.ids()) {
    neighbours_[place] = neighbours_of(pack, place);
    for (const PlaceId to : neighbours_[place])
      borders_[place].push_back(
          {to, pack[to].mountain, contains(pack[place].land, to), contains(pack[place].bridges, to)});
  }
  for (int attackers = 1; attackers <= most_; ++attackers) {
    for (int defenders = 1; defenders <= most_; ++defenders)
      odds_.push_back(chance_to_win(pack.figures, attackers, defenders));
  }
}

double Lore::odds(int attackers, int defenders) const {
  const int cell = (std::clamp(attackers, 1, most_) - 1) * most_ + std::clamp(defenders, 1, most_) - 1;
  return odds_[static_cast<std::size_t>(cell)];
}

Survey::Survey(const Lore& known, const Temper& weights, const Outlook& seen)
    : lore(known),
      temper(weights),
      outlook(seen),
      stakes_(seen.pack),
      seasons_left_(seasons_left_in(seen)),
      sailing_chance_(std::max(
          chance_at_most(seen.traits().fleet_cv - (seen.options.fleet_roll_at_or_under ? 0 : 1)), 0.1)) {
  for (const Piece& enemy : outlook.hostile) {
    if (!enemy.is(ForceKind::army)) continue;
    for (const PlaceId place : lore.next_to(enemy.at)) {
      Stake& stake = stakes_[place];
      stake.threat = std::min(std::max(stake.threat, enemy.cu) + std::min(stake.threat, enemy.cu) / 2,
                              outlook.pack.figures.side_most_cu);
      stake.owner_near = stake.owner_near || outlook[place].owner == enemy.ref.faction;
    }
  }
}

/// Land is worth more if it can be kept.
double Survey::safety_of(PlaceId place) const {
  const std::vector<PlaceId>& borders = lore.next_to(place);
  if (borders.empty()) return 1 + temper.haven + temper.island;
  const auto rivals = std::ranges::count_if(
      borders, [&](PlaceId next) { return outlook[next].owner && !outlook[next].friendly; });
  return 1 + temper.haven * (1 - 0.7 * static_cast<double>(std::min<std::ptrdiff_t>(rivals, 3)));
}

double Survey::worth_of(PlaceId place) const {
  const Ground& ground = outlook[place];
  const Place& facts = outlook.pack[place];
  if (facts.is_sea || ground.battle) return 0;
  const double harvests = std::min(seasons_left_, seasons_to_reap) / (1.0 * seasons_to_reap);
  const double worth = prize_in(place) + ground.rp * temper.rp_worth * harvests +
                       (facts.home_of == outlook.self ? temper.home_worth : 0);
  if (ground.friendly) {
    const double share = ground.owner == outlook.self ? 1 : 0.4;
    if (ground.foes > 0) return worth * share * temper.rescue;
    return stakes_[place].threat > 0 ? worth * share * temper.guard : 0;
  }
  const double safety = safety_of(place);
  if (!ground.owner) return worth * safety;
  const bool leads = outlook.holdings[ground.owner->index] >= outlook.holdings[outlook.self.index];
  return worth * safety + temper.denial + (leads ? temper.leader_denial : 0);
}

/// Whether a march can reach `from` this season with a step to spare.
bool Survey::can_march_on(const Way& way, PlaceId from) const {
  return way.steps < outlook.options.march && way.first == from && !outlook.pack[from].mountain;
}

/// Whether that step can be over this border.
bool Survey::extends_march(const Way& way, PlaceId from, const Border& border) const {
  if (!border.by_land || (border.mountain && outlook.season == Season::winter)) return false;
  const bool attack = !outlook[border.to].friendly || outlook[border.to].foes > 0;
  return outlook[from].friendly ? attack || way.peaceful : attack && outlook[from].stronghold == 0;
}

/// What a territory counts for towards victory, where most count 1.
double Survey::prize_in(PlaceId place) const {
  switch (outlook.options.victory_by) {
    case VictoryBy::worth: return outlook[place].rp / 2.0;
    case VictoryBy::places: return contains(outlook.options.victory_places, place) ? 6 : 0.6;
    default: return 1;
  }
}

/// The dice that armies next door would add for us, and for the enemy. One of ours is the attacker.
std::pair<int, int> Survey::support_at(PlaceId place) const {
  if (outlook.options.support == 0) return {0, 0};
  const auto is_near = [&](const Piece& piece) {
    return piece.is(ForceKind::army) && contains(lore.next_to(place), piece.at);
  };
  const auto backs_the_foe = [&](const Piece& piece) {
    const auto is_comrade = [&](const Piece& other) {
      return other.at == place && other.ref.faction == piece.ref.faction;
    };
    return is_near(piece) && std::ranges::any_of(outlook.hostile, is_comrade);
  };
  const int per_cu = outlook.pack.figures.points_per_cu;
  const auto dice = [&](std::ptrdiff_t armies) {
    return (static_cast<int>(std::max<std::ptrdiff_t>(armies, 0)) * outlook.options.support + per_cu / 2) /
           per_cu;
  };
  return {dice(std::ranges::count_if(outlook.own, is_near) - 1),
          dice(std::ranges::count_if(outlook.hostile, backs_the_foe))};
}

namespace {

double seasons_to_enter(const Ground& ground, bool same_march) {
  static constexpr std::array<double, 2> by_friendliness{1.2, 1};
  return same_march ? 0.05 : by_friendliness[ground.friendly ? 1 : 0];
}

}  // namespace

ByPlace<Way> Survey::ways_from(PlaceId start) const {
  ByPlace<Way> ways(outlook.pack);
  ways[start] = {0, start};
  std::vector<PlaceId> open;
  open.reserve(outlook.pack.places.size());
  open.push_back(start);
  for (std::size_t next = 0; next < open.size(); ++next) {
    const PlaceId from = open[next];
    const Way& here = ways[from];
    const bool marches_on = from != start && can_march_on(here, from);
    const bool snowed_in = from == start && outlook.season == Season::winter;
    const bool peaceful = here.peaceful && (from == start || outlook[from].friendly);
    for (const Border& border : lore.borders_of(from)) {
      const Ground& ground = outlook[border.to];
      const bool same_march = marches_on && extends_march(here, from, border);
      const double seasons = here.seasons + seasons_to_enter(ground, same_march) + 0.9 * border.mountain;
      Way& way = ways[border.to];
      if (seasons >= way.seasons || seasons > longest_march || ground.battle ||
          (snowed_in && border.mountain))
        continue;
      way.seasons = seasons;
      way.first = from == start || same_march ? border.to : here.first;
      // A land bridge is a march by itself.
      way.steps = border.by_bridge ? outlook.options.march : here.steps + 1;
      way.peaceful = peaceful;
      if (ground.foes == 0) open.push_back(border.to);
    }
  }
  return ways;
}

double Survey::chance_in_battle(PlaceId place, int cu) const {
  const Figures& figures = outlook.pack.figures;
  const Ground& ground = outlook[place];
  const auto [our_support, their_support] = support_at(place);
  const int ours = std::min(cu, figures.side_most_cu) + our_support;
  const int theirs = std::min(ground.foes, figures.side_most_cu) + their_support;
  if (ground.friendly) return 1 - lore.odds(theirs, ours + figures.militia_cu);
  return lore.odds(ours, theirs + (ground.owner ? figures.militia_cu : 0));
}

/// The chance of being attacked there and beaten.
double Survey::peril(PlaceId place, int cu) const {
  const Stake& stake = stakes_[place];
  if (stake.threat == 0) return 0;
  const int militia = outlook.pack.figures.militia_cu;
  const double beaten = stake.owner_near
                            ? 1 - lore.odds(cu, stake.threat + militia)
                            : lore.odds(stake.threat, cu + (outlook[place].friendly ? militia : 0));
  const double comes = temper.caution * (beaten >= 0.5 ? 1 : 0.25) * (stake.owner_near ? 1 : 0.6);
  return beaten * comes;
}

double Survey::seasons_to_take(const Ground& ground, double cu, bool siege_train) const {
  const Figures& figures = outlook.pack.figures;
  double seasons = std::max(ground.points_needed / (cu * hit_chance(figures.subjugate_on)) + 0.45, 1.0);
  if (outlook.options.capture_on_entry) seasons = 0;
  if (ground.stronghold == 0) return seasons;
  const double hits = cu * hit_chance(siege_train ? figures.siege_train_hit_on : figures.siege_hit_on);
  // By the table, hits do not add up, so high walls take far longer.
  const int needed =
      outlook.options.siege_points ? ground.hits_needed : ground.stronghold * (ground.stronghold + 1) / 2;
  seasons += std::max(needed / hits + 0.5, 1.0);
  return seasons;
}

double Survey::rate(PlaceId goal, const Strength& strength, double travel) const {
  const Ground& ground = outlook[goal];
  std::optional<double>& known = stakes_[goal].worth;
  if (!known) known = worth_of(goal);
  double worth = *known;
  if (worth == 0) return 0;
  double cu = strength.cu;
  double spoils = 0;
  if (ground.foes > 0) {
    const double wins = chance_in_battle(goal, strength.cu);
    const bool home = outlook.pack[goal].home_of == outlook.self;
    const double least = home ? std::min(least_chance_for_a_home, temper.nerve) : temper.nerve;
    if (wins < (strength.lands ? least_chance_to_land : least)) return 0;
    worth *= wins;
    spoils = temper.blood * (wins * ground.foes - (1 - wins) * cu) / std::max(travel, 1.0);
    cu *= 0.85;
  }
  double seasons = travel;
  if (!ground.friendly) {
    const double siege = seasons_to_take(ground, cu, strength.siege_train);
    const double losses = siege * std::max(ground.points_needed * 0.7, 1.0 * ground.stronghold) *
                          hit_chance(outlook.pack.figures.resist_on);
    seasons = std::max(seasons + siege, 1.0);
    worth *= std::max(1 - temper.wear * losses / cu, 0.1);
  } else {
    // A guard is tied down, and relief from afar comes too late.
    seasons = ground.foes == 0 ? 2 + 2 * travel : std::max(travel, 2 * travel - 1);
  }
  if (seasons > seasons_left_ + 0.5) worth *= 0.2;
  const double risk = peril(goal, strength.cu);
  return (worth * (1 - risk) + spoils - risk * temper.blood * cu * 0.5) / (seasons + temper.patience);
}

}  // namespace cursus::map_campaign::bot
