// The lines and barriers that show where outlines and links differ, at the start and after a mend.

#include <algorithm>

#include "core/atlas/plane.hpp"

namespace cursus::plane {
namespace {

Atlas::Line rim_to_rim(const Atlas::Place& from, const Atlas::Place& to) {
  const Point way = to.centre - from.centre;
  const auto part = [&](double radius) { return std::min(0.8 * radius / std::max(length(way), 1.0), 0.4); };
  return {from.centre + way * part(from.radius), to.centre - way * part(to.radius)};
}

bool has_link(const std::vector<std::size_t>& links, std::size_t to) {
  return std::ranges::find(links, to) != links.end();
}

/// A bridge always shows. Another link needs a line only if the outlines do not show it.
void draw_link(Atlas& atlas, const std::vector<Site>& sites, std::size_t one, std::size_t other, bool touch) {
  const Atlas::Place& from = atlas.places[one];
  const Atlas::Place& to = atlas.places[other];
  if (has_link(sites[one].bridges, other)) {
    atlas.bridges.push_back(rim_to_rim(from, to));
  } else if (!touch && !from.deep && !to.deep) {
    (from.sea || to.sea ? atlas.lanes : atlas.roads).push_back(rim_to_rim(from, to));
  }
}

/// The places that a line starts and ends in, the lesser first.
std::pair<std::size_t, std::size_t> ends_of(const Atlas& atlas, const Atlas::Line& line) {
  const auto place_at = [&](Point end) {
    const auto depth = [&](const Atlas::Place& place) { return clearance(place.rings, end); };
    return static_cast<std::size_t>(std::ranges::max_element(atlas.places, {}, depth) - atlas.places.begin());
  };
  const std::size_t one = place_at(line.from);
  const std::size_t other = place_at(line.to);
  return {std::min(one, other), std::max(one, other)};
}

void cut_link(Atlas& atlas, std::pair<std::size_t, std::size_t> link, const Contacts& contacts) {
  std::size_t erased = 0;
  for (std::vector<Atlas::Line>* lines : {&atlas.bridges, &atlas.roads, &atlas.lanes})
    erased += std::erase_if(*lines, [&](const Atlas::Line& line) { return ends_of(atlas, line) == link; });
  if (const auto contact = contacts.find(link); contact != contacts.end()) {
    atlas.barriers.push_back(contact->second);
  } else if (erased == 0) {
    atlas.barriers.push_back((atlas.places[link.first].centre + atlas.places[link.second].centre) * 0.5);
  }
}

void add_link(Atlas& atlas, const std::vector<Site>& sites, std::pair<std::size_t, std::size_t> link,
              const Contacts& contacts) {
  const auto contact = contacts.find(link);
  if (contact != contacts.end())
    std::erase_if(atlas.barriers, [&](Point barrier) { return length(barrier - contact->second) == 0; });
  draw_link(atlas, sites, link.first, link.second, contact != contacts.end());
}

}  // namespace

void draw_links(Atlas& atlas, const std::vector<Site>& sites, const Neighbours& neighbours) {
  const Contacts contacts = contacts_among(atlas.places);
  atlas.bridges = atlas.roads = atlas.lanes = {};
  for (std::size_t one = 0; one < sites.size(); ++one) {
    for (const std::size_t other : neighbours[one]) {
      if (one < other) draw_link(atlas, sites, one, other, contacts.contains({one, other}));
    }
  }
  for (const auto& [pair, middle] : contacts) {
    if (!sites[pair.first].place.sea && !sites[pair.second].place.sea &&
        !has_link(neighbours[pair.first], pair.second))
      atlas.barriers.push_back(middle);
  }
}

}  // namespace cursus::plane

namespace cursus {

Atlas mended_atlas(Atlas atlas, const std::vector<Site>& before, const std::vector<Site>& after) {
  const plane::Neighbours were = plane::neighbours_among(before);
  const plane::Neighbours are = plane::neighbours_among(after);
  const plane::Contacts contacts = plane::contacts_among(atlas.places);
  for (std::size_t one = 0; one < after.size(); ++one) {
    atlas.places[one].name = after[one].place.name;
    for (const std::size_t other : were[one]) {
      if (one < other && !plane::has_link(are[one], other)) plane::cut_link(atlas, {one, other}, contacts);
    }
    for (const std::size_t other : are[one]) {
      if (one < other && !plane::has_link(were[one], other))
        plane::add_link(atlas, after, {one, other}, contacts);
    }
  }
  return atlas;
}

}  // namespace cursus
