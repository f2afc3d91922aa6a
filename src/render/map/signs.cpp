#include "render/map/signs.hpp"

#include <array>

#include "cursus/render/map.hpp"

namespace cursus::render {
namespace {

constexpr std::array<std::string_view, 16> emblems{
    "M0-7.5 1.9-2.4 7.4-2.2 3.1 1.2 4.6 6.5 0 3.4-4.6 6.5-3.1 1.2-7.4-2.2-1.9-2.4z",  // star
    "M0-7 7 6H-7z",                                                                   // triangle
    "M3.5-6a7 7 0 1 0 0 12a6.4 6.4 0 0 1 0-12z",                                      // crescent
    "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0z",                                           // disc
    "M0-7.5 6 0 0 7.5-6 0z",                                                          // lozenge
    "M-2.2-7h4.4v4.8H7v4.4H2.2V7h-4.4V2.2H-7v-4.4h4.8z",                              // cross
    "M-5.5-5.5h11v11h-11z",                                                           // square
    "M-6-6.5H6L1.2 0 6 6.5H-6L-1.2 0z",                                               // hourglass
    "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0zM-4 0a4 4 0 1 1 8 0a4 4 0 1 1-8 0z",         // ring
    "M-7-5.5H7v4H-7zM-7 1.5H7v4H-7z",                                                 // bars
    "M0-7 7 1v6L0-1-7 7V1z",                                                          // chevron
    "M-7-6H7v4H2v9h-4v-9h-5z",                                                        // tau
    "M-7-6H7L0 7z",                                                                   // wedge
    "M-7-4-4-7 0-3 4-7 7-4 3 0 7 4 4 7 0 3-4 7-7 4-3 0z",                             // saltire
    "M2-7.5-5.5 1.5h4.5L-2 7.5 5.5-1.5H1z",                                           // thunderbolt
    "M-7-6l3.8 5L0-7 3.2-1 7-6V6H-7z",                                                // crown
};

constexpr std::string_view fixed_signs = R"svg(
<path id="map-army" d="M-17-20h34q3 0 3 3v34q0 3-3 3h-34q-3 0-3-3v-34q0-3 3-3z"/>
<path id="map-garrison" d="M-19-20h38v22q0 14-19 19q-19-5-19-19z"/>
<path id="map-fleet" d="M0-20a20 20 0 1 0 .01 0z"/>
<circle id="map-coin" r="10.5" fill="#fffdf4" stroke="#33291d" stroke-width="1.2"/>
<path id="map-tower" d="M-10 11v-22h5v4h2.5v-4h5v4h2.5v-4h5v22z" fill="#4a4034" stroke="#fbf6e6"/>
<path id="map-peaks" d="M-11 8l8-17 6 11 3-5 6 11z" fill="#6f5c40" stroke="#33291d"/>
<g id="map-battle"><circle r="17.5" fill="#a5180f" stroke="#fbf6e6" stroke-width="2"/>
<path d="M-9-9 9 9M9-9-9 9M2 9 9 2M-2 9-9 2" stroke="#fff" stroke-width="3" stroke-linecap="round"/></g>
<g id="map-siege"><circle r="16.5" fill="#fbf6e6" stroke="#a5180f" stroke-width="4" stroke-dasharray="6 2.64"/>
<path d="M-7 8v-16h3.5v3h2v-3h3v3h2v-3H7V8z" fill="#a5180f"/></g>
)svg";

void define_arrowhead(Svg& svg, std::string_view name, std::string_view colour, double size) {
  svg.add(
      R"(<marker id="map-head-{0}" viewBox="-7 -6 13 12" markerWidth="{2}" markerHeight="{2}" )"
      R"(markerUnits="userSpaceOnUse" orient="auto"><path d="M-5-5 5 0-5 5-3 0z" fill="{1}" stroke="{3}" )"
      R"(stroke-width=".6"/></marker>)",
      name, xml(colour), size, size > 30 ? paper_colour : ink);
}

}  // namespace

std::string_view emblem_path(const Board::Faction& faction) {
  return emblems.at(faction.emblem % emblems.size());
}

std::string land_of(const Board::Faction& faction) {
  return fmt::format(R"x(fill="url(#map-land-{})")x", faction.emblem);
}

void define_signs(Svg& svg, const Board& board, double tile) {
  svg.add("<defs>{}", fixed_signs);
  define_arrowhead(svg, "move", ink, 34);
  define_arrowhead(svg, "attack", alarm, 34);
  define_arrowhead(svg, "past", "#8b8672", 26);
  for (const Board::Faction& faction : board.factions) {
    svg.add(R"(<path id="map-emblem-{}" d="{}"/>)", faction.emblem, emblem_path(faction));
    svg.add(
        R"(<pattern id="map-land-{0}" width="{3}" height="{3}" patternUnits="userSpaceOnUse">)"
        R"x(<path d="M-1-1h{4}v{4}H-1z" fill="{1}"/><g fill="{2}" transform="scale({5})">)x"
        R"(<use href="#map-emblem-{0}" x="12" y="12"/><use href="#map-emblem-{0}" x="37" y="37"/></g></pattern>)",
        faction.emblem, mixed(faction.colour, 0.42, paper_colour),
        mixed(mixed(faction.colour, 0.8, ink), 0.58, paper_colour), tile, tile + 2, tile / 50);
    define_arrowhead(svg, std::to_string(faction.emblem), faction.colour, 26);
  }
  svg.add("</defs>");
}

void draw_emblem(Svg& svg, Point at, const Board::Faction& faction, std::string_view colour) {
  svg.use(fmt::format("emblem-{}", faction.emblem), at, fmt::format(R"(fill="{}")", colour));
}

void draw_owner(Svg& svg, Point at, const Board::Faction& faction) {
  svg.add(R"(<rect x="{:.0f}" y="{:.0f}" width="20" height="20" rx="3" fill="{}" stroke="{}"/>)", at.x - 10,
          at.y - 10, xml(faction.colour), ink);
  draw_emblem(svg, at, faction, legible_on(faction.colour));
}

void draw_value(Svg& svg, Point at, int value) {
  svg.use("coin", at);
  svg.text(at, std::to_string(value), {.size = value > 9 ? 13.0 : 16.0, .bold = true});
}

void draw_stronghold(Svg& svg, Point at, int level) {
  svg.use("tower", at);
  svg.text({at.x, at.y + 2}, std::to_string(level), {.size = 15, .bold = true}, R"(fill="#fff")");
}

void draw_bridges(Svg& svg, const std::vector<Atlas::Line>& bridges) {
  svg.path(path_of(bridges), fmt::format(R"(stroke="{}" stroke-width="10")", ink));
  svg.path(path_of(bridges),
           fmt::format(R"(stroke="{}" stroke-width="6" stroke-dasharray="5 2")", paper_colour));
}

void draw_ways(Svg& svg, const std::vector<Atlas::Line>& ways, bool by_sea) {
  const std::string path = path_of(ways);
  svg.path(
      path,
      fmt::format(
          R"(stroke="{}" stroke-width="6.5" stroke-linecap="round" stroke-opacity=".7" pointer-events="none")",
          paper_colour));
  svg.path(path, by_sea
                     ? R"(stroke="#2c6287" stroke-width="3" stroke-dasharray="8 6" pointer-events="none")"
                     : R"(stroke="#5a4a33" stroke-width="3" stroke-linecap="round" pointer-events="none")");
}

void draw_barrier(Svg& svg, Point at) {
  svg.add(R"x(<g class="barrier" transform="translate({:.0f} {:.0f})" stroke="{}" pointer-events="none">)x"
          R"(<circle r="11" fill="{}" stroke-width="2"/><path d="M-7 0h14" stroke-width="4.5"/></g>)",
          at.x, at.y, paper_colour, ink);
}

void draw_counter(Svg& svg, Point at, const Board::Faction& faction, const Board::Piece& piece) {
  constexpr std::array<std::string_view, 3> shapes{"army", "garrison", "fleet"};
  const std::string_view letters = legible_on(faction.colour);
  const bool round = piece.kind == Board::Kind::fleet;
  svg.use(shapes.at(static_cast<std::size_t>(piece.kind)), at,
          fmt::format(R"(class="face" fill="{}" stroke="{}" stroke-width="2")", xml(faction.colour), ink));
  svg.add(R"x(<g fill="{}"><use href="#map-emblem-{}" transform="translate({:.0f} {:.0f}) scale(.75)"/>)x",
          letters, faction.emblem, at.x - (round ? 8 : 11), at.y - (round ? 8 : 11));
  svg.text({at.x + (round ? 6 : 7), at.y - (round ? 8 : 11)}, piece.mark,
           {.size = piece.mark.size() > 2 ? 10.0 : 12.0, .bold = true});
  svg.text({at.x, at.y + 7}, std::to_string(piece.strength), {.size = round ? 19.0 : 21.0, .bold = true});
  svg.add("</g>");
}

std::string emblem_svg(const Board::Faction& faction) {
  return fmt::format(
      R"(<svg class="emblem" viewBox="-11 -11 22 22" width="22" height="22" aria-hidden="true">)"
      R"(<rect x="-10" y="-10" width="20" height="20" rx="3" fill="{}" stroke="currentColor"/>)"
      R"(<path d="{}" fill="{}"/></svg>)",
      xml(faction.colour), emblem_path(faction), legible_on(faction.colour));
}

}  // namespace cursus::render
