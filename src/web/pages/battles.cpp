// The list of battles, a battle's page with its sheet, and the form for its result.

#include <algorithm>

#include "cursus/core/wording.hpp"
#include "cursus/host/answering.hpp"
#include "web/bots/marks.hpp"
#include "web/pages/tabletop.hpp"
#include "web/stories/stories.hpp"

namespace cursus::web::pages {
namespace {

constexpr int most_boxes = 40;
constexpr int most_tallies = 12;
constexpr int most_lost = 9999999;

constexpr std::string_view loss_field = "lost/";

/// Adds what the game leaves to the page: a turn's title, and whether the battle waits for this reader.
void add_dates_and_prompts(const Visit& visit, Json& battle) {
  const std::string due = battle.value("due", "");
  if (!due.empty()) battle["due"] = host::Lookups(visit.host).turn_title(visit.caller, due);
  const std::string ending = "/" + battle.value("id", "");
  battle["your_move"] = std::ranges::any_of(
      visit.situation.prompts, [&](const Prompt& prompt) { return prompt.id.ends_with(ending); });
}

Json battle_values(const Visit& visit) {
  Json values = tabletop_of(visit)->battle(visit.caller.seat, visit.path.at("battle"));
  Json shown;
  for (const char* action : {"report", "confirm", "correct", "roll", "accept_date"})
    shown[action] = host::id_of_battle_shown(values, action);
  values["shown"] = std::move(shown);
  add_dates_and_prompts(visit, values);
  if (values.contains("filed"))
    values["filed"]["limit"] = time_json(Time(std::chrono::seconds(values["filed"]["limit"].get<long>())));
  if (values.contains("can")) {
    Json& can = values["can"];
    add_nights(values["fixture"], host::club_nights(visit.host, visit.caller));
    values["opponent"] = values["opponents"].empty() ? "" : values["opponents"].front();
    bots::mark_among(visit, can["stand_ins"]);
    const bool names_deputy = !can["deputies"].empty();
    bots::drop_from(visit, can["deputies"]);
    can["only_bots"] = names_deputy && can["deputies"].empty();
  }
  if (values["claim"].is_object()) add_dates_and_prompts(visit, values["claim"]);
  return values;
}

void for_each_row(Json& sheet, const std::function<void(Json&)>& work) {
  for (Json& side : sheet["sides"]) {
    for (Json& force : side["forces"]) std::for_each(force["rows"].begin(), force["rows"].end(), work);
  }
}

/// How many lines the longer side of a sheet has, which sets the size of its print.
std::size_t lines_of_sheet(const Json& sheet) {
  std::size_t most = 0;
  for (const Json& side : sheet.at("sides")) {
    std::size_t lines = 0;
    for (const Json& force : side.at("forces")) lines += force.at("rows").size() + 3;
    most = std::max(most, lines);
  }
  return most + sheet.at("honours").size() / 2;
}

std::string battle_title(const Visit& visit, const std::string& place) {
  const Json map = visit.host.map(visit.caller);
  const bool at_sea = map.at("seas").contains(place);
  const std::string name = map.at(at_sea ? "seas" : "territories").at(place).at("name");
  return (at_sea ? "The battle of the " : "The battle of ") + name;
}

/// How a closed battle went, with its outcome first. Its opening is old news.
void add_story(const Visit& visit, Json& values) {
  Events story = host::Lookups(visit.host).story_of(visit.caller, visit.path.at("battle"));
  std::stable_partition(story.begin(), story.end(), [](const Event& event) {
    return event.kind == "battle_result" || event.kind == "raid_result";
  });
  for (const Event& event : story) {
    if (event.facts.contains("battle") && event.facts.contains("at"))
      values["title"] = battle_title(visit, event.facts.at("at"));
    if (event.kind != "battle" && event.kind != "battle_sheet" && event.kind != "battle_report")
      values["story"].push_back({{"text", event.text}, {"rule", event.rule}});
  }
}

/// A result whose form is gone, and with it the names of its rows.
Json result_entered(const Visit& visit) {
  const Entries losses = fields_under(visit.form, loss_field);
  Json entered = Json::array();
  if (losses.empty()) return entered;
  entered.push_back({{"label", "Who won"}, {"value", visit.situation.name_of(visit.field("choice"))}});
  for (const auto& [key, lost] : losses) {
    std::string label = capitalised(key) + " lost";
    std::ranges::replace(label, '/', ' ');
    if (lost != "0") entered.push_back({{"label", label}, {"value", lost}});
  }
  return entered;
}

net::Response show_battle(const Visit& visit, const Refusal* refusal = nullptr) {
  Json values = battle_values(visit);
  values["error"] = refusal != nullptr ? refusal->what() : "";
  values["typed"] = visit.field("text");
  values["entered"] = result_entered(visit);
  // The text's own form can be gone by now, as when a claim has lapsed.
  values["unsent"] =
      !visit.field("text").empty() && values["claim"].is_null() && values["can"]["dispute"] != true;
  if (values.contains("sheet")) {
    values["can"]["asks"] = values["can"]["roll"] == true || values["can"]["put_off"] == true;
    for_each_row(values["sheet"], [](Json& row) {
      const bool has_boxes = row["stands"] <= most_boxes && !row.contains("in_points");
      row["boxes"] = Json(has_boxes ? row["stands"].get<std::size_t>() : 0, true);
    });
    const std::size_t lines = lines_of_sheet(values["sheet"]);
    values["print"] = lines > 66 ? "tiny" : lines > 42 ? "tight" : "roomy";
  }
  if (values["open"] == false) add_story(visit, values);
  values["told"] = stories::of_battle(visit);
  const std::string title = values["title"];
  return show(visit, {.file = "battle.html",
                      .title = title,
                      .values = std::move(values),
                      .styles = {"tabletop.css", "stories.css"},
                      .scripts = {"battle.js"},
                      .status = status_for(refusal)});
}

net::Response send_answer(const Visit& visit) {
  BattleAnswer answer{.battle = visit.path.at("battle"),
                      .action = visit.field("action"),
                      .choice = visit.field("choice"),
                      .text = visit.field("text")};
  for (const auto& [key, lost] : fields_under(visit.form, loss_field))
    answer.losses[key] = posted_count(lost, key, most_lost);
  const Reading done =
      host::answer_battle(visit.host, visit.caller, visit.field("turn"), visit.field("shown"), answer);
  return redirect(visit, visit.url("battles/" + net::percent_encoded(answer.battle)), done.reading);
}

/// One button for each number that a row could lose. What was posted outranks what was reported.
void add_tallies(const Visit& visit, Json& row) {
  std::string lost = visit.field(std::string(loss_field) + row["key"].get<std::string>());
  if (lost.empty()) lost = row["lost"].dump();
  const int stands = row["stands"];
  row["by_number"] =
      !row["key"].get<std::string>().empty() && (stands > most_tallies || row.contains("in_points"));
  row["entered"] = lost == "0" ? "" : lost;
  row["tallies"] = Json::array();
  if (row["by_number"] == true || row["key"].get<std::string>().empty()) return;
  for (int count = 0; count <= stands; ++count)
    row["tallies"].push_back(
        {{"count", count}, {"on", std::to_string(count) == lost}, {"all", count == stands}});
}

net::Response show_result_form(const Visit& visit, const Refusal* refusal = nullptr) {
  Json values = battle_values(visit);
  const bool may_send =
      values.contains("sheet") && (values["can"]["report"] == true || values["can"]["rule"] == true);
  if (!may_send && refusal == nullptr)
    return redirect(visit, visit.url("battles/" + net::percent_encoded(visit.path.at("battle"))));
  if (!values.contains("sheet")) return show_battle(visit, refusal);
  values["error"] = refusal != nullptr ? refusal->what() : "";
  for_each_row(values["sheet"], [&](Json& row) { add_tallies(visit, row); });
  for (Json& outcome : values["sheet"]["outcomes"]) {
    if (refusal != nullptr) outcome["on"] = outcome["value"] == visit.field("choice");
  }
  const std::string title = values["title"];
  return show(visit, {.file = "result.html",
                      .title = title,
                      .values = std::move(values),
                      .styles = {"tabletop.css"},
                      .scripts = {"battle.js"},
                      .status = status_for(refusal)});
}

net::Response show_battles(const Visit& visit, const Refusal* refusal = nullptr) {
  Json values = tabletop_of(visit)->battles(visit.caller.seat);
  for (const char* list : {"battles", "claims"}) {
    for (Json& entry : values[list]) add_dates_and_prompts(visit, entry);
  }
  std::stable_partition(values["battles"].begin(), values["battles"].end(),
                        [](const Json& entry) { return entry.at("yours") == true; });
  bots::drop_from(visit, values["raids"]["rivals"]);
  values["error"] = refusal != nullptr ? refusal->what() : "";
  values["finished"] = Json::array();
  for (const host::FinishedBattle& battle : host::finished_battles(visit.host, visit.caller))
    values["finished"].push_back(
        {{"id", battle.id}, {"when", battle.turn_title}, {"text", battle.outcome.text}});
  return show(visit, {.file = "battles.html",
                      .title = "Battles",
                      .values = std::move(values),
                      .styles = {"tabletop.css"},
                      .status = status_for(refusal)});
}

}  // namespace

net::Response battles(const Visit& visit) { return show_battles(visit); }

net::Response answer_raid(const Visit& visit) {
  try {
    const BattleAnswer answer{
        .action = visit.field("action"), .choice = visit.field("choice"), .text = visit.field("text")};
    const Reading done = host::answer_battle(visit.host, visit.caller, visit.field("turn"), "", answer);
    return redirect(visit, visit.url("battles"), done.reading);
  } catch (const Refusal& refusal) {
    return show_battles(visit, &refusal);
  }
}

net::Response battle(const Visit& visit) { return show_battle(visit); }

net::Response answer_battle(const Visit& visit) {
  try {
    return send_answer(visit);
  } catch (const Refusal& refusal) {
    return show_battle(visit, &refusal);
  }
}

net::Response result_form(const Visit& visit) { return show_result_form(visit); }

net::Response send_result(const Visit& visit) {
  try {
    return send_answer(visit);
  } catch (const Refusal& refusal) {
    return show_result_form(visit, &refusal);
  }
}

}  // namespace cursus::web::pages
