#include "web/pages/founding.hpp"

#include <algorithm>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "cursus/core/days.hpp"
#include "cursus/core/labels.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/render/game_page.hpp"
#include "web/calendar/calendar.hpp"
#include "web/pages/cookies.hpp"
#include "web/pages/offered_packs.hpp"

namespace cursus::web::pages {
namespace {

std::string trimmed_field(const Visit& visit, const std::string& name) {
  return std::string(trimmed(visit.field(name)));
}

bool is_ticked(const Visit& visit, std::string_view name, const Seat& seat) {
  return std::ranges::count(visit.fields(name), seat) > 0;
}

bool is_playing(const Visit& visit, const Seat& seat) {
  const bool is_new = !visit.field("change").empty() && visit.fields("player." + seat).empty();
  return visit.form.empty() || is_new || is_ticked(visit, "plays", seat);
}

/// What was entered for another rule set's factions and options, to be there again after a change back.
Json carried_fields(const Visit& visit, const Prospectus& prospectus, bool has_bot) {
  const auto has_faction = [&](const std::string& seat) {
    return seat == coordinator_seat || std::ranges::count(prospectus.factions, seat, &Banner::seat) > 0;
  };
  Json carried = Json::array();
  for (const auto& [name, value] : visit.form) {
    const std::string key = name.substr(name.find('.') + 1);
    if ((name == "plays" && !has_faction(value)) || (name == "bot" && !(has_bot && has_faction(value))) ||
        ((name.starts_with("player.") || name.starts_with("address.")) && !has_faction(key)) ||
        (name.starts_with("option.") && std::ranges::count(prospectus.questions, key, &Field::key) == 0))
      carried.push_back({{"field", name}, {"value", value}});
  }
  return carried;
}

std::string value_in_words(const Field& question, const Preset& preset) {
  const auto value = preset.options.find(question.key);
  if (value == preset.options.end()) return question.kind == Field::Kind::number ? "no limit" : "none";
  const auto* choice = question.choice_of(value->second);
  return choice == nullptr ? value->second : choice->words;
}

/// The one that was chosen, else the one for clubs, else the rules as written.
std::string preset_shown(const Visit& visit, const Prospectus& prospectus) {
  std::vector<std::string> wanted = visit.fields("preset");
  wanted.emplace_back("club");
  const auto found = std::ranges::find_first_of(wanted, prospectus.presets, {}, {}, &Preset::id);
  return found == wanted.end() ? "" : *found;
}

/// The largest first, which a new form starts on.
Json size_choices(const Visit& visit, const Prospectus& prospectus) {
  const bool is_new = visit.fields("players").empty();
  Json choices = Json::array();
  for (std::size_t at = prospectus.sizes.size(); at-- > 0;) {
    const auto* size = &prospectus.sizes[at];
    const std::string players = std::to_string(size->players);
    choices.push_back({{"players", players},
                       {"words", fmt::format("{} players: {}{} territories", players,
                                             size->name.empty() ? "" : size->name + ", ", size->territories)},
                       {"factions", fmt::format("{}", fmt::join(size->factions, " "))},
                       {"victory", size->victory ? std::to_string(*size->victory) : ""},
                       {"chosen", is_new ? choices.empty() : visit.field("players") == players}});
  }
  return choices;
}

Json preset_cards(const Visit& visit, const Prospectus& prospectus) {
  const std::string chosen = preset_shown(visit, prospectus);
  Json cards = Json::array();
  for (const Preset& preset : prospectus.presets) {
    Json terms = Json::array();
    for (const Field& question : prospectus.questions) {
      const std::string value = value_in_words(question, preset);
      const bool varies = std::ranges::any_of(
          prospectus.presets, [&](const Preset& other) { return value_in_words(question, other) != value; });
      if (varies) terms.push_back({{"term", question.label}, {"value", value}});
    }
    cards.push_back({{"id", preset.id},
                     {"words", preset.words},
                     {"terms", std::move(terms)},
                     {"chosen", preset.id == chosen}});
  }
  return cards;
}

Json question_fields(const Visit& visit, const Prospectus& prospectus) {
  Json fields = Json::array();
  for (const Field& question : prospectus.questions) {
    const std::string typed = visit.field("option." + question.key);
    Json by_preset = Json::object();
    for (const Preset& preset : prospectus.presets) by_preset[preset.id] = value_in_words(question, preset);
    fields.push_back({{"key", question.key},
                      {"words", question.label},
                      {"help", question.help},
                      {"is_date", question.kind == Field::Kind::date},
                      {"choices", render::choices_json(question, typed)},
                      {"by_preset", by_preset.dump()},
                      {"typed", typed}});
  }
  return fields;
}

net::Response founding_form(const Visit& visit, const OfferedPack& pack, const std::string& error,
                            int status) {
  const std::shared_ptr<const Rules>& rules = pack.rules;
  if (!rules) return go_to_faults(visit, pack);
  const Prospectus prospectus = rules->prospectus();
  Json factions = Json::array();
  for (const Banner& faction : prospectus.factions) {
    factions.push_back({{"seat", faction.seat},
                        {"name", faction.name},
                        {"colour", faction.colour},
                        {"plays", is_playing(visit, faction.seat)},
                        {"bot", is_ticked(visit, "bot", faction.seat)},
                        {"player", visit.field("player." + faction.seat)},
                        {"address", visit.field("address." + faction.seat)}});
  }
  return show(
      visit,
      {.file = "new.html",
       .title = "Start a campaign",
       .values = {{"error", error},
                  {"name", visit.field("name")},
                  {"revision", pack.revision},
                  {"has_bot", rules->bots() != nullptr},
                  {"carried", carried_fields(visit, prospectus, rules->bots() != nullptr)},
                  {"own_address", visit.field("address.coordinator")},
                  {"digest", visit.field("digest")},
                  {"calendar", calendar::setting_fields(
                                   visit, host::default_calendar(prospectus.schedule, host::machine_zone()))},
                  {"rule_sets", packs_on_offer(visit, pack)},
                  {"presets", preset_cards(visit, prospectus)},
                  {"sizes", size_choices(visit, prospectus)},
                  {"questions", question_fields(visit, prospectus)},
                  {"factions", std::move(factions)}},
       .styles = {"new.css"},
       .scripts = {"new.js"},
       .status = status});
}

/// The form again for another rule set, whose own schedule takes the place of one that was left alone.
net::Response change_rule_set(Visit visit, const Prospectus& old) {
  for (const auto& [key, value] : host::default_calendar(old.schedule, host::machine_zone()))
    std::erase(visit.form, net::Fields::value_type("calendar." + key, value));
  return founding_form(visit, offered_pack(visit, visit.field("change")), "", 200);
}

/// Several addresses share the seat, and then the names are theirs in turn.
void add_people(const Visit& visit, const Seat& seat, host::NewCampaign& asked) {
  const std::string typed = trimmed_field(visit, "player." + seat);
  std::vector<std::string> addresses = between_commas(visit.field("address." + seat));
  std::vector<std::string> names = addresses.size() > 1 ? between_commas(typed) : std::vector{typed};
  names.resize(std::max(names.size(), addresses.size()));
  addresses.resize(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (!names[i].empty() || !addresses[i].empty()) asked.add_person(seat, names[i], addresses[i]);
  }
}

/// A faction that has been added since would be left out, so the form comes back with it ticked.
net::Response show_changed_draft(Visit visit, const OfferedPack& pack) {
  visit.form.emplace_back("change", pack.id);
  return founding_form(visit, pack,
                       "The pack has been changed since this form was opened. Look it over, and start again.",
                       status_for(Cause::conflict));
}

host::NewCampaign campaign_asked(const Visit& visit, const OfferedPack& pack, const Prospectus& prospectus) {
  const bool has_bot = pack.rules->bots() != nullptr;
  host::NewCampaign asked{
      .name = trimmed_field(visit, "name"),
      .pack = pack.files,
      .setup = {.preset = visit.field("preset"), .options = calendar::posted_settings(visit)},
      .zone = host::machine_zone()};
  const auto take = [&](std::map<std::string, std::string>& into, const std::string& prefix,
                        const std::string& key) {
    if (std::string value = trimmed_field(visit, prefix + key); !value.empty()) into[key] = std::move(value);
  };
  add_people(visit, Seat(coordinator_seat), asked);
  take(asked.setup.options, "", "digest");
  for (const Field& question : prospectus.questions) take(asked.setup.options, "option.", question.key);
  for (const Banner& faction : prospectus.factions) {
    if (!is_playing(visit, faction.seat)) {
      asked.setup.without.push_back(faction.seat);
    } else if (has_bot && is_ticked(visit, "bot", faction.seat)) {
      asked.bots.push_back(faction.seat);
    } else {
      add_people(visit, faction.seat, asked);
    }
  }
  // Without scripts, a form that was left on every faction still says so after some are unticked.
  const bool overtaken =
      !asked.setup.without.empty() && visit.field("players") == std::to_string(prospectus.factions.size());
  if (!prospectus.sizes.empty() && !overtaken) take(asked.setup.options, "", "players");
  return asked;
}

/// The rules allow these, for trying things out, but on this form they are slips.
void refuse_slips(const Visit& visit, const Prospectus& prospectus, const Setup& setup) {
  if (!prospectus.factions.empty() && prospectus.factions.size() - setup.without.size() < 2)
    throw Refusal(Cause::impossible, "A campaign needs at least two factions. Tick another.");
  const std::string today = iso_day(LocalClock{}.day_of(visit.host.now()));
  for (const Field& question : prospectus.questions) {
    const std::string day = trimmed_field(visit, "option." + question.key);
    // The rules refuse whatever is not a date, and dates sort as text.
    if (question.kind != Field::Kind::date || day.size() != today.size() || day[4] != '-' || day >= today)
      continue;
    throw Refusal(Cause::impossible,
                  fmt::format("“{}” is {}, which is in the past. Choose a later day, or leave it empty.",
                              question.label, day));
  }
}

}  // namespace

net::Response new_campaign(const Visit& visit) {
  return founding_form(visit, offered_pack(visit, visit.request.parameter("rules").value_or("")), "", 200);
}

net::Response found_campaign(const Visit& visit) {
  const OfferedPack pack = offered_pack(visit, visit.field("rules"));
  if (!pack.rules) return go_to_faults(visit, pack);
  const Prospectus prospectus = pack.rules->prospectus();
  if (!visit.field("change").empty()) return change_rule_set(visit, prospectus);
  if (visit.field("revision") != pack.revision) return show_changed_draft(visit, pack);
  host::Founded founded;
  try {
    host::NewCampaign asked = campaign_asked(visit, pack, prospectus);
    refuse_slips(visit, prospectus, asked.setup);
    founded = visit.host.found(host::draft_campaign(*pack.engine, std::move(asked)));
  } catch (const Refusal& refusal) {
    std::vector<Field> fields = prospectus.questions;
    std::ranges::copy(host::calendar_questions(), std::back_inserter(fields));
    return founding_form(visit, pack, labelled(refusal, fields), status_for(refusal.cause()));
  }
  net::Response response = redirect(visit, visit.url({founded.campaign, Seat(coordinator_seat)}, "desk"),
                                    "The campaign has begun, and you are its coordinator.");
  hand_over_key(visit, response,
                host::Sessions(visit.host).sign_in(browser_key(visit.request), founded.coordinator));
  return response;
}

}  // namespace cursus::web::pages
