#include "cursus/render/map.hpp"

#include <fmt/core.h>

#include "cursus/core/rewording.hpp"
#include "cursus/core/wording.hpp"
#include "web/pages/board.hpp"

namespace cursus::web {
namespace {

constexpr std::string_view start_of_campaign = "start";
constexpr int png_width = 2000;

std::string query_for(const host::Step& step) {
  return "?after=" + (step.turn.empty() ? std::string(start_of_campaign) : net::percent_encoded(step.turn));
}

host::Scene scene_asked(const Visit& visit) {
  host::Archive archive(visit.host);
  const auto turn = visit.request.parameter("after");
  if (!turn) return archive.present(visit.caller);
  return archive.after(visit.caller, *turn == start_of_campaign ? "" : *turn);
}

host::Scene scene_with_map(const Visit& visit) {
  host::Scene scene = scene_asked(visit);
  if (!scene.has_map()) throw Refusal(Cause::not_found, "This campaign is played without a map.");
  return scene;
}

Json choice_lists_json(const Choices::Lists& lists) {
  Json json = Json::object();
  for (const auto& [id, choices] : lists) {
    Json& list = json[id] = Json::array();
    for (const Choices::Choice& choice : choices) {
      list.push_back({{"label", choice.label},
                      {"text", choice.sentence},
                      {"reading", choice.reading},
                      {"leaves", choice.leaves},
                      {"to", choice.to},
                      {"attack", choice.attack},
                      {"bySea", choice.by_sea}});
    }
  }
  return json;
}

std::string map_panel(const Visit& visit, const host::Scene& scene, const Choices* choices) {
  const auto& picture = scene.atlas->picture;
  const std::string address = picture ? visit.url("map-picture") + "?v=" + picture->version : "";
  Json values{{"svg", render::map_svg(scene, address)}, {"seat", scene.reader}};
  if (choices != nullptr && !(choices->pieces.empty() && choices->places.empty())) {
    values["choices"] =
        Json{{"pieces", choice_lists_json(choices->pieces)}, {"places", choice_lists_json(choices->places)}}
            .dump();
  }
  return fragment(visit, "map-panel.html", std::move(values));
}

/// The last stop is the present.
Json slider_json(const host::Scene& scene) {
  if (scene.steps.size() < 2) return nullptr;
  Json stops = Json::array();
  for (const host::Step& step : scene.steps) {
    const bool now = stops.size() + 1 == scene.steps.size();
    stops.push_back({{"query", now ? "" : query_for(step)},
                     {"title", now ? "Now" : (step.turn.empty() ? "" : "After ") + step.title},
                     {"current", stops.size() == scene.step}});
  }
  return {{"step", scene.step},
          {"last", stops.size() - 1},
          {"earlier", scene.step > 0 ? stops[scene.step - 1] : Json()},
          {"later", scene.step + 1 < stops.size() ? stops[scene.step + 1] : Json()},
          {"stops", stops}};
}

/// What the picture shows, in words.
Json realms_json(const host::Scene& scene) {
  const Board& board = *scene.board;
  Json realms = Json::array();
  for (const Board::Faction& faction : board.factions) {
    Json realm{{"name", faction.name}, {"emblem", render::emblem_svg(faction)}, {"remark", faction.remark}};
    std::vector<std::string> lands;
    for (const Atlas::Place& place : scene.atlas->places) {
      const auto holding = board.holdings.find(place.id);
      if (holding != board.holdings.end() && holding->second.owner == faction.seat)
        lands.push_back(place.name);
    }
    realm["lands"] = listed(lands);
    for (const Board::Piece& piece : board.pieces) {
      if (piece.faction != faction.seat) continue;
      const auto place = std::ranges::find(scene.atlas->places, piece.at, &Atlas::Place::id);
      realm["forces"].push_back({{"name", piece.name},
                                 {"at", place->name},
                                 {"strength", amount_of(board.words, piece.strength, board.strength_unit)}});
    }
    realms.push_back(std::move(realm));
  }
  return realms;
}

Json clashes_json(const host::Scene& scene) {
  const Board board = render::board_with_sieges(scene);
  Json clashes = Json::array();
  for (const Atlas::Place& place : scene.atlas->places) {
    const auto holding = board.holdings.find(place.id);
    const bool besieged = holding != board.holdings.end() && holding->second.besieged;
    if (besieged || std::ranges::count(board.battles, place.id, &Board::Battle::at) > 0)
      clashes.push_back({{"name", place.name}, {"words", render::describe_place(board, place)}});
  }
  return clashes;
}

}  // namespace

std::string order_map(const Visit& visit) {
  host::Archive archive(visit.host);
  const host::Scene scene = archive.present(visit.caller);
  return scene.has_map() ? map_panel(visit, scene, archive.choices(visit.caller).get()) : "";
}

net::Response pages::map(const Visit& visit) {
  const host::Scene scene = scene_asked(visit);
  Page page{.file = "map.html", .title = "Map"};
  if (!scene.has_map()) return show(visit, std::move(page));
  const host::Step& step = scene.steps[scene.step];
  page.values = {{"panel", map_panel(visit, scene, nullptr)},
                 {"heading", scene.title},
                 {"query", visit.request.parameter("after") ? query_for(step) : ""},
                 {"report", net::percent_encoded(step.turn)},
                 {"watches", visit.caller.seat == spectator_seat},
                 {"slider", slider_json(scene)},
                 {"clashes", clashes_json(scene)},
                 {"realms", realms_json(scene)}};
  page.styles = {"map.css", "map-page.css"};
  page.scripts = {"map.js", "map-slider.js"};
  page.wide = true;
  return show(visit, std::move(page));
}

net::Response pages::map_svg(const Visit& visit) {
  return {.content_type = "image/svg+xml; charset=utf-8", .body = render::map_svg(scene_with_map(visit))};
}

net::Response pages::map_png(const Visit& visit) {
  return {.content_type = "image/png", .body = render::map_png(scene_with_map(visit), png_width)};
}

net::Response pages::map_picture(const Visit& visit) {
  const auto picture = scene_with_map(visit).atlas->picture;
  if (!picture) throw Refusal(Cause::not_found, "This campaign's map has no picture.");
  return {.content_type = picture->type,
          .headers = {{"Cache-Control", "private, max-age=31536000, immutable"}},
          .body = picture->bytes};
}

}  // namespace cursus::web
