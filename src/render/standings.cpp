#include "cursus/render/standings.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/render/map.hpp"
#include "render/map/layout.hpp"

namespace cursus::render {
namespace {

Json rows_json(const Board& board, const Board& before, std::string_view reader) {
  Json rows = Json::array();
  for (const auto& [rank, faction] : ranking_of(board)) {
    const Board::Faction* was = faction_of(before, faction.seat);
    Json scores = Json::array();
    for (std::size_t i = 0; i < faction.scores.size(); ++i) {
      const int change = was == nullptr ? 0 : faction.scores[i] - was->scores.at(i);
      scores.push_back(
          {{"score", faction.scores[i]},
           {"change", change == 0 ? "" : fmt::format("{}{}", change > 0 ? "+" : "−", std::abs(change))},
           {"gain", change > 0}});
    }
    rows.push_back({{"rank", rank},
                    {"name", faction.name},
                    {"emblem", emblem_svg(faction)},
                    {"remark", faction.remark},
                    {"own", faction.seat == reader},
                    {"scores", std::move(scores)}});
  }
  return rows;
}

Json figures_json(const host::History& history, std::size_t measure) {
  Json steps = Json::array();
  for (std::size_t step = 0; step < history.boards.size(); ++step) {
    Json figures = Json::array();
    for (const Board::Faction& faction : history.boards.back()->factions) {
      const Board::Faction* then = faction_of(*history.boards[step], faction.seat);
      figures.push_back(then == nullptr ? 0 : then->scores.at(measure));
    }
    steps.push_back({{"title", history.steps[step].title}, {"figures", std::move(figures)}});
  }
  return steps;
}

}  // namespace

std::vector<Placing> ranking_of(const Board& board) {
  const auto merit = [&](const Placing& placing) {
    std::vector<int> scores = placing.faction.scores;
    scores.resize(board.deciding);
    return scores;
  };
  std::vector<Placing> ranking;
  ranking.reserve(board.factions.size());
  for (const Board::Faction& faction : board.factions) ranking.push_back({.faction = faction});
  std::ranges::stable_sort(ranking, std::ranges::greater(), merit);
  for (Placing& placing : ranking)
    placing.rank = static_cast<int>(std::ranges::find(ranking, merit(placing), merit) - ranking.begin()) + 1;
  return ranking;
}

Json ranking_json(const Board& board, const Board& before, std::string_view reader) {
  return {{"measures", board.measures}, {"rows", rows_json(board, before, reader)}};
}

Json standings_json(const host::History& history, std::string_view reader) {
  const Board& now = *history.boards.back();
  const Board& before =
      *history.boards[history.boards.size() - std::min<std::size_t>(history.boards.size(), 2)];
  Json json = ranking_json(now, before, reader);
  json["goal"] = now.goal;
  for (const Board::Faction& faction : now.factions) json["names"].push_back(faction.name);
  if (history.boards.size() < 2) return json;
  for (std::size_t measure = 0; measure < now.measures.size(); ++measure) {
    json["charts"].push_back({{"measure", now.measures[measure]},
                              {"svg", chart_svg(history, measure, reader)},
                              {"steps", figures_json(history, measure)}});
  }
  return json;
}

}  // namespace cursus::render
