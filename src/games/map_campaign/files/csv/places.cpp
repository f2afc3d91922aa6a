#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/core/board.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/text/ids.hpp"
#include "games/map_campaign/files/csv/sheet.hpp"
#include "games/map_campaign/files/csv/tables.hpp"

namespace cursus::map_campaign::csv {
namespace {

struct WrittenPlace {
  const Row* row = nullptr;
  Json json;
  bool sea = false;
  bool deep = false;
  std::set<std::string> borders;
  std::set<std::string> bridges;
  std::set<std::string> meant;  ///< by a misspelt border, so that one slip is one fault
};

std::optional<Point> size_of_picture(const Files& files) {
  const auto file = files.find("picture.json");
  if (file == files.end() || !(files.contains("map.png") || files.contains("map.jpg"))) return std::nullopt;
  try {
    const Json json = parse_json(file->second, file->first);
    const Input size(json, file->first);
    return Point{size.at("width").real(), size.at("height").real()};
  } catch (const Refusal&) {
    return std::nullopt;  // the atlas says what is wrong with it
  }
}

class PlacesReader {
 public:
  PlacesReader(const Files& files, const MapTerms& terms, Faults& faults)
      : sheet_(files, "places.csv", text::place_columns(), most_places, faults),
        terms_(terms),
        picture_(size_of_picture(files)),
        has_shapes_(files.contains("shapes.json") || files.contains("drawing.json")) {}

  Json read() {
    const bool has_borders = sheet_.require("Borders", "the names of each place's neighbours");
    const auto is_placed = [&](const Row& row) {
      return !(sheet_.cell(row, "X") + sheet_.cell(row, "Y")).empty();
    };
    needs_points_ = !has_shapes_ && (picture_ || std::ranges::any_of(sheet_.rows(), is_placed));
    if (needs_points_) {
      const bool has_x = sheet_.require("X", "how far each place is from the map's left edge");
      needs_points_ = sheet_.require("Y", "how far each place is from the map's top") && has_x;
    }
    for (const Row& row : sheet_.rows()) add_place(row);
    for (auto& [id, place] : places_) add_aliases(id, place);
    for (auto& [id, place] : places_) {
      for (const std::string_view column : {"Borders", "Seas", "Bridges"}) add_links(id, place, column);
    }
    if (has_borders) check_reach();
    return map_json();
  }

 private:
  void add_place(const Row& row) {
    const std::string id = sheet_.id(row);
    const std::string name = sheet_.name(row);
    if (id.empty() || !names_.add(sheet_, row, "Place", name, {id, name, row.line})) return;
    WrittenPlace& place = places_[id] = {.row = &row, .json = {{"name", name}}};
    read_kind(place);
    place.json["position"] = {coordinate(row, "X", &Point::x), coordinate(row, "Y", &Point::y)};
    const std::optional<int> worth = sheet_.whole_number(row, "Worth", 0, 99);
    if (place.sea) return;
    if (worth) place.json["rp"] = *worth;
    const std::string walls = sheet_.cell(row, "Stronghold");
    place.json["stronghold"] =
        text::flag_in_cell(walls)
            ? static_cast<int>(sheet_.flag(row, "Stronghold"))
            : sheet_.whole_number(row, "Stronghold", 0, terms_.stronghold_most).value_or(0);
    if (const std::string region = text::id_of(sheet_.cell(row, "Region")); !region.empty())
      place.json["region"] = region;
  }

  void read_kind(WrittenPlace& place) {
    const Row& row = *place.row;
    const std::string kind = text::id_of(sheet_.cell(row, "Kind"));
    const bool mountain = is_one_of(kind, {"mountain", "mountains", "pass", "mountain-pass"});
    place.deep = is_one_of(kind, {"deep", "deep-sea", "deep-water"});
    place.sea = place.deep || is_one_of(kind, {"sea", "water", "ocean"}) ||
                (is_sea_flag(row) && sheet_.flag(row, "Sea"));
    if (place.deep) place.json["deep"] = true;
    if ((sheet_.flag(row, "Mountain") || mountain) && !place.sea) place.json["mountain"] = true;
    if (!place.sea && !mountain && !is_one_of(kind, {"", "land", "territory"}) &&
        odd_kinds_.insert(kind).second) {
      sheet_.fault(row, "Kind",
                   fmt::format("{} is played as plain land. The other kinds are mountain, sea and deep sea.",
                               quoted_briefly(sheet_.cell(row, "Kind"))),
                   true);
    }
  }

  /// Under "Sea" a club may have put yes for a sea, or the name of the sea that a place lies on.
  [[nodiscard]] bool is_sea_flag(const Row& row) const {
    return text::flag_in_cell(sheet_.cell(row, "Sea")).has_value();
  }

  double coordinate(const Row& row, std::string_view column, double Point::* axis) {
    const std::string written = sheet_.cell(row, column);
    const std::optional<double> number = text::number_in_cell(written);
    const std::string name = sheet_.name(row);
    if (written.empty()) {
      if (needs_points_)
        sheet_.fault(row, column, fmt::format("{} has no {}, so it cannot be put on the map.", name, column));
    } else if (!number) {
      sheet_.fault(
          row, column,
          fmt::format("{} has {}, and needs a number such as 1200 or 120.5.", name, quoted_briefly(written)));
    } else if (picture_ && (*number < 0 || *number > (*picture_).*axis)) {
      sheet_.fault(row, column,
                   fmt::format("{} is off the picture, which is {} pixels wide and {} high. Its {} is {}.",
                               name, picture_->x, picture_->y, column, written));
    }
    return number.value_or(0);
  }

  void add_aliases(const std::string& id, WrittenPlace& place) {
    const Row& row = *place.row;
    for (const std::string& alias : sheet_.aliases(row)) {
      if (names_.add(sheet_, row, "Aliases", alias, {id, sheet_.name(row), row.line}))
        place.json["aliases"].push_back(alias);
    }
  }

  void add_links(const std::string& id, WrittenPlace& place, std::string_view column) {
    const Row& row = *place.row;
    const std::string name = sheet_.name(row);
    std::string cell = sheet_.cell(row, column);
    if (column == "Seas" && !is_sea_flag(row)) cell += "; " + sheet_.cell(row, "Sea");
    for (const auto& [written, bearer] : names_.in_cell(cell)) {
      if (bearer == nullptr) {
        sheet_.fault(row, column,
                     fmt::format("{} borders {}, which is not one of the places.{}", name,
                                 quoted_briefly(written), names_.hint_for(written)));
        if (const Names::Bearer* meant = names_.nearest_to(written)) {
          place.meant.insert(meant->id);
          places_.at(meant->id).meant.insert(id);
        }
        continue;
      }
      WrittenPlace& other = places_.at(bearer->id);
      if (bearer->id == id) {
        sheet_.fault(row, column, fmt::format("{} cannot border itself.", name));
      } else if (column == "Bridges" && (place.sea || other.sea)) {
        sheet_.fault(
            row, column,
            fmt::format("A bridge joins two territories, and {} is a sea.", place.sea ? name : bearer->name));
      } else {
        const auto links = column == "Bridges" ? &WrittenPlace::bridges : &WrittenPlace::borders;
        (place.*links).insert(bearer->id);
        (other.*links).insert(id);
      }
    }
  }

  /// The territories that a force could get to from this one, which is the first.
  std::vector<const WrittenPlace*> reach_from(const std::string& start, std::set<std::string>& seen) const {
    std::vector<const WrittenPlace*> reached;
    for (std::vector<std::string> fresh{start}; !fresh.empty();) {
      const WrittenPlace& place = places_.at(fresh.back());
      fresh.pop_back();
      if (place.deep || (place.sea && !terms_.fleets)) continue;
      if (!place.sea) reached.push_back(&place);
      for (const auto* links : {&place.borders, &place.bridges, &place.meant})
        std::ranges::copy_if(*links, std::back_inserter(fresh),
                             [&](const std::string& id) { return seen.insert(id).second; });
    }
    return reached;
  }

  void check_reach() {
    std::set<std::string> seen;
    std::vector<std::vector<const WrittenPlace*>> parts;
    for (const auto& [id, place] : places_) {
      if (!place.sea && seen.insert(id).second) parts.push_back(reach_from(id, seen));
    }
    if (parts.empty() && !places_.empty())
      sheet_.fault("Every place is a sea, so there is nothing to fight for.");
    const auto mainland = std::ranges::max_element(parts, {}, [](const auto& part) { return part.size(); });
    for (const auto& part : parts) {
      if (&part == &*mainland) continue;
      for (const WrittenPlace* place : part) {
        const auto is_sea = [&](const std::string& id) { return places_.at(id).sea; };
        sheet_.fault(
            *place->row, "Borders",
            fmt::format("{} cannot be reached from the rest of the map{}. Give {} a border that leads there.",
                        sheet_.name(*place->row),
                        !terms_.fleets && std::ranges::any_of(place->borders, is_sea)
                            ? ", as there are no fleets"
                            : "",
                        part.size() == 1 ? "it" : "it, or a neighbour,"));
      }
    }
  }

  Json map_json() {
    Json map{{"territories", Json::object()}, {"seas", Json::object()}};
    for (auto& [id, place] : places_) {
      for (const std::string& next : place.borders) {
        if (places_.at(next).sea) {
          place.json["seas"].push_back(next);
        } else if (!place.sea && !place.bridges.contains(next)) {
          place.json["land"].push_back(next);
        }
      }
      if (!place.bridges.empty()) place.json["bridges"] = place.bridges;
      map[place.sea ? "seas" : "territories"][id] = std::move(place.json);
    }
    return map;
  }

  Sheet sheet_;
  MapTerms terms_;
  std::optional<Point> picture_;
  bool has_shapes_;
  bool needs_points_ = false;
  Names names_;
  std::map<std::string, WrittenPlace> places_;
  std::set<std::string> odd_kinds_;
};

}  // namespace

Json read_places(const Files& files, const MapTerms& terms, Faults& faults) {
  return PlacesReader(files, terms, faults).read();
}

}  // namespace cursus::map_campaign::csv
