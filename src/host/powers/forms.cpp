// What the desk's forms are made from. None of it is secret.

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/host/powers.hpp"
#include "cursus/store/people.hpp"
#include "host/campaigns/campaign.hpp"

namespace cursus::host {
namespace {

std::string as_typed(const Json& value) {
  if (value.is_null()) return "none";
  return value.is_string() ? value.get<std::string>() : value.dump();
}

int whole_number(const std::string& text, std::string_view label) {
  if (const auto number = parse_number(text, -999'999, 999'999)) return *number;
  throw Refusal(Cause::impossible, fmt::format("\"{}\" needs a whole number of at most six digits, not {}.",
                                               label, quoted_briefly(text)));
}

/// For a game with no forms of its own: any one value of the public view that no list leads to.
class PlainForms final : public Corrections {
 public:
  explicit PlainForms(Json view) { view_ = std::move(view); }

  [[nodiscard]] std::vector<Form> forms() const override {
    Field path{.key = "path", .label = "What", .kind = Field::Kind::choice};
    offer(view_, Json::json_pointer(), "", path.choices);
    if (path.choices.empty()) return {};
    Field value{.key = "value",
                .label = "What it should be",
                .kind = Field::Kind::text,
                .help = "Write it as the present value is written, or \"none\"."};
    return {{.id = "value", .title = "A value", .fields = {std::move(path), std::move(value)}}};
  }

  [[nodiscard]] Json position(std::string_view /*form*/, const Entries& entries) const override {
    const Json::json_pointer path(entries.at("path"));
    const std::string& typed = entries.at("value");
    Json position;
    Json& value = position[path];
    if (view_.at(path).is_number()) {
      value = whole_number(typed, "What it should be");
    } else if (typed == "true" || typed == "false") {
      value = typed == "true";
    } else if (typed != "none") {
      value = typed;
    }
    return position;
  }

 private:
  static void offer(const Json& json, const Json::json_pointer& path, const std::string& words,
                    std::vector<Field::Choice>& choices) {
    if (!json.is_object()) return;
    for (const auto& [key, value] : json.items()) {
      // Other powers change these.
      if (key == "turn" || key == "over" || key == "options") continue;
      // A step that looks like an index would make a list of its object.
      if (key.find_first_not_of("0123456789") == std::string::npos) continue;
      std::string name = words.empty() ? capitalised(key) : fmt::format("{} › {}", words, capitalised(key));
      std::ranges::replace(name, '_', ' ');
      if (value.is_primitive())
        choices.push_back({(path / key).to_string(), fmt::format("{} (now {})", name, as_typed(value))});
      offer(value, path / key, name, choices);
    }
  }

  Json view_;
};

std::shared_ptr<const Corrections> corrections_of(Host& host, const Caller& caller) {
  require(caller, Access::coordinator);
  const Campaign campaign = open_campaign(host, caller.campaign);
  const std::shared_ptr<const Game> known = campaign.game->as_known_to(spectator_seat);
  auto own = known->pages().corrections();
  if (!own) return std::make_shared<PlainForms>(known->view(spectator_seat));
  // They may point into the game.
  const auto both = std::make_shared<std::pair<decltype(known), decltype(own)>>(known, own);
  return {both, own.get()};
}

std::string checked_entry(const Field& field, const Entries& entries) {
  const auto found = entries.find(field.key);
  std::string text(found == entries.end() ? "" : trimmed(found->second));
  if (field.kind == Field::Kind::number && !text.empty())
    return std::to_string(whole_number(text, field.label));
  if (field.kind == Field::Kind::choice && field.choice_of(text) == nullptr)
    throw Refusal(Cause::impossible, fmt::format("Choose \"{}\" from its list.", field.label));
  return text;
}

}  // namespace

std::vector<Corrections::Form> correction_forms(Host& host, const Caller& caller) {
  return corrections_of(host, caller)->forms();
}

Json position_from_form(Host& host, const Caller& caller, std::string_view form, const Entries& entries) {
  const auto corrections = corrections_of(host, caller);
  const std::vector<Corrections::Form> forms = corrections->forms();
  const auto found = std::ranges::find(forms, form, &Corrections::Form::id);
  if (found == forms.end()) throw Refusal(Cause::not_found, "This campaign has no such form.");
  Entries checked;
  for (const Field& field : found->fields) checked[field.key] = checked_entry(field, entries);
  return corrections->position(form, checked);
}

DeskChoices desk_choices(Host& host, const Caller& caller) {
  require(caller, Access::coordinator);
  DeskChoices choices;
  host.store().read([&](const store::Reader& reader) {
    const Campaign campaign = open_campaign(reader, host.cache(), caller.campaign);
    const Prospectus prospectus =
        host.cache().rules(reader, campaign.head.campaign, *campaign.game)->prospectus();
    choices = {.archived = store::is_archived(reader, caller.campaign),
               .latecomers = prospectus.factions,
               .questions = prospectus.questions,
               .players = reader.people(caller.campaign),
               .former_players = store::former_players(reader, caller.campaign)};
    const std::vector<Seat> seats = campaign.game->seats();
    std::erase_if(choices.latecomers,
                  [&](const Banner& faction) { return std::ranges::count(seats, faction.seat) > 0; });
    const Json options = campaign.game->options();
    for (const Field& question : choices.questions)
      choices.options[question.key] = as_typed(options.value(question.key, Json()));
  });
  return choices;
}

}  // namespace cursus::host
