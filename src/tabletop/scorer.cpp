// The Warmaster scorer, as a page and for programs.

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/tabletop/forms.hpp"
#include "cursus/tabletop/tools.hpp"

namespace cursus::tabletop {
namespace {

constexpr int most_units = 999;
constexpr std::array side_keys{"a.", "b."};
constexpr std::array stock_names{"The first army", "The second army"};

GamePage::Form scoring_form() {
  GamePage::Form form{.id = "score", .button = "Score the game"};
  for (std::size_t side = 0; side < side_keys.size(); ++side) {
    const std::string prefix = side_keys.at(side);
    std::vector<Field> fields = casualty_fields(prefix);
    fields.insert(fields.begin(),
                  {{.key = prefix + "name", .label = "Name", .kind = Field::Kind::text},
                   {.key = prefix + "units", .label = "Units fielded", .help = "Without characters"}});
    form.fieldsets.push_back({stock_names.at(side), std::move(fields)});
  }
  return form;
}

Army army_in(const Entries& entries, std::size_t side) {
  const std::string prefix = side_keys.at(side);
  Army army{.name = entry(entries, prefix + "name")};
  if (army.name.empty()) army.name = stock_names.at(side);
  army.units = count_in(entries, prefix + "units", "the units fielded").value_or(0);
  if (army.units == 0)
    throw Refusal(Cause::impossible,
                  fmt::format("{} needs its number of units, which sets its break point.", army.name));
  army.lost = casualties_in(entries, prefix, army.name);
  return army;
}

GamePage::Section score_section(const std::array<Army, 2>& armies) {
  const Score score = score_of(armies);
  GamePage::Table table{
      .head = {""},
      .rows = {{"Break point"}, {"Units lost"}, {"Withdraws"}, {"Points earned"}, {"Victory points"}}};
  for (std::size_t side = 0; side < armies.size(); ++side) {
    const Score::Side& standing = score.sides.at(side);
    const std::array cells{std::to_string(standing.break_point),
                           fmt::format("{}", standing.halves_lost / 2.0),
                           std::string(standing.withdrew ? "Yes" : "No"), std::to_string(standing.earned),
                           std::to_string(standing.victory_points)};
    table.head.push_back(armies.at(side).name);
    for (std::size_t row = 0; row < cells.size(); ++row) table.rows[row].push_back(cells.at(row));
  }
  return {.heading = "The score", .paragraphs = {score.words}, .table = std::move(table)};
}

GamePage scorer_page(const Entries& entries) {
  GamePage game_page{
      .title = "Warmaster scorer",
      .lead = "Enter what each army has lost, during the game or after it.",
      .sections = {{.forms = {scoring_form()}, .links = {{"The house rules", reference_sheet().id}}}}};
  if (!entries.empty())
    game_page.sections.insert(game_page.sections.begin(),
                              score_section({army_in(entries, 0), army_in(entries, 1)}));
  return game_page;
}

Json scorer_answer(const Input& question) {
  question.only({"sides"});
  const std::vector<Input> sides = question.at("sides").items();
  std::array<Army, 2> armies;
  if (sides.size() != armies.size()) question.at("sides").refuse("a game has two sides.");
  for (std::size_t side = 0; side < armies.size(); ++side) {
    sides[side].only({"name", "units", "destroyed", "one_stand", "characters", "general_slain"});
    armies.at(side) = {sides[side].text_or("name", stock_names.at(side)),
                       sides[side].at("units").number(0, most_units), read_casualties(sides[side])};
  }
  const Score score = score_of(armies);
  Json answer{{"winner", score.winner ? Json(*score.winner) : Json()}, {"words", score.words}};
  for (const Score::Side& side : score.sides) {
    answer["sides"].push_back({{"break_point", side.break_point},
                               {"units_lost", side.halves_lost / 2.0},
                               {"withdrew", side.withdrew},
                               {"earned", side.earned},
                               {"victory_points", side.victory_points}});
  }
  return answer;
}

}  // namespace

const Tool& scorer() {
  static const Tool tool{.id = "warmaster-scorer",
                         .title = "Warmaster scorer",
                         .summary = "Break points, withdrawal and victory points, from what each army lost.",
                         .page = scorer_page,
                         .answer = scorer_answer};
  return tool;
}

}  // namespace cursus::tabletop
