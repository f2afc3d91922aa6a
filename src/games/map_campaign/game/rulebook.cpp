// The rulebook as a campaign's players read it: the template filled, in the pack's words, with the club's own
// text.

#include <nlohmann/json.hpp>

#include "cursus/core/rewording.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/text/numbers.hpp"
#include "cursus/text/templates.hpp"
#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/game/campaign.hpp"
#include "games/map_campaign/game/rulebook_tables.hpp"
#include "games/map_campaign/model/words.hpp"

namespace cursus::map_campaign {
namespace {

/// Events link to the engine's headings, so one that takes the pack's words keeps its anchor.
std::string with_anchors_fixed(const Rewording& words, const std::string& markdown) {
  std::string fixed;
  for (const std::string_view written : lines_in(markdown)) {
    std::string line(written);
    if (line.starts_with("## ") && !line.ends_with('}') && words.changes(line))
      line += fmt::format(" {{#{}}}", spelt_as_id(line.substr(3)));
    fixed += line + '\n';
  }
  return fixed;
}

/// The club's first-level headings become sections of the rulebook. Text before any heading gets one.
std::string as_sections(const std::string& house_rules) {
  const std::size_t start = house_rules.find_first_not_of(" \t\r\n");
  if (start == std::string::npos) return "";
  const std::string text = house_rules.substr(start);
  const bool has_titles = text.starts_with("# ") || text.find("\n# ") != std::string::npos;
  std::string sections =
      text.starts_with("# ") || text.starts_with("## ") ? "\n" : "\n## The club's own rules\n\n";
  for (const std::string_view line : lines_in(text))
    sections += fmt::format("{}{}\n", has_titles && line.starts_with("# ") ? "#" : "", line);
  return sections;
}

std::vector<std::string> things_left_out(const Pack& pack) {
  std::vector<std::string> names;
  names.reserve(pack.without.size());
  for (const Feature feature : pack.without)
    names.emplace_back(feature_names().at(static_cast<std::size_t>(feature)));
  if (!pack.warmaster) names.emplace_back("warmaster");
  if (!has_rosters(pack)) names.emplace_back("rosters");
  return names;
}

/// The daggers tell 250 BC's house rules from its source, which means nothing in another period.
std::string without_daggers(std::string_view markdown) {
  return replace_all(replace_all(markdown, "† ", ""), " †", "");
}

/// The calendar, and a flag for each thing that the template must leave out.
Json period_for_rulebook(const Pack& pack) {
  const Calendar& calendar = pack.calendar;
  const std::string year = std::to_string(calendar.first_year);
  Json values{{"own_period", pack.own_period},
              {"turn_count", calendar.names.size() < 10 ? text::cardinal_words(calendar.year.turns)
                                                        : std::to_string(calendar.year.turns)},
              {"seasons", listed(std::vector(calendar.names.begin() + 1, calendar.names.end()))},
              {"winter", winter_name(pack)},
              {"start", calendar.era == Era::none ? "year " + year
                        : calendar.era == Era::bc ? year + " BC"
                                                  : year}};
  for (const std::string& name : things_left_out(pack)) values["without_" + name] = true;
  const auto lacks = [&](Effect effect) {
    return std::ranges::count(pack.cards, effect, &Card::effect) == 0;
  };
  const bool is_flat = std::ranges::none_of(pack.places, &Place::mountain);
  const bool is_joined =
      std::ranges::all_of(pack.places, [](const Place& place) { return place.bridges.empty(); });
  const auto differs = [&](const Faction& faction) { return faction.type != pack.factions.begin()->type; };
  values.update({{"without_omens", lacks(Effect::cancel_move)},
                 {"without_treachery", lacks(Effect::end_alliance)},
                 {"without_yoke", lacks(Effect::free_vassal)},
                 {"without_ward", lacks(Effect::ward)},
                 {"without_mountains", is_flat},
                 {"without_bridges", is_joined},
                 {"without_hazards", is_flat && is_joined},
                 {"without_types", std::ranges::none_of(pack.factions, differs)}});
  return values;
}

}  // namespace

std::string filled_rulebook(const Pack& pack, const State& state) {
  Json values = values_for_rulebook(pack, state);
  values.update(period_for_rulebook(pack));
  return text::fill_rulebook(pack.own_period ? without_daggers(pack.rulebook) : pack.rulebook, values);
}

std::optional<std::string> MapCampaign::rulebook() const {
  std::string markdown = filled_rulebook(*pack_, state_);
  if (pack_->words) markdown = pack_->words->markdown(with_anchors_fixed(*pack_->words, markdown));
  return markdown + as_sections(pack_->house_rules);
}

std::vector<std::string> MapCampaign::without() const { return things_left_out(*pack_); }

}  // namespace cursus::map_campaign
