#include "games/map_campaign/game/prospectus.hpp"

#include "cursus/tabletop/optional_rules.hpp"
#include "games/map_campaign/game/players.hpp"
#include "games/map_campaign/model/state.hpp"

namespace cursus::map_campaign {
namespace {

std::vector<Field> questions_on_options(const Pack& pack, const std::vector<Banner>& factions) {
  using enum Field::Kind;
  std::vector<Field::Choice> played{{"none", "No faction"}};
  for (const Banner& faction : factions) played.push_back({faction.seat, faction.name});
  const auto by = pack.options.find("victory_by");
  const std::string counts = by == pack.options.end() || by->second == "territories" ? "Territories"
                             : by->second == "worth"                                 ? "Worth, in RP,"
                                                                                     : "Named places";
  return {
      tabletop::how_battles_are_fought(),
      {.key = "victory", .label = counts + " needed to win", .kind = number},
      {.key = "years",
       .label = "Game years to play",
       .kind = number,
       .help = "After the last, the leader wins. With none, play goes on until someone has the territories."},
      {.key = "ends",
       .label = "Last day of play",
       .kind = date,
       .help = "The first council after this day ends the campaign."},
      {.key = "fleet_roll",
       .label = "A fleet sails if its roll is",
       .kind = choice,
       .choices = {{"under", "Under its command value"}, {"at_or_under", "At or under its command value"}}},
      {.key = "sieges",
       .label = "How a stronghold falls",
       .kind = choice,
       .choices = {{"table", "By the siege table"}, {"points", "By sixes that add up"}},
       .help = "Sixes add up over the seasons of a siege, until they equal its level."},
      {.key = "games_cap", .label = "Most RP that games can add to a territory", .kind = number},
      {.key = "overrun",
       .label = "Odds, to 1, at which a battle is rolled at once",
       .kind = number,
       .help = "Nobody is sent to the table for so uneven a fight. With none, every battle is."},
      {.key = "musters",
       .label = "Where new armies are raised",
       .kind = choice,
       .choices = {{"anywhere", "Anywhere of one's own"},
                   {"homes",
                    pack.has(Feature::sieges) ? "In a home, or at one's own stronghold" : "In a home"}}},
      {.key = "raids",
       .label = "Raids",
       .kind = choice,
       .choices = {{"none", "Not allowed"}, {"on", "Allowed"}},
       .help = "Two players with no battle may agree a game at equal points."},
      {.key = "date_weeks",
       .label = "Weeks that a battle can wait for its date",
       .kind = number,
       .help = "Counted from the first date that is proposed for it."},
      {.key = "coordinator",
       .label = "The coordinator also plays",
       .kind = choice,
       .choices = std::move(played),
       .help = "A deputy then rules on disputes over that faction's battles."},
  };
}

}  // namespace

Prospectus prospectus_of(const Pack& pack) {
  Prospectus prospectus{.name = pack.name, .schedule = "Midnight on the 2nd and 4th Thursday"};
  for (const Faction& faction : pack.factions)
    prospectus.factions.push_back({faction.id, faction.name, faction.colour});
  prospectus.sizes = club_sizes(pack);
  prospectus.presets = tabletop::presets_of(pack.options, pack.presets, "The rules as written");
  prospectus.questions = questions_on_options(pack, prospectus.factions);
  for (const Field& question : tabletop::OptionalRules::questions()) {
    if (pack.warmaster) prospectus.questions.push_back(question);
  }
  std::erase_if(prospectus.questions, [&](const Field& question) {
    return (question.key == "fleet_roll" && !pack.has(Feature::fleets)) ||
           (question.key == "sieges" && !pack.has(Feature::sieges)) ||
           (question.key == "games_cap" && !pack.has(Feature::games));
  });
  for (Preset& preset : prospectus.presets) {
    preset.options.merge(tabletop::OptionalRules{}.settings());
    preset.options.insert({{"overrun", "none"},
                           {"musters", "anywhere"},
                           {"raids", "none"},
                           {"date_weeks", std::to_string(Options{}.date_weeks)}});
  }
  return prospectus;
}

}  // namespace cursus::map_campaign
