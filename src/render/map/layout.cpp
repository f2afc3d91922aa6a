#include "render/map/layout.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "cursus/core/refusal.hpp"
#include "render/map/legend.hpp"

namespace cursus::render {
namespace {

constexpr double breathing_room = 3;
/// The trespass of a token that is still plainly in its place.
constexpr double most_overhang = 30;

/// Gives each box the free spot that is nearest to its aim, and most within its own place.
class Placer {
 public:
  Placer(const Atlas& atlas, const Ground& ground)
      : atlas_(atlas), ground_(ground), taken_(block_at(column_at(atlas.width), row_at(atlas.height)) + 1) {}

  void reserve(const Box& box) {
    for (std::size_t row = row_at(box.top() - breathing_room);
         row <= row_at(box.top() + box.height + breathing_room); ++row) {
      for (std::size_t column = column_at(box.left() - breathing_room);
           column <= column_at(box.left() + box.width + breathing_room); ++column)
        taken_[block_at(column, row)].push_back(box);
    }
  }

  /// Tries wider and wider rings, until none could hold a better spot.
  Box settle(const Box& aim, std::size_t place) {
    Box best = aim;
    double least = std::numeric_limits<double>::infinity();
    for (int reach = 0; reach < least && reach < atlas_.width + atlas_.height; reach += 4 + reach / 24) {
      const int spokes = std::clamp(reach, 1, 48);
      for (int spoke = 0; spoke < spokes; ++spoke) {
        const double angle = 6.2832 * spoke / spokes;
        Box box = aim;
        box.centre = {std::round(aim.centre.x + reach * std::sin(angle)),
                      std::round(aim.centre.y + reach * std::cos(angle))};
        if (!is_free(box)) continue;
        if (const double cost = reach + trespass(box, place); cost < least) {
          least = cost;
          best = box;
        }
      }
    }
    reserve(best);
    return best;
  }

  /// An army that overhangs the sea misleads nobody, but one in the next territory does.
  [[nodiscard]] double trespass(const Box& box, std::size_t place) const {
    double cost = 0;
    for (const double x : {-0.4, 0.0, 0.4}) {
      for (const double y : {-0.4, 0.0, 0.4}) {
        const auto under = ground_.at({box.centre.x + x * box.width, box.centre.y + y * box.height});
        if (under == place) continue;
        const bool misleads = under && atlas_.places[*under].sea == atlas_.places[place].sea;
        cost += (misleads ? 13 : 4) * (x == 0 && y == 0 ? 4 : 1);
      }
    }
    return cost;
  }

 private:
  static std::size_t step_at(double figure, double most) {
    constexpr double block_size = 160;
    return static_cast<std::size_t>(std::clamp(figure, 0.0, most) / block_size);
  }
  [[nodiscard]] std::size_t column_at(double x) const { return step_at(x, atlas_.width); }
  [[nodiscard]] std::size_t row_at(double y) const { return step_at(y, atlas_.height); }
  [[nodiscard]] std::size_t block_at(std::size_t column, std::size_t row) const {
    return row * (column_at(atlas_.width) + 1) + column;
  }

  [[nodiscard]] bool is_free(const Box& box) const {
    constexpr double frame = 8;
    if (box.left() < frame || box.top() < frame || box.left() + box.width > atlas_.width - frame ||
        box.top() + box.height > atlas_.height - frame) {
      return false;
    }
    const auto blocks = [&](const Box& other) { return box.meets(other, breathing_room); };
    for (std::size_t row = row_at(box.top()); row <= row_at(box.top() + box.height); ++row) {
      for (std::size_t column = column_at(box.left()); column <= column_at(box.left() + box.width);
           ++column) {
        if (std::ranges::any_of(taken_[block_at(column, row)], blocks)) return false;
      }
    }
    return true;
  }

  const Atlas& atlas_;
  const Ground& ground_;
  std::vector<std::vector<Box>> taken_;  ///< those in or beside each block of the sheet
};

/// In two lines if it is wide, broken at the space or hyphen nearest its middle.
std::vector<std::string> lines_of(const std::string& name, const Type& type, double room) {
  std::size_t cut = 0;
  const auto lopsided = [&](std::size_t at) { return std::max(at, name.size() - at); };
  for (std::size_t at = 1; at + 1 < name.size(); ++at) {
    if ((name[at] == ' ' || name[at] == '-') && lopsided(at) < lopsided(cut)) cut = at;
  }
  if (cut == 0 || type.width_of(name) <= room) return {name};
  return {name.substr(0, name[cut] == '-' ? cut + 1 : cut), name.substr(cut + 1)};
}

Label label_for(const Atlas::Place& place, const Board::Holding& holding, bool valued) {
  Label label{
      .box = {place.centre},
      .type = {.size = place.radius < 34 ? 17.0 : 20.0, .bold = holding.capital, .italic = place.sea}};
  label.lines = lines_of(place.name, label.type, (place.deep ? 1.8 : 2.2) * place.radius);
  if (!holding.owner.empty()) label.badges.push_back(Badge::owner);
  label.badges.insert(label.badges.end(), holding.shares.size(), Badge::share);
  if (!place.sea && valued) label.badges.push_back(Badge::value);
  if (holding.stronghold > 0) label.badges.push_back(Badge::stronghold);
  if (place.mountain) label.badges.push_back(Badge::mountain);
  label.box.width = badge_size * static_cast<double>(label.badges.size());
  for (const std::string& line : label.lines)
    label.box.width = std::max(label.box.width, label.type.width_of(line) + 2);
  label.box.height =
      label.type.height() * static_cast<double>(label.lines.size()) + (label.badges.empty() ? 0 : badge_size);
  return label;
}

void place_legend(Layout& layout, const Atlas& atlas, const Ground& ground, const Board& board) {
  const Box size = legend_size(atlas, board);
  if (const auto spot = atlas.picture ? std::nullopt : ground.empty_spot(size.width, size.height)) {
    layout.legend = *spot;
    return;
  }
  constexpr double margin = 30;
  layout.width = std::max(layout.width, size.width + 2 * margin);
  layout.legend = {{layout.width / 2, layout.height + (margin + size.height) / 2}, size.width, size.height};
  layout.height += size.height + margin;
}

}  // namespace

Layout lay_out(const Atlas& atlas, const Board& board) {
  const Ground ground(atlas);
  Layout layout{.width = atlas.width, .height = atlas.height};
  place_legend(layout, atlas, ground, board);
  Placer placer(atlas, ground);
  placer.reserve(layout.legend);
  for (const auto& [from, to] : atlas.bridges)
    placer.reserve({{(from.x + to.x) / 2, (from.y + to.y) / 2}, 16, 16});
  for (const Point barrier : atlas.barriers) placer.reserve({barrier, 20, 20});

  std::vector<std::vector<Token*>> tokens(atlas.places.size());
  layout.counters.reserve(board.pieces.size());
  for (const Board::Piece& piece : board.pieces) {
    const std::size_t place = place_number(atlas, piece.at);
    ensure(place < tokens.size(), "every piece stands on the map");
    tokens[place].push_back(&layout.counters.emplace_back(Token{{{}, counter_width, counter_height}, place}));
  }
  layout.clashes.reserve(atlas.places.size());
  for (std::size_t place = 0; place < atlas.places.size(); ++place) {
    const Board::Holding& holding = holding_of(board, atlas.places[place].id);
    layout.labels.push_back(label_for(atlas.places[place], holding, !board.value_unit.empty()));
    if (holding.besieged || battle_in(board, atlas.places[place].id) != nullptr)
      tokens[place].push_back(&layout.clashes.emplace_back(Token{{{}, clash_size, clash_size}, place}));
  }

  // Small places have the least choice, so they go first: every label, then a token each in turn.
  std::vector<std::size_t> order(atlas.places.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t place) {
    return std::pair(atlas.places[place].sea, atlas.places[place].radius);
  });
  for (const std::size_t place : order) {
    Box& box = layout.labels[place].box;
    if (!tokens[place].empty()) box.centre.y -= counter_height / 2;
    box = placer.settle(box, place);
  }
  for (std::size_t round = 0; !order.empty(); ++round) {
    std::erase_if(order, [&](std::size_t place) { return tokens[place].size() <= round; });
    for (const std::size_t place : order) {
      Token& token = *tokens[place][round];
      const Box& label = layout.labels[place].box;
      const double aside = tokens[place].size() > 1 && round == 0 ? (counter_width + breathing_room) / 2 : 0;
      token.box.centre = {atlas.places[place].centre.x - aside,
                          label.centre.y + (label.height + token.box.height) / 2 + breathing_room + 1};
      token.box = placer.settle(token.box, place);
      token.astray =
          ground.at(token.box.centre) != place || placer.trespass(token.box, place) > most_overhang;
    }
  }
  return layout;
}

std::size_t place_number(const Atlas& atlas, std::string_view id) {
  return static_cast<std::size_t>(std::ranges::find(atlas.places, id, &Atlas::Place::id) -
                                  atlas.places.begin());
}

const Board::Faction* faction_of(const Board& board, std::string_view seat) {
  const auto found = std::ranges::find(board.factions, seat, &Board::Faction::seat);
  return found == board.factions.end() ? nullptr : &*found;
}

const Board::Holding& holding_of(const Board& board, std::string_view place) {
  static const Board::Holding blank;
  const auto found = board.holdings.find(place);
  return found == board.holdings.end() ? blank : found->second;
}

const Board::Battle* battle_in(const Board& board, std::string_view place) {
  const auto found = std::ranges::find(board.battles, place, &Board::Battle::at);
  return found == board.battles.end() ? nullptr : &*found;
}

}  // namespace cursus::render
