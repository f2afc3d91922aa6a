#include "games/map_campaign/bot/bot.hpp"

#include "games/map_campaign/bot/plans.hpp"

namespace cursus::map_campaign::bot {

std::vector<Order> Bot::sheet(const Outlook& outlook) const {
  // Submitting changes who its friends are and what it owns, so other orders would not hold.
  if (outlook.defeated) return {{Quit{.stay = true}}};
  const Survey survey(lore_, temper_, outlook);
  std::vector<Order> orders;
  std::optional<Play> play;
  if (outlook.season == Season::council) {
    play = choose_card(survey, orders);
    const bool harvest = play && outlook.pack[play->card].effect == Effect::gain_rp;
    orders =
        plan_council(survey, harvest ? outlook.pack[play->card].amount_for(outlook.pack[outlook.self]) : 0);
  } else {
    orders = plan_season(survey);
    play = choose_card(survey, orders);
    // Going free can cost it territories and makes its overlord a foe, so it does nothing else that turn.
    if (play && outlook.pack[play->card].effect == Effect::free_vassal) orders.clear();
  }
  for (const CardId card : choose_discards(outlook, play)) orders.push_back({Discard{card}});
  if (play) orders.push_back({std::move(*play)});
  return orders;
}

std::vector<Order> answers_to(const std::vector<Fight>& fights) {
  std::vector<Order> answers;
  for (const Fight& fight : fights) {
    if (fight.to_accept_date) answers.push_back({AcceptDate{fight.id}});
    if (fight.to_confirm) {
      answers.push_back({Confirm{fight.id}});
    } else if (fight.to_put_off) {
      answers.push_back({PutOff{fight.id}});
    } else if (fight.to_roll) {
      answers.push_back({RollNow{fight.id}});
    }
  }
  return answers;
}

}  // namespace cursus::map_campaign::bot
