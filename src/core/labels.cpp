#include "cursus/core/labels.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "cursus/core/misreading.hpp"
#include "cursus/core/wording.hpp"

namespace cursus {
namespace {

std::vector<std::string> words_of_key(std::string_view key, std::string_view joints) {
  std::vector<std::string> words;
  while (!key.empty()) {
    const std::string_view word = key.substr(0, key.find_first_of(joints));
    if (!word.empty()) words.emplace_back(word);
    key.remove_prefix(std::min(word.size() + 1, key.size()));
  }
  return words;
}

/// The steps of "armies[0].at" that are names.
std::vector<std::string> named_steps(std::string_view path) {
  std::vector<std::string> steps = words_of_key(path, ".[");
  std::erase_if(steps, [](const std::string& step) { return step.ends_with(']'); });
  return steps;
}

/// A field's key may have a prefix that its JSON lacks, and the other way about: "siege-cu", "add_rp".
const Field* field_for(const std::vector<Field>& fields, const std::string& key) {
  if (const auto same = std::ranges::find(fields, key, &Field::key); same != fields.end()) return &*same;
  const auto is_akin = [&](const Field& field) {
    return field.key.ends_with("-" + key) || field.key.ends_with("." + key) || key.ends_with("_" + field.key);
  };
  return std::ranges::count_if(fields, is_akin) == 1 ? &*std::ranges::find_if(fields, is_akin) : nullptr;
}

std::string label_for_key(const std::vector<Field>& fields, const std::string& key) {
  const Field* field = field_for(fields, key);
  return fmt::format("“{}”", field != nullptr ? field->label : label_from_key(key));
}

/// "west-sicily is a territory" has a choice's value, where the form showed its words.
std::string with_choice_named(std::string why, const std::vector<Field>& fields) {
  const std::string first = why.substr(0, why.find(' '));
  for (const Field& field : fields) {
    const auto choice = std::ranges::find(field.choices, first, &Field::Choice::value);
    if (choice != field.choices.end()) return choice->words + why.substr(first.size());
  }
  return why;
}

std::string labelled_misreading(const Misreading& misreading, const std::vector<Field>& fields) {
  std::string why = misreading.what();
  for (const std::string& lead : {misreading.source() + ": ", misreading.path() + ": "}) {
    if (why.starts_with(lead)) why.erase(0, lead.size());
  }
  constexpr std::string_view missing = "\" is missing.";
  if (why.starts_with('"') && why.ends_with(missing) && why.size() > missing.size())
    return label_for_key(fields, why.substr(1, why.size() - missing.size() - 1)) + " must be filled in.";
  why = with_choice_named(std::move(why), fields);
  std::vector<std::string> steps = named_steps(misreading.path());
  if (steps.empty()) return capitalised(why);
  const auto known = std::find_if(steps.rbegin(), steps.rend(), [&](const std::string& step) {
    return field_for(fields, step) != nullptr;
  });
  if (why.starts_with("must ") || why.starts_with("cannot "))
    return fmt::format("{} {}", label_for_key(fields, known == steps.rend() ? steps.back() : *known), why);
  return known == steps.rend() ? capitalised(why) : fmt::format("{}: {}", label_for_key(fields, *known), why);
}

std::string value_in_words(const Field* question, std::string_view value) {
  if (question == nullptr) return std::string(value);
  const auto* choice = question->choice_of(value);
  return choice == nullptr ? std::string(value) : fmt::format("“{}”", choice->words);
}

}  // namespace

std::string label_from_key(std::string_view key) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> spellings{
      {{"cu", "CU"}, {"rp", "RP"}, {"cv", "CV"}, {"xp", "experience"}, {"at", "where"}}};
  std::string label;
  for (const std::string& word : words_of_key(key, "._-/")) {
    const auto spelling = std::ranges::find(spellings, word, [](const auto& pair) { return pair.first; });
    label.append(label.empty() ? "" : " ").append(spelling == spellings.end() ? word : spelling->second);
  }
  return capitalised(std::move(label));
}

std::string labelled(const Refusal& refusal, const std::vector<Field>& fields) {
  if (const auto* misreading = dynamic_cast<const Misreading*>(&refusal))
    return labelled_misreading(*misreading, fields);
  std::string message = refusal.what();
  for (const Field& field : fields) {
    const std::string by_key = fmt::format("The option {} ", field.key);
    if (message.starts_with(by_key))
      return fmt::format("“{}” {}", field.label, message.substr(by_key.size()));
  }
  return message;
}

std::vector<Field> fields_of(const GamePage& game_page, std::string_view form) {
  std::vector<Field> fields;
  for (const GamePage::Section& section : game_page.sections) {
    const auto found = std::ranges::find(section.forms, form, &GamePage::Form::id);
    if (found == section.forms.end()) continue;
    for (const GamePage::Fieldset& fieldset : found->fieldsets)
      fields.insert(fields.end(), fieldset.fields.begin(), fieldset.fields.end());
  }
  return fields;
}

std::string option_changed(const std::vector<Field>& questions, std::string_view key, std::string_view now,
                           std::string_view was) {
  const auto found = std::ranges::find(questions, key, &Field::key);
  const Field* question = found == questions.end() ? nullptr : &*found;
  return fmt::format("The option “{}” is now {}{}.",
                     question != nullptr ? question->label : label_from_key(key),
                     value_in_words(question, now),
                     was.empty() ? "" : fmt::format(" (it was {})", value_in_words(question, was)));
}

std::string with_options_labelled(const std::vector<Field>& questions, std::string text) {
  constexpr std::string_view opens = " (it was ";
  for (const Field& question : questions) {
    for (const char* quote : {"\"", ""}) {
      const std::string lead = fmt::format("The option {0}{1}{0} is now ", quote, question.key);
      const std::size_t begin = text.find(lead);
      const std::size_t stop = text.find('.', begin);
      if (stop == std::string::npos) continue;
      const std::string values = text.substr(begin + lead.size(), stop - begin - lead.size());
      const std::size_t cut = values.ends_with(')') ? values.find(opens) : std::string::npos;
      const std::string was = cut == std::string::npos
                                  ? ""
                                  : values.substr(cut + opens.size(), values.size() - cut - opens.size() - 1);
      text.replace(begin, stop + 1 - begin,
                   option_changed(questions, question.key, values.substr(0, cut), was));
    }
  }
  return text;
}

}  // namespace cursus
