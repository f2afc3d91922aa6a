// A battle's sheet, to take to the table.

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/core/wording.hpp"
#include "render/post/passages.hpp"

namespace cursus::render {
namespace {

/// Empty if it is missing or null.
std::string cell_of(const Json& object, const char* key) {
  const Json value = object.value(key, Json());
  if (value.is_null()) return "";
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::string unit_in_words(const Json& unit) {
  std::string words = cell_of(unit, "id");
  words += (words.empty() ? "" : " ") + cell_of(unit, "type");
  if (const std::string name = cell_of(unit, "name"); !name.empty()) words += fmt::format(" \"{}\"", name);
  if (const std::string command = cell_of(unit, "command"); !command.empty()) words += ", command " + command;
  if (const std::string honour = cell_of(unit, "honour"); !honour.empty()) words += ", " + honour;
  if (const std::string profile = cell_of(unit, "profile"); !profile.empty()) words += " (" + profile + ")";
  return unit.value("unreliable", false) ? words + ", Unreliable" : words;
}

void write_side(Paper& paper, const Json& side, const std::string& lost_in) {
  paper.heading(cell_of(side, "side"));
  paper.say(fmt::format("{} with {}.", cell_of(side, "role"), cell_of(side, "strength")));
  for (const Json& force : side.at("forces")) {
    paper.subheading(fmt::format("{}: {}", cell_of(force, "title"), cell_of(force, "note")));
    std::vector<Paper::Row> rows;
    Paper::Row headings{"Unit", "Points", lost_in};
    for (const Json& unit : force.at("rows")) {
      rows.push_back({unit_in_words(unit), cell_of(unit, "points"),
                      unit.contains("in_points") ? "" : cell_of(unit, "stands")});
    }
    if (lost_in == "Points") {
      headings.pop_back();
      for (Paper::Row& row : rows) row.pop_back();
    }
    paper.table(headings, rows);
  }
}

/// A loss of one side, with a unit that it really has.
std::string sample_loss(const Json& side, const std::string& lost_in) {
  const Json& forces = side.at("forces");
  const Json rows = forces.empty() ? Json::array() : forces.front().at("rows");
  if (rows.empty()) return "";
  if (rows.back().contains("in_points"))
    return fmt::format(" {} lost {} points.", cell_of(rows.back(), "faction"),
                       cell_of(rows.back(), "sample"));
  const std::string id = cell_of(rows.back(), "id");
  const std::string key = cell_of(rows.back(), "key");
  const std::string faction = key.substr(0, key.find('/'));
  return fmt::format(" {} lost {}.", capitalised(faction), id.empty() ? "1 " + lost_in : id);
}

void write_how_to_report(Paper& paper, const host::Dispatch& dispatch, const Json& battle) {
  const Json& sheet = battle.at("sheet");
  const auto& prompts = dispatch.situation.prompts;
  const auto prompt = std::ranges::find(prompts, "result/" + dispatch.battle, &Prompt::id);
  if (prompt == prompts.end()) {
    write_due(paper, dispatch);
    return;
  }
  paper.heading("How to report it");
  const bool is_raid = battle.at("raid");
  paper.say(
      fmt::format("Either side replies to this mail with the winner{}. The other side is then asked to "
                  "confirm or dispute it.",
                  is_raid ? "" : " and both sides' losses"));
  std::string sample = prompt->example;
  for (const Json& side : is_raid ? Json::array() : sheet.at("sides"))
    sample += sample_loss(side, cell_of(sheet, "lost_in"));
  paper.example("For example:", sample);
  if (!is_raid) paper.say(cell_of(sheet, "loss_rule"));
  paper.say(fmt::format(
                "If nobody reports it: {}{}", prompt->by_default,
                dispatch.deadline.empty() ? "" : fmt::format(" The next deadline is {}.", dispatch.deadline)),
            Paper::Tone::warn);
}

void write_how_to_arrange(Paper& paper, const host::Dispatch& dispatch, const Json& battle) {
  const auto opponents = battle.at("opponents").get<std::vector<Seat>>();
  if (opponents.empty() || battle.at("ways").empty()) return;
  paper.heading("Arranging the game");
  const Json& fixture = battle.at("fixture");
  std::string words = fmt::format("You fight {}.", dispatch.situation.names_of(opponents));
  if (const Json& date = fixture.at("date"); !date.is_null())
    words += fmt::format(" The agreed date is {}.", cell_of(date, "words"));
  if (const Json& proposal = fixture.at("proposal"); !proposal.is_null())
    words += fmt::format(" {} has proposed {}.", cell_of(proposal, "by"), cell_of(proposal, "words"));
  paper.say(words);
  for (const Json& way : battle.at("ways")) paper.example(cell_of(way, "lead"), cell_of(way, "sentence"));
}

}  // namespace

void write_battle_sheet(Paper& paper, const host::Dispatch& dispatch, const Json& battle) {
  const Json& sheet = battle.at("sheet");
  paper.say(cell_of(sheet, "at_stake"), Paper::Tone::good);
  for (const Json& remark : battle.at("remarks")) paper.say(remark.get<std::string>());
  write_how_to_arrange(paper, dispatch, battle);
  for (const Json& side : sheet.at("sides")) write_side(paper, side, capitalised(cell_of(sheet, "lost_in")));
  if (!sheet.at("honours").empty()) paper.heading("Honours and abilities");
  for (const Json& honour : sheet.at("honours"))
    paper.item(
        {.words = cell_of(honour, "honour"), .small_print = cell_of(honour, "honour_text"), .bold = true});
  write_how_to_report(paper, dispatch, battle);
  paper.heading("Telling the story");
  paper.say(
      "Both sides can write it up for the chronicle. Reply to this mail, now or after the result, and attach "
      "any "
      "photographs. All that stands under the heading is a story for everyone, and never a result or "
      "orders.");
  paper.example("Start it with:", "Story:");
  paper.link("The sheet to print, and a form for the result",
             page_url(dispatch, "battles/" + dispatch.battle));
}

}  // namespace cursus::render
