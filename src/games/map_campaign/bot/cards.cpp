#include <algorithm>

#include "games/map_campaign/bot/plans.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign::bot {
namespace {

/// Tries each card on each target that suits it, and keeps the best. Merits only rank them.
class CardPlayer {
 public:
  CardPlayer(const Survey& survey, const std::vector<Order>& orders)
      : survey_(survey), outlook_(survey.outlook), orders_(orders) {}

  std::optional<Play> choose() {
    for (const CardId card : outlook_.hand) {
      card_ = card;
      effect_ = outlook_.pack[card].effect;
      try_on_the_court();
      // A council's card comes before its builds and disbanding, which could undo it or be undone.
      if (outlook_.season == Season::council) continue;
      for (const OwnPiece& piece : outlook_.own) try_on_own(piece);
      if (harms_an_enemy()) {
        for (const Piece& piece : outlook_.hostile) try_on_enemy(piece);
      }
      if (effect_ != Effect::famine && effect_ != Effect::revolt) continue;
      for (const PlaceId place : outlook_.pack.places.ids()) try_on_territory(place);
    }
    return best_;
  }

 private:
  void offer(int merit, Play play) {
    if (merit <= merit_) return;
    merit_ = merit;
    play.card = card_;
    best_ = std::move(play);
  }

  template <class Kind, class Test>
  [[nodiscard]] bool ordered(Test test) const {
    return std::ranges::any_of(orders_, [&](const Order& order) {
      const auto* deed = std::get_if<Kind>(&order.deed);
      return deed != nullptr && test(*deed);
    });
  }

  [[nodiscard]] bool attacks(PlaceId place) const {
    return ordered<March>([&](const March& march) { return march.attack && march.to == place; });
  }

  void try_on_the_court() {
    if (effect_ == Effect::gain_rp) offer(outlook_.season == Season::council ? 20 : 3, {});
    if (effect_ == Effect::ward && !outlook_.warded) offer(2, {});
    if (effect_ == Effect::free_vassal && outlook_.vassal &&
        outlook_.pack.calendar.year.ends_with(outlook_.turn))
      offer(30, {});
  }

  void try_on_own(const OwnPiece& piece) {
    const Ground& ground = outlook_[piece.at];
    if (!piece.is(ForceKind::army) || ground.battle) return;
    const auto besieges = [&] {
      return ground.stronghold > 0 && ground.foes == 0 &&
             ordered<Besiege>([&](const Besiege& order) { return order.force == piece.ref; });
    };
    const auto grows = [&] {
      return ordered<Recruit>([&](const Recruit& order) { return order.force == piece.ref; }) ||
             ordered<Merge>([&](const Merge& order) { return order.into == piece.ref; });
    };
    const auto storms = [&] {
      return ordered<March>([&](const March& order) { return order.force == piece.ref && order.attack; });
    };
    const int room = outlook_.pack.figures.army_most_cu - piece.cu;
    if (effect_ == Effect::lower_stronghold && besieges()) offer(12 + ground.stronghold, {.place = piece.at});
    if (effect_ == Effect::siege_train && besieges() && !piece.siege_train) offer(10, {.force = piece.ref});
    if (effect_ == Effect::reinforce && !grows() && room >= 2) offer(4 + room, {.force = piece.ref});
    if (effect_ == Effect::forced_march && storms()) offer(4 + piece.cu / 3, {.force = piece.ref});
    if (effect_ == Effect::ability && !piece.has_ability) offer(1, {.force = piece.ref});
  }

  [[nodiscard]] bool harms_an_enemy() const {
    return effect_ == Effect::storm || effect_ == Effect::attrition || effect_ == Effect::assassinate ||
           effect_ == Effect::cancel_move;
  }

  void try_on_enemy(const Piece& enemy) {
    if (outlook_[enemy.at].battle) return;
    if (effect_ == Effect::storm && enemy.is(ForceKind::fleet) && enemy.cu >= 3) {
      const auto is_ours = [&](PlaceId coast) { return outlook_[coast].owner == outlook_.self; };
      const auto is_afloat = [](const OwnPiece& piece) { return piece.is(ForceKind::fleet); };
      if (std::ranges::any_of(outlook_.pack[enemy.at].land, is_ours) &&
          std::ranges::none_of(outlook_.own, is_afloat))
        offer(3, {.place = enemy.at});
    }
    if (!enemy.is(ForceKind::army)) return;
    const bool at_grips = attacks(enemy.at) || outlook_[enemy.at].owner == outlook_.self;
    if ((effect_ == Effect::attrition || effect_ == Effect::assassinate) && at_grips && enemy.cu >= 4)
      offer(4 + enemy.cu, {.force = enemy.ref});
    if (effect_ != Effect::cancel_move) return;
    for (const OwnPiece& piece : outlook_.own) {
      const bool stays = ordered<Besiege>([&](const Besiege& order) { return order.force == piece.ref; });
      if (stays && enemy.cu >= piece.cu - 1 && contains(survey_.lore.next_to(piece.at), enemy.at))
        offer(8,
              {.force = enemy.ref, .condition = Condition{.faction = enemy.ref.faction, .place = piece.at}});
    }
  }

  void try_on_territory(PlaceId place) {
    const Ground& ground = outlook_[place];
    if (!ground.owner || ground.friendly) return;
    const int lead = outlook_.holdings[ground.owner->index] - outlook_.holdings[outlook_.self.index];
    const auto is_ours = [&](PlaceId next) { return outlook_[next].owner == outlook_.self; };
    const int near = std::ranges::any_of(survey_.lore.next_to(place), is_ours) ? 3 : 0;
    if (effect_ == Effect::famine && !ground.famine && outlook_.pack.calendar.year.ends_with(outlook_.turn))
      offer(ground.rp + lead + near, {.place = place});
    if (effect_ == Effect::revolt && !ground.occupied && !outlook_.pack[place].home_of && !attacks(place))
      offer(ground.rp + lead + near - 2, {.place = place});
  }

  const Survey& survey_;
  const Outlook& outlook_;
  const std::vector<Order>& orders_;
  CardId card_;
  Effect effect_ = Effect::ward;
  int merit_ = 0;
  std::optional<Play> best_;
};

}  // namespace

std::optional<Play> choose_card(const Survey& survey, const std::vector<Order>& orders) {
  return survey.outlook.card_played ? std::nullopt : CardPlayer(survey, orders).choose();
}

std::vector<CardId> choose_discards(const Outlook& outlook, const std::optional<Play>& play) {
  const auto excess = std::ssize(outlook.hand) - outlook.pack.figures.hand_limit;
  if (excess <= 0) return {};
  std::vector<CardId> cards = outlook.hand;
  if (play) cards.erase(std::ranges::find(cards, play->card));
  // Those that it has no use for go first, and then the oldest. An honour counts only on the table.
  std::ranges::stable_sort(cards, {}, [&](CardId card) {
    const Effect effect = outlook.pack[card].effect;
    return effect != Effect::end_alliance && effect != Effect::honour &&
           (effect != Effect::free_vassal || outlook.vassal);
  });
  cards.resize(std::min(cards.size(), static_cast<std::size_t>(excess)));
  return cards;
}

}  // namespace cursus::map_campaign::bot
