#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/archive.hpp"
#include "cursus/render/chronicle.hpp"
#include "cursus/render/headlines.hpp"
#include "cursus/render/standings.hpp"
#include "web/pages/board.hpp"

namespace cursus::web {
namespace {

/// Those that have been resolved, oldest first.
std::vector<host::Step> turns_reported(const Visit& visit) {
  std::vector<host::Step> turns = host::Archive(visit.host).steps(visit.caller);
  std::erase_if(turns, [](const host::Step& step) { return step.turn.empty(); });
  return turns;
}

Json turn_link_json(const host::Step& step) {
  return {{"id", net::percent_encoded(step.turn)}, {"title", step.title}};
}

/// Gives each roll the query of the page that checks it.
void link_rolls(Json& phases, const std::string& turn) {
  for (Json& phase : phases) {
    for (Json& event : phase.at("events")) {
      for (Json& roll : event.at("rolls")) {
        roll["query"] = fmt::format("turn={}&key={}&dice={}", net::percent_encoded(turn),
                                    net::percent_encoded(roll.at("key").get<std::string>()),
                                    fmt::join(roll.at("dice").get<std::vector<int>>(), ""));
      }
    }
  }
}

Json headlines_json(const host::Scene& scene) {
  Json lines = Json::array();
  for (const Headline& headline : render::headlines(scene, scene.reader))
    lines.push_back({{"text", headline.text}, {"own", std::ranges::count(headline.about, scene.reader) > 0}});
  return lines;
}

/// Public news only, and the same whoever shares it.
Json summary_json(const Visit& visit, const host::Scene& scene, const std::string& turn,
                  const std::string& title) {
  std::string text = fmt::format("{}: {}\n", visit.situation.name, title);
  for (const std::string& line : render::club_headlines(scene)) text += fmt::format("• {}\n", line);
  text += visit.full_url(
      fmt::format("c/{}/{}/reports/{}", visit.caller.campaign, spectator_seat, net::percent_encoded(turn)));
  return {{"text", text}, {"whatsapp", "https://wa.me/?text=" + net::percent_encoded(text)}};
}

/// `scene` has the board that the report's events led to.
Json report_page_json(host::Scene scene, const host::Report& report, const std::string& title) {
  scene.events = report.events;
  Json parts =
      render::chronicle_json(render::report_lines(scene, report.events), scene.reader, scene.board.get());
  for (Json& part : parts) link_rolls(part.at("phases"), report.turn);
  return {{"id", net::percent_encoded(report.turn)}, {"title", title},
          {"headlines", headlines_json(scene)},      {"parts", std::move(parts)},
          {"commitment", report.commitment},         {"secret", report.secret.value_or("")}};
}

net::Response show_reports(const Visit& visit, const std::vector<host::Step>& turns, std::string title,
                           Json values) {
  std::transform(turns.rbegin(), turns.rend(), std::back_inserter(values["turns"]), turn_link_json);
  return show(visit, {.file = "reports.html",
                      .title = std::move(title),
                      .values = std::move(values),
                      .styles = {"reports.css"}});
}

Json resolved_json(const Visit& visit, const std::vector<host::Step>& turns, std::size_t number) {
  const auto& [turn, title] = turns[number];
  const host::Scene scene = host::Archive(visit.host).after(visit.caller, turn);
  Json report = report_page_json(scene, visit.host.report(visit.caller, turn), title);
  report["summary"] = summary_json(visit, scene, turn, title);
  return {{"reports", Json::array({std::move(report)})},
          {"earlier", number > 0 ? turn_link_json(turns[number - 1]) : Json()},
          {"later", number + 1 < turns.size() ? turn_link_json(turns[number + 1]) : Json()}};
}

}  // namespace

/// The turn so far, if anything has happened in it, and then the last report.
net::Response pages::reports(const Visit& visit) {
  const std::vector<host::Step> turns = turns_reported(visit);
  Json values =
      turns.empty() ? Json{{"reports", Json::array()}} : resolved_json(visit, turns, turns.size() - 1);
  const host::Report news = visit.host.news(visit.caller);
  if (!news.events.empty() || turns.empty()) {
    Json& reports = values["reports"];
    reports.insert(reports.begin(), report_page_json(host::Archive(visit.host).present(visit.caller), news,
                                                     visit.situation.turn_title + ", so far"));
  } else if (!visit.situation.over) {
    values["next_commitment"] = news.commitment;
  }
  return show_reports(visit, turns, "Reports", std::move(values));
}

net::Response pages::report(const Visit& visit) {
  const std::string& turn = visit.path.at("turn");
  const std::vector<host::Step> turns = turns_reported(visit);
  const auto found = std::ranges::find(turns, turn, &host::Step::turn);
  if (found != turns.end()) {
    return show_reports(visit, turns, "Report: " + found->title,
                        resolved_json(visit, turns, static_cast<std::size_t>(found - turns.begin())));
  }
  if (turn == visit.situation.turn) return redirect(visit, visit.url("reports"));
  throw Refusal(Cause::not_found, "There is no report for that turn. A turn has one once it is resolved.");
}

net::Response pages::standings(const Visit& visit) {
  // A chart has room for about this many, and each is a snapshot to load.
  constexpr std::size_t most_strides = 30;
  const bool whole = visit.request.parameter("turns") == "all";
  const host::History history =
      host::Archive(visit.host).history(visit.caller, whole ? std::nullopt : std::optional(most_strides));
  Json values = history.boards.empty() ? Json::object() : render::standings_json(history, visit.caller.seat);
  if (history.stride > 1) values["stride"] = history.stride;
  values["winners"] = visit.situation.names_of(visit.situation.winners);
  return show(visit, {.file = "standings.html",
                      .title = "Standings",
                      .values = std::move(values),
                      .styles = {"reports.css"}});
}

}  // namespace cursus::web
