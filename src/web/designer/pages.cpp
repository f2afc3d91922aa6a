
#include <fmt/core.h>

#include "cursus/core/keyed_dice.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/designer/document.hpp"
#include "cursus/packs/built_in.hpp"
#include "cursus/packs/check.hpp"
#include "cursus/render/map.hpp"
#include "cursus/render/picture.hpp"
#include "cursus/text/ids.hpp"
#include "web/designer/designer.hpp"

namespace cursus::web::designer_pages {
namespace {

host::OpenDraft draft_visited(const Visit& visit) {
  return host::PackDrafts(visit.host).open(visit.path.at("draft"));
}

/// Of a new draft. With neither a built-in pack nor another draft to start from, it has only a name.
Files first_files(const Visit& visit) {
  const std::vector<RuleSet>& known = visit.host.rule_sets();
  if (const std::string copied = visit.field("copy"); !copied.empty())
    return designer::named_as_copy(
        designer::as_draft(host::PackDrafts(visit.host).open(copied).files, known));
  const std::string id = visit.field("from");
  if (id.empty()) return {{"pack.json", Json{{"name", "A new campaign"}}.dump(2)}};
  return designer::named_as_copy(designer::as_draft(*packs::built_in_pack(id, known).files, known));
}

}  // namespace

net::Response list(const Visit& visit) {
  Json values{{"drafts", Json::array()}, {"binned", Json::array()}, {"most", host::most_pack_drafts}};
  for (const host::PackDraft& draft : host::PackDrafts(visit.host).all()) {
    values[draft.binned ? "binned" : "drafts"].push_back(
        {{"id", draft.id}, {"name", draft.name}, {"saved", time_json(draft.saved_at)}});
  }
  for (const packs::BuiltIn& pack : packs::built_in_packs(visit.host.rule_sets())) {
    if (designer::is_map_campaign(*pack.files, visit.host.rule_sets()))
      values["built_in"].push_back({{"id", pack.id}, {"name", pack.name}});
  }
  return show(visit, {.file = "designer_list.html",
                      .title = "Design a campaign",
                      .values = std::move(values),
                      .styles = {"designer.css"},
                      .scripts = {"designer-list.js"}});
}

net::Response begin(const Visit& visit) {
  const Files files = first_files(visit);
  const std::string id = host::PackDrafts(visit.host).create(designer::name_in(files), files);
  return redirect(visit, visit.site_url("designer/" + id));
}

net::Response bin(const Visit& visit) {
  const bool binned = visit.field("back").empty();
  host::PackDrafts(visit.host).set_binned(visit.path.at("draft"), binned);
  return redirect(
      visit, visit.site_url("designer"),
      binned ? "The draft is in the bin, below. Campaigns that use it go on." : "The draft is back.");
}

net::Response editor(const Visit& visit) {
  const host::PackDraft draft = draft_visited(visit).draft;
  const auto table = [](const char* id, const char* words) {
    return Json{{"table", id}, {id, true}, {"words", words}};
  };
  return show(
      visit,
      {.file = "designer.html",
       .title = "Designer",
       .values = {{"id", draft.id},
                  {"name", draft.name},
                  {"tables",
                   {table("places", "Places"), table("factions", "Factions"), table("lists", "Army lists")}}},
       .styles = {"map.css", "designer.css"},
       .scripts = {"designer.js"},
       .wide = true});
}

net::Response picture(const Visit& visit) {
  std::string bytes = host::PackDrafts(visit.host).picture(visit.path.at("draft"), visit.path.at("hash"));
  return {.content_type = std::string(render::picture_type(bytes)),
          .headers = {{"Cache-Control", "private, max-age=31536000, immutable"}, {"Vary", "Cookie"}},
          .body = std::move(bytes)};
}

net::Response preview(const Visit& visit) {
  constexpr int width = 1600;
  const packs::Report report =
      packs::read_and_check({.files = draft_visited(visit).files}, visit.host.rule_sets());
  if (!report.rules) throw FaultyPack(report.faults);
  KeyedDice dice(Secret{}, Secret{});
  const Rules::Start start = report.rules->start({}, dice);
  const host::Scene scene{
      .name = report.name, .atlas = report.rules->atlas(), .board = start.game->pages().board()};
  if (!scene.has_map()) throw Refusal(Cause::not_found, "This pack has no map.");
  return {.content_type = "image/png", .body = render::map_png(scene, width)};
}

net::Response download(const Visit& visit) {
  const host::OpenDraft open = draft_visited(visit);
  const std::string name = text::id_of(open.draft.name);
  return {.content_type = "application/zip",
          .headers = {{"Content-Disposition",
                       fmt::format("attachment; filename=\"{}.zip\"", name.empty() ? "pack" : name)}},
          .body = packs::zip_to_hand_out(open.files)};
}

}  // namespace cursus::web::designer_pages
