#include "games/map_campaign/game/prospectus.hpp"

#include "cursus/tabletop/optional_rules.hpp"
#include "games/map_campaign/game/players.hpp"
#include "games/map_campaign/model/state.hpp"

namespace cursus::map_campaign {
namespace {

std::vector<Question> questions_on_options(const Pack& pack, const std::vector<Banner>& factions) {
  using enum Question::Kind;
  std::vector<Question::Choice> played{{"none", "No faction"}};
  for (const Banner& faction : factions) played.push_back({faction.seat, faction.name});
  const auto by = pack.options.find("victory_by");
  const std::string counts = by == pack.options.end() || by->second == "territories" ? "Territories"
                             : by->second == "worth"                                 ? "Worth, in RP,"
                                                                                     : "Named places";
  return {
      tabletop::how_battles_are_fought(),
      {"victory", counts + " needed to win", "", number},
      {"years", "Game years to play",
       "After the last, the leader wins. With none, play goes on until someone has the territories.", number},
      {"ends", "Last day of play", "The first council after this day ends the campaign.", date},
      {"fleet_roll",
       "A fleet sails if its roll is",
       "",
       choice,
       {{"under", "Under its command value"}, {"at_or_under", "At or under its command value"}}},
      {"sieges",
       "How a stronghold falls",
       "Sixes add up over the seasons of a siege, until they equal its level.",
       choice,
       {{"table", "By the siege table"}, {"points", "By sixes that add up"}}},
      {"games_cap", "Most RP that games can add to a territory", "", number},
      {"overrun", "Odds, to 1, at which a battle is rolled at once",
       "Nobody is sent to the table for so uneven a fight. With none, every battle is.", number},
      {"musters",
       "Where new armies are raised",
       "",
       choice,
       {{"anywhere", "Anywhere of one's own"},
        {"homes", pack.has(Feature::sieges) ? "In a home, or at one's own stronghold" : "In a home"}}},
      {"raids",
       "Raids",
       "Two players with no battle may agree a game at equal points.",
       choice,
       {{"none", "Not allowed"}, {"on", "Allowed"}}},
      {"date_weeks", "Weeks that a battle can wait for its date",
       "Counted from the first date that is proposed for it.", number},
      {"coordinator", "The coordinator also plays",
       "A deputy then rules on disputes over that faction's battles.", choice, std::move(played)},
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
  for (const Question& question : tabletop::OptionalRules::questions()) {
    if (pack.warmaster) prospectus.questions.push_back(question);
  }
  std::erase_if(prospectus.questions, [&](const Question& question) {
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
