#include <algorithm>
#include <charconv>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/core/atlas.hpp"
#include "cursus/core/pack_file.hpp"

namespace cursus {
namespace {

constexpr int smallest_sheet = 600;
constexpr int largest_sheet = 8000;

/// Reads the paths of a drawing: "M" and a point, "l" and steps from it, and perhaps "z".
class PathReader {
 public:
  explicit PathReader(const Input& input) : input_(input), text_(input.text()) {}

  std::vector<std::vector<Point>> rings() {
    std::vector<std::vector<Point>> rings;
    while (more()) {
      if (!take('M')) expected("\"M\"");
      std::vector<Point>& ring = rings.emplace_back(1, step_from({}));
      if (!take('l')) expected("\"l\"");
      do {
        ring.push_back(step_from(ring.back()));
      } while (more() && text_[at_] != 'M' && !take('z'));
    }
    return rings;
  }

 private:
  bool more() {
    at_ = std::min(text_.find_first_not_of(" ,", at_), text_.size());
    return at_ < text_.size();
  }

  bool take(char letter) {
    if (!more() || text_[at_] != letter) return false;
    ++at_;
    return true;
  }

  int number() {
    more();
    int value = 0;
    const auto [end, error] = std::from_chars(text_.data() + at_, text_.data() + text_.size(), value);
    if (error != std::errc{}) expected("a whole number");
    at_ = static_cast<std::size_t>(end - text_.data());
    return value;
  }

  Point step_from(Point from) {
    const Point to{from.x + number(), from.y + number()};
    if (std::max(std::abs(to.x), std::abs(to.y)) > 2 * largest_sheet) expected("a point nearer the sheet");
    return to;
  }

  [[noreturn]] void expected(std::string_view what) const {
    input_.refuse(
        fmt::format("character {} should be {}. A path has only M, l, z and whole numbers.", at_ + 1, what),
        Cause::malformed);
  }

  const Input& input_;
  std::string text_;
  std::size_t at_ = 0;
};

std::vector<Input> pair_in(const Input& input, std::string_view shape) {
  std::vector<Input> pair = input.items();
  if (pair.size() != 2) input.refuse(fmt::format("must be {}.", shape), Cause::malformed);
  return pair;
}

Point read_point(const Input& input, const Atlas& sheet) {
  const std::vector<Input> pair = pair_in(input, "[x, y]");
  return {static_cast<double>(pair[0].number(0, static_cast<int>(sheet.width))),
          static_cast<double>(pair[1].number(0, static_cast<int>(sheet.height)))};
}

std::string read_ornament(const Input& file, std::string_view key) {
  const auto path = file.find(key);
  return path && !PathReader(*path).rings().empty() ? path->text() : "";
}

Atlas::Place read_shape(const Input& row, const Atlas& sheet) {
  row.only({"path", "label", "radius"});
  const Input path = row.at("path");
  Atlas::Place shape{.path = path.text(),
                     .rings = PathReader(path).rings(),
                     .centre = read_point(row.at("label"), sheet),
                     .radius = static_cast<double>(row.at("radius").number(1, largest_sheet))};
  if (shape.rings.empty() || shape.rings.front().size() < 3) path.refuse("an outline needs three points.");
  return shape;
}

using Spans = std::map<std::pair<std::string, std::string>, Atlas::Line>;

Spans read_spans(const Input& file, const Atlas& sheet) {
  Spans spans;
  for (const Input& bridge : file.items("bridges")) {
    bridge.only({"between", "line"});
    const std::vector<Input> ids = pair_in(bridge.at("between"), "the ids of two territories");
    const std::vector<Input> ends = pair_in(bridge.at("line"), "two points");
    const Atlas::Line line{read_point(ends[0], sheet), read_point(ends[1], sheet)};
    spans[{ids[0].text(), ids[1].text()}] = spans[{ids[1].text(), ids[0].text()}] = line;
  }
  return spans;
}

/// The rules decide which bridges there are. One that the drawing lacks runs from centre to centre.
void add_bridges(Atlas& atlas, const std::vector<Site>& sites, const Spans& spans) {
  for (std::size_t from = 0; from < sites.size(); ++from) {
    for (const std::size_t to : sites[from].bridges) {
      if (to < from) continue;
      const auto drawn = spans.find({atlas.places[from].id, atlas.places[to].id});
      atlas.bridges.push_back(drawn != spans.end()
                                  ? drawn->second
                                  : Atlas::Line{atlas.places[from].centre, atlas.places[to].centre});
    }
  }
}

Atlas plain_atlas(std::vector<Site> sites) {
  for (Site& site : sites)
    site.place.centre = {0.8 * std::clamp(site.longitude, -1e6, 1e6), -std::clamp(site.latitude, -1e6, 1e6)};
  return fitted_atlas(sites);
}

}  // namespace

std::vector<std::vector<Point>> rings_in(const std::string& path) {
  const Json text = path;
  return PathReader(Input(text, "A path")).rings();
}

Atlas read_atlas(const Files& pack, const std::vector<Site>& sites) {
  if (!pack.contains("drawing.json")) return plain_atlas(sites);
  const PackFile drawing(pack, "drawing.json");
  const Input file = drawing.input();
  file.only({"width", "height", "credit", "territories", "seas", "bridges", "off_map", "islets", "rivers"});

  Atlas atlas{.credit = file.text_or("credit", ""),
              .width = static_cast<double>(file.at("width").number(smallest_sheet, largest_sheet)),
              .height = static_cast<double>(file.at("height").number(smallest_sheet, largest_sheet)),
              .off_map = read_ornament(file, "off_map"),
              .islets = read_ornament(file, "islets"),
              .rivers = read_ornament(file, "rivers")};
  std::map<std::string, Atlas::Place> lands;
  std::map<std::string, Atlas::Place> waters;
  for (const auto& [id, row] : file.at("territories").members()) lands[id] = read_shape(row, atlas);
  for (const auto& [id, row] : file.members("seas")) waters[id] = read_shape(row, atlas);
  const Spans spans = read_spans(file, atlas);

  for (const Site& site : sites) {
    auto shape = (site.place.sea ? waters : lands).extract(site.place.id);
    if (!shape) return plain_atlas(sites);
    Atlas::Place& place = atlas.places.emplace_back(site.place);
    place.path = std::move(shape.mapped().path);
    place.rings = std::move(shape.mapped().rings);
    place.centre = shape.mapped().centre;
    place.radius = shape.mapped().radius;
  }
  for (const auto& [id, unused] : lands) atlas.off_map += unused.path;
  add_bridges(atlas, sites, spans);
  return atlas;
}

}  // namespace cursus
