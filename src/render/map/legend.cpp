#include "render/map/legend.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>

#include "cursus/core/rewording.hpp"
#include "cursus/core/wording.hpp"
#include "render/map/arrows.hpp"
#include "render/map/signs.hpp"

namespace cursus::render {
namespace {

constexpr std::size_t key_columns = 6;
constexpr double key_width = 224;
constexpr double key_height = 46;
constexpr double legend_margin = 28;
constexpr double heading_height = 88;

struct Key {
  std::string words;
  std::function<void(Svg&, Point)> draw;
};

void draw_swatch(Svg& svg, Point at, std::string_view fill) {
  svg.add(R"(<rect x="{:.0f}" y="{:.0f}" width="48" height="32" {} stroke="{}"/>)", at.x - 24, at.y - 16,
          fill, ink);
}

Atlas::Line across(Point at) { return {{at.x - 24, at.y}, {at.x + 14, at.y}}; }

Key counter_key(std::string words, Board::Kind kind, std::string mark, const Board& board) {
  const Board::Piece piece{.mark = std::move(mark), .kind = kind, .strength = 5};
  const Board::Faction blank{.colour = "#e4dcc6",
                             .emblem = board.factions.empty() ? 0 : board.factions[0].emblem};
  return {std::move(words), [=](Svg& svg, Point at) { draw_counter(svg, at, blank, piece); }};
}

/// Only those that this map has.
std::vector<Key> ground_keys(const Atlas& atlas) {
  std::vector<Key> keys;
  const auto add = [&](bool shown, Key key) {
    if (shown) keys.push_back(std::move(key));
  };
  add(std::ranges::any_of(atlas.places, &Atlas::Place::mountain), {"Mountains", [&atlas](Svg& svg, Point at) {
                                                                     if (!atlas.picture)
                                                                       draw_swatch(svg, at, mountain_land);
                                                                     svg.use("peaks", at);
                                                                   }});
  add(!atlas.picture && std::ranges::any_of(atlas.places, &Atlas::Place::deep),
      {"Deep water", [](Svg& svg, Point at) { draw_swatch(svg, at, deep_water); }});
  add(!atlas.bridges.empty(), {"Land bridge", [](Svg& svg, Point at) {
                                 draw_bridges(svg, {{{at.x - 20, at.y}, {at.x + 20, at.y}}});
                               }});
  add(!atlas.roads.empty(), {"Neighbours", [](Svg& svg, Point at) { draw_ways(svg, {across(at)}, false); }});
  add(!atlas.lanes.empty(), {"Way by sea", [](Svg& svg, Point at) { draw_ways(svg, {across(at)}, true); }});
  add(!atlas.barriers.empty(), {"No way across", draw_barrier});
  add(!atlas.off_map.empty(), {"Out of play", [](Svg& svg, Point at) { draw_swatch(svg, at, idle_land); }});
  return keys;
}

std::vector<Key> keys_of(const Atlas& atlas, const Board& board) {
  std::vector<Key> keys;
  keys.reserve(board.factions.size());
  for (const Board::Faction& faction : board.factions) {
    keys.push_back({faction.name, [&faction](Svg& svg, Point at) {
                      draw_swatch(svg, at, land_of(faction));
                      draw_owner(svg, at, faction);
                    }});
  }
  const auto add = [&](Key key, std::optional<Board::Sign> sign = {}) {
    if (!sign || std::ranges::count(board.unused, *sign) == 0) keys.push_back(std::move(key));
  };
  using Sign = Board::Sign;
  add({"Neutral", [](Svg& svg, Point at) { draw_swatch(svg, at, neutral_land); }});
  for (const Board::Tint& tint : board.tints) {
    add({tint.words, [&tint](Svg& svg, Point at) {
           draw_swatch(svg, at, fmt::format(R"(fill="{}")", xml(tint.colour)));
         }});
  }
  std::ranges::move(ground_keys(atlas), std::back_inserter(keys));
  const auto word = [&](const char* engines) { return reworded(board.words, engines); };
  // A game that has garrisons numbers its armies.
  const bool numbered = std::ranges::count(board.unused, Sign::garrison) == 0;
  add(counter_key(word("Army") + ", with " + board.strength_unit, Board::Kind::army,
                  numbered ? initial_of(word("Army")) + "1" : "", board));
  add(counter_key(word("Garrison"), Board::Kind::garrison, initial_of(word("Garrison")), board),
      Sign::garrison);
  add(counter_key(word("Fleet"), Board::Kind::fleet, initial_of(word("Fleet")) + "1", board), Sign::fleet);
  if (!board.value_unit.empty())
    add({capitalised(board.value_unit) + " a year", [](Svg& svg, Point at) { draw_value(svg, at, 3); }});
  if (!board.shares_words.empty() && !board.factions.empty()) {
    add({board.shares_words, [&board](Svg& svg, Point at) {
           for (const double x : {-20, 0, 20})
             draw_owner(svg, {at.x + x, at.y}, x > 0 ? board.factions.back() : board.factions.front());
         }});
  }
  add({word("Stronghold level"), [](Svg& svg, Point at) { draw_stronghold(svg, at, 2); }}, Sign::stronghold);
  add({"Battle", [](Svg& svg, Point at) { svg.use("battle", at); }});
  add({word("Siege"), [](Svg& svg, Point at) { svg.use("siege", at); }});
  add({"Order to move", [](Svg& svg, Point at) { draw_order(svg, across(at), false, false); }},
      Sign::sealed_order);
  add({"Order to attack", [](Svg& svg, Point at) { draw_order(svg, across(at), true, false); }},
      Sign::sealed_order);
  add({"Last turn's move", [](Svg& svg, Point at) { draw_move(svg, across(at), nullptr, false); }});
  add({"Retreat", [](Svg& svg, Point at) { draw_move(svg, across(at), nullptr, true); }}, Sign::retreat);
  return keys;
}

std::size_t rows_for(std::size_t keys) { return (keys + key_columns - 1) / key_columns; }

/// In smaller type if it has to be.
void write_within(Svg& svg, Point left, const std::string& words, Type type, double room) {
  if (words.empty()) return;
  type.size = std::max(std::floor(type.size * std::min(1.0, room / type.width_of(words))), 4.0);
  svg.text_from(left, words, type);
}

}  // namespace

Box legend_size(const Atlas& atlas, const Board& board) {
  const auto rows = static_cast<double>(rows_for(keys_of(atlas, board).size()));
  return {.width = key_columns * key_width + 2 * legend_margin,
          .height = heading_height + rows * key_height + 44};
}

void draw_legend(Svg& svg, const host::Scene& scene, const Box& box) {
  svg.add(R"(<g class="legend" aria-hidden="true">)");
  for (const double inset : {0, 6}) {
    svg.add(
        R"(<rect x="{:.0f}" y="{:.0f}" width="{:.0f}" height="{:.0f}" fill="{}" stroke="{}" stroke-width="{}"/>)",
        box.left() + inset, box.top() + inset, box.width - 2 * inset, box.height - 2 * inset, paper_colour,
        ink, inset == 0 ? 3 : 1);
  }
  const double left = box.left() + legend_margin;
  const double room = box.width - 2 * legend_margin;
  const Type date{.size = 32, .italic = true};
  const double date_width = date.width_of(scene.title);
  write_within(svg, {left, box.top() + 48}, scene.name, {.size = 44}, room - date_width - 40);
  svg.text_from({left + room - date_width, box.top() + 52}, scene.title, date);

  const std::vector<Key> keys = keys_of(*scene.atlas, *scene.board);
  const std::size_t rows = rows_for(keys.size());
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const std::size_t column = i / rows;
    const Point at{left + 24 + key_width * static_cast<double>(column),
                   box.top() + heading_height + key_height * (static_cast<double>(i % rows) + 0.5)};
    keys[i].draw(svg, at);
    write_within(svg, {at.x + 34, at.y}, keys[i].words, {.size = 20}, key_width - 66);
  }
  write_within(svg, {left, box.top() + box.height - 25}, scene.atlas->credit, {.size = 15, .italic = true},
               room);
  svg.add("</g>");
}

}  // namespace cursus::render
