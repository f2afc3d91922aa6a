#include <algorithm>
#include <set>
#include <utility>

#include "games/map_campaign/bot/plans.hpp"
#include "games/map_campaign/bot/purse.hpp"
#include "games/map_campaign/bot/ventures.hpp"

// A new CU costs what a year's upkeep does, so a council can move idle troops to where they are wanted.
namespace cursus::map_campaign::bot {
namespace {

constexpr int least_useful_cu = 3;
constexpr int small_army_cu = 5;
constexpr int seasons_for_games_to_pay = 16;

/// The armies that there are and could be, and the fleets that could carry them.
struct Prospects {
  std::vector<Column> columns;       ///< the armies, and then one for each site of a new one
  std::vector<std::size_t> levy_of;  ///< for each army
  std::vector<Ferry> ferries;
  std::set<int> ferry_sizes;

  explicit Prospects(const Survey& survey) {
    const Outlook& outlook = survey.outlook;
    const int least = outlook.pack.figures.new_army_least_cu;
    ferry_sizes = {least_useful_cu, small_army_cu, least};
    for (std::size_t levy = 0; levy < outlook.own.size(); ++levy) {
      const OwnPiece& piece = outlook.own[levy];
      if (!piece.is(ForceKind::army) || outlook[piece.at].battle) continue;
      const int cu = outlook[piece.at].friendly ? std::max(piece.cu, least) : piece.cu;
      columns.push_back({piece.at, {.cu = cu, .siege_train = piece.siege_train}});
      levy_of.push_back(levy);
    }
    for (const PlaceId place : outlook.pack.places.ids()) {
      const Ground& ground = outlook[place];
      const Place& facts = outlook.pack[place];
      if (ground.battle) continue;
      if (ground.muster && ground.foes == 0) columns.push_back({place, {.cu = least + 1}});
      if (!survey.temper.sails || !facts.is_sea || facts.deep || !has_port_on(outlook, place)) continue;
      for (const int cu : ferry_sizes) ferries.push_back({.at = place, .cu = cu, .may_sail = false});
    }
  }
};

class CouncilPlan {
 public:
  CouncilPlan(const Survey& survey, int windfall)
      : survey_(survey),
        outlook_(survey.outlook),
        least_(outlook_.pack.figures.new_army_least_cu),
        prospects_(survey),
        armies_(prospects_.levy_of.size()),
        staff_(survey, ventures_of(survey, prospects_.columns, prospects_.ferries),
               prospects_.columns.size()),
        purse_(outlook_, windfall) {}

  std::vector<Order> make() {
    staff_.give_all([&](const Venture& venture) { return venture.column < armies_ && !venture.crossing; });
    if (outlook_.turn > 0) pay_off_the_idle();
    plan_crossing();
    if (outlook_.turn > 0) redeploy();
    cut_to_funds();
    grow_armies_to(least_ - 1);
    raise_armies();
    buy_siege_trains();
    grow_armies_to(outlook_.pack.figures.army_most_cu, kept_for_recruits());
    build_works();
    return purse_.orders();
  }

 private:
  [[nodiscard]] Levy& army(std::size_t column) { return purse_.levies[prospects_.levy_of[column]]; }

  [[nodiscard]] std::optional<Venture> best_site() const {
    return staff_.best(
        [&](const Venture& venture) { return venture.column >= armies_ && !venture.crossing; });
  }

  void pay_off_the_idle() {
    for (Levy& levy : purse_.levies) {
      const Ground& ground = outlook_[levy.at];
      const bool besieges =
          levy.kind == ForceKind::garrison && !ground.friendly && levy.cu >= least_useful_cu;
      if (levy.kind != ForceKind::army && !ground.battle && !besieges) levy.cu = 0;
    }
  }

  /// What a crossing gains over the same RP spent on armies that march.
  [[nodiscard]] double gain_by(const Venture& venture, double by_land, double new_army) const {
    const int fleet = prospects_.ferries[venture.crossing.value_or(Crossing{}).ferry].cu;
    // The first council has no upkeep to save, and its fleet is there already.
    if (outlook_.turn == 0) return venture.rate - by_land;
    const int troops = venture.column < armies_ ? fleet : least_;
    const double cost = survey_.temper.cu_rate * (fleet + troops - least_ - 1);
    return venture.rate - std::max(by_land, new_army) - cost;
  }

  /// The one fleet of the year goes where it gains most.
  void plan_crossing() {
    const double new_army = best_site().value_or(Venture{}).rate;
    std::optional<Venture> chosen;
    const bool menaced = std::ranges::any_of(outlook_.pack[outlook_.self].homes,
                                             [&](PlaceId home) { return survey_.threat(home) > 0; });
    double most = survey_.temper.ferry_gain + (menaced && outlook_.turn == 0 ? survey_.temper.menace : 0);
    for (std::size_t column = 0; column < prospects_.columns.size(); ++column) {
      if (column >= armies_ && purse_.spare_cu() < least_ + least_useful_cu) break;
      const std::optional<Venture> by_land = staff_.given(column);
      staff_.take_back(column);
      for (const int cu : prospects_.ferry_sizes) {
        const auto by_sea = staff_.best_for(column, [&](const Venture& venture) {
          if (!venture.crossing) return false;
          const Ferry& ferry = prospects_.ferries[venture.crossing->ferry];
          return ferry.cu == cu && (outlook_.turn > 0 || outlook_[ferry.at].occupied);
        });
        const double gain = by_sea ? gain_by(*by_sea, by_land.value_or(Venture{}).rate, new_army) : most;
        if (gain <= most) continue;
        most = gain;
        chosen = by_sea;
      }
      if (by_land) staff_.give(*by_land);
    }
    if (chosen && chosen->crossing) embark(*chosen, prospects_.ferries[chosen->crossing->ferry]);
  }

  void embark(const Venture& venture, const Ferry& ferry) {
    staff_.take_back(venture.column);
    venture.column < armies_ ? staff_.give(venture) : raise(venture);
    Levy& cargo = venture.column < armies_ ? army(venture.column) : purse_.levies.back();
    if (outlook_.turn > 0 && cargo.piece != nullptr)
      cargo.cu = purse_.can_grow(cargo) ? ferry.cu : std::min(cargo.cu, ferry.cu);
    cargo.sails = true;
    launch_fleet(ferry);
  }

  void launch_fleet(const Ferry& ferry) {
    auto fleet = std::ranges::find_if(purse_.levies, [&](const Levy& levy) {
      return levy.kind == ForceKind::fleet && levy.at == ferry.at && levy.piece->pirates == 0;
    });
    if (fleet == purse_.levies.end())
      fleet = purse_.levies.insert(fleet, {.kind = ForceKind::fleet, .at = ferry.at});
    fleet->cu = ferry.cu;
  }

  void raise(const Venture& venture) {
    staff_.give(venture);
    purse_.levies.push_back({.at = prospects_.columns[venture.column].at, .cu = least_});
  }

  void redeploy() {
    for (std::size_t column = 0; column < armies_; ++column) {
      const auto site = best_site();
      if (!site || army(column).sails || staff_.rate_of(column) >= survey_.temper.redeploy * site->rate)
        continue;
      const int cu = std::exchange(army(column).cu, 0);
      if (purse_.spare_cu() < least_) {
        army(column).cu = cu;
        continue;
      }
      staff_.take_back(column);
      raise(*site);
    }
  }

  /// A CU at a time from the largest force. A new army is raised whole or not at all.
  void cut_to_funds() {
    const auto slack = [&](const Levy& levy) {
      const bool at_least = levy.piece == nullptr && levy.kind == ForceKind::army;
      if (outlook_[levy.at].battle || (outlook_.turn == 0 && levy.cu <= levy.had())) return 0;
      return at_least ? std::min(levy.cu, 1) : levy.cu;
    };
    while (purse_.spare() < 0 && !purse_.levies.empty()) {
      Levy& largest = *std::ranges::max_element(purse_.levies, {}, slack);
      if (slack(largest) == 0) return;
      largest.cu = largest.piece == nullptr && largest.kind == ForceKind::army ? 0 : largest.cu - 1;
    }
  }

  /// The army that is most outmatched grows first.
  void grow_armies_to(int size, int kept = 0) {
    const auto want = [&](const Levy& levy) {
      const bool can = levy.kind == ForceKind::army && levy.cu > 0 && levy.cu < size && !levy.sails &&
                       purse_.can_grow(levy);
      return can ? 100 + survey_.threat(levy.at) - 2 * levy.cu : 0;
    };
    while (purse_.spare_cu() > kept && !purse_.levies.empty()) {
      Levy& neediest = *std::ranges::max_element(purse_.levies, {}, want);
      if (want(neediest) == 0) return;
      ++neediest.cu;
    }
  }

  void raise_armies() {
    while (purse_.spare_cu() >= least_) {
      int cu = purse_.spare_cu();
      int count = 1;
      bool any_can_grow = false;
      for (const Levy& levy : purse_.levies) {
        if (levy.kind != ForceKind::army || levy.cu == 0) continue;
        cu += levy.cu;
        ++count;
        any_can_grow = any_can_grow || purse_.can_grow(levy);
      }
      const auto site = best_site();
      if (!site || (any_can_grow && cu < count * survey_.temper.army_cu)) return;
      raise(*site);
    }
  }

  void buy_siege_trains() {
    const int price = outlook_.traits().siege_train;
    for (std::size_t column = 0; column < armies_ && price > 0; ++column) {
      const auto& venture = staff_.given(column);
      Levy& levy = army(column);
      levy.buys_train = venture && !outlook_[venture->goal].friendly &&
                        outlook_[venture->goal].stronghold > 1 && !levy.piece->siege_train &&
                        outlook_[levy.at].foes == 0 && purse_.spare() >= price;
    }
  }

  /// A weak army abroad cannot be built up, and will have to recruit.
  [[nodiscard]] int kept_for_recruits() const {
    return static_cast<int>(std::ranges::count_if(purse_.levies, [&](const Levy& levy) {
      return levy.kind == ForceKind::army && levy.cu > 0 && levy.cu < least_useful_cu &&
             !purse_.can_grow(levy);
    }));
  }

  void build_works() {
    const Traits& traits = outlook_.traits();
    const bool games_pay = survey_.seasons_left() >= seasons_for_games_to_pay;
    for (const PlaceId home : outlook_.pack[outlook_.self].homes) {
      const Ground& ground = outlook_[home];
      if (ground.owner != outlook_.self || ground.foes > 0 || ground.battle) continue;
      if (ground.stronghold == 0 && survey_.threat(home) > 0) {
        purse_.buy(traits.stronghold, Stronghold{.place = home});
      } else if (games_pay && ground.games < outlook_.options.games_cap.value_or(ground.games + 1)) {
        purse_.buy(traits.games, Games{home});
      }
    }
    if (std::ssize(outlook_.hand) < outlook_.pack.figures.hand_limit && outlook_.turn > 0)
      purse_.buy(traits.temple, Temple{});
  }

  const Survey& survey_;
  const Outlook& outlook_;
  int least_;
  Prospects prospects_;
  std::size_t armies_;
  Staff staff_;
  Purse purse_;
};

}  // namespace

std::vector<Order> plan_council(const Survey& survey, int windfall) {
  std::vector<Order> orders;
  // The last council only counts the territories.
  if (survey.seasons_left() > 0) orders = CouncilPlan(survey, windfall).make();
  for (const FactionId ally : choose_allies(survey)) orders.push_back({Ally{ally}});
  return orders;
}

}  // namespace cursus::map_campaign::bot
