#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/designer/document.hpp"
#include "cursus/designer/maps.hpp"
#include "cursus/packs/check.hpp"
#include "web/designer/designer.hpp"

namespace cursus::web::designer_calls {
namespace {

const std::string& draft_id(const Visit& visit) { return visit.path.at("draft"); }

host::OpenDraft draft_asked(const Visit& visit) { return host::PackDrafts(visit.host).open(draft_id(visit)); }

/// 0 if it is not one.
template <class Number>
Number number_sent(const Visit& visit, std::string_view field) {
  return parse_number<Number>(visit.field(field)).value_or(0);
}

std::string whole_upload(const Visit& visit) {
  return visit.designer.uploads.finish(visit.field("upload"), number_sent<std::size_t>(visit, "offset"),
                                       visit.request.body);
}

std::string upload_name(const Visit& visit) {
  constexpr std::size_t longest = 100;
  const std::string name = visit.field("name");
  return name.empty() || name.size() > longest ? "The file" : name;
}

host::FileChanges changes_sent(const Visit& visit) {
  const Json files = parse_json(whole_upload(visit), "The draft");
  return designer::changes_in(Input(files, "The draft"), [&](const std::string& hash) {
    return host::PackDrafts(visit.host).picture(draft_id(visit), hash);
  });
}

Files files_among(const host::FileChanges& changes) {
  Files files;
  for (const auto& [name, bytes] : changes) {
    if (bytes) files[name] = *bytes;
  }
  return files;
}

Json new_draft(const Visit& visit, const Files& files) {
  const std::string id = host::PackDrafts(visit.host).create(designer::name_in(files), files);
  return {{"url", visit.site_url("designer/" + id)}};
}

Json faults_json(const Faults& faults) {
  Json all = Json::array();
  for (const Fault& fault : faults) {
    all.push_back({{"file", fault.file},
                   {"line", fault.row},
                   {"column", fault.column},
                   {"about", fault.about},
                   {"message", fault.message},
                   {"words", fault.words()},
                   {"warning", fault.warning}});
  }
  return all;
}

Json verdict_json(const designer::Verdict& verdict) {
  using enum designer::Verdict::Strength;
  Json factions = Json::array();
  for (const designer::Verdict::Faction& faction : verdict.factions) {
    factions.push_back({{"name", faction.banner.name},
                        {"colour", faction.banner.colour},
                        {"share", faction.share},
                        {"first_battle", faction.first_battle ? Json(*faction.first_battle) : Json()},
                        {"strong", faction.strength == strong},
                        {"weak", faction.strength == weak}});
  }
  return {{"sentences", verdict.sentences}, {"factions", std::move(factions)}};
}

}  // namespace

Json add_piece(const Visit& visit) {
  visit.designer.uploads.add(visit.field("upload"), number_sent<std::size_t>(visit, "offset"),
                             visit.request.body);
  return Json::object();
}

Json open_zip(const Visit& visit) {
  packs::Opened opened = packs::open_zip(whole_upload(visit), upload_name(visit));
  if (opened.files.empty()) throw FaultyPack(opened.faults);
  Json answer = new_draft(visit, designer::as_draft(std::move(opened.files), visit.host.rule_sets()));
  answer["faults"] = faults_json(opened.faults);
  return answer;
}

Json files(const Visit& visit) {
  const host::OpenDraft open = draft_asked(visit);
  Json answer{{"revision", open.draft.revision}, {"last_save", open.draft.last_save}};
  if (visit.request.parameter("have") == std::to_string(open.draft.revision)) return answer;
  answer["files"] = designer::document_of(open.files);
  answer["map_campaign"] = designer::is_map_campaign(open.files, visit.host.rule_sets());
  return answer;
}

Json save(const Visit& visit) {
  host::DraftSave save{.revision = number_sent<int>(visit, "revision"),
                       .id = visit.field("save"),
                       .files = changes_sent(visit)};
  if (save.files.contains("pack.json")) save.name = designer::name_in(files_among(save.files));
  return {{"revision", host::PackDrafts(visit.host).save(draft_id(visit), save)}};
}

Json save_as_copy(const Visit& visit) {
  return new_draft(visit, designer::named_as_copy(files_among(changes_sent(visit))));
}

Json check(const Visit& visit) {
  host::OpenDraft open = draft_asked(visit);
  const packs::Report report = packs::check_pack({.files = std::move(open.files)}, visit.host.rule_sets());
  Json answer{{"revision", open.draft.revision},
              {"faults", faults_json(report.faults)},
              {"facts", report.facts},
              {"playable", report.rules != nullptr},
              {"options", Json::object()}};
  if (!report.rules) return answer;
  answer["has_map"] = report.rules->atlas() != nullptr;
  answer["has_bot"] = report.rules->bots() != nullptr;
  for (const Preset& preset : report.rules->prospectus().presets) {
    if (preset.id == "club" || answer["options"].empty()) answer["options"] = preset.options;
  }
  return answer;
}

Json read_picture(const Visit& visit) {
  Files fresh;
  packs::put_picture(fresh, whole_upload(visit), upload_name(visit));
  for (const auto& [name, bytes] : fresh) {
    if (host::is_picture_file(name)) host::PackDrafts(visit.host).keep_picture(draft_id(visit), bytes);
  }
  return designer::document_of(fresh);
}

Json read_sheet(const Visit& visit) {
  return designer::read_sheet(visit.field("table"), whole_upload(visit), upload_name(visit));
}

Json read_map(const Visit& visit) {
  using enum designer::Divisions;
  const Point picture{1.0 * number_sent<int>(visit, "width"), 1.0 * number_sent<int>(visit, "height")};
  return designer::read_map(whole_upload(visit), upload_name(visit),
                            visit.field("divisions") == "states" ? states : provinces,
                            picture.x > 0 && picture.y > 0 ? std::optional(picture) : std::nullopt);
}

Json propose_borders(const Visit& visit) {
  const Json sent = parse_json(visit.request.body, "The points");
  std::vector<Point> points;
  for (const Input& point : Input(sent, "The points").items()) {
    points.push_back(
        {std::clamp(point.at("x").real(), -1e9, 1e9), std::clamp(point.at("y").real(), -1e9, 1e9)});
  }
  if (points.size() > designer::most_regions)
    throw Refusal(Cause::too_large, fmt::format("A map can have {} places.", designer::most_regions));
  return designer::propose_borders(points);
}

Json tryout(const Visit& visit) {
  const auto last = visit.designer.tryouts.of(draft_id(visit));
  if (!last) return nullptr;
  return {{"revision", last->revision}, {"played", last->played},
          {"progress", last->progress}, {"running", last->running},
          {"failure", last->failure},   {"verdict", last->verdict ? verdict_json(*last->verdict) : Json()}};
}

Json start_or_stop_tryout(const Visit& visit) {
  if (!visit.field("stop").empty()) {
    visit.designer.tryouts.stop(draft_id(visit));
    return tryout(visit);
  }
  host::OpenDraft open = draft_asked(visit);
  const packs::Report report =
      packs::read_and_check({.files = std::move(open.files)}, visit.host.rule_sets());
  if (!report.rules) throw FaultyPack(report.faults);
  visit.designer.tryouts.start(open.draft.id, open.draft.revision, report.rules);
  return tryout(visit);
}

}  // namespace cursus::web::designer_calls
