#include "web/game_pages/forms.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cursus/core/labels.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/host/answering.hpp"
#include "cursus/render/game_page.hpp"

namespace cursus::web::game_pages {
namespace {

std::string id_of_buttons(const GamePage::Section& section, std::string_view turn) {
  const std::string about = section.about.empty()
                                ? fmt::format("{}\n{}", section.heading, fmt::join(section.paragraphs, "\n"))
                                : section.about;
  return host::id_of_shown(fmt::format("buttons\n{}\n{}", turn, about));
}

/// Entries belong in any form of the same name.
std::string draft_name(const GamePage::Form& form, std::string_view turn) {
  return form.about.empty() ? form.id : fmt::format("{}/{}", form.id, turn);
}

std::string id_of_form(const GamePage::Form& form, std::string_view turn) {
  return host::id_of_shown(fmt::format("form\n{}\n{}", draft_name(form, turn), form.about));
}

template <class Test>
bool has_field(const GamePage::Form& form, const Test& test) {
  return std::ranges::any_of(form.fieldsets, [&](const GamePage::Fieldset& fieldset) {
    return std::ranges::any_of(fieldset.fields, test);
  });
}

struct FormPlace {
  const GamePage::Form* form = nullptr;
  std::size_t section = 0;
  std::size_t number = 0;
};

FormPlace place_of_form(const GamePage& game_page, std::string_view id) {
  for (std::size_t section = 0; section < game_page.sections.size(); ++section) {
    const std::vector<GamePage::Form>& forms = game_page.sections[section].forms;
    for (std::size_t number = 0; number < forms.size(); ++number) {
      if (forms[number].id == id) return {&forms[number], section, number};
    }
  }
  return {};
}

/// The labels went with the form, so the keys stand in for them.
Json entered_json(const Entries& entries) {
  Json entered = Json::array();
  for (const auto& [key, value] : entries) {
    // A choice's value is a key, and nobody typed it.
    const bool is_key =
        value.find_first_of(" \n") == std::string::npos && value.find('_') != std::string::npos;
    if (!value.empty())
      entered.push_back({{"label", label_from_key(key)}, {"value", is_key ? label_from_key(value) : value}});
  }
  return entered;
}

}  // namespace

Json marked_json(const GamePage& game_page, std::string_view turn) {
  Json values = render::game_page_json(game_page);
  for (std::size_t place = 0; place < game_page.sections.size(); ++place) {
    const GamePage::Section& section = game_page.sections[place];
    Json& json = values["sections"][place];
    json["shown"] = id_of_buttons(section, turn);
    for (std::size_t number = 0; number < section.forms.size(); ++number) {
      const GamePage::Form& form = section.forms[number];
      json["forms"][number].update({{"shown", id_of_form(form, turn)},
                                    {"draft", draft_name(form, turn)},
                                    {"reads_back", has_field(form, &Field::expected)}});
    }
    json["mark"] = host::id_of_shown(json.dump());
  }
  return values;
}

bool still_asks(const GamePages& all, std::string_view reader, std::string_view id, std::string_view turn,
                std::string_view shown) {
  if (shown.empty()) return true;
  GamePage game_page;
  try {
    game_page = all.game_page(reader, id);
  } catch (const Refusal&) {
    return false;
  }
  return std::ranges::any_of(game_page.sections, [&](const GamePage::Section& section) {
    return (!section.buttons.empty() && id_of_buttons(section, turn) == shown) ||
           std::ranges::any_of(section.forms,
                               [&](const GamePage::Form& form) { return id_of_form(form, turn) == shown; });
  });
}

bool is_half_filled(const GamePage& game_page, const Posted& posted) {
  const GamePage::Form* form = place_of_form(game_page, posted.form).form;
  return form != nullptr && has_field(*form, [&](const Field& field) {
           const auto entry = posted.entries.find(field.key);
           return field.expected && (entry == posted.entries.end() || is_blank(entry->second));
         });
}

void give_back(const Posted& posted, const GamePage& game_page, std::string_view turn, Json& values) {
  const FormPlace place = place_of_form(game_page, posted.form);
  if (place.form == nullptr || draft_name(*place.form, turn) != draft_name(*place.form, posted.turn)) {
    values["entered"] = entered_json(posted.entries);
    return;
  }
  const Json filled = render::game_page_json(game_page, posted.form, posted.entries);
  Json& section = values["sections"][place.section];
  section["folded"] = false;
  Json& form = section["forms"][place.number];
  form.update(filled.at("sections").at(place.section).at("forms").at(place.number));
  form["came_back"] = true;
  if (posted.read_back.is_null()) return;
  std::string yes = place.form->button;
  yes.front() = lower_case(yes.front());
  form["read_back"] = posted.read_back;
  form["read_back"]["yes"] = yes;
}

}  // namespace cursus::web::game_pages
