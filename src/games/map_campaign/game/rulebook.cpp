// The rulebook as a campaign's players read it: the template filled, in the pack's words, with the club's own
// text.

#include <sstream>

#include <nlohmann/json.hpp>

#include "cursus/core/rewording.hpp"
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
  std::istringstream lines(markdown);
  for (std::string line; std::getline(lines, line);) {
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
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);)
    sections += (has_titles && line.starts_with("# ") ? "#" : "") + line + '\n';
  return sections;
}

}  // namespace

std::string filled_rulebook(const Pack& pack, const State& state) {
  // A tag's name is trimmed, so with the space the template cannot include itself without end.
  const std::string name = " rulebook.md";
  try {
    return text::Templates(Files{{name, pack.rulebook}}).fill(name, values_for_rulebook(pack, state));
  } catch (const std::logic_error& error) {
    throw Refusal(Cause::impossible,
                  fmt::format("This campaign's rule pack has a mistake in{}", error.what()));
  }
}

std::optional<std::string> MapCampaign::rulebook() const {
  std::string markdown = filled_rulebook(*pack_, state_);
  if (pack_->words) markdown = pack_->words->markdown(with_anchors_fixed(*pack_->words, markdown));
  return markdown + as_sections(pack_->house_rules);
}

std::vector<std::string> MapCampaign::without() const {
  std::vector<std::string> names;
  for (const Feature feature : pack_->without)
    names.emplace_back(feature_names().at(static_cast<std::size_t>(feature)));
  if (!pack_->warmaster) names.emplace_back("warmaster");
  if (!has_rosters(*pack_)) names.emplace_back("rosters");
  return names;
}

}  // namespace cursus::map_campaign
