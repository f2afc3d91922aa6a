#pragma once

namespace cursus::map_campaign::bot {

/// How the bot weighs things. The unit of worth is one territory towards victory.
struct Temper {
  bool sails =
      true;  ///< without it, the bot is the landlubber that docs/contributor/bot.md measures it against

  double rp_worth = 0.3;       ///< each RP of a territory, while there are years left to collect it
  double denial = 0.3;         ///< more for taking from a rival
  double leader_denial = 0.5;  ///< more again if he leads us
  double home_worth = 0.5;     ///< more for a home of our own
  double haven = 0.3;          ///< more for land that no rival borders, and less for land that many do
  double island = 0.5;         ///< more again for land that no army can march to
  double rescue = 0.8;         ///< the share of a territory's worth that relieving it earns
  double guard = 0.3;          ///< the same for standing in it when it is threatened
  double blood = 0.12;         ///< a CU of a beaten army, ours or theirs
  double caution = 0.7;        ///< the chance that a neighbour who would win comes to fight
  double nerve = 0.52;         ///< the least chance at which it gives battle
  double patience = 0.7;       ///< seasons added to every venture, so that the nearest is not always best
  double crowding = 0.45;      ///< what a second army adds at one goal
  double wear = 0.5;           ///< how much it minds the losses of a siege
  double recruiting = 0.12;    ///< a season spent on it, for an army at strength

  double army_cu = 5.5;     ///< it raises another army when its armies would still average this
  double redeploy = 0.5;    ///< an army with less to do than this share of a new one is raised again
  double cu_rate = 0.06;    ///< what a CU would earn in a season if it were not spent on a crossing
  double ferry_gain = 0.1;  ///< how much better than any march a crossing must be, to pay for a fleet
  double menace = 0.5;      ///< how much more at the first council, if an enemy army threatens a home
  double sea_risk = 0.9;    ///< what is left of a venture's worth when it goes by sea
  double waste = 0.8;       ///< how much it minds leaving troops on the quay
  double wreck = 0.4;       ///< what each failed roll of the fleet's takes from a crossing, in ships and men
  double stranding = 0.2;   ///< what a goal loses if there is no marching on from it

  double losing = 0.7;  ///< it seeks allies when it holds no more than this share of the leader's territories
  int lag = 3;          ///< and at least this many fewer
};

}  // namespace cursus::map_campaign::bot
