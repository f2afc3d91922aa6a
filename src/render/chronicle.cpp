#include "cursus/render/chronicle.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "cursus/core/board.hpp"
#include "cursus/core/labels.hpp"
#include "cursus/core/reporter.hpp"
#include "cursus/core/rewording.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"

namespace cursus::render {
namespace {

std::string as_heading(std::string id) {
  std::ranges::replace(id, '-', ' ');
  return capitalised(std::move(id));
}

/// The parts of its key that tell it from the event's other rolls: "Resistance".
std::string roll_name(const Roll& roll, const Event& event) {
  std::string name;
  for (const std::string_view part : split(roll.key, "/")) {
    const auto has_it = [&](const Roll& other) {
      return std::ranges::count(split(other.key, "/"), part) > 0;
    };
    if (!std::ranges::all_of(event.rolls, has_it)) name += (name.empty() ? "" : ", ") + label_from_key(part);
  }
  return name;
}

Json entry_json(const Event& event, const std::shared_ptr<const Rewording>& words) {
  Json rolls = Json::array();
  for (const Roll& roll : event.rolls) {
    rolls.push_back(
        {{"key", roll.key}, {"name", reworded(words, roll_name(roll, event))}, {"dice", roll.dice}});
  }
  // A battle's sheet would bury the rest of the news, so it is folded away below its first line.
  const std::size_t fold = event.kind == "battle_sheet" ? event.text.find('\n') : std::string::npos;
  return {{"text", event.text.substr(0, fold)},
          {"folded", fold == std::string::npos ? Json(false) : Json(event.text.substr(fold + 1))},
          {"rule", event.rule},
          {"rule_name", reworded(words, as_heading(event.rule))},
          {"private", !event.audience.empty()},
          {"rolls", std::move(rolls)}};
}

void file_under_phase(Json& phases, const Event& event, const std::shared_ptr<const Rewording>& words) {
  const std::string name = reworded(words, capitalised(event.phase));
  if (phases.empty() || phases.back()["name"] != name) phases.push_back(Json{{"name", name}});
  phases.back()["events"].push_back(entry_json(event, words));
}

}  // namespace

Events report_lines(const host::Scene& scene, Events events) {
  return scene.reporter ? scene.reporter->laid_out(std::move(events), scene.board.get()) : std::move(events);
}

Json chronicle_json(const Events& events, std::string_view reader, const Board* board) {
  Json own = Json::array();
  Json others = Json::array();
  for (const Event& event : events) {
    const bool is_own = !event.audience.empty() || std::ranges::count(event.about, reader) > 0;
    file_under_phase(is_own ? own : others, event, board != nullptr ? board->words : nullptr);
  }
  Json parts = Json::array();
  const char* rest = own.empty() ? "Around the world" : "Elsewhere";
  if (!own.empty()) parts.push_back({{"heading", "Your news"}, {"own", true}, {"phases", std::move(own)}});
  if (!others.empty()) parts.push_back({{"heading", rest}, {"phases", std::move(others)}});
  return parts;
}

}  // namespace cursus::render
