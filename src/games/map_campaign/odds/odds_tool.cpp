#include "games/map_campaign/odds/odds_tool.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/tabletop/forms.hpp"
#include "games/map_campaign/files/pack_file.hpp"

namespace cursus::map_campaign {
namespace {

const Pack& pack_for_odds() {
  static const Pack pack = read_pack(embedded::pack_250bc());
  return pack;
}

Field figure(std::string key, std::string label, std::string value, std::string help = "") {
  return {
      .key = std::move(key), .label = std::move(label), .value = std::move(value), .help = std::move(help)};
}

Field tick(std::string key, std::string label) {
  return {.key = std::move(key), .label = std::move(label), .kind = Field::Kind::flag};
}

Field pick(std::string key, std::string label, std::vector<Field::Choice> choices) {
  return {.key = std::move(key),
          .label = std::move(label),
          .kind = Field::Kind::choice,
          .choices = std::move(choices)};
}

/// Each form's id is the kind of its question, and each field's key is that, a hyphen, and the question's
/// key.
std::vector<GamePage::Section> odds_forms() {
  const auto form = [](std::string kind, std::string heading, std::vector<Field> fields) {
    for (Field& field : fields) field.key = fmt::format("{}-{}", kind, field.key);
    return GamePage::Section{
        .heading = std::move(heading),
        .forms = {
            {.id = std::move(kind), .fieldsets = {{.fields = std::move(fields)}}, .button = "Work it out"}}};
  };
  // New campaigns start on the club's rules, so these do too.
  Field rules = pick("preset", "Rules", {{"club", "Club"}, {"", "As written"}});
  rules.value = "club";
  return {
      form("battle", "A dice battle",
           {figure("attackers", "Attacking CU", "7"),
            figure("defenders", "Defending CU", "5", "With any militia."),
            tick("militia", "One of them is militia")}),
      form("siege", "A siege",
           {figure("cu", "Besieging CU", "10"), figure("level", "Stronghold level", "2"), rules,
            tick("siege_train", "With a siege train")}),
      form("subjugation", "Subjugation",
           {figure("cu", "CU", "5"), figure("rp", "The territory's RP", "2"),
            figure("points", "Points so far", "0")}),
      form("activation", "An army's activation",
           {figure("command", "Command", "9", "Leave it empty for a move in friendly land."),
            figure("cu", "CU", "5"),
            pick("going", "Going",
                 {{"open", "Open country"},
                  {"bridge", "Over a land bridge"},
                  {"mountains", "Into mountains"},
                  {"from-mountains", "Out of mountains"}})}),
      form("fleet", "A fleet's move", {figure("cv", "Command value", "8"), figure("cu", "CU", "2"), rules})};
}

Json question_from(const GamePage::Form& form, const Entries& entries) {
  Json question{{"kind", form.id}};
  for (const Field& field : form.fieldsets.front().fields) {
    const auto entry = entries.find(field.key);
    if (entry == entries.end() && field.key.ends_with("-preset")) question["preset"] = field.value;
    if (entry == entries.end() || entry->second.empty()) continue;
    const std::string& typed = entry->second;
    Json& value = question[field.key.substr(form.id.size() + 1)];
    if (field.kind != Field::Kind::number) {
      value = field.kind == Field::Kind::flag ? Json(true) : Json(typed);
      continue;
    }
    if (const auto number = tabletop::count_in(entries, field.key, fmt::format("“{}”", field.label)))
      value = *number;
  }
  return question;
}

GamePage odds_page(const Entries& entries) {
  GamePage page{.title = "Odds in 250 BC",
                .lead = "Exact chances and average losses, by the dice that the campaign itself rolls.",
                .sections = odds_forms()};
  if (entries.empty()) return page;
  const std::string& key = entries.begin()->first;
  const auto asked = std::ranges::find_if(page.sections, [&](const GamePage::Section& section) {
    return section.forms.front().id == key.substr(0, key.find('-'));
  });
  if (asked == page.sections.end()) return page;
  const Json question = question_from(asked->forms.front(), entries);
  Odds odds = odds_under(pack_for_odds(), Input(question, asked->heading));
  // The answer comes first, with its form under it.
  std::rotate(page.sections.begin(), asked, asked + 1);
  page.sections.insert(page.sections.begin(),
                       {.heading = std::move(odds.heading), .table = std::move(odds.table)});
  return page;
}

}  // namespace

const Tool& odds_tool() {
  static const Tool tool{
      .id = "odds",
      .title = "Odds in 250 BC",
      .summary = "The chances and losses of battles, sieges, subjugation and activation.",
      .page = odds_page,
      .answer = [](const Input& question) { return odds_under(pack_for_odds(), question).figures; }};
  return tool;
}

}  // namespace cursus::map_campaign
