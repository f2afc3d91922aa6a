#include <fmt/core.h>

#include "cursus/core/labels.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/render/game_page.hpp"
#include "cursus/text/tokens.hpp"
#include "web/api.hpp"
#include "web/game_pages/game_pages.hpp"

namespace cursus::web::game_pages {
namespace {

/// By id, as two rule sets can bring the same one.
std::map<std::string_view, const Tool*> tools_of(const host::Host& host) {
  std::map<std::string_view, const Tool*> all;
  for (const RuleSet& rule_set : host.rule_sets()) {
    for (const Tool* one : rule_set.tools) all.emplace(one->id, one);
  }
  return all;
}

const Tool& tool_named(const host::Host& host, const std::string& id) {
  std::vector<std::string_view> ids;
  for (const auto& [known, one] : tools_of(host)) {
    if (known == id) return *one;
    ids.push_back(known);
  }
  throw Refusal(Cause::not_found,
                fmt::format("There is no tool {}.{}", quoted_briefly(text::valid_utf8(id)), hint(id, ids)));
}

Json tools_json(const host::Host& host) {
  Json list = Json::array();
  for (const auto& [id, one] : tools_of(host))
    list.push_back(
        {{"id", id}, {"title", one->title}, {"summary", one->summary}, {"has_api", one->answer != nullptr}});
  return {{"tools", std::move(list)}};
}

}  // namespace

net::Response tools(const Visit& visit) {
  return show(visit,
              {.file = "tools.html", .title = "Tools for the table", .values = tools_json(visit.host)});
}

net::Response tool(const Visit& visit) {
  const Tool& asked = tool_named(visit.host, visit.path.at("tool"));
  Entries entries = entries_in(visit.request.query);
  for (auto& entry : entries) entry.second = text::valid_utf8(entry.second);
  Page shown{.file = "game_page.html",
             .title = asked.title,
             .styles = {"game-page.css"},
             .scripts = {"game-page.js"}};
  GamePage game_page;
  std::string error;
  try {
    game_page = asked.page(entries);
  } catch (const Refusal& refusal) {
    game_page = asked.page({});
    error = text::valid_utf8(
        labelled(refusal, fields_of(game_page, visit.request.parameter("form").value_or(""))));
    shown.status = status_for(refusal.cause());
  }
  shown.values = render::game_page_json(game_page, visit.request.parameter("form").value_or(""), entries);
  shown.values.update({{"tool", true},
                       {"action", visit.site_url("tools/" + asked.id)},
                       {"error", error},
                       {"sheet", game_page.layout == GamePage::Layout::sheet}});
  return show(visit, std::move(shown));
}

net::Response tools_for_program(const Call& call) { return api::ok(tools_json(call.host)); }

net::Response tool_for_program(const Call& call) {
  const Tool& asked = tool_named(call.host, call.path.at("tool"));
  if (asked.answer == nullptr) throw Refusal(Cause::not_found, "That tool is only a page.");
  const Json question = parse_json(call.request.body, "The request");
  return api::ok(asked.answer(Input(question, "The request")));
}

}  // namespace cursus::web::game_pages
