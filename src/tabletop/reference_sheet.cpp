#include "cursus/tabletop/optional_rules.hpp"
#include "cursus/tabletop/tools.hpp"

namespace cursus::tabletop {
namespace {

GamePage::Section moving_and_shooting() {
  return {.heading = "Moving and shooting",
          .points = {"A unit that retreats over the table's edge is destroyed.",
                     "A stand needs a clear view of 1 cm or more of what it shoots at.",
                     "Bolt throwers have 1/2 attacks, and go through a single rank.",
                     "Stone throwers need not see their target.",
                     "Flyers move 100 cm, and charge no more than 60 cm.",
                     ("Flyers that home back keep their formation, and put one stand against the chosen "
                      "character, or as near as it fits.")}};
}

GamePage::Section charging() {
  return {
      .heading = "Charges",
      .points = {
          "Any of the chargers' stands may be the one that meets the target's nearest stand.",
          "The zone in which most of the unit starts (front, flank or rear) is the edge that it must hit.",
          "It has to see 1 cm of that edge free, unless the target is pinned.",
          ("A target is pinned when friends already fighting it cover that whole edge. A charger that sees "
           "it may then join corner to corner, in the right zone."),
          ("When stands that face their long edge hit the flank of a unit that does too, their spare stands "
           "may wrap round its front and rear."),
          ("Charging infantry, by order or initiative, may bring one more infantry unit along, if that can "
           "get a stand into support.")}};
}

GamePage::Section fighting() {
  return {
      .heading = "Combat",
      .points = {
          ("Supporting units are in the combat: they count for its result, cannot be shot at, and "
           "retreat, pursue, fall back and advance with it."),
          ("A combat lasts two rounds at most. If the winner pursues after the second, mark the hits, and "
           "both stay locked until next turn."),
          "A unit that wipes out its enemy may advance into another combat, for two more rounds.",
          "When fresh units join a combat, pursuit bonuses count only against the enemy who retreated.",
          "A unit with no attacks left rolls one die in all.",
          ("A stand fights what is to its front; failing that, its side or rear; and last, what touches a "
           "corner, in the same order."),
          "Count infantry support before any stand is taken off."}};
}

GamePage::Section after_a_round() {
  return {
      .heading = "After a round",
      .points = {"Winning infantry that cannot pursue into contact may pursue into support.",
                 ("Flyers, chariots and cavalry that were hit in the flank or rear can be pursued by that "
                  "enemy, whatever it is, for one round."),
                 ("Otherwise infantry never pursue into contact with retreating cavalry, even on the "
                  "heels of other infantry."),
                 "No unit falls back to a place ahead of its own line of combat.",
                 ("An advance is 20 cm at most, with no charge bonus. If it reaches a combat that has "
                  "been fought this turn, it fights next turn."),
                 ("To advance, every enemy in the combat must be destroyed, supports too. If some are "
                  "left, the winner may pursue them."),
                 "Nobody reforms after a combat."}};
}

GamePage reference_page(const Entries& /*entries*/) {
  return {
      .title = "Warmaster house rules",
      .lead = "Where these differ from the book, they win.",
      .sections = {moving_and_shooting(),
                   charging(),
                   fighting(),
                   after_a_round(),
                   {.heading = "The end of the game",
                    .points = {"An army withdraws, and the game ends, when its general falls or it has lost "
                               "half its units, rounded up.",
                               "A unit of three stands that is down to one counts as half a unit, and gives "
                               "half its points, up to a multiple of 5.",
                               "More victory points win. A side that withdrew scores no more than its enemy, "
                               "so it draws at best."},
                    .links = {{"Score a game", scorer().id}}},
                   {.heading = "If the campaign takes them", .points = OptionalRules{true, true}.in_words()}},
      .layout = GamePage::Layout::sheet};
}

}  // namespace

const Tool& reference_sheet() {
  static const Tool tool{.id = "warmaster-rules",
                         .title = "Warmaster house rules",
                         .summary = "The club's changes to the book, on one page to print.",
                         .page = reference_page};
  return tool;
}

}  // namespace cursus::tabletop
