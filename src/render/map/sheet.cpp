// The map's layers, from the ground up.

#include "render/map/sheet.hpp"

#include <algorithm>
#include <cmath>

#include "cursus/core/base64.hpp"
#include "cursus/core/refusal.hpp"
#include "cursus/render/map.hpp"
#include "render/map/arrows.hpp"
#include "render/map/in_play.hpp"
#include "render/map/legend.hpp"
#include "render/map/signs.hpp"

namespace cursus::render {
namespace {

std::string data_address(const Atlas::Picture& picture) {
  return fmt::format("data:{};base64,{}", picture.type, to_base64(picture.bytes));
}

/// A tile of whole pixels is copied, and any other is resampled, which makes a map four times as slow to
/// paint.
double tile_at(double scale) {
  constexpr double hair = 1e-5;  // librsvg rounds down
  return scale == 0 ? land_tile : (std::max(std::round(land_tile * scale), 1.0) + hair) / scale;
}

class Sheet {
 public:
  Sheet(const LaidOut& map, std::string_view picture_address, Painting painting)
      : scene_(map.scene),
        picture_address_(picture_address),
        parts_(painting.parts),
        tile_(tile_at(painting.scale)),
        atlas_(*scene_.atlas),
        board_(*scene_.board),
        layout_(map.layout) {}

  std::string draw() {
    svg_.add(
        R"(<svg xmlns="http://www.w3.org/2000/svg" class="map-sheet" viewBox="0 0 {} {}" role="group" )"
        R"(aria-label="Map: {}" font-family="Georgia,'DejaVu Serif',serif" font-stretch="semi-condensed" )"
        R"(text-anchor="middle" stroke-linejoin="round" fill="{}">)",
        layout_.width, layout_.height, xml(scene_.title), ink);
    define_signs(svg_, board_, tile_);
    draw_ground();
    draw_moves(svg_, scene_, layout_);
    draw_leaders();
    svg_.add(R"(<g class="labels" aria-hidden="true">)");
    for (std::size_t place = 0; place < atlas_.places.size(); ++place) draw_label(place);
    svg_.add("</g>");
    draw_orders(svg_, scene_, layout_);
    draw_tokens();
    if (shows(layout_.legend)) draw_legend(svg_, scene_, layout_.legend);
    svg_.add(R"(<rect width="{}" height="{}" fill="none" stroke="{}" stroke-width="8"/></svg>)",
             layout_.width, layout_.height, ink);
    return svg_.take();
  }

 private:
  /// With room for lettering in a wider font than the layout reckons with.
  [[nodiscard]] bool shows(const Box& box) const {
    const Box wider{box.centre, 1.5 * box.width, box.height};
    return parts_.empty() ||
           std::ranges::any_of(parts_, [&](const Box& part) { return part.meets(wider, 16); });
  }

  /// A wash and an edge in the owner's colour, through which the picture shows.
  [[nodiscard]] std::string wash_of(const Atlas::Place& place) const {
    const auto* owner = faction_of(board_, holding_of(board_, place.id).owner);
    if (owner == nullptr) return R"(fill="#fff" fill-opacity=".3" stroke-opacity=".55")";
    return fmt::format(R"(fill="{0}" fill-opacity=".42" stroke="{0}" stroke-width="5")", xml(owner->colour));
  }

  [[nodiscard]] std::string fill_of(const Atlas::Place& place) const {
    if (atlas_.picture) return wash_of(place);
    if (place.sea) return std::string(place.deep ? deep_water : open_water);
    const Board::Holding& holding = holding_of(board_, place.id);
    if (const auto* owner = faction_of(board_, holding.owner)) return land_of(*owner);
    if (!holding.tint.empty()) return fmt::format(R"(fill="{}")", xml(holding.tint));
    return std::string(place.mountain ? mountain_land : neutral_land);
  }

  void draw_places(bool seas, bool on_top = false) {
    svg_.add(R"(<g stroke="{}" stroke-width="1.6" fill-rule="evenodd">)", seas ? "#5688a8" : "#5a4a33");
    for (const Atlas::Place& place : atlas_.places) {
      if (place.sea != seas || place.on_top != on_top) continue;
      const bool own = !seas && holding_of(board_, place.id).owner == scene_.reader;
      svg_.add(
          R"(<path class="place{}" data-place="{}" data-name="{}" data-x="{}" data-y="{}" d="{}" {}><title>{}: {}</title></path>)",
          own ? " own" : "", xml(place.id), xml(place.name), place.centre.x, place.centre.y, xml(place.path),
          fill_of(place), xml(place.name), xml(describe_place(board_, place)));
    }
    svg_.add("</g>");
  }

  /// An owner's colour covers a place's tint, which then shows as a band.
  void draw_bands() {
    for (std::size_t number = 0; number < atlas_.places.size(); ++number) {
      const Atlas::Place& place = atlas_.places[number];
      const Board::Holding& holding = holding_of(board_, place.id);
      if (holding.tint.empty() || holding.owner.empty()) continue;
      svg_.add(R"(<clipPath id="map-band-{}"><path d="{}"/></clipPath>)", number, xml(place.path));
      svg_.path(place.path, fmt::format(R"x(class="band" fill="none" stroke="{}" stroke-width="13" )x"
                                        R"x(clip-path="url(#map-band-{})" pointer-events="none")x",
                                        xml(holding.tint), number));
      svg_.path(place.path, R"(fill="none" stroke="#5a4a33" stroke-width="1.6" pointer-events="none")");
    }
  }

  void draw_backdrop() {
    svg_.add(R"(<rect width="{}" height="{}" fill="{}"/>)", layout_.width, layout_.height, paper_colour);
    if (!atlas_.picture)
      return svg_.add(R"(<rect width="{}" height="{}" {}/>)", atlas_.width, atlas_.height, open_water);
    svg_.add(R"(<image class="picture" width="{}" height="{}" preserveAspectRatio="none" href="{}"/>)",
             atlas_.width, atlas_.height,
             picture_address_.empty() ? data_address(*atlas_.picture) : xml(picture_address_));
  }

  void draw_ground() {
    svg_.add(R"(<g class="ground" aria-hidden="true">)");
    draw_backdrop();
    draw_places(true);
    svg_.add(R"(<g pointer-events="none" stroke="#8b8672" {}{}>)", idle_land,
             atlas_.picture ? R"( opacity=".45")" : "");
    svg_.path(atlas_.off_map, "");
    svg_.path(atlas_.islets, "");
    svg_.add("</g>");
    draw_places(false);
    for (const bool seas : {true, false}) {
      if (std::ranges::any_of(atlas_.places, &Atlas::Place::on_top)) draw_places(seas, true);
    }
    draw_bands();
    draw_ways(svg_, atlas_.roads, false);
    draw_ways(svg_, atlas_.lanes, true);
    for (const Point barrier : atlas_.barriers) draw_barrier(svg_, barrier);
    svg_.path(atlas_.rivers, R"(fill="none" stroke="#7fb0cf" stroke-width="2" pointer-events="none")");
    draw_bridges(svg_, atlas_.bridges);
    svg_.add(R"(</g><g class="targets" pointer-events="none"></g>)");
  }

  /// From each token that is out of its place to that place's badges.
  void draw_leaders() {
    std::vector<Atlas::Line> leaders;
    for (const std::vector<Token>* tokens : {&layout_.counters, &layout_.clashes}) {
      for (const Token& token : *tokens) {
        if (!token.astray) continue;
        const Box& label = layout_.labels[token.place].box;
        leaders.push_back({token.box.centre, {label.centre.x, label.top() + label.height - badge_size / 2}});
      }
    }
    svg_.path(path_of(leaders), fmt::format(R"(class="leaders" stroke="{}" stroke-width="3")", ink));
  }

  void draw_label(std::size_t number) {
    const Atlas::Place& place = atlas_.places[number];
    const Label& label = layout_.labels[number];
    if (!shows(label.box)) return;
    const std::string style =
        place.deep
            ? fmt::format(R"(fill="{}")", paper_colour)
            : fmt::format(
                  R"(fill="{}" stroke="{}" stroke-width="4" stroke-opacity=".75" paint-order="stroke")",
                  place.sea ? "#1f4c69" : "#241c12", place.sea ? "#c3deea" : paper_colour);
    svg_.add(R"(<g class="label" data-place="{}">)", xml(place.id));
    Point at{label.box.centre.x, label.box.top()};
    for (const std::string& line : label.lines) {
      svg_.text({at.x, at.y + label.type.height() / 2}, line, label.type, style);
      at.y += label.type.height();
    }
    at = {at.x - badge_size * (static_cast<double>(label.badges.size()) - 1) / 2, at.y + badge_size / 2};
    std::size_t shares = 0;
    for (const Badge badge : label.badges) {
      draw_badge(badge, at, holding_of(board_, place.id), shares);
      shares += badge == Badge::share ? 1 : 0;
      at.x += badge_size;
    }
    svg_.add("</g>");
  }

  void draw_badge(Badge badge, Point at, const Board::Holding& holding, std::size_t share) {
    switch (badge) {
      case Badge::share: return draw_owner(svg_, at, seated(holding.shares.at(share)));
      case Badge::owner: return draw_owner(svg_, at, seated(holding.owner));
      case Badge::value: return draw_value(svg_, at, holding.value);
      case Badge::stronghold: return draw_stronghold(svg_, at, holding.stronghold);
      case Badge::mountain: return svg_.use("peaks", at);
    }
  }

  void draw_tokens() {
    for (const Token& clash : layout_.clashes) {
      const std::string& place = atlas_.places[clash.place].id;
      const std::string_view sign = battle_in(board_, place) != nullptr ? "battle" : "siege";
      svg_.use(sign, clash.box.centre, fmt::format(R"(class="clash {}" data-place="{}")", sign, xml(place)));
    }
    for (std::size_t i = 0; i < board_.pieces.size(); ++i) {
      const Board::Piece& piece = board_.pieces[i];
      const Token& counter = layout_.counters[i];
      if (!shows(counter.box)) continue;
      const std::string& place = atlas_.places[counter.place].name;
      const std::string name = piece.kind == Board::Kind::garrison ? piece.name + ", " + place : piece.name;
      svg_.add(
          R"(<g class="counter{}" role="img" data-faction="{}" data-force="{}" data-place="{}" data-x="{}" )"
          R"(data-y="{}" data-name="{}"><title>{}, {}</title>)",
          piece.faction == scene_.reader ? " own" : "", xml(piece.faction), xml(piece.id), xml(piece.at),
          counter.box.centre.x, counter.box.centre.y, xml(name), xml(describe_piece(board_, piece)),
          xml(place));
      draw_counter(svg_, counter.box.centre, seated(piece.faction), piece);
      svg_.add("</g>");
    }
  }

  [[nodiscard]] const Board::Faction& seated(const Seat& seat) const {
    const Board::Faction* faction = faction_of(board_, seat);
    ensure(faction != nullptr, "whatever is on the board belongs to one of its factions");
    return *faction;
  }

  const host::Scene& scene_;
  std::string_view picture_address_;
  std::span<const Box> parts_;
  double tile_;
  const Atlas& atlas_;
  const Board& board_;
  const Layout& layout_;
  Svg svg_;
};

}  // namespace

LaidOut::LaidOut(host::Scene whole) : scene(std::move(whole)) {
  ensure(scene.has_map(), "only a scene with a map is drawn");
  scene.board = std::make_shared<const Board>(board_with_sieges(scene));
  if (!scene.board->out_of_play.empty())
    scene.atlas = std::make_shared<const Atlas>(part_in_play(*scene.atlas, *scene.board));
  layout = lay_out(*scene.atlas, *scene.board);
}

std::string sheet_svg(const LaidOut& map, std::string_view picture_address, Painting painting) {
  return Sheet(map, picture_address, painting).draw();
}

std::string map_svg(const host::Scene& scene, std::string_view picture_address) {
  return sheet_svg(LaidOut(scene), picture_address);
}

}  // namespace cursus::render
