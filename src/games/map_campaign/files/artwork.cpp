#include "games/map_campaign/files/artwork.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "cursus/core/digest.hpp"
#include "cursus/core/pack_file.hpp"
#include "cursus/text/ids.hpp"

namespace cursus::map_campaign {
namespace {

using Rings = std::vector<std::vector<Point>>;

std::vector<Site> sites_of(const Pack& pack) {
  std::vector<Site> sites;
  for (const Place& place : pack.places) {
    sites.push_back({.place = {place.id, place.name, place.is_sea, place.deep, place.mountain},
                     .longitude = place.longitude,
                     .latitude = place.latitude,
                     .land = place.is_sea ? std::vector<std::size_t>{} : site_numbers(place.land),
                     .bridges = site_numbers(place.bridges),
                     .seas = site_numbers(place.seas)});
  }
  return sites;
}

double on_any_sheet(double figure) { return std::clamp(figure, -1e9, 1e9); }

/// A ring of under three points has no inside, and is left out.
Rings read_rings(const Input& input, int& points_left) {
  Rings rings;
  for (const Input& corners : input.items()) {
    std::vector<Point> ring;
    for (const Input& corner : corners.items()) {
      const std::vector<Input> pair = corner.items();
      if (pair.size() != 2) corner.refuse("must be [x, y].", Cause::malformed);
      if (--points_left < 0)
        input.refuse("the shapes have over 200,000 points in all. Simplify them.", Cause::too_large);
      ring.push_back({on_any_sheet(pair[0].real()), on_any_sheet(pair[1].real())});
    }
    if (ring.size() >= 3) rings.push_back(std::move(ring));
  }
  return rings;
}

/// A shape whose place is gone becomes land that is out of play.
void read_shapes(const Input& file, std::vector<Site>& sites, Backdrop& backdrop) {
  file.only({"places", "off_map", "credit"});
  int points_left = 200'000;
  backdrop.credit = file.text_or("credit", "");
  if (const auto rings = file.find("off_map")) backdrop.off_map = read_rings(*rings, points_left);
  std::map<std::string, Site*> named;
  for (Site& site : sites) named[text::id_of(site.place.name)] = &site;
  for (const auto& [name, input] : file.members("places")) {
    const auto site = named.find(text::id_of(name));
    std::ranges::move(read_rings(input, points_left),
                      std::back_inserter(site == named.end() ? backdrop.off_map : site->second->place.rings));
  }
}

void read_picture(const Files& files, Backdrop& backdrop) {
  const auto file = files.find(files.contains("map.png") ? "map.png" : "map.jpg");
  if (file == files.end()) return;
  const PackFile size(files, "picture.json");
  backdrop.picture_size = {static_cast<double>(size.input().at("width").number(1, 30'000)),
                           static_cast<double>(size.input().at("height").number(1, 30'000))};
  backdrop.picture = std::make_shared<const Atlas::Picture>(
      Atlas::Picture{.type = file->first == "map.png" ? "image/png" : "image/jpeg",
                     .bytes = file->second,
                     .version = to_hex(sha256(file->second)).substr(0, 16)});
}

}  // namespace

Atlas atlas_of(const Pack& pack, const Files& files) {
  std::vector<Site> sites = sites_of(pack);
  const bool has_table = files.contains("places.csv") && !files.contains("map.json");
  if (files.contains("drawing.json") || !(has_table || files.contains("shapes.json")))
    return read_atlas(files, sites);
  // A table's X and Y are on the picture. map.json's positions are on the globe.
  for (Site& site : sites) {
    if (has_table) site.place.centre = {on_any_sheet(site.longitude), on_any_sheet(site.latitude)};
  }
  Backdrop backdrop;
  if (has_table) read_picture(files, backdrop);
  if (files.contains("shapes.json")) read_shapes(PackFile(files, "shapes.json").input(), sites, backdrop);
  return fitted_atlas(sites, std::move(backdrop));
}

Atlas atlas_after_mends(Atlas atlas, const Pack& before, const Pack& after) {
  return mended_atlas(std::move(atlas), sites_of(before), sites_of(after));
}

}  // namespace cursus::map_campaign
