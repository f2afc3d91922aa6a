#include "cursus/render/game_page.hpp"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

namespace cursus::render {
namespace {

Json field_json(const Field& field, const Entries* typed) {
  constexpr std::array kinds{"number", "choice", "flag", "text", "lines", "text"};
  std::string value = field.value;
  if (typed != nullptr) value = typed->contains(field.key) ? typed->at(field.key) : "";
  const std::string kind = kinds.at(static_cast<std::size_t>(field.kind));
  constexpr std::size_t fits_half_a_phone = 17;
  const bool wide =
      field.kind >= Field::Kind::text || std::ranges::any_of(field.choices, [](const auto& choice) {
        return choice.words.size() > fits_half_a_phone;
      });
  return {{"key", field.key},
          {"wide", wide},
          {"label", field.label},
          {"kind", kind},
          {"is_" + kind, true},
          {"value", value},
          {"choices", choices_json(field, value)},
          {"help", field.help}};
}

Json form_json(const GamePage::Form& form, const Entries* typed) {
  Json fieldsets = Json::array();
  for (const GamePage::Fieldset& fieldset : form.fieldsets) {
    Json fields = Json::array();
    for (const Field& field : fieldset.fields) fields.push_back(field_json(field, typed));
    fieldsets.push_back({{"legend", fieldset.legend}, {"fields", std::move(fields)}});
  }
  return {{"id", form.id}, {"fieldsets", std::move(fieldsets)}, {"button", form.button}};
}

/// A column of nothing but figures is set to the right.
bool is_figures(const GamePage::Table& table, std::size_t column) {
  return column > 0 && std::ranges::all_of(table.rows, [&](const std::vector<std::string>& row) {
           return column >= row.size() ||
                  row[column].find_first_not_of("0123456789.,%+-") == std::string::npos;
         });
}

Json table_json(const GamePage::Table& table) {
  if (table.rows.empty()) return nullptr;
  std::map<std::size_t, bool> figures;
  const auto cells_of = [&](const std::vector<std::string>& row) {
    Json cells = Json::array();
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (!figures.contains(column)) figures[column] = is_figures(table, column);
      cells.push_back({{"text", row[column]}, {"first", column == 0}, {"figure", figures[column]}});
    }
    return cells;
  };
  Json rows = Json::array();
  for (const auto& row : table.rows) rows.push_back(Json{{"cells", cells_of(row)}});
  return {{"head", cells_of(table.head)}, {"rows", std::move(rows)}};
}

Json section_json(const GamePage::Section& section, std::string_view posted, const Entries& typed) {
  Json json{{"heading", section.heading}, {"paragraphs", section.paragraphs},
            {"points", section.points},   {"table", table_json(section.table)},
            {"buttons", Json::array()},   {"forms", Json::array()},
            {"links", Json::array()},     {"folded", section.folded}};
  for (const GamePage::Button& button : section.buttons)
    json["buttons"].push_back(
        {{"label", button.label}, {"sentence", button.sentence}, {"note", button.note}});
  for (const GamePage::Form& form : section.forms) {
    const bool came_back = !posted.empty() && form.id == posted;
    json["forms"].push_back(form_json(form, came_back ? &typed : nullptr));
    if (came_back) json["folded"] = false;
  }
  for (const GamePage::Link& link : section.links)
    json["links"].push_back({{"label", link.label}, {"leaflet", link.game_page}});
  return json;
}

}  // namespace

Json choices_json(const Field& field, std::string_view chosen) {
  Json choices = Json::array();
  for (const Field::Choice& choice : field.choices)
    choices.push_back({{"value", choice.value}, {"words", choice.words}, {"chosen", choice.value == chosen}});
  return choices;
}

Json game_page_json(const GamePage& game_page, std::string_view posted, const Entries& typed) {
  Json sections = Json::array();
  for (const GamePage::Section& section : game_page.sections)
    sections.push_back(section_json(section, posted, typed));
  return {{"title", game_page.title}, {"lead", game_page.lead}, {"sections", std::move(sections)}};
}

}  // namespace cursus::render
