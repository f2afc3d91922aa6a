#include <algorithm>

#include "games/map_campaign/bot/plans.hpp"
#include "games/map_campaign/bot/ventures.hpp"

namespace cursus::map_campaign::bot {
namespace {

constexpr double chance_to_seek_a_sea_fight = 0.65;

class SeasonPlan {
 public:
  explicit SeasonPlan(const Survey& survey) : survey_(survey), outlook_(survey.outlook), rp_(outlook_.rp) {
    orders_.reserve(outlook_.own.size() + 3);
  }

  std::vector<Order> make() {
    for (const OwnPiece& piece : outlook_.own) {
      if (outlook_[piece.at].battle) {
        await_battle(piece);
      } else if (piece.is(ForceKind::army)) {
        armies_.push_back(&piece);
        columns_.push_back({piece.at, {.cu = piece.cu, .siege_train = piece.siege_train}});
      } else if (piece.is(ForceKind::fleet)) {
        fleets_.push_back(&piece);
        if (survey_.temper.sails) ferries_.push_back({.at = piece.at, .cu = piece.cu});
      }
    }
    for (const OwnPiece& piece : outlook_.own) {
      if (piece.is(ForceKind::garrison) && !outlook_[piece.at].battle) order_garrison(piece);
    }
    std::vector<Venture> ventures = ventures_of(survey_, columns_, ferries_);
    std::erase_if(ventures, [&](const Venture& venture) { return needs_a_beaten_army(venture); });
    Staff staff(survey_, std::move(ventures), columns_.size());
    staff.give_all([](const Venture& /*any*/) { return true; });
    crossings_.resize(fleets_.size());
    for (std::size_t column = 0; column < columns_.size(); ++column) order_army(column, staff.given(column));
    for (std::size_t fleet = 0; fleet < fleets_.size(); ++fleet)
      order_fleet(*fleets_[fleet], crossings_[fleet]);
    return std::move(orders_);
  }

 private:
  void give(Deed deed) { orders_.push_back({std::move(deed)}); }

  [[nodiscard]] bool is_attack_on(PlaceId to) const {
    return !outlook_[to].friendly || outlook_[to].foes > 0;
  }

  /// Whether it starts with an attack by an army that has just retreated.
  [[nodiscard]] bool needs_a_beaten_army(const Venture& venture) const {
    const OwnPiece& army = *armies_[venture.column];
    if (!army.beaten && !(venture.partner && armies_[*venture.partner]->beaten)) return false;
    const PlaceId to = venture.crossing && venture.step == army.at ? venture.crossing->landing : venture.step;
    return to != army.at && is_attack_on(to);
  }

  [[nodiscard]] bool can_besiege(const Piece& piece) const {
    return !piece.is(ForceKind::fleet) && !outlook_[piece.at].friendly && !piece.just_came &&
           (!outlook_.options.capture_on_entry || outlook_[piece.at].stronghold > 0);
  }

  void await_battle(const Piece& piece) {
    if (piece.awaits_battle && can_besiege(piece)) {
      orders_.push_back({Besiege{.force = piece.ref, .place = piece.at}, Outcome::victory});
    } else {
      give(Hold{piece.ref});
    }
  }

  void stay(const Piece& piece) {
    give(can_besiege(piece) ? Deed(Besiege{.force = piece.ref, .place = piece.at}) : Deed(Hold{piece.ref}));
  }

  void march(const Piece& piece, PlaceId to) {
    const bool attack = !piece.is(ForceKind::fleet) && is_attack_on(to);
    give(March{.force = piece.ref, .to = to, .attack = attack});
  }

  /// It joins an army beside it, or goes on with a siege, or closes up to an army in the next territory.
  void order_garrison(const OwnPiece& garrison) {
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      int& cu = columns_[column].strength.cu;
      const int taken = std::min(garrison.cu, outlook_.pack.figures.army_most_cu - cu);
      if (columns_[column].at != garrison.at || taken <= 0) continue;
      give(Merge{.force = garrison.ref, .into = armies_[column]->ref, .cu = taken});
      cu += taken;
      return;
    }
    if (!can_besiege(garrison)) {
      for (const PlaceId next : survey_.lore.next_to(garrison.at)) {
        const Ground& ground = outlook_[next];
        const bool safe =
            ground.friendly && ground.foes == 0 && !ground.battle && !outlook_.pack[next].mountain;
        if (safe && survey_.threat(next) > survey_.threat(garrison.at)) return march(garrison, next);
      }
    }
    stay(garrison);
  }

  bool recruits(std::size_t column, double rate_otherwise) {
    const Traits& traits = outlook_.traits();
    const int cu = columns_[column].strength.cu;
    const int affordable = traits.new_cu == 0 ? 0 : rp_ / traits.new_cu;
    const int gain =
        std::min({traits.recruits_a_season, affordable, outlook_.pack.figures.army_most_cu - cu});
    // Recruiting comes before a garrison is picked up, and could leave no room for it.
    if (gain <= 0 || outlook_[columns_[column].at].foes > 0 || cu != armies_[column]->cu) return false;
    if (survey_.temper.recruiting * gain * std::max(5.0 / cu, 1.0) <= rate_otherwise) return false;
    give(Recruit{.force = armies_[column]->ref, .cu = gain});
    rp_ -= gain * traits.new_cu;
    return true;
  }

  void order_army(std::size_t column, const std::optional<Venture>& venture) {
    const OwnPiece& army = *armies_[column];
    const bool alone = !venture || !venture->partner;
    if (alone && recruits(column, venture ? venture->rate : 0)) return;
    if (!venture) return stay(army);
    if (const auto& crossing = venture->crossing) {
      const OwnPiece& fleet = *fleets_[crossing->ferry];
      crossings_[crossing->ferry] = crossing;
      if (army.at == crossing->port && fleet.at == crossing->sea) {
        laden_.push_back(&fleet);
        return give(Transport{.fleet = fleet.ref,
                              .cargo = army.ref,
                              .to = crossing->landing,
                              .attack = is_attack_on(crossing->landing)});
      }
    }
    if (venture->step != army.at) return march(army, venture->step);
    if (can_besiege(army) || !recruits(column, 0)) stay(army);
  }

  void order_fleet(const OwnPiece& fleet, const std::optional<Crossing>& crossing) {
    const PlaceId sea = crossing ? crossing->course : fleet.at;
    if (sea != fleet.at) {
      march(fleet, sea);
    } else if (std::ranges::count(laden_, &fleet) == 0) {
      give(Hold{fleet.ref});
    }
    int foes = outlook_[sea].foes;
    for (const PlaceId next : survey_.lore.next_to(sea)) foes = std::max(foes, outlook_[next].foes);
    if (foes > 0 && (crossing || survey_.lore.odds(fleet.cu, foes) < chance_to_seek_a_sea_fight))
      give(Evade{fleet.ref});
  }

  const Survey& survey_;
  const Outlook& outlook_;
  int rp_;
  std::vector<const OwnPiece*> armies_;
  std::vector<Column> columns_;
  std::vector<const OwnPiece*> fleets_;
  std::vector<Ferry> ferries_;
  std::vector<std::optional<Crossing>> crossings_;
  std::vector<const OwnPiece*> laden_;
  std::vector<Order> orders_;
};

}  // namespace

std::vector<Order> plan_season(const Survey& survey) { return SeasonPlan(survey).make(); }

}  // namespace cursus::map_campaign::bot
