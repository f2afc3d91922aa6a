#include "render/map/arrows.hpp"

#include <algorithm>
#include <cmath>

#include "cursus/core/reporter.hpp"

namespace cursus::render {
namespace {

/// An arrow bows towards this point, so that two armies that swap places have two arrows.
Point bow_of(Atlas::Line way) {
  const auto [from, to] = way;
  return {(from.x + to.x) / 2 + (to.y - from.y) / 6, (from.y + to.y) / 2 - (to.x - from.x) / 6};
}

std::string bowed(Atlas::Line way) {
  const auto [from, to] = way;
  const Point bow = bow_of(way);
  return fmt::format("M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}", from.x, from.y, bow.x, bow.y, to.x, to.y);
}

Atlas::Line stopping_short(Point from, Point to, double by) {
  const double part = std::min(by / std::max(std::hypot(to.x - from.x, to.y - from.y), 1.0), 0.6);
  return {from, {to.x - (to.x - from.x) * part, to.y - (to.y - from.y) * part}};
}

/// Moves lie under the counters and labels, so each stops where its head can be seen.
Atlas::Line stopping_in_sight(const Layout& layout, Point from, Point to) {
  constexpr int usual = 34;
  for (int by = usual; by < 4 * usual; by += 6) {
    const Atlas::Line way = stopping_short(from, to, by);
    const auto hides = [&](const auto& thing) { return thing.box.meets({way.to, 16, 16}); };
    if (std::ranges::none_of(layout.counters, hides) && std::ranges::none_of(layout.clashes, hides) &&
        std::ranges::none_of(layout.labels, hides)) {
      return way;
    }
  }
  return stopping_short(from, to, usual);
}

const Token* counter_of(const host::Scene& scene, const Layout& layout, std::string_view faction,
                        std::string_view id) {
  for (std::size_t i = 0; i < layout.counters.size(); ++i) {
    const Board::Piece& piece = scene.board->pieces[i];
    if (piece.faction == faction && piece.id == id) return &layout.counters[i];
  }
  return nullptr;
}

std::string word_of(const Json& order, const char* key) {
  const auto found = order.find(key);
  return found != order.end() && found->is_string() ? found->get<std::string>() : "";
}

/// "gaul/Army-1" as its faction and its piece. "Army-1" is `owner`'s.
std::pair<std::string, std::string> force_named(const std::string& name, const Seat& owner) {
  const std::size_t slash = name.find('/');
  if (slash == std::string::npos) return {owner, name};
  return {name.substr(0, slash), name.substr(slash + 1)};
}

struct OrderArrow {
  Atlas::Line way;
  bool attack = false;
  bool dashed = false;
};

std::vector<OrderArrow> arrows_of_orders(const host::Scene& scene, const Layout& layout) {
  std::vector<OrderArrow> arrows;
  for (const Json& order : scene.orders) {
    const bool carried = order.contains("cargo");
    const auto [faction, id] = force_named(word_of(order, carried ? "cargo" : "force"), scene.reader);
    const Token* counter = counter_of(scene, layout, faction, id);
    const std::size_t to = place_number(*scene.atlas, word_of(order, "to"));
    if (counter == nullptr || to == layout.labels.size() || to == counter->place) continue;
    const std::string verb = word_of(order, "verb");
    arrows.push_back({stopping_short(counter->box.centre, scene.atlas->places[to].centre, 30),
                      verb == "attack" || order.value("attack", false), carried || verb == "retreat"});
  }
  return arrows;
}

}  // namespace

void draw_order(Svg& svg, Atlas::Line way, bool attack, bool dashed) {
  svg.path(bowed(way),
           fmt::format(R"(fill="none" stroke="{}" stroke-width="10" stroke-opacity=".8")", paper_colour));
  svg.path(
      bowed(way),
      fmt::format(
          R"x(class="order" fill="none" stroke="{}" stroke-width="6" marker-end="url(#map-head-{})"{})x",
          attack ? alarm : ink, attack ? "attack" : "move", dashed ? R"( stroke-dasharray="12 6")" : ""));
}

void draw_move(Svg& svg, Atlas::Line way, const Board::Faction* faction, bool retreat) {
  const std::string_view dashes = retreat ? R"( stroke-dasharray="5 5")" : "";
  svg.path(bowed(way), fmt::format(R"(fill="none" stroke="{}" stroke-width="5.5"{})", ink, dashes));
  svg.path(bowed(way),
           fmt::format(
               R"x(class="move" fill="none" stroke="{}" stroke-width="3" marker-end="url(#map-head-{})"{})x",
               faction != nullptr ? xml(faction->colour) : "#8b8672",
               faction != nullptr ? std::to_string(faction->emblem) : "past", dashes));
}

void draw_orders(Svg& svg, const host::Scene& scene, const Layout& layout) {
  svg.add(R"(<g class="orders" pointer-events="none">)");
  for (const OrderArrow& arrow : arrows_of_orders(scene, layout))
    draw_order(svg, arrow.way, arrow.attack, arrow.dashed);
  svg.add("</g>");
}

std::vector<Box> boxes_of_orders(const host::Scene& scene, const Layout& layout) {
  constexpr double head = 26;  // how far it reaches from the arrow's end, at most
  std::vector<Box> boxes;
  for (const OrderArrow& arrow : arrows_of_orders(scene, layout)) {
    const auto [from, to] = arrow.way;
    const auto [left, right] = std::minmax({from.x, to.x, bow_of(arrow.way).x});
    const auto [top, bottom] = std::minmax({from.y, to.y, bow_of(arrow.way).y});
    boxes.push_back(
        {{(left + right) / 2, (top + bottom) / 2}, right - left + 2 * head, bottom - top + 2 * head});
  }
  return boxes;
}

void draw_moves(Svg& svg, const host::Scene& scene, const Layout& layout) {
  svg.add(R"(<g class="moves" pointer-events="none">)");
  const std::vector<Atlas::Place>& places = scene.atlas->places;
  for (const Event& event : scene.events) {
    if (event.kind != "moved" && event.kind != "retreat") continue;
    const std::size_t from = place_number(*scene.atlas, fact_in(event, "from"));
    const std::size_t to = place_number(*scene.atlas, fact_in(event, "at"));
    if (from == places.size() || to == places.size()) continue;
    const auto [faction, id] = force_named(fact_in(event, "force"), "");
    const Token* counter = counter_of(scene, layout, faction, id);
    const Point end = counter != nullptr && counter->place == to ? counter->box.centre : places[to].centre;
    draw_move(svg, stopping_in_sight(layout, places[from].centre, end), faction_of(*scene.board, faction),
              event.kind == "retreat");
  }
  svg.add("</g>");
}

}  // namespace cursus::render
